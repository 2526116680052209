/* The numbers in a table's cells, and whether their points and commas can mean only one thing. */
#ifndef SEEDBANK_CLI_FILES_NOTATION_H
#define SEEDBANK_CLI_FILES_NOTATION_H

#include "../number.h"
#include "cells.h"
#include "lines.h"

/* What the cells so far have shown. It starts as zeros. */
typedef struct notation {
    uint64_t point_line, comma_line; /* the first with each decimal mark */
    /* The first number such as 1.250 or 1,250, whose mark may group thousands. */
    uint64_t doubtful_line;
    char doubtful[12];
    bool has_sure_mark, has_whole_number, has_padded_doubt;
} notation;

outcome read_cell(notation *n, const lines *in, cell c, char separator, list *read);

/* For the end of the file. With `trusts_points`, a point is always a decimal one. */
outcome check_notation(const notation *n, const lines *in, char separator, bool trusts_points);

/* Whether a row of several cells could also be one number, as 1,5 and 12 000 could. */
bool may_be_one_number(cells row);

#endif
