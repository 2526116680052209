#include "number.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(LDBL_MANT_DIG >= 64, "a long double must hold every count");

enum { NUMBER_BYTES = 512 };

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

bool parse_count(const char *text, size_t length, uint64_t *count) {
    char number[NUMBER_BYTES], *end = NULL;
    if (!isdigit((unsigned char)*text) || !copy_number(text, length, number)) return false;
    errno = 0;
    *count = strtoull(number, &end, strpbrk(number, "xX") ? 16 : 10);
    if (!*end) return errno == 0;

    /* A point needs an exponent, since in much of the world 1.000 is a thousand. */
    long double value = strtold(number, &end);
    if (*end || errno == ERANGE || !strpbrk(number, "eE") || value >= 0x1p64L) return false;
    *count = (uint64_t)value;
    return (long double)*count == value;
}

bool parse_real(const char *text, size_t length, double *real) {
    char number[NUMBER_BYTES], *end = NULL;
    if (!copy_number(text, length, number)) return false;
    *real = strtod(number, &end);
    return !*end;
}
