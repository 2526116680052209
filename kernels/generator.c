#include "kernels/generator.h"

#include <seedbank/detail/mrg32k3a.h>

static bool mrg_seed_is_dead(uint64_t seed) {
    sbk_recurrence state = sbk_mrg_seed(seed);
    const uint32_t *x = state.word;
    return (x[0] | x[1] | x[2]) == 0 || (x[3] | x[4] | x[5]) == 0;
}

static const sbk_generator generators[SBK_GENERATOR_COUNT] = {
    [SBK_PHILOX] = {.columns = 1, .column_words = 2, .offset_turn_words = 4},
    [SBK_XORWOW] = {.columns = SBK_RECURRENCE_WORDS, .column_words = 1, .offset_turn_words = 1},
    [SBK_MRG32K3A] = {.columns = SBK_RECURRENCE_WORDS,
                      .column_words = 1,
                      .offset_turn_words = 1,
                      .seed_is_dead = mrg_seed_is_dead},
};

const sbk_generator *sbk_find_generator(uint32_t generator) {
    return generator < SBK_GENERATOR_COUNT && generators[generator].offset_turn_words
               ? &generators[generator]
               : NULL;
}
