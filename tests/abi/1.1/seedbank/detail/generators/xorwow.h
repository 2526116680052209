/* XORWOW (Marsaglia, 2003): five words of xorshift plus a Weyl counter, seeded as cuRAND seeds it.
 * A jump holds 160 coefficients over GF(2), lowest first, and then what it adds to the counter. */
#ifndef SEEDBANK_DETAIL_GENERATORS_XORWOW_H
#define SEEDBANK_DETAIL_GENERATORS_XORWOW_H

#include "recurrence.h"

#define SBK_XORWOW_BINARY_WORDS 5
#define SBK_XORWOW_COUNTER 5
#define SBK_XORWOW_COUNTER_STEP 362437U
#define SBK_XORWOW_STREAM_LOG2 67

SBK_INLINE int sbk_xorwow_state_words(void) { return SBK_XORWOW_BINARY_WORDS + 1; }

SBK_INLINE sbk_recurrence sbk_xorwow_seed(uint64_t seed) {
    uint32_t low = ((uint32_t)seed ^ 0xAAD26B49U) * 1099087573U;
    uint32_t high = ((uint32_t)(seed >> 32) ^ 0xF7DCEFDDU) * 2591861531U;
    sbk_recurrence state = {{123456789U + low, 362436069U ^ low, 521288629U + high,
                             88675123U ^ high, 5783321U + low, 6615241U + low + high}};
    return state;
}

SBK_INLINE void sbk_xorwow_shift(uint32_t *x) {
    uint32_t oldest = x[0] ^ x[0] >> 2;
    uint32_t newest = x[4] ^ x[4] << 4 ^ oldest ^ oldest << 1;
    x[0] = x[1], x[1] = x[2], x[2] = x[3], x[3] = x[4], x[4] = newest;
}

SBK_INLINE uint32_t sbk_xorwow_next(sbk_recurrence *state) {
    sbk_xorwow_shift(state->word);
    state->word[SBK_XORWOW_COUNTER] += SBK_XORWOW_COUNTER_STEP;
    return state->word[4] + state->word[SBK_XORWOW_COUNTER];
}

SBK_INLINE uint32_t sbk_xorwow_word(uint32_t output) { return output; }

SBK_INLINE sbk_jump sbk_xorwow_unit_jump(uint32_t words) {
    sbk_jump jump = {{1U << words, 0, 0, 0, 0, words * SBK_XORWOW_COUNTER_STEP}};
    return jump;
}

/* x^(2^67). The tests derive it by squaring. */
SBK_INLINE sbk_jump sbk_xorwow_stream_jump(void) {
    sbk_jump jump = {{0x26294934U, 0x77BBC248U, 0x1A87DAD0U, 0x930052D4U, 0x947E6DD2U, 0}};
    return jump;
}

SBK_INLINE void sbk_xorwow_evaluate(sbk_jump jump, uint32_t *v, bool is_state) {
    const uint32_t low_terms[] = {0x00060001U, 0x08610030U, 0x00062121U, 0x0F3C0035U, 0x00000F0EU};
    SBK_EVALUATE_BINARY(SBK_XORWOW_BINARY_WORDS, jump, v,
                        is_state ? sbk_xorwow_shift(v)
                                 : sbk_binary_times_x(v, SBK_XORWOW_BINARY_WORDS, low_terms));
    v[SBK_XORWOW_COUNTER] += jump.word[SBK_XORWOW_COUNTER];
}

#endif
