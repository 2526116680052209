/* The small functions of a target, in plain C. */
#ifndef SEEDBANK_DETAIL_TARGET_PLAIN_H
#define SEEDBANK_DETAIL_TARGET_PLAIN_H

#include "language.h"

/* These keep subnormal floats. */
SBK_INLINE float sbk_target_neg_f32(float a) { return -a; }
SBK_INLINE float sbk_target_abs_f32(float a) {
#ifdef SBK_HAS_BUILTINS
    return __builtin_fabsf(a);
#elif SBK_HAS_C_LIBRARY
    return fabsf(a);
#else
    return fabs(a);
#endif
}

#if SBK_HAS_DOUBLES
SBK_INLINE double sbk_target_widen(float a) { return (double)a; }
#endif

/* A target that defines its operations after this file also defines these two. */
#ifdef SBK_BINARY
SBK_INLINE float sbk_target_narrow(double a) {
    /* The product keeps fast-math from cancelling this cast against a later widening. */
    float narrow = (float)a, unity = 1;
    SBK_BINARY(mul, 32, narrow, narrow, unity);
    return narrow;
}

/* The correctly rounded root, but only for x in [2^-31, 2^9). */
SBK_INLINE float sbk_moderate_sqrt_f32(float x) {
    SBK_ROOT(32, x, x);
    return x;
}
#endif

SBK_INLINE float sbk_clamp_f32(float x, float least, float most) {
    x = x < least ? least : x;
    return x > most ? most : x;
}

/* The pattern of the float in [1, 2) whose fraction is the low bits. */
SBK_INLINE uint32_t sbk_pattern_one_to_two(uint32_t word) {
    return (word & 0x007FFFFFU) | 0x3F800000U;
}

/* The pattern of the double in [1, 2) whose fraction is the top bits. */
SBK_INLINE uint64_t sbk_pattern_of_top_bits(uint64_t words) {
    return words >> 12 | 0x3FF0000000000000U;
}

SBK_INLINE void sbk_multiply_wide(uint32_t a, uint32_t b, uint32_t *low, uint32_t *high) {
    uint64_t product = (uint64_t)a * b;
    *low = (uint32_t)product, *high = (uint32_t)(product >> 32);
}

SBK_INLINE uint64_t sbk_high_product_u64(uint64_t a, uint64_t b) {
#ifdef SBK_HAS_INT128
    return (uint64_t)((__uint128_t)a * b >> 64);
#else
    uint64_t a_low = (uint32_t)a, b_low = (uint32_t)b, a_high = a >> 32, b_high = b >> 32;
    uint64_t first = a_high * b_low + (a_low * b_low >> 32);
    uint64_t second = a_low * b_high + (uint32_t)first;
    return a_high * b_high + (first >> 32) + (second >> 32);
#endif
}

/* These two are not for 0. */
SBK_INLINE uint32_t sbk_leading_zeros_u32(uint32_t bits) {
#ifdef SBK_HAS_BUILTINS
    return (uint32_t)__builtin_clz(bits);
#elif defined(SBK_LEADING_ZEROS)
    return SBK_LEADING_ZEROS(bits);
#else
    uint32_t zeros = 0;
    for (; bits >> 31 == 0; bits <<= 1) zeros++;
    return zeros;
#endif
}

SBK_INLINE uint32_t sbk_lowest_bit_u64(uint64_t bits) {
#ifdef SBK_HAS_BUILTINS
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t low = (uint32_t)bits, word = low != 0 ? low : (uint32_t)(bits >> 32);
    return (low != 0 ? 31 : 63) - sbk_leading_zeros_u32(word & (0 - word));
#endif
}

SBK_INLINE uint32_t sbk_reverse_u32(uint32_t x) {
    x = x >> 16 | x << 16;
    x = (x >> 8 & 0x00FF00FFU) | (x & 0x00FF00FFU) << 8;
    x = (x >> 4 & 0x0F0F0F0FU) | (x & 0x0F0F0F0FU) << 4;
    x = (x >> 2 & 0x33333333U) | (x & 0x33333333U) << 2;
    return (x >> 1 & 0x55555555U) | (x & 0x55555555U) << 1;
}

/* For memory that nothing writes meanwhile. */
SBK_INLINE uint64_t sbk_read_constant_u64(SBK_GLOBAL const uint64_t *place) { return *place; }

/* The threads that share an MTGP32 state, unless block.h has made that a thread block. */
#ifndef SBK_ON_GPU
#define SBK_ON_GPU 0
SBK_INLINE uint32_t sbk_team_size(void) { return 1; }
SBK_INLINE uint32_t sbk_team_rank(void) { return 0; }
SBK_INLINE void sbk_team_sync(void) {}
#endif

#endif
