/* What an sbk_rng holds, and its generator's own step. */
#ifndef SEEDBANK_DETAIL_GENERATORS_RNG_STATE_H
#define SEEDBANK_DETAIL_GENERATORS_RNG_STATE_H

#include "jump.h"
#include "philox.h"

#define SBK_NO_SLOT SBK_WIDE(0xFFFFFFFFFFFFFFFF)

/** One stream's state, from sbk_load, sbk_init or sbk_keyed. Users keep these 56 bytes in their
 * files, so the layout is frozen. Its fields are private. */
typedef struct sbk_rng {
    /** @privatesection */
    union {
        sbk_philox philox;
        sbk_recurrence recurrence;
    } state;
    uint64_t slot;
    uint32_t generator;
    uint32_t reserved;
} sbk_rng;

SBK_INLINE sbk_rng sbk_blank_rng(uint32_t generator, uint64_t slot) {
    sbk_rng rng = {{{0, 0, 0, 0, {0, 0, 0}}}, slot, generator, 0};
    return rng;
}

SBK_INLINE bool sbk_is_counter(uint32_t generator) { return generator == SBK_PHILOX; }

/* The generator's own output, which sbk_word_from_output makes a word. */
SBK_HOT uint32_t sbk_output(sbk_rng *rng) {
    if (sbk_is_counter(rng->generator)) return sbk_philox_next(&rng->state.philox);
    return sbk_recurrence_next(rng->generator, &rng->state.recurrence);
}

SBK_HOT uint32_t sbk_next_word(sbk_rng *rng) {
    return sbk_word_from_output(rng->generator, sbk_output(rng));
}

/* The next one, two or four words. */
SBK_HOT sbk_u32x4 sbk_next_words(sbk_rng *rng, int count) {
    sbk_u32x4 words = {0, 0, 0, 0};
    if (count == 4 && sbk_is_counter(rng->generator)) return sbk_philox_next4(&rng->state.philox);
    if (count == 2 && sbk_is_counter(rng->generator)) {
        sbk_u32x2 pair = sbk_philox_next2(&rng->state.philox);
        words.x = pair.x, words.y = pair.y;
        return words;
    }
    words.x = sbk_next_word(rng);
    if (count >= 2) words.y = sbk_next_word(rng);
    if (count == 4) words.z = sbk_next_word(rng), words.w = sbk_next_word(rng);
    return words;
}

#endif
