/* MRG32k3a (L'Ecuyer, 1999): two recurrences of order three, seeded as cuRAND seeds them. A state
 * holds three terms of each, oldest first; a jump holds three coefficients for each, lowest first.
 */
#ifndef SEEDBANK_DETAIL_GENERATORS_MRG32K3A_H
#define SEEDBANK_DETAIL_GENERATORS_MRG32K3A_H

#include "recurrence.h"

#define SBK_MRG_MODULUS_1 4294967087U
#define SBK_MRG_MODULUS_2 4294944443U
#define SBK_MRG_STREAM_LOG2 76
#define SBK_MRG32K3A_BINARY_WORDS 0

/* x[n] = last x[n-1] + middle x[n-2] - first x[n-3] */
typedef struct sbk_mrg_component {
    uint32_t modulus, last, middle, first;
} sbk_mrg_component;

SBK_INLINE sbk_mrg_component sbk_mrg_component_of(int which) {
    sbk_mrg_component first = {SBK_MRG_MODULUS_1, 0, 1403580, 810728};
    sbk_mrg_component second = {SBK_MRG_MODULUS_2, 527612, 0, 1370589};
    return which == 0 ? first : second;
}

/* A smaller number with the same residue, since 2^32 is congruent to 2^32 - modulus. */
SBK_INLINE uint64_t sbk_mrg_fold(uint64_t x, uint32_t modulus) {
    return (uint64_t)(uint32_t)(x >> 32) * (0U - modulus) + (uint32_t)x;
}

/* The residue of x, whose high half times 2^32 - modulus must stay below 2^31. Adding that
 * difference once more turns the comparison with the modulus into a carry. */
SBK_INLINE uint32_t sbk_mrg_finish(uint64_t x, uint32_t modulus) {
    uint32_t folded = (uint32_t)(x >> 32) * (0U - modulus) - modulus;
    uint32_t sum = (uint32_t)x + folded;
    return sum < folded ? sum : sum + modulus;
}

SBK_INLINE uint64_t sbk_mrg_product(uint32_t a, uint32_t b, uint32_t modulus) {
    return sbk_mrg_fold((uint64_t)a * b, modulus);
}

SBK_INLINE uint32_t sbk_mrg_multiply(uint32_t a, uint32_t b, uint32_t modulus) {
    return sbk_mrg_finish(sbk_mrg_product(a, b, modulus), modulus);
}

/* The residue of a sum below 2^54. The first modulus is so near 2^32 that it saves a fold. */
SBK_INLINE uint32_t sbk_mrg_linear(uint32_t modulus, uint64_t sum) {
    return sbk_mrg_finish(modulus == SBK_MRG_MODULUS_1 ? sum : sbk_mrg_fold(sum, modulus), modulus);
}

SBK_INLINE void sbk_mrg_shift(uint32_t *x, sbk_mrg_component c) {
    uint64_t sum = (uint64_t)c.last * x[2] + (uint64_t)c.middle * x[1] +
                   (uint64_t)c.first * (c.modulus - x[0]);
    x[0] = x[1], x[1] = x[2], x[2] = sbk_mrg_linear(c.modulus, sum);
}

/* Multiplies by x, modulo the characteristic polynomial x^3 - last x^2 - middle x + first. */
SBK_INLINE void sbk_mrg_times_x(uint32_t *p, sbk_mrg_component c) {
    uint32_t top = p[2];
    p[2] = sbk_mrg_linear(c.modulus, (uint64_t)c.last * top + p[1]);
    p[1] = sbk_mrg_linear(c.modulus, (uint64_t)c.middle * top + p[0]);
    p[0] = sbk_mrg_linear(c.modulus, (uint64_t)c.first * (c.modulus - top));
}

SBK_INLINE int sbk_mrg32k3a_state_words(void) { return 6; }

SBK_INLINE sbk_recurrence sbk_mrg32k3a_seed(uint64_t seed) {
    uint32_t low = seed ? (uint32_t)seed ^ 0x55555555U : 1;
    uint32_t high = seed ? (uint32_t)(seed >> 32) ^ 0xAAAAAAAAU : 1;
    sbk_recurrence state;
    SBK_UNROLL
    for (int i = 0; i < SBK_RECURRENCE_WORDS; i++) {
        state.word[i] =
            sbk_mrg_multiply(i % 2 ? high : low, 12345, sbk_mrg_component_of(i / 3).modulus);
    }
    return state;
}

/* The generator's own output, from 1 to the first modulus. */
SBK_INLINE uint32_t sbk_mrg32k3a_next(sbk_recurrence *state) {
    sbk_mrg_shift(state->word, sbk_mrg_component_of(0));
    sbk_mrg_shift(state->word + 3, sbk_mrg_component_of(1));
    uint32_t first = state->word[2], second = state->word[5];
    return first - second + (first <= second ? SBK_MRG_MODULUS_1 : 0);
}

/* Stretches an output over 32 bits as cuRAND does on a GPU: times 1.000000048662, rounded to a
 * double, cut to an integer and held below 2^32. In integers, so that no compiler flag can touch
 * it: the factor is 1 + 219154165 / 2^52, and a product's last place is 2^-52 of its first. */
SBK_INLINE uint32_t sbk_mrg32k3a_word(uint32_t output) {
    uint64_t excess =
        (uint64_t)output * 219154165U + (0x40000000U >> sbk_leading_zeros_u32(output));
    uint32_t word = output + (uint32_t)(excess >> 52);
    /* Only the last output wraps. Intel's SYCL compiler gets a saturating add of 0 wrong. */
    return word == 0 ? 0xFFFFFFFFU : word;
}

SBK_INLINE sbk_jump sbk_mrg32k3a_unit_jump(uint32_t words) {
    sbk_jump jump = {{1 - words, words, 0, 1 - words, words, 0}};
    return jump;
}

/* x^(2^76). The tests derive it by squaring. */
SBK_INLINE sbk_jump sbk_mrg32k3a_stream_jump(void) {
    sbk_jump jump = {{82758667U, 1871391091U, 4127413238U, 1511326704U, 3759209742U, 1610795712U}};
    return jump;
}

SBK_INLINE void sbk_mrg32k3a_evaluate(sbk_jump jump, uint32_t *v, bool is_state) {
    SBK_UNROLL
    for (int which = 0; which < 2; which++, v += 3) {
        sbk_mrg_component c = sbk_mrg_component_of(which);
        uint64_t sum[3] = {0, 0, 0};
        SBK_UNROLL
        for (int power = 0; power < 3; power++) {
            SBK_UNROLL
            for (int i = 0; i < 3; i++) {
                sum[i] += sbk_mrg_product(jump.word[3 * which + power], v[i], c.modulus);
            }
            if (is_state) {
                sbk_mrg_shift(v, c);
            } else {
                sbk_mrg_times_x(v, c);
            }
        }
        SBK_UNROLL
        for (int i = 0; i < 3; i++) v[i] = sbk_mrg_finish(sum[i], c.modulus);
    }
}

#endif
