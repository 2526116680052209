/* Numbers in arguments and files. Each is the first `length` bytes of `text`. */
#ifndef SEEDBANK_CLI_NUMBER_H
#define SEEDBANK_CLI_NUMBER_H

#include "complain.h"

#include <seedbank/distribution.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A number's text is shorter than this. */
enum { NUMBER_BYTES = 512 };

/* Reads a whole number as settings do. On failure `fault`, unless NULL, says what is wrong. */
bool parse_count(const char *text, size_t length, uint64_t *count, const char **fault);

/* The same with a sign. */
bool parse_integer(const char *text, size_t length, int64_t *integer);

/* Reads what strtod does, and 1_000. */
bool parse_real(const char *text, size_t length, double *real);

typedef union element {
    double real;
    uint64_t count;
    int64_t integer;
} element;

/* `numbers` is for free(), whether or not reading fails. */
typedef struct list {
    element *numbers;
    uint64_t count, capacity;
    uint32_t type; /* SBK_F64, SBK_U64 or SBK_I64 */
} list;

/* One of the three above, by the type. It also takes Fortran's exponent, as in 1.0D-3. */
bool parse_number(const char *text, size_t length, uint32_t type, element *read);

/* What a number of the type must be, after "must be". */
const char *number_form(uint32_t type);

outcome append(list *l, element added);

#endif
