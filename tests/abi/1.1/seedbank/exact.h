/** @file
 * Correctly rounded arithmetic that gives the same bits on every device under any compiler flags,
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

/** a + b, never fused with a product. */
SBK_INLINE float sbk_add_f32(float a, float b) {
    SBK_BINARY(add, 32, a, a, b);
    return a;
}

/** a - b, never fused with a product. */
SBK_INLINE float sbk_sub_f32(float a, float b) {
    SBK_BINARY(sub, 32, a, a, b);
    return a;
}

/** a * b, never fused with a sum. */
SBK_INLINE float sbk_mul_f32(float a, float b) {
    SBK_BINARY(mul, 32, a, a, b);
    return a;
}

/** a / b, never by an approximate reciprocal. */
SBK_INLINE float sbk_div_f32(float a, float b) {
    SBK_BINARY(div, 32, a, a, b);
    return a;
}

/** a * b + c, rounded once. */
SBK_INLINE float sbk_fma_f32(float a, float b, float c) {
    SBK_FUSED(32, a, a, b, c);
    return a;
}

/** The square root, correctly rounded. */
SBK_INLINE float sbk_sqrt_f32(float a) {
    SBK_ROOT(32, a, a);
    return a;
}

/** The negation. It keeps subnormal floats, which a minus sign flushes under `--use_fast_math`. */
SBK_INLINE float sbk_neg_f32(float a) { return sbk_target_neg_f32(a); }

/** The absolute value. It keeps subnormal floats, which `fabsf` flushes under `--use_fast_math`. */
SBK_INLINE float sbk_abs_f32(float a) { return sbk_target_abs_f32(a); }

/** A number's IEEE 754 bits. */
SBK_INLINE uint32_t sbk_pattern_of_f32(float value) {
    uint32_t pattern;
    SBK_RECAST(pattern, value);
    return pattern;
}

/** The float with these bits. */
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

/** The nearest float. It keeps subnormal floats, which a cast flushes under `--use_fast_math`. */
SBK_INLINE float sbk_narrow(double a) { return sbk_target_narrow(a); }

/** The same number as a double, even a subnormal one under `--use_fast_math`. */
SBK_INLINE double sbk_widen(float a) { return sbk_target_widen(a); }

SBK_INLINE uint64_t sbk_pattern_of_f64(double value) {
    uint64_t pattern;
    SBK_RECAST(pattern, value);
    return pattern;
}

/** The double with these bits. */
SBK_INLINE double sbk_f64_of_pattern(uint64_t pattern) {
    double value;
    SBK_RECAST(value, pattern);
    return value;
}

#endif

#endif
