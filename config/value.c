#include "config/value.h"

#include "config/config.h"
#include "config/resolve.h"
#include "config/text.h"

#include <seedbank/detail/text/error.h>
#include <seedbank/detail/text/number.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#define REFUSE(...) SBK_FAIL(error, SBK_ERROR_SETTINGS, __VA_ARGS__)

/* Whether `budget` insertions, deletions, changes or swaps turn `text` into `word`. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the budget
static bool is_within(const char *text, const char *word, int budget) {
    for (; *text && sbk_lower(*text) == *word; word++) text++;
    if (!*text && !*word) return true;
    if (budget-- == 0) return false;
    if (*text && is_within(text + 1, word, budget)) return true;
    if (*word && is_within(text, word + 1, budget)) return true;
    if (!*text || !*word) return false;
    bool is_swap = sbk_lower(text[0]) == word[1] && sbk_lower(text[1]) == word[0];
    return is_within(text + 1, word + 1, budget) ||
           (is_swap && is_within(text + 2, word + 2, budget));
}

static sbk_status find_word(const char *const *words, const char *text, const char *what,
                            const char *context, uint32_t *index, sbk_error *error) {
    for (int edits = 0; edits <= 2; edits++) {
        for (uint32_t i = 0; words[i]; i++) {
            if (strlen(words[i]) <= 2U * (size_t)edits || !is_within(text, words[i], edits))
                continue;
            if (edits > 0) {
                return REFUSE("unknown %s \"%s\"%s; did you mean \"%s\"?", what, text, context,
                              words[i]);
            }
            *index = i;
            return SBK_OK;
        }
    }
    char choices[256];
    size_t length = 0;
    for (size_t i = 0; words[i]; i++) {
        length += (size_t)snprintf(choices + length, sizeof choices - length, "%s%s",
                                   i == 0 ? "" : ", ", words[i]);
    }
    return REFUSE("unknown %s \"%s\"%s; choose from %s", what, text, context, choices);
}

sbk_status sbk_find_key(const char *word, const char *context, sbk_config_key *key,
                        sbk_error *error) {
    uint32_t index;
    SBK_TRY(find_word(sbk_key_words, word, "key", context, &index, error));
    *key = (sbk_config_key)index;
    return SBK_OK;
}

static sbk_status read_u64(const char *key, const char *text, uint64_t least, uint64_t most,
                           uint64_t *field, sbk_error *error) {
    uint64_t number = 0;
    sbk_number_fault fault = sbk_parse_number(text, &number);
    if (fault != SBK_NUMBER_OK || number < least || number > most) {
        return REFUSE("%s \"%s\" %s; give a whole number from %" PRIu64 " to %" PRIu64, key, text,
                      sbk_number_fault_text(fault), least, most);
    }
    *field = number;
    return SBK_OK;
}

static sbk_status read_u32(const char *key, const char *text, uint32_t least, uint32_t most,
                           uint32_t *field, sbk_error *error) {
    uint64_t number;
    SBK_TRY(read_u64(key, text, least, most, &number, error));
    *field = (uint32_t)number;
    return SBK_OK;
}

static sbk_status read_seed(sbk_settings *settings, const char *text, sbk_error *error) {
    settings->seed_is_random = sbk_same_word(text, "random");
    if (!settings->seed_is_random) {
        return read_u64("seed", text, 0, UINT64_MAX, &settings->seed, error);
    }
    if (getentropy(&settings->seed, sizeof settings->seed) == 0) return SBK_OK;
    return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, errno,
                           "the system gives no random seed (%s); give a number", strerror(errno));
}

static sbk_status read_streams(sbk_settings *settings, const char *text, sbk_error *error) {
    enum { DEFAULT_ORDER, LEGACY_ORDER };
    static const char *const orders[] = {"curand_default", "curand_legacy", NULL};
    if (sbk_lower(*text) < 'a' || sbk_lower(*text) > 'z') {
        return read_u64("streams", text, 1, UINT64_MAX, &settings->streams, error);
    }
    uint32_t order;
    if (find_word(orders, text, "", "", &order, NULL) != SBK_OK) {
        return REFUSE(
            "streams \"%s\" is not a number; give one, or curand_default or curand_legacy", text);
    }
    uint64_t default_order = sbk_curand_default_streams(settings->generator);
    if (default_order == 0 && !sbk_config_has_points(settings)) {
        return REFUSE("cuRAND has no %s, so it has no order; give streams a number",
                      sbk_generator_name(settings->generator));
    }
    settings->streams =
        order == DEFAULT_ORDER ? default_order : sbk_config_default_streams(settings->generator);
    return SBK_OK;
}

static sbk_status read_name(sbk_settings *settings, const char *text, sbk_error *error) {
    if (strlen(text) >= sizeof settings->name) {
        return REFUSE("name has %zu bytes, but the limit is %d", strlen(text), SBK_NAME_BYTES - 1);
    }
    memset(settings->name, 0, sizeof settings->name);
    memcpy(settings->name, text, strlen(text) + 1);
    return SBK_OK;
}

static sbk_status read_device(sbk_settings *settings, char *text, sbk_error *error) {
    char *index = strchr(text, ':');
    if (index) *index++ = '\0';
    text = sbk_trim(text);
    /* By spelling alone, the nearest word would be its opposite. */
    if (sbk_same_word(text, "gpu"))
        return REFUSE("unknown device \"%s\"; did you mean \"cuda\"?", text);
    SBK_TRY(find_word(sbk_device_words, text, "device", "", &settings->device, error));
    settings->device_index = SBK_CURRENT_DEVICE;
    if (!index) return SBK_OK;
    if (settings->device != SBK_DEVICE_CUDA)
        return REFUSE("only cuda takes a number, as in cuda:1");
    uint32_t number;
    SBK_TRY(read_u32("the GPU's number", sbk_trim(index), 0, INT32_MAX, &number, error));
    settings->device_index = (int32_t)number;
    return SBK_OK;
}

