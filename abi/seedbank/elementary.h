/** @file
 * Elementary functions with the same bits on every device, each within 4 ulp over its domain.
 * docs/mathematics.md has the measured bounds. Arguments are classified by their bit patterns,
 * which fast-math modes leave alone. */
#ifndef SEEDBANK_ELEMENTARY_H
#define SEEDBANK_ELEMENTARY_H

#include "detail/math/approximation.h"

/** The natural logarithm of any number. Zero gives -infinity, and a negative number NaN. */
SBK_INLINE float sbk_log_f32(float x) {
    uint32_t pattern = sbk_pattern_of_f32(x);
    if (pattern - 1 >= SBK_INFINITY_F32 - 1) {
        if (pattern << 1 == 0) return sbk_f32_of_pattern(SBK_SIGN_F32 | SBK_INFINITY_F32);
        return sbk_f32_of_pattern(pattern == SBK_INFINITY_F32 ? pattern : SBK_NAN_F32);
    }
    bool subnormal = pattern <= SBK_FRACTION_F32;
    x = sbk_minus_two_log_f32(subnormal ? sbk_mul_f32(x, SBK_POW2_23_F32) : x, subnormal ? -23 : 0);
    return sbk_fma_f32(x, -0.5F, 0);
}

/** The exponential of any number. */
SBK_INLINE float sbk_exp_f32(float x) {
    /* It is 2^k exp(x - k log 2), with 2^k applied in two halves so that overflow and gradual
     * underflow need no cases of their own. */
    if (sbk_pattern_of_f32(x) << 1 > SBK_INFINITY_F32 << 1) return sbk_f32_of_pattern(SBK_NAN_F32);
    uint32_t k;
    x = sbk_reduced_exp_f32(sbk_clamp_f32(x, -105, 89), &k);
    uint32_t fields = (k + 2 * 127) & 0x1FF, first_field = fields / 2;
    x = sbk_mul_f32(x, sbk_f32_of_pattern(first_field << 23));
    return sbk_mul_f32(x, sbk_f32_of_pattern((fields - first_field) << 23));
}

/** The sine as `x` and the cosine as `y`, of at most 2^15 radians either way in float and 2^32 in
 * double; NaN beyond. */
SBK_INLINE sbk_f32x2 sbk_sincos_f32(float angle) {
    /* Whole quarter turns are taken off with pi/2 in three parts. */
    sbk_f32x2 result = {sbk_f32_of_pattern(SBK_NAN_F32), sbk_f32_of_pattern(SBK_NAN_F32)};
    if (sbk_pattern_of_f32(angle) << 1 > sbk_pattern_of_f32(SBK_POW2_15_F32) << 1) return result;
    float rounded = sbk_fma_f32(angle, SBK_TWO_OVER_PI_F32, SBK_ROUNDER_F32);
    float k = sbk_sub_f32(rounded, SBK_ROUNDER_F32);
    float rest = sbk_fma_f32(k, SBK_HALF_PI_EXCESS_F32, sbk_fma_f32(k, -SBK_HALF_PI_F32, angle));
    sbk_f32x2 reduced = sbk_small_sincos_f32(sbk_fma_f32(k, SBK_HALF_PI_LAST_EXCESS_F32, rest));
    uint32_t quarters = sbk_pattern_of_f32(rounded);
    result.x = sbk_flip_f32(quarters & 1 ? reduced.y : reduced.x, quarters << 30);
    result.y = sbk_flip_f32(quarters & 1 ? reduced.x : reduced.y, (quarters + 1) << 30);
    return result;
}

/** The inverse of the standard normal CDF. 0 and 1 give the infinities, and the rest outside (0, 1)
 * NaN. */
