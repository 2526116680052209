#include "cells.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define IN_NUMBERS DIGITS ".+-eEdD"

static bool is_space(char c) { return c == ' ' || c == '\t'; }

static bool separates(char c, char separator) {
    return separator == SPACES ? is_space(c) : c == separator;
}

static const char *past_spaces(const char *text, char separator) {
    while (*text == ' ' || (*text == '\t' && separator != '\t')) text++;
    return text;
}

/* The quote that closes the one at `text`, or NULL. Two together stand for one. */
static const char *closing_quote(const char *text) {
    if (*text != '"') return NULL;
    while ((text = strchr(text + 1, '"')) && text[1] == '"') text++;
    return text;
}

bool next_cell(cells *row, cell *found) {
    if (!row->rest) return false;
    const char *start = past_spaces(row->rest, row->separator), *quote = closing_quote(start);
    if (row->separator == SPACES && !*start) return false;
    const char *end = quote ? quote : start;
    while (*end && !separates(*end, row->separator)) end++;
    row->rest = *end ? end + 1 : NULL;
    while (end > start && is_space(end[-1])) end--;
    const bool is_quoted = quote && quote + 1 == end;
    if (is_quoted) start = past_spaces(start + 1, SPACES), end = quote;
    while (end > start && is_space(end[-1])) end--;
    *found = (cell){start, (size_t)(end - start), is_quoted};
    return true;
}

cell cell_at(cells row, size_t column) {
    for (cell c; next_cell(&row, &c);) {
        if (column-- == 0) return c;
    }
    return (cell){"", 0, false};
}

bool cell_is(cell c, const char *word) {
    return strlen(word) == c.length && strncasecmp(c.text, word, c.length) == 0;
}

/* Such as #N/A or #DIV/0!, which a spreadsheet saves in a number's place. */
static bool is_spreadsheet_error(const char *text) {
    if (*text != '#') return false;
    const cell word = {text + 1, strspn(text + 1, CAPITALS DIGITS "/"), false};
    const char next = word.text[word.length];
    return (word.length >= 3 && (next == '!' || next == '?')) || cell_is(word, "N/A") ||
           cell_is(word, "N/D") || cell_is(word, "NV");
}

static bool opens_with_digit(const char *text) {
    const bool is_full_width =
        strncmp(text, "\xEF\xBC", 2) == 0 && text[2] >= '\x90' && text[2] <= '\x99';
    return is_full_width || isdigit((unsigned char)*text);
}

bool is_value(cell c) {
    static const char *const stand_ins[] = {
        "nan",  "-nan",         "inf",          "-inf", "+inf", "infinity", "n/a", "n.a.", "<na>",
        "null", "missing",      "none",         "?",    "-",    "--",       ".",   "<",    ">",
        "~",    "\xE2\x80\x93", "\xE2\x80\x94", NULL};
    if (c.length == 0) return false;
    /* A digit comes before any letter, as in -5, $5 and 5kg. But 1/s is a unit. */
    for (size_t i = 0; i < c.length && !isalpha((unsigned char)c.text[i]); i++) {
        if (opens_with_digit(c.text + i))
            return strncmp(c.text + i, "1/", 2) != 0 || !isalpha((unsigned char)c.text[i + 2]);
    }
    for (size_t i = 0; stand_ins[i]; i++) {
        if (cell_is(c, stand_ins[i])) return true;
    }
    /* Na is sodium, and Fortran prints stars for a number that does not fit. */
    return (c.length == 2 && strncmp(c.text, "NA", 2) == 0) ||
           (c.length > 1 && strspn(c.text, "*") == c.length) || is_spreadsheet_error(c.text);
}

row_shape shape_of(cells row) {
    row_shape shape = {0};
    for (cell c; next_cell(&row, &c);) {
        shape.cells++;
        if (c.length == 0) continue;
        const bool is_name = !is_value(c);
        if (shape.width == 0) shape.opens_with_name = is_name;
        shape.width = shape.cells, shape.names += is_name, shape.values += !is_name;
    }
    return shape;
}

/* As in "0,5 1,5", where the commas cannot be what separates. */
static bool has_spaces_between_numbers(const char *line) {
    if (line[strspn(line, IN_NUMBERS ", \t")]) return false;
    for (const char *c = line; *c; c++) {
        if (*c != ' ' || c == line || strchr(", \t", c[-1])) continue;
        if (!strchr(",\t", c[strspn(c, " ")])) return true;
    }
    return false;
}

char separator_of(const char *line) {
    if (has_spaces_between_numbers(line)) return SPACES;
    static const char by_rank[] = ";\t|,";
    const char *best = NULL;
    for (const char *c = past_spaces(line, SPACES); *c;) {
        const char *quote = closing_quote(c), *found = strchr(by_rank, *c);
        c = quote ? quote + 1 : c + 1;
        if (!found) continue;
        /* Tabs after a comma, or at the end of the line, only pad it. */
        if (*found == ',' || *found == '\t') c = past_spaces(c, SPACES);
        if ((*found != '\t' || *c) && (!best || found < best)) best = found;
    }
    if (!best) return SPACES;
    return *best;
}

char *cut_comment(char *line) {
    for (char *c = line; *(c += strcspn(c, "#\"")); c++) {
        const char *quote = closing_quote(c);
        if (quote) c += quote - c;
        /* Microsoft's C library has printed 1.#INF and 1.#QNAN. */
        if (*c != '#' || is_spreadsheet_error(c) ||
            (c > line && c[-1] == '.' && isupper((unsigned char)c[1])))
            continue;
        *c = '\0';
        return c + 1;
    }
    return NULL;
}

void drop_brackets(char *line) {
    const size_t opening = strspn(line, "[ \t");
    char *end = line + opening + strspn(line + opening, IN_NUMBERS ", \t");
    if (end[strspn(end, "], \t")]) return;
    *end = '\0';
    if (memchr(line, '[', opening)) memset(line, ' ', opening);
}
