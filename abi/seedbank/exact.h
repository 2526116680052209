/* Correctly rounded arithmetic that gives the same bits on every device under any compiler flags,
 * given round-to-nearest and no flush-to-zero on the host. Use it for your own physics too. */
#ifndef SEEDBANK_EXACT_H
#define SEEDBANK_EXACT_H

#include "base.h"
#include "detail/math/constants.h"

#if SBK_HAS_C_LIBRARY
#include <math.h>
#include <string.h>
#endif

#ifndef SBK_BINARY
#error "Seedbank's exact arithmetic cannot survive fast-math or excess precision on this target"
#endif

SBK_INLINE float sbk_add_f32(float a, float b) {
    SBK_BINARY(add, 32, a, a, b);
    return a;
}

SBK_INLINE float sbk_sub_f32(float a, float b) {
    SBK_BINARY(sub, 32, a, a, b);
    return a;
}

SBK_INLINE float sbk_mul_f32(float a, float b) {
    SBK_BINARY(mul, 32, a, a, b);
    return a;
}

SBK_INLINE float sbk_div_f32(float a, float b) {
    SBK_BINARY(div, 32, a, a, b);
    return a;
}

/* a * b + c, rounded once. */
SBK_INLINE float sbk_fma_f32(float a, float b, float c) {
    SBK_FUSED(32, a, a, b, c);
    return a;
}

SBK_INLINE float sbk_sqrt_f32(float a) {
    SBK_ROOT(32, a, a);
    return a;
}

/* Under --use_fast_math, even a minus sign, fabsf and casts flush subnormal floats. These don't. */
SBK_INLINE float sbk_neg_f32(float a) { return sbk_target_neg_f32(a); }
SBK_INLINE float sbk_abs_f32(float a) { return sbk_target_abs_f32(a); }

/* Bit patterns. */
SBK_INLINE uint32_t sbk_pattern_of_f32(float value) {
    uint32_t pattern;
    SBK_RECAST(pattern, value);
    return pattern;
}

SBK_INLINE float sbk_f32_of_pattern(uint32_t pattern) {
    float value;
    SBK_RECAST(value, pattern);
    return value;
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_add_f64(double a, double b) {
    SBK_BINARY(add, 64, a, a, b);
    return a;
}

SBK_INLINE double sbk_sub_f64(double a, double b) {
    SBK_BINARY(sub, 64, a, a, b);
    return a;
}

SBK_INLINE double sbk_mul_f64(double a, double b) {
    SBK_BINARY(mul, 64, a, a, b);
    return a;
}

SBK_INLINE double sbk_div_f64(double a, double b) {
    SBK_BINARY(div, 64, a, a, b);
    return a;
}

SBK_INLINE double sbk_fma_f64(double a, double b, double c) {
    SBK_FUSED(64, a, a, b, c);
    return a;
}

SBK_INLINE double sbk_sqrt_f64(double a) {
    SBK_ROOT(64, a, a);
    return a;
}

SBK_INLINE float sbk_narrow(double a) { return sbk_target_narrow(a); }
SBK_INLINE double sbk_widen(float a) { return sbk_target_widen(a); }

SBK_INLINE uint64_t sbk_pattern_of_f64(double value) {
    uint64_t pattern;
    SBK_RECAST(pattern, value);
    return pattern;
}

SBK_INLINE double sbk_f64_of_pattern(uint64_t pattern) {
    double value;
    SBK_RECAST(value, pattern);
    return value;
}

#endif

#endif
