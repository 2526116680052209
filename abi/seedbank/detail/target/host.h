/* GCC, Clang and their kin on a CPU, and the host's half of a CUDA compilation. */
#ifndef SEEDBANK_DETAIL_TARGET_HOST_H
#define SEEDBANK_DETAIL_TARGET_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SBK_HAS_C_LIBRARY 1
#define SBK_ON_GPU 0

/* Inlining is forced so that a constant generator folds and an rng stays in registers. A target
 * that builds on this one has chosen its own qualifiers. */
#ifndef SBK_INLINE
#define SBK_INLINE static inline __attribute__((__always_inline__, __unused__))
#define SBK_OUT_OF_LINE static __attribute__((__noinline__, __unused__))
#define SBK_MEMBER
#ifdef __clang__
#define SBK_UNROLL _Pragma("unroll")
#define SBK_NO_UNROLL _Pragma("unroll 1")
#else
#define SBK_UNROLL _Pragma("GCC unroll 32")
#define SBK_NO_UNROLL _Pragma("GCC unroll 1")
#endif
#endif

/* SBK_BINARY(op, width, r, a, b), SBK_ROOT(width, r, a) and SBK_FUSED(width, r, a, b, c) set r.
 * `op` is add, sub, mul or div, and `width` is 32 or 64. */
#if defined(__x86_64__)
#include "x86_64.h"
#elif defined(__aarch64__)
#include "aarch64.h"
#endif

/* These keep subnormal floats. */
SBK_INLINE float sbk_target_neg_f32(float a) { return -a; }
SBK_INLINE float sbk_target_abs_f32(float a) { return __builtin_fabsf(a); }
SBK_INLINE double sbk_target_widen(float a) { return (double)a; }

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
    return (uint64_t)((__uint128_t)a * b >> 64);
}

/* These two are not for 0. */
SBK_INLINE uint32_t sbk_leading_zeros_u32(uint32_t bits) { return (uint32_t)__builtin_clz(bits); }
SBK_INLINE uint32_t sbk_lowest_bit_u64(uint64_t bits) { return (uint32_t)__builtin_ctzll(bits); }

SBK_INLINE uint32_t sbk_reverse_u32(uint32_t x) {
    x = x >> 16 | x << 16;
    x = (x >> 8 & 0x00FF00FFU) | (x & 0x00FF00FFU) << 8;
    x = (x >> 4 & 0x0F0F0F0FU) | (x & 0x0F0F0F0FU) << 4;
    x = (x >> 2 & 0x33333333U) | (x & 0x33333333U) << 2;
    return (x >> 1 & 0x55555555U) | (x & 0x55555555U) << 1;
}

/* For memory that nothing writes meanwhile. */
SBK_INLINE uint64_t sbk_read_constant_u64(const uint64_t *place) { return *place; }

/* The threads that share an MTGP32 state. */
SBK_INLINE uint32_t sbk_team_size(void) { return 1; }
SBK_INLINE uint32_t sbk_team_rank(void) { return 0; }
SBK_INLINE void sbk_team_sync(void) {}

#endif
