/* Lists of numbers in --dist: between commas, or in a file that follows @. */
#ifndef SEEDBANK_CLI_LIST_H
#define SEEDBANK_CLI_LIST_H

#include "complain.h"

#include <seedbank/distribution.h>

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

bool parse_number(const char *text, size_t length, uint32_t type, element *read);

/* What a number of the type must be, after "must be". */
const char *number_form(uint32_t type);

/* Adds the numbers in the first `length` bytes of `text`. `name` is for messages. */
outcome read_list(const char *text, size_t length, const char *name, list *read);

#endif
