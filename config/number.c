#include "config/number.h"

#include "config/keywords.h"

/* A run of digits, with single underscores between them. */
typedef struct digits {
    const char *start, *end;
    int count;
} digits;

static unsigned digit_value(char c) {
    c = sbk_lower(c);
    if (c >= '0' && c <= '9') return (unsigned)(c - '0');
    return c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10) : 16;
}

static digits scan_digits(const char *text, unsigned base) {
    digits run = {text, text, 0};
    while (digit_value(*run.end) < base) {
        run.count++;
        run.end += run.end[1] == '_' && digit_value(run.end[2]) < base ? 2 : 1;
    }
    return run;
}

static bool push_digit(uint64_t *number, unsigned base, unsigned digit) {
    return !__builtin_mul_overflow(*number, base, number) &&
           !__builtin_add_overflow(*number, digit, number);
}

/* The first `places` digits from `start` to `end`, filled up with zeros. The rest must be zeros. */
static sbk_number_fault leading_digits(const char *start, const char *end, unsigned base,
                                       int places, uint64_t *number) {
    *number = 0;
    for (const char *c = start; c < end; c++) {
        if (*c == '_' || *c == '.') continue;
        if (places-- <= 0) {
            if (*c != '0') return SBK_NUMBER_FRACTION;
        } else if (!push_digit(number, base, digit_value(*c))) {
            return SBK_NUMBER_TOO_LARGE;
        }
    }
    for (; places > 0; places--) {
        if (!push_digit(number, base, 0)) return SBK_NUMBER_TOO_LARGE;
    }
    return SBK_NUMBER_OK;
}

static sbk_number_fault parse_decimal(const char *text, uint64_t *number) {
    digits whole = scan_digits(text, 10);
    digits fraction = scan_digits(whole.end + (*whole.end == '.'), 10);
    if (whole.count + fraction.count == 0) return SBK_NUMBER_MALFORMED;

    const char *rest = fraction.end;
    int exponent = 0;
    if (sbk_lower(*rest) == 'e') {
        int sign = rest[1] == '-' ? -1 : 1;
        rest += rest[1] == '-' || rest[1] == '+' ? 2 : 1;
        if (digit_value(*rest) >= 10) return SBK_NUMBER_MALFORMED;
        for (; digit_value(*rest) < 10; rest++) {
            if (exponent < 1000) exponent = exponent * 10 + (int)digit_value(*rest);
        }
        exponent *= sign;
    } else if (whole.count >= 1 && whole.count <= 3 && *text != '0' && fraction.count == 3) {
        /* In much of the world, 1.000 is a thousand. */
        if (*rest == '\0' || *rest == '.') return SBK_NUMBER_POINT;
    }
    if (*rest == ',' && digit_value(rest[1]) < 10) return SBK_NUMBER_COMMA;
    if (*rest) return SBK_NUMBER_MALFORMED;
    return leading_digits(text, fraction.end, 10, whole.count + exponent, number);
}

static sbk_number_fault parse_hexadecimal(const char *text, uint64_t *number) {
    digits run = scan_digits(text, 16);
    if (run.count == 0 || *run.end) return SBK_NUMBER_MALFORMED;
    return leading_digits(run.start, run.end, 16, run.count, number);
}

sbk_number_fault sbk_parse_number(const char *text, uint64_t *number) {
    bool is_negative = *text == '-';
    if (is_negative || *text == '+') text++;
    sbk_number_fault fault = text[0] == '0' && sbk_lower(text[1]) == 'x'
                                 ? parse_hexadecimal(text + 2, number)
                                 : parse_decimal(text, number);
    return is_negative && fault != SBK_NUMBER_MALFORMED ? SBK_NUMBER_NEGATIVE : fault;
}
