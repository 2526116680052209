#include "number.h"

#include <seedbank/detail/text/number.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Drops the underscores that stand between digits. */
static bool copy_number(const char *text, size_t length, char number[NUMBER_BYTES]) {
    if (length == 0 || length >= NUMBER_BYTES) return false;
    for (size_t i = 0; i < length; i++) {
        bool groups_digits = text[i] == '_' && i > 0 && isxdigit((unsigned char)text[i - 1]) &&
                             isxdigit((unsigned char)text[i + 1]);
        if (!groups_digits) *number++ = text[i];
    }
    *number = '\0';
    return true;
}

bool parse_count(const char *text, size_t length, uint64_t *count, const char **fault) {
    char number[NUMBER_BYTES] = "";
    if (length < sizeof number) memcpy(number, text, length);
    sbk_number_fault found = sbk_parse_number(number, count);
    if (fault) *fault = sbk_number_fault_text(found);
    return found == SBK_NUMBER_OK;
}

bool parse_integer(const char *text, size_t length, int64_t *integer) {
    bool is_negative = length > 1 && *text == '-' && text[1] != '+';
    uint64_t size = 0;
    if (!parse_count(text + is_negative, length - is_negative, &size, NULL)) return false;
    *integer = (int64_t)(is_negative ? 0 - size : size);
    return size <= (uint64_t)INT64_MAX + is_negative;
}

bool parse_real(const char *text, size_t length, double *real) {
    char number[NUMBER_BYTES], *end = NULL;
    if (!copy_number(text, length, number)) return false;
    *real = strtod(number, &end);
    return !*end;
}

bool parse_number(const char *text, size_t length, uint32_t type, element *read) {
    char number[NUMBER_BYTES];
    const size_t mantissa = strspn(text, "+-.0123456789");
    if (mantissa < length && length < sizeof number &&
        tolower((unsigned char)text[mantissa]) == 'd') {
        memcpy(number, text, length);
        number[mantissa] = 'e', number[length] = '\0', text = number;
    }
    return type == SBK_F64   ? parse_real(text, length, &read->real)
           : type == SBK_U64 ? parse_count(text, length, &read->count, NULL)
                             : parse_integer(text, length, &read->integer);
}

const char *number_form(uint32_t type) {
    return type == SBK_F64   ? "a number"
           : type == SBK_U64 ? "a count below 2^64, such as 1000 or 1e6"
                             : "an integer of 64 bits, such as -5 or 1e6";
}

outcome append(list *l, element added) {
    if (l->count == l->capacity) {
        l->capacity = 2 * l->capacity + 64;
        element *larger = realloc(l->numbers, l->capacity * sizeof *larger);
        if (!larger) return FAIL("out of memory for a list of %" PRIu64 " numbers", l->count);
        l->numbers = larger;
    }
    l->numbers[l->count++] = added;
    return DONE;
}
