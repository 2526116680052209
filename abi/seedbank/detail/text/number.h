/* Whole numbers as people write them, for the plugin and the command. */
#ifndef SEEDBANK_DETAIL_TEXT_NUMBER_H
#define SEEDBANK_DETAIL_TEXT_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum sbk_number_fault {
    SBK_NUMBER_OK,
    SBK_NUMBER_MALFORMED,
    SBK_NUMBER_NEGATIVE,
    SBK_NUMBER_TOO_LARGE,
    SBK_NUMBER_FRACTION,
    SBK_NUMBER_COMMA,
    SBK_NUMBER_POINT
} sbk_number_fault;

/* What follows the number in a message. */
static inline const char *sbk_number_fault_text(sbk_number_fault fault) {
    switch (fault) {
    case SBK_NUMBER_MALFORMED:
        return "is not a number";
    case SBK_NUMBER_NEGATIVE:
        return "is negative";
    case SBK_NUMBER_FRACTION:
        return "has a fraction";
    case SBK_NUMBER_COMMA:
        return "has an ambiguous comma (group digits as in 1_000)";
    case SBK_NUMBER_POINT:
        return "has an ambiguous point (group digits as in 1_000)";
    default:
        return "is out of range";
    }
}

/* A run of digits, with single underscores between them. */
typedef struct sbk_digits {
    const char *start, *end;
    int count;
} sbk_digits;

static inline unsigned sbk_digit_value(char c) {
    if (c >= '0' && c <= '9') return (unsigned)(c - '0');
    if (c >= 'A' && c <= 'F') return (unsigned)(c - 'A' + 10);
    return c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10) : 16;
}

static inline sbk_digits sbk_scan_digits(const char *text, unsigned base) {
    sbk_digits run = {text, text, 0};
    while (sbk_digit_value(*run.end) < base) {
        run.count++;
        run.end += run.end[1] == '_' && sbk_digit_value(run.end[2]) < base ? 2 : 1;
    }
    return run;
}

static inline bool sbk_push_digit(uint64_t *number, unsigned base, unsigned digit) {
    return !__builtin_mul_overflow(*number, base, number) &&
           !__builtin_add_overflow(*number, digit, number);
}

/* The first `places` digits from `start` to `end`, filled up with zeros. The rest must be zeros. */
static inline sbk_number_fault sbk_leading_digits(const char *start, const char *end, unsigned base,
                                                  int places, uint64_t *number) {
    *number = 0;
    for (const char *c = start; c < end; c++) {
        if (*c == '_' || *c == '.') continue;
        if (places-- <= 0) {
            if (*c != '0') return SBK_NUMBER_FRACTION;
        } else if (!sbk_push_digit(number, base, sbk_digit_value(*c))) {
            return SBK_NUMBER_TOO_LARGE;
        }
    }
    for (; places > 0; places--) {
        if (!sbk_push_digit(number, base, 0)) return SBK_NUMBER_TOO_LARGE;
    }
    return SBK_NUMBER_OK;
}

static inline sbk_number_fault sbk_parse_decimal(const char *text, uint64_t *number) {
    sbk_digits whole = sbk_scan_digits(text, 10);
    sbk_digits fraction = sbk_scan_digits(whole.end + (*whole.end == '.'), 10);
    if (whole.count + fraction.count == 0) return SBK_NUMBER_MALFORMED;

    const char *rest = fraction.end;
    int exponent = 0;
    if (*rest == 'e' || *rest == 'E') {
        int sign = rest[1] == '-' ? -1 : 1;
        rest += rest[1] == '-' || rest[1] == '+' ? 2 : 1;
        if (sbk_digit_value(*rest) >= 10) return SBK_NUMBER_MALFORMED;
        for (; sbk_digit_value(*rest) < 10; rest++) {
            if (exponent < 1000) exponent = exponent * 10 + (int)sbk_digit_value(*rest);
        }
        exponent *= sign;
    } else if (whole.count >= 1 && whole.count <= 3 && *text != '0' && fraction.count == 3) {
        /* In much of the world, 1.000 is a thousand. */
        if (*rest == '\0' || *rest == '.') return SBK_NUMBER_POINT;
    }
    if (*rest == ',' && sbk_digit_value(rest[1]) < 10) return SBK_NUMBER_COMMA;
    if (*rest) return SBK_NUMBER_MALFORMED;
    return sbk_leading_digits(text, fraction.end, 10, whole.count + exponent, number);
}

static inline sbk_number_fault sbk_parse_hexadecimal(const char *text, uint64_t *number) {
    sbk_digits run = sbk_scan_digits(text, 16);
    if (run.count == 0 || *run.end) return SBK_NUMBER_MALFORMED;
    return sbk_leading_digits(run.start, run.end, 16, run.count, number);
}

/* Reads 42, 042, +42, 0x2A, 1_000, 1000.0 and 2.5e6 exactly, whatever the locale. */
static inline sbk_number_fault sbk_parse_number(const char *text, uint64_t *number) {
    bool is_negative = *text == '-';
    if (is_negative || *text == '+') text++;
    sbk_number_fault fault = text[0] == '0' && (text[1] == 'x' || text[1] == 'X')
                                 ? sbk_parse_hexadecimal(text + 2, number)
                                 : sbk_parse_decimal(text, number);
    return is_negative && fault != SBK_NUMBER_MALFORMED ? SBK_NUMBER_NEGATIVE : fault;
}

#endif
