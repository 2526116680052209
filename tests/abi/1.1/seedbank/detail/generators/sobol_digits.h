/* One dimension of a Sobol sequence: its layout in a bank, its linear map and its scramble.
 * Coordinates are binary fractions, so a 32-bit one is the high half of 64 bits. */
#ifndef SEEDBANK_DETAIL_GENERATORS_SOBOL_DIGITS_H
#define SEEDBANK_DETAIL_GENERATORS_SOBOL_DIGITS_H

#include "../../view.h"

#define SBK_OWEN_ROUNDS 3

/* What turns the sum of a point's direction vectors into its coordinate. */
typedef struct sbk_sobol_scramble {
    uint64_t shift;                                            /* XORed in */
    uint64_t factor[SBK_OWEN_ROUNDS], addend[SBK_OWEN_ROUNDS]; /* the factors are odd */
    uint32_t is_owen;
    uint32_t bits; /* 32 or 64 */
} sbk_sobol_scramble;

/* A Sobol bank's view has no slots. Its states are `pitch` of these. */
typedef struct sbk_sobol_dimension {
    uint64_t direction[64];
    sbk_sobol_scramble scramble;
} sbk_sobol_dimension;

SBK_INLINE uint64_t sbk_reverse_u64(uint64_t x) {
    return sbk_join_words(sbk_reverse_u32((uint32_t)(x >> 32)), sbk_reverse_u32((uint32_t)x));
}

/* The sum of the direction vectors that the index's Gray code picks. It is linear over GF(2). */
SBK_INLINE uint64_t sbk_sobol_sum(SBK_GLOBAL const uint64_t *direction, uint64_t index) {
    uint64_t sum = 0;
    for (uint64_t gray = index ^ index >> 1; gray != 0; gray &= gray - 1)
        sum ^= direction[sbk_lowest_bit_u64(gray)];
    return sum;
}

/* With the digits reversed, a sum or a product lets each digit depend on the earlier ones alone,
 * which makes the scramble nested (Laine and Karras, 2011). A random odd factor and a random
 * addend already give any two points the joint distribution of Owen's full scramble, and so give
 * integrals its variance. The further steps break up the structure among three or more points. */
#define SBK_OWEN_MIXER SBK_WIDE(0x9E3779B97F4A7C16)

SBK_INLINE uint32_t sbk_sobol_finish_u32(SBK_GLOBAL const sbk_sobol_scramble *scramble,
                                         uint32_t sum) {
    uint32_t x = sum ^ (uint32_t)(scramble->shift >> 32);
    if (!scramble->is_owen) return x;
    x = sbk_reverse_u32(x);
    SBK_UNROLL
    for (int round = 0; round < SBK_OWEN_ROUNDS; round++) {
        x = x * (uint32_t)scramble->factor[round] + (uint32_t)scramble->addend[round];
        x ^= x * (uint32_t)SBK_OWEN_MIXER;
    }
    return sbk_reverse_u32(x);
}

SBK_INLINE uint64_t sbk_sobol_finish_u64(SBK_GLOBAL const sbk_sobol_scramble *scramble,
                                         uint64_t sum) {
    uint64_t x = sum ^ scramble->shift;
    if (scramble->is_owen) {
        x = sbk_reverse_u64(x);
        SBK_UNROLL
        for (int round = 0; round < SBK_OWEN_ROUNDS; round++) {
            x = x * scramble->factor[round] + scramble->addend[round];
            x ^= x * SBK_OWEN_MIXER;
        }
        x = sbk_reverse_u64(x);
    }
    return scramble->bits == 32 ? sbk_join_words(0x80000000U, (uint32_t)(x >> 32)) : x;
}

#endif
