/* Numbers in arguments. Each is the first `length` bytes of `text`. */
#ifndef SEEDBANK_CLI_NUMBER_H
#define SEEDBANK_CLI_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads 1000, 1_000, 0x3E8 or 1e3, up to 2^64 - 1. */
bool parse_count(const char *text, size_t length, uint64_t *count);

/* Reads what strtod does, and 1_000. */
bool parse_real(const char *text, size_t length, double *real);

#endif
