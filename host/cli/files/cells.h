/* The cells of one line of a table. */
#ifndef SEEDBANK_CLI_FILES_CELLS_H
#define SEEDBANK_CLI_FILES_CELLS_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"

/* As a separator, this is any run of spaces and tabs. */
enum { SPACES = ' ' };

/* Without its quotes, or the spaces round it. */
typedef struct cell {
    const char *text;
    size_t length;
    bool is_quoted;
} cell;

/* The arguments of a "%.*s". */
#define SHOWN(c) (c).length < 40 ? (int)(c).length : 40, (c).text

typedef struct cells {
    const char *rest;
    char separator;
} cells;

bool next_cell(cells *row, cell *found);

/* Counts from 0. Past the end of the row, a cell is empty. */
cell cell_at(cells row, size_t column);

bool cell_is(cell c, const char *word);

/* Whether it is meant as a number, even a missing or mistyped one, and not as a name. */
bool is_value(cell c);

typedef struct row_shape {
    size_t cells;
    size_t width; /* up to the last cell that is not empty */
    size_t values, names;
    bool opens_with_name;
} row_shape;

row_shape shape_of(cells row);

/* Whether two rows have the same columns. Empty cells at the end may be written or left off. */
static inline bool are_alike(row_shape a, row_shape b) {
    return a.cells == b.cells || a.width == b.width;
}

/* A semicolon, a tab, a bar, a comma or SPACES. */
char separator_of(const char *line);

/* Ends the line before its comment, and returns that or NULL. */
char *cut_comment(char *line);

/* Blanks out those round a row of a printed array, as in [[1, 2], */
void drop_brackets(char *line);

#endif
