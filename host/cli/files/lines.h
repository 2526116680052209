/* The lines of a text file, however they end. */
#ifndef SEEDBANK_CLI_FILES_LINES_H
#define SEEDBANK_CLI_FILES_LINES_H

#include "../complain.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

/* `text` is for free(). */
typedef struct lines {
    FILE *file;
    const char *path;
    uint64_t number;
    char *text;
    size_t capacity;
    uint64_t empty_lines; /* that have been read ahead */
    bool has_ended;
} lines;

/* Leaves the next line in `text`, or sets `has_ended`. */
outcome next_line(lines *in);

#define FAIL_AT(in, line, format, ...)                                                             \
    FAIL("%s:%" PRIu64 ": " format, (in)->path, line, __VA_ARGS__)

#endif
