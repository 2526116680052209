/* What the code around the generators needs to know of each. */
#ifndef SEEDBANK_KERNELS_GENERATOR_H
#define SEEDBANK_KERNELS_GENERATOR_H

#include <seedbank/settings.h>

typedef struct sbk_generator {
    /* A state is `columns` pieces of `column_words` words. Piece c of slot i starts at word
     * c * pitch + i * column_words. */
    uint32_t columns, column_words;
    /* The last so many words of a state are its parameter set. */
    uint32_t parameter_words;
    /* Not 0 for a generator that has points of this width, and no streams or states. */
    uint32_t point_bits;
    /* How many values of fill_offset make a turn, and how many words. */
    uint32_t offset_turn_words;
    /* Words that portable mode drops, if the first ones show how the state was seeded. */
    uint32_t warm_up;
    /* Optional: whether this effective seed gives a state that never leaves zero. */
    bool (*seed_is_dead)(uint64_t seed);
    /* Optional: whether the generator can reach a state with these words. */
    bool (*state_is_sound)(const uint32_t *state);
} sbk_generator;

#ifdef __cplusplus
extern "C" {
#endif

/* NULL if there is no such generator. */
const sbk_generator *sbk_find_generator(uint32_t generator);

#ifdef __cplusplus
}
#endif

SBK_INLINE uint32_t sbk_state_words(const sbk_generator *generator) {
    return generator->columns * generator->column_words;
}

#endif
