#include "heading.h"

#include <stdlib.h>
#include <string.h>

static cells own_cells(const char *line) { return (cells){line, separator_of(line)}; }

static bool has_cell(const char *line, const char *name) {
    cells row = own_cells(line);
    for (cell c; name && next_cell(&row, &c);) {
        if (cell_is(c, name)) return true;
    }
    return false;
}

bool numbers_its_columns(const char *line) {
    if (!*line || !strchr(",;\t", *line)) return false;
    cells row = {line + 1, *line};
    cell c;
    for (size_t column = 0; next_cell(&row, &c); column++) {
        char number[24];
        (void)snprintf(number, sizeof number, "%zu", column);
        if (!cell_is(c, number)) return false;
    }
    return true;
}

bool continues_heading(const heading *h, const char *line) {
    if (h->name && !h->has_name && (!h->has_name_in_comment || has_cell(line, h->name)))
        return true;
    return shape_of(own_cells(line)).values == 0 || (!header_of(h) && numbers_its_columns(line));
}

outcome add_to_heading(heading *h, const lines *in, const char *text, bool is_comment) {
    if (is_comment) text += strspn(text, "# \t");
    const bool has_name = has_cell(text, h->name);
    /* Until the name is found, rows of numbers come here too. They would push out the header. */
    if (!has_name && !is_comment && h->name && shape_of(own_cells(text)).values != 0) return DONE;
    char *copy = strdup(text);
    if (!copy) return FAIL("out of memory");
    if (h->count == KEPT_HEADING_LINES) {
        free(h->kept[0].text);
        memmove(h->kept, h->kept + 1, --h->count * sizeof *h->kept);
    }
    h->kept[h->count++] = (heading_line){copy, in->number, is_comment};
    *(is_comment ? &h->has_name_in_comment : &h->has_name) |= has_name;
    return DONE;
}

void release_heading(heading *h) {
    while (h->count != 0) free(h->kept[--h->count].text);
}

const heading_line *header_of(const heading *h) {
    for (size_t i = h->count; i-- != 0;) {
        if (!h->kept[i].is_comment) return &h->kept[i];
    }
    return NULL;
}

cells heading_cells(const heading_line *line, char separator) {
    if (separator != SPACES && strchr(line->text, separator)) return (cells){line->text, separator};
    return own_cells(line->text);
}

outcome refuse_name(const heading *h, const lines *in) {
    const heading_line *header = header_of(h);
    if (!header && h->count != 0) header = &h->kept[h->count - 1];
    if (!header) {
        return FAIL("%s: has no header, so no column is called \"%s\"; choose one by its number, "
                    "as in @%s#2",
                    in->path, h->name, in->path);
    }
    return FAIL_AT(in, header->number,
                   "no column is called \"%s\" in \"%.200s\"; choose one of those, or one by its "
                   "number, as in @%s#2",
                   h->name, header->text, in->path);
}

outcome find_column(const heading *h, const lines *in, cells row, size_t *column) {
    const row_shape shape = shape_of(row);
    const heading_line *found = NULL, *unlike = NULL;
    for (const heading_line *line = h->kept; line < h->kept + h->count; line++) {
        if (line->is_comment && h->has_name) continue;
        cells names = heading_cells(line, row.separator);
        const bool is_alike = are_alike(shape_of(names), shape);
        cell c;
        for (size_t place = 0; next_cell(&names, &c); place++) {
            if (!cell_is(c, h->name)) continue;
            if (is_alike && found && place != *column) {
                return FAIL_AT(
                    in, line->number,
                    "columns %zu and %zu are both called \"%s\"; choose one by its number",
                    *column + 1, place + 1, h->name);
            }
            if (is_alike) *column = place;
            *(is_alike ? &found : &unlike) = line;
        }
    }
    if (found) return DONE;
    if (!unlike) return refuse_name(h, in);
    return FAIL_AT(in, unlike->number,
                   "the header's names number %zu, but the cells of line %" PRIu64 " number %zu; "
                   "%schoose the column by its number, as in @%s#2",
                   shape_of(heading_cells(unlike, row.separator)).width, in->number, shape.width,
                   row.separator == ',' ? "replace any decimal commas by points, or " : "",
                   in->path);
}
