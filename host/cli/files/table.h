/* A list of numbers from a table as people save one. See docs/reference/input-files.md. */
#ifndef SEEDBANK_CLI_FILES_TABLE_H
#define SEEDBANK_CLI_FILES_TABLE_H

#include "../number.h"

#include <stdio.h>

enum { MOST_MATRIX_ROWS = 4096 };

/* What the distribution knows of a list before it is read. */
typedef struct list_use {
    /* Its length is checked against another list's, so its column may end before the table does. */
    bool has_partner;
    uint64_t matrix_rows; /* 0 unless it is a square matrix */
} list_use;

/* `choice` is NULL, a column's name or number, or "all". `path` is for messages. */
outcome read_table(FILE *file, const char *path, const char *choice, list_use use, list *read);

#endif
