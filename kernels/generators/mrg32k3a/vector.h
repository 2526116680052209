/* MRG32k3a across the lanes of a CPU's vectors. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MRG32K3A_VECTOR_H
#define SEEDBANK_KERNELS_GENERATORS_MRG32K3A_VECTOR_H

#include "kernels/backends/cpu/vector/states.h"

/* A 64-bit number for each of LANES_32 lanes. */
typedef struct wide {
    u64v even, odd;
} wide;

SBK_INLINE wide wide_product(u32v a, u32v b) {
    return (wide){multiply_low_words((u64v)a, (u64v)b),
                  multiply_low_words(lower_high_words((u64v)a), lower_high_words((u64v)b))};
}

SBK_INLINE wide wide_multiple(u32v a, uint32_t factor) {
    return (wide){multiply_low_words((u64v)a, all_u64(factor)),
                  multiply_low_words(lower_high_words((u64v)a), all_u64(factor))};
}

SBK_INLINE wide wide_sum(wide a, wide b) { return (wide){a.even + b.even, a.odd + b.odd}; }
SBK_INLINE u32v low_words(wide x) { return join_low_words(x.even, x.odd); }
SBK_INLINE u32v high_words(wide x) { return join_high_words(x.even, x.odd); }

SBK_INLINE wide mrg_fold(wide x, uint32_t modulus) {
    return (wide){x.even - multiply_low_words(lower_high_words(x.even), all_u64(modulus)),
                  x.odd - multiply_low_words(lower_high_words(x.odd), all_u64(modulus))};
}

SBK_INLINE u32v mrg_finish(wide x, uint32_t modulus) {
    x = mrg_fold(x, modulus);
    /* Where this goes below zero, its high word is all ones. */
    x.even -= modulus, x.odd -= modulus;
    return low_words(x) + (high_words(x) & modulus);
}

/* The term that follows x[0], x[1] and x[2]. */
SBK_INLINE u32v mrg_term(const u32v *x, sbk_mrg_component c) {
    wide sum = wide_sum(c.last ? wide_multiple(x[2], c.last) : wide_multiple(x[1], c.middle),
                        wide_multiple(c.modulus - x[0], c.first));
    return mrg_finish(c.modulus == SBK_MRG_MODULUS_1 ? sum : mrg_fold(sum, c.modulus), c.modulus);
}

SBK_INLINE u32v mrg32k3a_next(u32v *x) {
    u32v one = mrg_term(x, sbk_mrg_component_of(0)), two = mrg_term(x + 3, sbk_mrg_component_of(1));
    x[0] = x[1], x[1] = x[2], x[2] = one;
    x[3] = x[4], x[4] = x[5], x[5] = two;
    return one - two + ((u32v)(one <= two) & SBK_MRG_MODULUS_1);
}

/* As sbk_mrg32k3a_word. The leading bit comes from a float's exponent; it is lost below 2^8, where
 * nothing is added anyway. */
SBK_INLINE u32v mrg32k3a_word(u32v output) {
    f32v leading_bit = (f32v)((u32v)f32_of_signed(output >> 8) & ~SBK_FRACTION_F32);
    u64v rounding = (u64v)signed_of_f32(leading_bit) << 7;
    wide excess =
        wide_sum(wide_multiple(output, 219154165U), (wide){rounding & UINT32_MAX, rounding >> 32});
    u32v word = output + (high_words(excess) >> 20);
    return word | (u32v)(word < output);
}

static inline void mrg32k3a_jump(u32v *x, const u32v *jump) {
    UNROLLED(half, 2) {
        sbk_mrg_component c = sbk_mrg_component_of((int)half);
        u32v sequence[5] = {x[3 * half], x[3 * half + 1], x[3 * half + 2]};
        sequence[3] = mrg_term(sequence, c);
        sequence[4] = mrg_term(sequence + 1, c);
        UNROLLED(i, 3) {
            wide sum = {{0}, {0}};
            UNROLLED(power, 3) {
                wide product = wide_product(jump[3 * half + power], sequence[power + i]);
                sum = wide_sum(sum, mrg_fold(product, c.modulus));
            }
            x[3 * half + i] = mrg_finish(sum, c.modulus);
        }
    }
}

static void mrg32k3a_jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *jump) {
    jump_all_by(SBK_MRG32K3A, lanes, jump, mrg32k3a_jump);
}

#endif
