/* Tells printable UTF-8 from bytes that could drive a terminal, for the plugin and the command. */
#ifndef SEEDBANK_DETAIL_TEXT_PRINTABLE_H
#define SEEDBANK_DETAIL_TEXT_PRINTABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bytes of the first character, or 0 if it is a control or is not UTF-8. */
static inline size_t sbk_printable_character(const char *text) {
    static const uint32_t least[] = {' ', 0xA0, 0x800, 0x10000};
    const unsigned char *c = (const unsigned char *)text;
    if ((*c & 0xC0) == 0x80 || *c > 0xF4) return 0;
    size_t more = (size_t)(*c >= 0xC0) + (*c >= 0xE0) + (*c >= 0xF0);
    uint32_t code = *c & (0x7FU >> more);
    for (size_t i = 1; i <= more; i++) {
        if ((c[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (c[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[more] || code == 0x7F || is_surrogate || code > 0x10FFFF ? 0 : more + 1;
}

/* The bytes before the first that is not printable, as strspn counts. */
static inline size_t sbk_printable_span(const char *text) {
    size_t span = 0;
    for (size_t bytes; (bytes = sbk_printable_character(text + span)) != 0;) span += bytes;
    return span;
}

static inline void sbk_mask_unprintable(char *text) {
    for (text += sbk_printable_span(text); *text; text += sbk_printable_span(text)) *text = '?';
}

#endif
