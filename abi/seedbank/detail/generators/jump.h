/* Table-free jumps for the generators that are linear recurrences. */
#ifndef SEEDBANK_DETAIL_GENERATORS_JUMP_H
#define SEEDBANK_DETAIL_GENERATORS_JUMP_H

#include "../../view.h"
#include "mrg32k3a.h"
#include "xorwow.h"

SBK_INLINE sbk_recurrence sbk_recurrence_seed(uint32_t generator, uint64_t seed) {
    return generator == SBK_XORWOW ? sbk_xorwow_seed(seed) : sbk_mrg_seed(seed);
}

SBK_INLINE void sbk_jump_evaluate(uint32_t generator, sbk_jump jump, uint32_t *v, bool is_state) {
    if (generator == SBK_XORWOW) {
        sbk_xorwow_evaluate(jump, v, is_state);
    } else {
        sbk_mrg_evaluate(jump, v, is_state);
    }
}

SBK_INLINE void sbk_jump_apply(uint32_t generator, sbk_jump jump, sbk_recurrence *state) {
    sbk_jump_evaluate(generator, jump, state->word, true);
}

SBK_INLINE sbk_jump sbk_jump_sum(uint32_t generator, sbk_jump a, sbk_jump b) {
    sbk_jump_evaluate(generator, a, b.word, false);
    return b;
}

SBK_INLINE sbk_jump sbk_jump_unit(uint32_t generator, uint32_t words) {
    return generator == SBK_XORWOW ? sbk_xorwow_unit_jump(words) : sbk_mrg_unit_jump(words);
}

/* From one stream to the next: x^(2^67) and x^(2^76). The tests derive both by squaring. */
SBK_INLINE sbk_jump sbk_jump_one_stream(uint32_t generator) {
    sbk_jump xorwow = {{0x26294934U, 0x77BBC248U, 0x1A87DAD0U, 0x930052D4U, 0x947E6DD2U, 0}};
    sbk_jump mrg32k3a = {
        {82758667U, 1871391091U, 4127413238U, 1511326704U, 3759209742U, 1610795712U}};
    return generator == SBK_XORWOW ? xorwow : mrg32k3a;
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
