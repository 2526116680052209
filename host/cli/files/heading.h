/* The lines above a table's numbers: titles, comments, the columns' names and their units. */
#ifndef SEEDBANK_CLI_FILES_HEADING_H
#define SEEDBANK_CLI_FILES_HEADING_H

#include "cells.h"
#include "lines.h"

enum { KEPT_HEADING_LINES = 64 };

typedef struct heading_line {
    char *text;
    uint64_t number;
    bool is_comment;
} heading_line;

/* It keeps the last lines. It starts as zeros but for `name`, and must be released. */
typedef struct heading {
    const char *name; /* of the column that is wanted, or NULL */
    heading_line kept[KEPT_HEADING_LINES];
    size_t count;
    bool has_name, has_name_in_comment;
} heading;

/* Whether a line that is no comment belongs to the heading, if all before it did. */
bool continues_heading(const heading *h, const char *line);

outcome add_to_heading(heading *h, const lines *in, const char *text, bool is_comment);
void release_heading(heading *h);

/* The last line that is no comment, or NULL. */
const heading_line *header_of(const heading *h);

/* The cells of a line above rows that have this separator. */
cells heading_cells(const heading_line *line, char separator);

/* Whether it is what pandas writes above an index and columns with no names, as in ",0,1". */
bool numbers_its_columns(const char *line);

/* Finds the column called `name`, above `row`. */
outcome find_column(const heading *h, const lines *in, cells row, size_t *column);
outcome refuse_name(const heading *h, const lines *in);

#endif