bool sbk_is_auto(const char *written) {
    sbk_text decoded;
    return sbk_decode(written, &decoded, NULL) == SBK_OK &&
           sbk_same_word(sbk_trim(decoded.bytes), "auto");
}

sbk_status sbk_assign(sbk_settings *settings, sbk_config_key key, const char *written,
                      sbk_error *error) {
    sbk_text decoded;
    SBK_TRY(sbk_decode(written, &decoded, error));
    if (key == SBK_KEY_NAME) return read_name(settings, decoded.bytes, error);

    const char *word = sbk_key_words[key];
    char *text = sbk_trim(decoded.bytes);
    if (!*text) {
        return REFUSE("%s has no value%s", word,
                      strchr(written, '$') ? ": its variable is empty" : "; give one after the =");
    }
    if ((key == SBK_KEY_RANK || key == SBK_KEY_RANKS) && sbk_is_auto(written)) return SBK_OK;
    switch (key) {
    case SBK_KEY_GENERATOR:
        return find_word(sbk_generator_words, text, word, "", &settings->generator, error);
    case SBK_KEY_MODE:
        return find_word(sbk_mode_words, text, word, "", &settings->mode, error);
    case SBK_KEY_SCRAMBLE:
        return find_word(sbk_scramble_words, text, word, "", &settings->scramble, error);
    case SBK_KEY_SEED:
        return read_seed(settings, text, error);
    case SBK_KEY_DEVICE:
        return read_device(settings, text, error);
    case SBK_KEY_RUN:
        return read_u64(word, text, 0, UINT64_MAX, &settings->run, error);
    case SBK_KEY_STREAMS:
        return read_streams(settings, text, error);
    case SBK_KEY_FIRST_STREAM:
        return read_u64(word, text, 0, UINT64_MAX, &settings->first_stream, error);
    case SBK_KEY_OFFSET:
        return read_u64(word, text, 0, UINT64_MAX, &settings->offset, error);
    case SBK_KEY_FILL_OFFSET:
        return read_u64(word, text, 0, UINT64_MAX, &settings->fill_offset, error);
    case SBK_KEY_RANK:
        return read_u32(word, text, 0, UINT32_MAX - 1, &settings->rank, error);
    case SBK_KEY_RANKS:
        return read_u32(word, text, 1, UINT32_MAX, &settings->ranks, error);
    case SBK_KEY_DIMENSIONS:
        return read_u32(word, text, 1, SBK_MAX_DIMENSIONS, &settings->dimensions, error);
    default:
        return read_u32(word, text, 1, SBK_MAX_THREADS, &settings->threads, error);
    }
}
