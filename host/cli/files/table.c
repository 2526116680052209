/* The first row of numbers settles how a table is read. A later row that does not fit is refused.
 */
#include "table.h"

#include "heading.h"
#include "notation.h"

#include <stdlib.h>
#include <string.h>

/* A list is not taken to be wrapped at two numbers a line: that is how edges and weights look. */
enum { LEAST_WRAPPED_WIDTH = 3 };

/* In a shorter list, a first number that counts the others is likely to do so by chance. */
enum { LEAST_COUNTED = 3 };

typedef enum layout { DOWN_A_COLUMN, ALONG_LINES, EVERY_CELL } layout;

typedef struct table {
    lines in;
    heading heading;
    notation notation;
    list_use use;
    list *read;
    layout layout;
    char separator;
    size_t column;
    bool is_chosen, has_index;
    uint64_t rows, first_line;
    row_shape first, last;
    uint64_t first_as_count; /* 0 unless the first row may be a count of the others */
    uint64_t blank_line;     /* since the last row, unless a comment stands beside it */
    uint64_t end_line;       /* where the column had its first empty cell */
    bool follows_comment;
} table;

static outcome take_cell(table *t, cell c, char separator) {
    return read_cell(&t->notation, &t->in, c, separator, t->read);
}

static outcome refuse_columns(const table *t, size_t columns) {
    const char *path = t->in.path;
    return FAIL_AT(&t->in, t->first_line,
                   "the table has %zu columns; choose one by its number or name, as in @%s#2, or "
                   "take every number with @%s#all%s",
                   columns, path, path,
                   t->separator == ',' && columns == 2
                       ? "; if these are decimal commas, replace them by points"
                       : "");
}

static outcome refuse_row(const table *t, row_shape shape) {
    return FAIL_AT(
        &t->in, t->in.number,
        "the cells number %zu here, but %zu on line %" PRIu64 "; look for a missing cell, "
        "for %s inside a number, or for a line that is no data and needs a # before "
        "it%s",
        shape.width, t->first.width, t->first_line, t->separator == ',' ? "a comma" : "a space",
        t->is_chosen ? "" : "; or add #all to the file's name to take every number");
}

static outcome refuse_empty_cell(const table *t, uint64_t line, size_t column) {
    return FAIL_AT(&t->in, line,
                   "the cell in column %zu is empty; write its number, even a 0, or delete it",
                   column + 1);
}

/* Titles, totals and notes have numbers too. They show by how their row opens. */
static outcome check_label(const table *t, cells row, row_shape shape) {
    const cell label = cell_at(row, 0);
    if (t->first.opens_with_name && t->rows == 1 && is_value(label)) {
        return FAIL_AT(&t->in, t->first_line,
                       "this line has both words and numbers, unlike line %" PRIu64
                       "; mend it, or put # before it if it is a title or a header",
                       t->in.number);
    }
    if (!shape.opens_with_name || t->column == 0 || label.length == 0) return DONE;
    if (t->first.opens_with_name && !cell_is(label, "total") && !cell_is(label, "sum")) return DONE;
    return FAIL_AT(&t->in, t->in.number,
                   "\"%.*s\" seems to open a total or a note; put # before the line, or mend it",
                   SHOWN(label));
}

static outcome read_down(table *t, cells row, row_shape shape) {
    if (t->blank_line != 0 && t->first.values + t->first.names == 1)
        return refuse_empty_cell(t, t->blank_line, t->column);
    /* A histogram's last edge has no weight beside it. */
    const bool may_be_last_edge = t->use.has_partner && shape.width == 1;
    if (t->is_chosen ? !are_alike(shape, t->first) && !may_be_last_edge
                     : !are_alike(shape, t->first) || shape.width > t->first.width)
        return refuse_row(t, shape);
    if (!t->is_chosen && shape.values > 1U + t->has_index) return refuse_columns(t, shape.width);
    TRY(check_label(t, row, shape));
    const cell c = cell_at(row, t->column);
    if (c.length == 0 && t->end_line == 0) t->end_line = t->in.number;
    if (t->end_line == 0) return take_cell(t, c, row.separator);
    return c.length == 0 && t->use.has_partner ? DONE
                                               : refuse_empty_cell(t, t->end_line, t->column);
}

