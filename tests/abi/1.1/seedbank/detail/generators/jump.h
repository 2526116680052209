/* The arithmetic of jumps, for the generators that are linear recurrences. */
#ifndef SEEDBANK_DETAIL_GENERATORS_JUMP_H
#define SEEDBANK_DETAIL_GENERATORS_JUMP_H

#include "recurrences.h"

SBK_INLINE void sbk_jump_apply(uint32_t generator, sbk_jump jump, sbk_recurrence *state) {
    sbk_jump_evaluate(generator, jump, state->word, true);
}

SBK_INLINE sbk_jump sbk_jump_sum(uint32_t generator, sbk_jump a, sbk_jump b) {
    sbk_jump_evaluate(generator, a, b.word, false);
    return b;
}

/* `count` jumps as one, by squaring. */
SBK_INLINE sbk_jump sbk_jump_repeat(uint32_t generator, sbk_jump jump, uint64_t count) {
    sbk_jump total = sbk_jump_unit(generator, 0);
    SBK_NO_UNROLL
    while (count != 0) {
        /* One call site for both products keeps the inlined code small. */
        bool odd = count & 1;
        sbk_jump sum = sbk_jump_sum(generator, jump, odd ? total : jump);
        if (odd) {
            total = sum, count--;
        } else {
            jump = sum, count >>= 1;
        }
    }
    return total;
}

SBK_INLINE sbk_jump sbk_jump_words(uint32_t generator, uint64_t words) {
    return sbk_jump_repeat(generator, sbk_jump_unit(generator, 1), words);
}

SBK_INLINE sbk_jump sbk_jump_streams(uint32_t generator, uint64_t streams) {
    return sbk_jump_repeat(generator, sbk_jump_one_stream(generator), streams);
}

#endif
