#include "notation.h"

#include <math.h>
#include <string.h>

#define MINUS_SIGN "\xE2\x88\x92"

static const char *unsigned_part(const char *text) { return text + (*text == '-' || *text == '+'); }

/* Whether its first digits could be the thousands of a number. */
static bool may_lead_groups(const char *digits) {
    const size_t count = strspn(digits, DIGITS);
    return count >= 1 && count <= 3 && *digits != '0';
}

static void note_marks(notation *n, const char *number, uint64_t line) {
    const char *digits = unsigned_part(number), *mark = digits + strspn(digits, DIGITS);
    n->has_whole_number |= !*mark;
    if (*mark != '.' && *mark != ',') return;
    uint64_t *first = *mark == '.' ? &n->point_line : &n->comma_line;
    if (*first == 0) *first = line;
    if (n->has_sure_mark || !may_lead_groups(digits) || strspn(mark + 1, DIGITS) != 3 || mark[4]) {
        n->has_sure_mark = true;
        return;
    }
    n->has_padded_doubt |= mark[3] == '0';
    if (n->doubtful_line != 0) return;
    n->doubtful_line = line;
    memcpy(n->doubtful, number, strlen(number) + 1);
}

static const char *advice_for(const char *number) {
    if (*number == '#') return "; it is a spreadsheet's error, so mend the cell";
    if (strpbrk(number, " '") || strstr(number, "\xC2\xA0") || strstr(number, "\xE2\x80"))
        return "; write it with no spaces or marks between its digits";
    if (strpbrk(number, ",;"))
        return "; separate all rows alike, use a decimal point, and do not group digits";
    return "; mend it, or put # before a line that is no data";
}

outcome read_cell(notation *n, const lines *in, cell c, char separator, list *read) {
    char number[NUMBER_BYTES] = "";
    if (c.length < sizeof number) {
        const size_t minus = strncmp(c.text, MINUS_SIGN, 3) == 0 ? 2 : 0;
        memcpy(number, c.text + minus, c.length - minus);
        if (minus) *number = '-';
    }
    note_marks(n, number, in->number);
    /* Between spaces, a comma could also stand between two numbers. */
    char *comma = separator != SPACES || c.is_quoted ? strchr(number, ',') : NULL;
    if (comma) *comma = '.';
    element found;
    if (parse_number(number, strlen(number), read->type, &found) &&
        !(read->type == SBK_F64 && isnan(found.real)))
        return append(read, found);
    if (comma) *comma = ',';
    return FAIL_AT(in, in->number, "\"%.*s\" must be %s%s", SHOWN(c), number_form(read->type),
                   advice_for(number));
}

outcome check_notation(const notation *n, const lines *in, char separator, bool trusts_points) {
    if (n->point_line != 0 && n->comma_line != 0) {
        return FAIL_AT(in, n->comma_line,
                       "a number has a comma, but one on line %" PRIu64 " has a point, so one of "
                       "them may group thousands; use a decimal point, and do not group digits",
                       n->point_line);
    }
    /* What writes a half as 0.500 would write nine as 9.000, so 1.500 beside 9 is suspect. */
    const bool doubts_points =
        !trusts_points && n->has_whole_number && (n->has_padded_doubt || separator == ';');
    if (n->doubtful_line == 0 || n->has_sure_mark || !(n->comma_line != 0 || doubts_points))
        return DONE;
    return FAIL_AT(in, n->doubtful_line,
                   "the %s in \"%s\" may group thousands or begin decimals; leave it out of "
                   "thousands, or give one number a fourth decimal",
                   n->comma_line != 0 ? "comma" : "point", n->doubtful);
}

bool may_be_one_number(cells row) {
    const char *text = row.rest + strspn(row.rest, " \t");
    const size_t width = shape_of(row).width;
    if (row.separator == ',') {
        const char *comma = unsigned_part(text) + strspn(unsigned_part(text), DIGITS);
        const bool may_be_decimal = *comma == ',' && strspn(comma + 1, DIGITS) != 0;
        if (may_be_decimal && (width == 2 || strstr(comma, ", "))) return true;
    } else if (row.separator != SPACES) {
        return false;
    }
    bool are_groups = row.separator == ',' && !strstr(text, ", ");
    cell before = {"", 0, false}, c;
    for (bool is_first = true; next_cell(&row, &c) && c.length != 0; is_first = false, before = c) {
        const bool is_group = strspn(c.text, DIGITS) == 3;
        if (!is_first && is_group && *c.text == '0' && may_lead_groups(unsigned_part(before.text)))
            return true;
        are_groups &= is_first ? may_lead_groups(unsigned_part(c.text)) : is_group;
        are_groups &= !memchr(c.text, '.', c.length) || !row.rest;
    }
    return are_groups;
}
