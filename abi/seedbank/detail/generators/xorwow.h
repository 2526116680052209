/* XORWOW (Marsaglia, 2003): five words of xorshift plus a Weyl counter, seeded as cuRAND seeds it.
 * A jump holds 160 coefficients over GF(2), lowest first, and then what it adds to the counter. */
#ifndef SEEDBANK_DETAIL_GENERATORS_XORWOW_H
#define SEEDBANK_DETAIL_GENERATORS_XORWOW_H

#include "recurrence.h"

#define SBK_XORWOW_LINEAR_WORDS 5
#define SBK_XORWOW_COUNTER 5
#define SBK_XORWOW_COUNTER_STEP 362437U
#define SBK_XORWOW_STREAM_LOG2 67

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

/* The jump over no word, or over one. */
SBK_INLINE sbk_jump sbk_xorwow_unit_jump(uint32_t words) {
    sbk_jump jump = {{1U << words, 0, 0, 0, 0, words * SBK_XORWOW_COUNTER_STEP}};
    return jump;
}

/* Multiplies by x, modulo the characteristic polynomial: x^160 plus the terms below. */
SBK_INLINE void sbk_xorwow_times_x(uint32_t *p) {
    uint32_t overflow = 0U - (p[4] >> 31);
    p[4] = (p[4] << 1 | p[3] >> 31) ^ (overflow & 0x00000F0EU);
    p[3] = (p[3] << 1 | p[2] >> 31) ^ (overflow & 0x0F3C0035U);
    p[2] = (p[2] << 1 | p[1] >> 31) ^ (overflow & 0x00062121U);
    p[1] = (p[1] << 1 | p[0] >> 31) ^ (overflow & 0x08610030U);
    p[0] = (p[0] << 1) ^ (overflow & 0x00060001U);
}

/* Replaces the six words v by J(A) v, where A steps a state or multiplies a polynomial by x. */
SBK_INLINE void sbk_xorwow_evaluate(sbk_jump jump, uint32_t *v, bool is_state) {
    uint32_t sum[SBK_XORWOW_LINEAR_WORDS] = {0, 0, 0, 0, 0};
    uint32_t *j = jump.word;
    SBK_NO_UNROLL
    for (int word = 0; word < SBK_XORWOW_LINEAR_WORDS; word++) {
        SBK_UNROLL
        for (int bit = 0; bit < 32; bit++) {
            uint32_t chosen = 0U - (j[0] >> bit & 1);
            SBK_UNROLL
            for (int i = 0; i < SBK_XORWOW_LINEAR_WORDS; i++) sum[i] ^= v[i] & chosen;
            if (is_state) {
                sbk_xorwow_shift(v);
            } else {
                sbk_xorwow_times_x(v);
            }
        }
        j[0] = j[1], j[1] = j[2], j[2] = j[3], j[3] = j[4];
    }
    SBK_UNROLL
    for (int i = 0; i < SBK_XORWOW_LINEAR_WORDS; i++) v[i] = sum[i];
    v[SBK_XORWOW_COUNTER] += j[SBK_XORWOW_COUNTER];
}

#endif
