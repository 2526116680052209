/* Settings as INI text that reads back to the same run. */
#include "config/config.h"
#include "config/resolve.h"
#include "config/text.h"

#include <seedbank/detail/text/error.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct page {
    char text[SBK_SETTINGS_TEXT_BYTES];
} page;

static void put_word(page *out, sbk_config_key key, const char *word) {
    size_t length = strlen(out->text);
    (void)snprintf(out->text + length, sizeof out->text - length, "%s = %s\n", sbk_key_words[key],
                   word);
}

static void put_number(page *out, sbk_config_key key, uint64_t number) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, number);
    put_word(out, key, digits);
}

static void put_device(page *out, const sbk_settings *settings) {
    char numbered[24];
    (void)snprintf(numbered, sizeof numbered, "cuda:%d", settings->device_index);
    put_word(out, SBK_KEY_DEVICE,
             settings->device_index == SBK_CURRENT_DEVICE ? sbk_device_words[settings->device]
                                                          : numbered);
}

sbk_status sbk_config_print(const sbk_settings *settings, char *text, uint64_t capacity,
                            sbk_error *error) {
    sbk_settings s = *settings;
    SBK_TRY(sbk_config_resolve(&s, error));

    page out = {"[rng]\n"};
    put_word(&out, SBK_KEY_GENERATOR, sbk_generator_name(s.generator));
    if (sbk_config_takes_seed(&s)) {
        put_number(&out, SBK_KEY_SEED, s.seed);
        put_number(&out, SBK_KEY_RUN, s.run);
    }
    put_word(&out, SBK_KEY_NAME, sbk_encode(s.name).bytes);
    put_word(&out, SBK_KEY_MODE, sbk_mode_name(s.mode));
    if (sbk_config_has_points(&s)) {
        put_number(&out, SBK_KEY_DIMENSIONS, s.dimensions);
        put_word(&out, SBK_KEY_SCRAMBLE, sbk_scramble_words[s.scramble]);
    } else {
        put_number(&out, SBK_KEY_STREAMS, s.streams);
        put_number(&out, SBK_KEY_FIRST_STREAM, s.first_stream);
        put_number(&out, SBK_KEY_RANK, s.rank);
        put_number(&out, SBK_KEY_RANKS, s.ranks);
    }
    put_number(&out, SBK_KEY_OFFSET, s.offset);
    put_number(&out, SBK_KEY_FILL_OFFSET, s.fill_offset);
    put_device(&out, &s);
    put_number(&out, SBK_KEY_THREADS, s.threads);

    size_t bytes = strlen(out.text) + 1;
    if (bytes > capacity) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the settings take %zu bytes, but the capacity is %" PRIu64
                        "; SBK_SETTINGS_TEXT_BYTES is always enough",
                        bytes, capacity);
    }
    memcpy(text, out.text, bytes);
    return SBK_OK;
}
