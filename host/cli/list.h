/* Lists of numbers in --dist: between commas, or in a file that follows @. */
#ifndef SEEDBANK_CLI_LIST_H
#define SEEDBANK_CLI_LIST_H

#include "files/table.h"

/* Adds the numbers in the first `length` bytes of `text`. `name` is for messages. */
outcome read_list(const char *text, size_t length, const char *name, list_use use, list *read);

#endif