/* One line, or several that are full but for the last. */
static outcome read_along(table *t, cells row, row_shape shape) {
    if (t->rows != 0) {
        if (shape.width > t->first.width || t->last.width != t->first.width)
            return refuse_row(t, shape.width != t->first.width ? shape : t->first);
        if (t->first.width < LEAST_WRAPPED_WIDTH || header_of(&t->heading) ||
            (t->separator != SPACES && t->separator != '\t')) {
            return shape.width == t->first.width ? refuse_columns(t, shape.width)
                                                 : refuse_row(t, shape);
        }
    }
    cell c;
    for (size_t column = 0; column < shape.width && next_cell(&row, &c); column++) {
        if (c.length == 0) return refuse_empty_cell(t, t->in.number, column);
        TRY(take_cell(t, c, row.separator));
    }
    return DONE;
}

static outcome read_every_cell(table *t, cells row) {
    const uint64_t side = t->use.matrix_rows;
    if (row.separator == '\t' && separator_of(row.rest) == SPACES) row.separator = SPACES;
    cell c;
    if (t->has_index) (void)next_cell(&row, &c);
    for (bool may_be_label = side != 0; next_cell(&row, &c);) {
        if (c.length == 0 || (may_be_label && !is_value(c))) continue;
        may_be_label = false;
        if (side != 0 && t->read->count == side * side) {
            return FAIL_AT(&t->in, t->in.number,
                           "there are more numbers than a matrix of %" PRIu64 " by %" PRIu64
                           " has; put # before a line that is no part of it, and leave out any "
                           "column of row numbers",
                           side, side);
        }
        TRY(take_cell(t, c, row.separator));
    }
    return DONE;
}

static outcome read_row(table *t, cells row, row_shape shape) {
    TRY(t->layout == DOWN_A_COLUMN ? read_down(t, row, shape)
        : t->layout == ALONG_LINES ? read_along(t, row, shape)
                                   : read_every_cell(t, row));
    t->rows++, t->last = shape, t->blank_line = 0;
    return DONE;
}

static outcome check_chosen_column(table *t, cells row, const heading_line *header) {
    if (t->heading.name) return find_column(&t->heading, &t->in, row, &t->column);
    if (t->column >= t->first.cells) {
        return FAIL_AT(&t->in, t->in.number, "there is no column %zu: the last is %zu",
                       t->column + 1, t->first.cells);
    }
    if (header && row.separator == ',' && !strchr(header->text, ',') && may_be_one_number(row) &&
        shape_of(heading_cells(header, ',')).width == 1)
        return refuse_columns(t, t->first.width);
    return DONE;
}

/* With no choice, it is the only numbers: a column after any labels, or a line. */
static outcome find_the_numbers(table *t, cells row) {
    const size_t values = t->first.values - (t->has_index && is_value(cell_at(row, 0)));
    if (values == 1 && is_value(cell_at(row, t->first.width - 1))) {
        t->column = t->first.width - 1;
        const cell c = cell_at(row, 0);
        if (t->first.width == 1 && strspn(c.text, DIGITS) == c.length)
            (void)parse_count(c.text, c.length, &t->first_as_count, NULL);
        return DONE;
    }
    if (t->first.opens_with_name && t->separator == SPACES && !header_of(&t->heading)) {
        return FAIL_AT(&t->in, t->in.number,
                       "this line has both words and numbers; if it is a title, put # before it, "
                       "and if it is a row, choose a column as in @%s#2",
                       t->in.path);
    }
    if (t->first.names != 0 || t->has_index) return refuse_columns(t, t->first.width);
    t->layout = ALONG_LINES;
    const heading_line *header = header_of(&t->heading);
    if (header && are_alike(shape_of(heading_cells(header, t->separator)), t->first) &&
        separator_of(header->text) == t->separator)
        return DONE;
    if (t->first.values != t->first.width || !may_be_one_number(row)) return DONE;
    return FAIL_AT(&t->in, t->in.number,
                   "\"%.40s\" may have a decimal comma or grouped digits; write such numbers as "
                   "1000.5, or if these are columns, choose one as in @%s#2, or all with @%s#all",
                   row.rest, t->in.path, t->in.path);
}

static outcome start_rows(table *t, const char *line) {
    const heading_line *header = header_of(&t->heading);
    t->separator = separator_of(line);
    if (header && t->separator == SPACES && strchr(header->text, '\t') && strchr(line, '\t') &&
        shape_of((cells){line, '\t'}).cells == shape_of((cells){header->text, '\t'}).cells)
        t->separator = '\t';
    const cells row = {line, t->separator};
    t->first = shape_of(row), t->first_line = t->in.number;
    if (header && t->separator != SPACES && cell_at(row, 0).length != 0) {
        const cells names = {header->text, t->separator};
        t->has_index = cell_at(names, 0).length == 0 && are_alike(shape_of(names), t->first);
    }
    if (t->layout == EVERY_CELL) return DONE;
    return t->is_chosen ? check_chosen_column(t, row, header) : find_the_numbers(t, row);
}

