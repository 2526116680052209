/* What an sbk_rng holds, and its generator's own step. */
#ifndef SEEDBANK_DETAIL_GENERATORS_RNG_STATE_H
#define SEEDBANK_DETAIL_GENERATORS_RNG_STATE_H

#include "jump.h"
#include "philox.h"

#define SBK_NO_SLOT 0xFFFFFFFFFFFFFFFFULL

/* Users keep these bytes in their files, so the layout is frozen. */
typedef struct sbk_rng {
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

/* The generator's own output. It is the word, except that MRG32k3a stops 209 short of 2^32. */
SBK_INLINE uint32_t sbk_output(sbk_rng *rng) {
    if (rng->generator == SBK_PHILOX) return sbk_philox_next(&rng->state.philox);
    if (rng->generator == SBK_XORWOW) return sbk_xorwow_next(&rng->state.recurrence);
    return sbk_mrg_next(&rng->state.recurrence);
}

SBK_INLINE uint32_t sbk_word_from_output(uint32_t generator, uint32_t output) {
    return generator == SBK_MRG32K3A ? sbk_mrg_word(output) : output;
}

#endif
