#include "list.h"

#include "number.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool parse_number(const char *text, size_t length, uint32_t type, element *read) {
    return type == SBK_F64   ? parse_real(text, length, &read->real)
           : type == SBK_U64 ? parse_count(text, length, &read->count, NULL)
                             : parse_integer(text, length, &read->integer);
}

const char *number_form(uint32_t type) {
    return type == SBK_F64   ? "a number"
           : type == SBK_U64 ? "a count below 2^64, such as 1000 or 1e6"
                             : "an integer of 64 bits, such as -5 or 1e6";
}

static outcome append(list *l, element added) {
    if (l->count == l->capacity) {
        l->capacity = 2 * l->capacity + 64;
        element *larger = realloc(l->numbers, l->capacity * sizeof *larger);
        if (!larger) return FAIL("out of memory for a list of %" PRIu64 " numbers", l->count);
        l->numbers = larger;
    }
    l->numbers[l->count++] = added;
    return DONE;
}

/* A comma could be a decimal one, so it separates nothing. */
static outcome read_line(const char *path, uint64_t line_number, const char *line, list *read) {
    for (line += strspn(line, BLANKS); *line && *line != '#'; line += strspn(line, BLANKS)) {
        size_t length = strcspn(line, BLANKS "#");
        element found;
        if (!parse_number(line, length, read->type, &found)) {
            return FAIL("%s:%" PRIu64 ": \"%.*s\" must be %s%s", path, line_number,
                        length < 40 ? (int)length : 40, line, number_form(read->type),
                        strcspn(line, ",;") < length
                            ? "; separate numbers by spaces or lines, and use a decimal point"
                            : "");
        }
        TRY(append(read, found));
        line += length;
    }
    return DONE;
}

static outcome read_file(const char *path, list *read) {
    FILE *file = fopen(path, "r");
    if (!file) return FAIL("%s: %s", path, strerror(errno));
    char *line = NULL;
    size_t capacity = 0;
    outcome result = DONE;
    ssize_t length;
    for (uint64_t count = 1; result == DONE && (length = getline(&line, &capacity, file)) >= 0;
         count++) {
        if (strlen(line) != (size_t)length) {
            result = FAIL("%s: is binary or UTF-16; save it as UTF-8 text", path);
            break;
        }
        size_t skipped = strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
        result = read_line(path, count, line + skipped, read);
    }
    if (result == DONE && !feof(file)) result = FAIL("%s: %s", path, strerror(errno));
    if (result == DONE && read->count == 0) result = FAIL("%s: has no numbers", path);
    free(line);
    (void)fclose(file);
    return result;
}

outcome read_list(const char *text, size_t length, const char *name, list *read) {
    if (*text == '@') {
        char *path = strndup(text + 1, length - 1);
        if (!path) return FAIL("out of memory");
        outcome result = read_file(path, read);
        free(path);
        return result;
    }
    for (const char *end = text + length; text <= end; text += length + 1) {
        element found;
        length = strcspn(text, ",:");
        if (!parse_number(text, length, read->type, &found))
            return MISUSE("--dist: \"%.*s\" in the %s is not a number",
                          length < 40 ? (int)length : 40, text, name);
        TRY(append(read, found));
    }
    return DONE;
}