SBK_INLINE float sbk_normal_quantile_f32(float p) {
    /* As in Giles's erfinv (2011), the variable is y = -2 log(4p(1 - p)); all but 1 in 800 uniform
     * arguments take the first polynomial. */
    uint32_t pattern = sbk_pattern_of_f32(p);
    if (pattern - 1 >= SBK_ONE_F32 - 1) {
        if (pattern << 1 == 0) return sbk_f32_of_pattern(SBK_SIGN_F32 | SBK_INFINITY_F32);
        return sbk_f32_of_pattern(pattern == SBK_ONE_F32 ? SBK_INFINITY_F32 : SBK_NAN_F32);
    }
    return sbk_inner_quantile_f32(p);
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_log_f64(double x) {
    uint64_t pattern = sbk_pattern_of_f64(x);
    if (pattern - 1 >= SBK_INFINITY_F64 - 1) {
        if (pattern << 1 == 0) return sbk_f64_of_pattern(SBK_SIGN_F64 | SBK_INFINITY_F64);
        return sbk_f64_of_pattern(pattern == SBK_INFINITY_F64 ? pattern : SBK_NAN_F64);
    }
    bool subnormal = pattern <= SBK_FRACTION_F64;
    x = sbk_minus_two_log_f64(subnormal ? sbk_mul_f64(x, SBK_POW2_52_F64) : x, subnormal ? -52 : 0);
    return sbk_fma_f64(x, -0.5, 0);
}

SBK_INLINE double sbk_exp_f64(double x) {
    SBK_SERIES double c[] = {SBK_EXP_COEFFICIENTS_F64};
    if (sbk_pattern_of_f64(x) << 1 > SBK_INFINITY_F64 << 1) return sbk_f64_of_pattern(SBK_NAN_F64);
    x = sbk_clamp_f64(x, -746, 710);
    double rounded = sbk_fma_f64(x, SBK_LOG2_E_F64, SBK_ROUNDER_F64);
    double k = sbk_sub_f64(rounded, SBK_ROUNDER_F64);
    double rest = sbk_fma_f64(k, -SBK_LN2_REST_F64, sbk_fma_f64(k, -SBK_LN2_F64, x));
    uint64_t fields = (sbk_pattern_of_f64(rounded) + SBK_WIDE(2) * 1023) & 0xFFF,
             first_field = fields / 2;
    x = sbk_mul_f64(sbk_horner_f64(rest, c, SBK_TERMS(c)), sbk_f64_of_pattern(first_field << 52));
    return sbk_mul_f64(x, sbk_f64_of_pattern((fields - first_field) << 52));
}

SBK_INLINE sbk_f64x2 sbk_sincos_f64(double angle) {
    sbk_f64x2 result = {sbk_f64_of_pattern(SBK_NAN_F64), sbk_f64_of_pattern(SBK_NAN_F64)};
    if (sbk_pattern_of_f64(angle) << 1 > sbk_pattern_of_f64(SBK_POW2_32_F64) << 1) return result;
    double rounded = sbk_fma_f64(angle, SBK_TWO_OVER_PI_F64, SBK_ROUNDER_F64);
    double k = sbk_sub_f64(rounded, SBK_ROUNDER_F64);
    double rest = sbk_fma_f64(k, -SBK_HALF_PI_REST_F64, sbk_fma_f64(k, -SBK_HALF_PI_F64, angle));
    sbk_f64x2 reduced = sbk_small_sincos_f64(sbk_fma_f64(k, SBK_HALF_PI_LAST_EXCESS_F64, rest));
    uint64_t quarters = sbk_pattern_of_f64(rounded);
    result.x = sbk_flip_f64(quarters & 1 ? reduced.y : reduced.x, quarters << 62);
    result.y = sbk_flip_f64(quarters & 1 ? reduced.x : reduced.y, (quarters + 1) << 62);
    return result;
}

SBK_INLINE double sbk_normal_quantile_f64(double p) {
    SBK_SERIES double centre[] = {SBK_QUANTILE_COEFFICIENTS_F64},
                      tail[] = {SBK_TAIL_COEFFICIENTS_F64};
    SBK_SERIES double far_tail[] = {SBK_FAR_TAIL_COEFFICIENTS_F64};
    uint64_t pattern = sbk_pattern_of_f64(p);
    if (pattern - 1 >= SBK_ONE_F64 - 1) {
        if (pattern << 1 == 0) return sbk_f64_of_pattern(SBK_SIGN_F64 | SBK_INFINITY_F64);
        return sbk_f64_of_pattern(pattern == SBK_ONE_F64 ? SBK_INFINITY_F64 : SBK_NAN_F64);
    }
    double centred = sbk_fma_f64(p, 2, -1), raised = sbk_mul_f64(p, SBK_POW2_64_F64);
    double y = sbk_minus_two_log_f64(sbk_fma_f64(raised, -p, raised), 2 - 64);
    if (y < 12) {
        return sbk_mul_f64(centred, sbk_horner_f64(sbk_sub_f64(y, 6), centre, SBK_TERMS(centre)));
    }
    double x = sbk_fma_f64(sbk_minus_two_log_f64(y, 0), -0.5, y < 73 ? -3.375 : -5.75);
    double excess = y < 73 ? sbk_horner_f64(x, tail, SBK_TERMS(tail))
                           : sbk_horner_f64(x, far_tail, SBK_TERMS(far_tail));
    double root = sbk_flip_f64(sbk_sqrt_f64(y), sbk_pattern_of_f64(centred));
    return sbk_fma_f64(excess, root, root);
}

#endif

#endif