static outcome take_row(table *t, const char *line) {
    if (t->rows == 0) TRY(start_rows(t, line));
    const cells row = {line, t->separator};
    return read_row(t, row, shape_of(row));
}

/* A line such as ",0" is pandas's header only if an index follows below its empty cell. */
static outcome take_false_header(table *t, const char *next) {
    const heading_line *header = header_of(&t->heading);
    if (!header || !numbers_its_columns(header->text) || (*next && *next != *header->text))
        return DONE;
    t->heading.kept[header - t->heading.kept].is_comment = true;
    const uint64_t number = t->in.number, blank_line = t->blank_line;
    t->in.number = header->number, t->blank_line = 0;
    TRY(take_row(t, header->text));
    t->in.number = number, t->blank_line = blank_line;
    return DONE;
}

static outcome read_line(table *t) {
    char *line = t->in.text;
    const char *comment = cut_comment(line);
    const bool is_blank = !line[strspn(line, " \t")];
    drop_brackets(line);
    if (is_blank && comment) {
        t->follows_comment = true, t->blank_line = 0;
        return t->rows == 0 ? add_to_heading(&t->heading, &t->in, comment, true) : DONE;
    }
    if (!line[strspn(line, " \t,;\"")]) {
        const bool is_cell = is_blank ? !t->follows_comment && (t->rows || header_of(&t->heading))
                                      : strchr(line, '"') != NULL || t->rows != 0;
        if (is_cell && t->blank_line == 0) t->blank_line = t->in.number;
        return DONE;
    }
    t->follows_comment = false;
    if (t->rows == 0 && continues_heading(&t->heading, line)) {
        t->blank_line = 0;
        return add_to_heading(&t->heading, &t->in, line, false);
    }
    if (t->rows == 0) TRY(take_false_header(t, line));
    return take_row(t, line);
}

static outcome check_whole(table *t) {
    const heading *h = &t->heading;
    if (h->name && !h->has_name && !h->has_name_in_comment) return refuse_name(h, &t->in);
    if (t->rows == 0) TRY(take_false_header(t, ""));
    const uint64_t count = t->read->count, side = t->use.matrix_rows;
    if (count == 0) return FAIL("%s: has no numbers", t->in.path);
    if (t->layout == ALONG_LINES && t->rows > 1 && t->last.width == t->first.width)
        return refuse_columns(t, t->first.width);
    if (t->first_as_count >= LEAST_COUNTED && t->first_as_count == count - 1 && !header_of(h)) {
        return FAIL_AT(&t->in, t->first_line,
                       "%" PRIu64
                       " may be the count of the numbers that follow; if so put # before "
                       "it, and if it is one of them write @%s#1",
                       count - 1, t->in.path);
    }
    if (side != 0 && count != side * side) {
        return FAIL("%s: has %" PRIu64 " numbers, but a matrix of %" PRIu64 " by %" PRIu64
                    " has %" PRIu64 "; give every cell, on both sides of the diagonal",
                    t->in.path, count, side, side, side * side);
    }
    return check_notation(&t->notation, &t->in, t->separator, t->layout == EVERY_CELL);
}

static outcome take_choice(table *t, const char *choice) {
    if (choice ? strcmp(choice, "all") == 0 : t->use.matrix_rows != 0) {
        t->layout = EVERY_CELL;
        return DONE;
    }
    if (!choice) return DONE;
    t->is_chosen = true;
    if (choice[strspn(choice, DIGITS)]) return t->heading.name = choice, DONE;
    t->column = strtoull(choice, NULL, 10) - 1;
    if (t->column != SIZE_MAX) return DONE;
    return MISUSE("@%s#%s: give a column's name after the #, or its number, counting from 1",
                  t->in.path, choice);
}

static outcome read_lines(table *t, const char *choice) {
    if (t->use.matrix_rows > MOST_MATRIX_ROWS) {
        return FAIL("%s: a matrix has at most %d rows, and this one would need %" PRIu64,
                    t->in.path, MOST_MATRIX_ROWS, t->use.matrix_rows);
    }
    TRY(take_choice(t, choice));
    for (;;) {
        TRY(next_line(&t->in));
        if (t->in.has_ended) return check_whole(t);
        TRY(read_line(t));
    }
}

outcome read_table(FILE *file, const char *path, const char *choice, list_use use, list *read) {
    table t = {.in = {.file = file, .path = path}, .use = use, .read = read};
    outcome result = read_lines(&t, choice);
    release_heading(&t.heading);
    free(t.in.text);
    return result;
}
