/* Numbers in arguments. Each is the first `length` bytes of `text`. */
#ifndef SEEDBANK_CLI_NUMBER_H
#define SEEDBANK_CLI_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads a whole number as settings do. On failure `fault`, unless NULL, says what is wrong. */
bool parse_count(const char *text, size_t length, uint64_t *count, const char **fault);

/* The same with a sign. */
bool parse_integer(const char *text, size_t length, int64_t *integer);

/* Reads what strtod does, and 1_000. */
bool parse_real(const char *text, size_t length, double *real);

#endif
