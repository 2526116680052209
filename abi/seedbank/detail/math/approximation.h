/* The cores of the elementary functions: no branches, and no care for edges that the callers cannot
 * reach. The CPU's vector paths restate them operation for operation. */
#ifndef SEEDBANK_DETAIL_MATH_APPROXIMATION_H
#define SEEDBANK_DETAIL_MATH_APPROXIMATION_H

#include "../../exact.h"
#include "coefficients.h"

#define SBK_TERMS(coefficients) ((int)(sizeof(coefficients) / sizeof(coefficients)[0]))

#define SBK_SIGN_F32 0x80000000U
#define SBK_INFINITY_F32 0x7F800000U
#define SBK_NAN_F32 0x7FC00000U
#define SBK_ONE_F32 0x3F800000U
#define SBK_FRACTION_F32 0x007FFFFFU
#define SBK_ROOT_HALF_F32 0x3F3504F3U

#define SBK_SIGN_F64 SBK_WIDE(0x8000000000000000)
#define SBK_INFINITY_F64 SBK_WIDE(0x7FF0000000000000)
#define SBK_NAN_F64 SBK_WIDE(0x7FF8000000000000)
#define SBK_ONE_F64 SBK_WIDE(0x3FF0000000000000)
#define SBK_FRACTION_F64 SBK_WIDE(0x000FFFFFFFFFFFFF)
#define SBK_ROOT_HALF_F64 SBK_WIDE(0x3FE6A09E00000000)

SBK_INLINE float sbk_horner_f32(float x, const float *coefficients, int terms) {
    float sum = coefficients[terms - 1];
    SBK_UNROLL
    for (int i = terms - 2; i >= 0; i--) sum = sbk_fma_f32(sum, x, coefficients[i]);
    return sum;
}

/* The number in [1, 2) whose fraction is the low bits. */
SBK_INLINE float sbk_one_to_two_f32(uint32_t word) {
    return sbk_f32_of_pattern(sbk_pattern_one_to_two(word));
}

/* Whether x lies from 0 to `most`. NaN does not, under any flags. */
SBK_INLINE bool sbk_is_from_zero_to_f32(float x, float most) {
    return sbk_pattern_of_f32(x) <= sbk_pattern_of_f32(most) ||
           sbk_pattern_of_f32(x) == SBK_SIGN_F32;
}

/* Negates x if the top bit of `sign` is set. */
SBK_INLINE float sbk_flip_f32(float x, uint32_t sign) {
    return sbk_f32_of_pattern(sbk_pattern_of_f32(x) ^ (sign & SBK_SIGN_F32));
}

/* -2 log(x 2^shift) for a positive normal x, which is split as 2^e (1 + f) with 1 + f between
 * sqrt(1/2) and sqrt(2). The factor is Box-Muller's, and costs nothing inside the coefficients. */
SBK_INLINE float sbk_minus_two_log_f32(float x, int32_t shift) {
    const float c[] = {SBK_LOG_COEFFICIENTS_F32};
    uint32_t pattern = sbk_pattern_of_f32(x);
    uint32_t e_field = (pattern - SBK_ROOT_HALF_F32) & ~SBK_FRACTION_F32;
    float f = sbk_sub_f32(sbk_f32_of_pattern(pattern - e_field), 1);
    float of_fraction = sbk_mul_f32(f, sbk_horner_f32(f, c, SBK_TERMS(c)));
    float e_scaled = (float)((int32_t)e_field + shift * 0x800000);
    return sbk_fma_f32(e_scaled, -SBK_POW2_M22_F32 * SBK_LN2_F32, of_fraction);
}

/* The sine as x and the cosine as y, for an angle of at most pi/4. */
SBK_INLINE sbk_f32x2 sbk_small_sincos_f32(float angle) {
    const float s[] = {SBK_SIN_COEFFICIENTS_F32}, c[] = {SBK_COS_COEFFICIENTS_F32};
    float square = sbk_mul_f32(angle, angle), cube = sbk_mul_f32(square, angle);
    sbk_f32x2 result = {sbk_fma_f32(sbk_horner_f32(square, s, SBK_TERMS(s)), cube, angle),
                        sbk_horner_f32(square, c, SBK_TERMS(c))};
    return result;
}

/* Adding one of these rounds a small number to an integer, which lands in the low bits. */
#define SBK_ROUNDER_F32 (1.5F * SBK_POW2_23_F32)
#define SBK_ROUNDER_F64 (1.5 * SBK_POW2_52_F64)

/* exp(x) / 2^k, with k in the low bits of `power`. */
SBK_INLINE float sbk_reduced_exp_f32(float x, uint32_t *power) {
    const float c[] = {SBK_EXP_COEFFICIENTS_F32};
    float rounded = sbk_fma_f32(x, SBK_LOG2_E_F32, SBK_ROUNDER_F32);
    float k = sbk_sub_f32(rounded, SBK_ROUNDER_F32);
    float rest = sbk_fma_f32(k, SBK_LN2_EXCESS_F32, sbk_fma_f32(k, -SBK_LN2_F32, x));
    *power = sbk_pattern_of_f32(rounded);
    return sbk_horner_f32(rest, c, SBK_TERMS(c));
}

