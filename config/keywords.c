#include "config/keywords.h"

#include "config/config.h"

const char *const sbk_key_words[] = {"generator", "seed",    "run",          "name",
                                     "mode",      "streams", "first_stream", "rank",
                                     "ranks",     "offset",  "fill_offset",  "dimensions",
                                     "scramble",  "device",  "threads",      NULL};
const char *const sbk_mode_words[] = {"portable", "curand", NULL};
const char *const sbk_scramble_words[] = {"none", "owen", NULL};
const char *const sbk_device_words[] = {"auto", "cpu", "cuda", NULL};

#define GENERATOR_WORD(constant, number, name, ...) [constant] = #name,
const char *const sbk_generator_words[SBK_GENERATOR_COUNT + 1] = {
    SBK_GENERATOR_ROWS(GENERATOR_WORD)};

const char *sbk_generator_name(uint32_t generator) {
    return generator < SBK_GENERATOR_COUNT ? sbk_generator_words[generator] : "unknown";
}

const char *sbk_mode_name(uint32_t mode) {
    return mode <= SBK_MODE_CURAND ? sbk_mode_words[mode] : "unknown";
}
