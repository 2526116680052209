/* Correctly rounded arithmetic that gives the same bits on every device under any compiler flags,
 * given round-to-nearest and no flush-to-zero on the host. Use it for your own physics too.
 * On x86-64, compile with -mfma or -march=native, or each fma is a library call. */
#ifndef SEEDBANK_EXACT_H
#define SEEDBANK_EXACT_H

#include "detail/math/constants.h"
#include "detail/target/instruction.h"

SBK_INLINE float sbk_add_f32(float a, float b) {
    SBK_BINARY(add, F32, a, a, b);
    return a;
}

SBK_INLINE float sbk_sub_f32(float a, float b) {
    SBK_BINARY(sub, F32, a, a, b);
    return a;
}

SBK_INLINE float sbk_mul_f32(float a, float b) {
    SBK_BINARY(mul, F32, a, a, b);
    return a;
}

SBK_INLINE float sbk_div_f32(float a, float b) {
    SBK_BINARY(div, F32, a, a, b);
    return a;
}

/* a * b + c, rounded once. */
SBK_INLINE float sbk_fma_f32(float a, float b, float c) {
    SBK_FUSED(F32, a, a, b, c);
    return a;
}

SBK_INLINE float sbk_sqrt_f32(float a) {
    SBK_ROOT(F32, a, a);
    return a;
}

SBK_INLINE double sbk_add_f64(double a, double b) {
    SBK_BINARY(add, F64, a, a, b);
    return a;
}

SBK_INLINE double sbk_sub_f64(double a, double b) {
    SBK_BINARY(sub, F64, a, a, b);
    return a;
}

SBK_INLINE double sbk_mul_f64(double a, double b) {
    SBK_BINARY(mul, F64, a, a, b);
    return a;
}

SBK_INLINE double sbk_div_f64(double a, double b) {
    SBK_BINARY(div, F64, a, a, b);
    return a;
}

/* a * b + c, rounded once. */
SBK_INLINE double sbk_fma_f64(double a, double b, double c) {
    SBK_FUSED(F64, a, a, b, c);
    return a;
}

SBK_INLINE double sbk_sqrt_f64(double a) {
    SBK_ROOT(F64, a, a);
    return a;
}

/* Under --use_fast_math, even a minus sign, fabsf and casts flush subnormal floats. These don't. */
SBK_INLINE float sbk_neg_f32(float a) {
#ifdef __CUDA_ARCH__
    asm("neg.f32 %0, %0;" : "+f"(a));
    return a;
#else
    return -a;
#endif
}

SBK_INLINE float sbk_abs_f32(float a) {
#ifdef __CUDA_ARCH__
    asm("abs.f32 %0, %0;" : "+f"(a));
    return a;
#else
    return fabsf(a);
#endif
}

SBK_INLINE float sbk_narrow(double a) {
#ifdef __CUDA_ARCH__
    float narrow;
    asm("cvt.rn.f32.f64 %0, %1;" : "=f"(narrow) : "d"(a));
    return narrow;
#else
    /* The product keeps fast-math from cancelling this cast against a later widening. */
    return sbk_mul_f32((float)a, 1);
#endif
}

SBK_INLINE double sbk_widen(float a) {
#ifdef __CUDA_ARCH__
    double wide;
    asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "f"(a));
    return wide;
#else
    return (double)a;
#endif
}

/* Bit patterns. */
SBK_INLINE uint32_t sbk_pattern_of_f32(float value) {
    uint32_t pattern;
    memcpy(&pattern, &value, sizeof pattern);
    return pattern;
}

SBK_INLINE float sbk_f32_of_pattern(uint32_t pattern) {
    float value;
    memcpy(&value, &pattern, sizeof value);
    return value;
}

SBK_INLINE uint64_t sbk_pattern_of_f64(double value) {
    uint64_t pattern;
    memcpy(&pattern, &value, sizeof pattern);
    return pattern;
}

SBK_INLINE double sbk_f64_of_pattern(uint64_t pattern) {
    double value;
    memcpy(&value, &pattern, sizeof value);
    return value;
}

#endif