/* sbk_exp_f32 where that is a normal number. */
SBK_INLINE float sbk_moderate_exp_f32(float x) {
    uint32_t k, reduced = sbk_pattern_of_f32(sbk_reduced_exp_f32(x, &k));
    return sbk_f32_of_pattern(reduced + (k << 23));
}

/* sbk_normal_quantile_f32 strictly inside (0, 1). */
SBK_INLINE float sbk_inner_quantile_f32(float p) {
    const float centre[] = {SBK_QUANTILE_COEFFICIENTS_F32}, tail[] = {SBK_TAIL_COEFFICIENTS_F32};
    float centred = sbk_fma_f32(p, 2, -1), raised = sbk_mul_f32(p, SBK_POW2_32_F32);
    float y = sbk_minus_two_log_f32(sbk_fma_f32(raised, sbk_neg_f32(p), raised), 2 - 32);
    if (y < 12) {
        return sbk_mul_f32(centred, sbk_horner_f32(sbk_sub_f32(y, 6), centre, SBK_TERMS(centre)));
    }
    float x = sbk_fma_f32(sbk_minus_two_log_f32(y, 0), -0.5F, -3.875F);
    float root = sbk_flip_f32(sbk_moderate_sqrt_f32(y), sbk_pattern_of_f32(centred));
    return sbk_fma_f32(sbk_horner_f32(x, tail, SBK_TERMS(tail)), root, root);
}

/* The quantile of the middle of a word's cell. The upper half mirrors the lower, and starts at -0.
 */
SBK_INLINE float sbk_mirrored_quantile_f32(uint32_t word) {
    int32_t cell = (int32_t)(word >> 31 ? ~word : word);
    float p = sbk_fma_f32((float)cell, SBK_POW2_M32_F32, SBK_POW2_M33_F32);
    return sbk_flip_f32(sbk_inner_quantile_f32(p), word);
}

#if SBK_HAS_DOUBLES

/* The coefficients are an SBK_SERIES. */
SBK_INLINE double sbk_horner_f64(double x, const double *coefficients, int terms) {
    double sum = SBK_COEFFICIENT(coefficients + terms - 1);
    SBK_UNROLL
    for (int i = terms - 2; i >= 0; i--)
        sum = sbk_fma_f64(sum, x, SBK_COEFFICIENT(coefficients + i));
    return sum;
}

SBK_INLINE double sbk_one_to_two_f64(uint64_t words) {
    return sbk_f64_of_pattern((words & SBK_FRACTION_F64) | SBK_ONE_F64);
}

SBK_INLINE bool sbk_is_from_zero_to(double x, double most) {
    return sbk_pattern_of_f64(x) <= sbk_pattern_of_f64(most) ||
           sbk_pattern_of_f64(x) == SBK_SIGN_F64;
}

SBK_INLINE double sbk_flip_f64(double x, uint64_t sign) {
    return sbk_f64_of_pattern(sbk_pattern_of_f64(x) ^ (sign & SBK_SIGN_F64));
}

SBK_INLINE double sbk_clamp_f64(double x, double least, double most) {
    x = x < least ? least : x;
    return x > most ? most : x;
}

SBK_INLINE double sbk_minus_two_log_f64(double x, int32_t shift) {
    SBK_SERIES double c[] = {SBK_LOG_COEFFICIENTS_F64};
    uint64_t pattern = sbk_pattern_of_f64(x);
    uint64_t e_field = (pattern - SBK_ROOT_HALF_F64) & ~SBK_FRACTION_F64;
    double f = sbk_sub_f64(sbk_f64_of_pattern(pattern - e_field), 1);
    double of_fraction = sbk_mul_f64(f, sbk_horner_f64(f, c, SBK_TERMS(c)));
    double e_scaled = (double)((int32_t)(e_field >> 32) + shift * 0x100000);
    return sbk_fma_f64(e_scaled, -SBK_POW2_M19_F64 * SBK_LN2_F64, of_fraction);
}

/* log(1 + x) - x for a finite x > -1, without the cancellation near 0. */
SBK_INLINE double sbk_log_deficit(double x) {
    SBK_SERIES double c[] = {SBK_LOG_COEFFICIENTS_F64};
    if (fabs(x) > 0.29) return sbk_fma_f64(sbk_minus_two_log_f64(sbk_add_f64(1, x), 0), -0.5, -x);
    return sbk_mul_f64(sbk_mul_f64(sbk_mul_f64(x, -0.5), x),
                       sbk_horner_f64(x, c + 1, SBK_TERMS(c) - 1));
}

SBK_INLINE sbk_f64x2 sbk_small_sincos_f64(double angle) {
    SBK_SERIES double s[] = {SBK_SIN_COEFFICIENTS_F64}, c[] = {SBK_COS_COEFFICIENTS_F64};
    double square = sbk_mul_f64(angle, angle), cube = sbk_mul_f64(square, angle);
    sbk_f64x2 result = {sbk_fma_f64(sbk_horner_f64(square, s, SBK_TERMS(s)), cube, angle),
                        sbk_horner_f64(square, c, SBK_TERMS(c))};
    return result;
}

#endif

#endif
