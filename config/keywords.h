/* The words of INI files. Each list is in the order of its constants, and ends with NULL. */
#ifndef SEEDBANK_CONFIG_KEYWORDS_H
#define SEEDBANK_CONFIG_KEYWORDS_H

#include <seedbank/settings.h>

typedef enum sbk_config_key {
    SBK_KEY_GENERATOR,
    SBK_KEY_SEED,
    SBK_KEY_RUN,
    SBK_KEY_NAME,
    SBK_KEY_MODE,
    SBK_KEY_STREAMS,
    SBK_KEY_FIRST_STREAM,
    SBK_KEY_RANK,
    SBK_KEY_RANKS,
    SBK_KEY_OFFSET,
    SBK_KEY_FILL_OFFSET,
    SBK_KEY_DIMENSIONS,
    SBK_KEY_SCRAMBLE,
    SBK_KEY_DEVICE,
    SBK_KEY_THREADS,
    SBK_KEY_COUNT
} sbk_config_key;

extern const char *const sbk_key_words[];
extern const char *const sbk_generator_words[];
extern const char *const sbk_mode_words[];
extern const char *const sbk_scramble_words[];
extern const char *const sbk_device_words[];

/* Unlike tolower, it ignores the simulator's locale: in a Turkish one, I is not i. */
static inline char sbk_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

static inline bool sbk_same_word(const char *a, const char *b) {
    for (; *a && sbk_lower(*a) == sbk_lower(*b); b++) a++;
    return !*a && !*b;
}

#endif
