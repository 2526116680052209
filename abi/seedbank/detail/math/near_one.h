/* Logarithms of numbers near 1, and exponentials less 1, without cancellation or branches. */
#ifndef SEEDBANK_DETAIL_MATH_NEAR_ONE_H
#define SEEDBANK_DETAIL_MATH_NEAR_ONE_H

#include "approximation.h"

/* log(y) for a positive normal y. Where y is near 1 it reads `excess`, which is y - 1 to more
 * digits than y has. */
SBK_INLINE float sbk_log_near_f32(float y, float excess) {
    const float c[] = {SBK_LOG_COEFFICIENTS_F32};
    uint32_t pattern = sbk_pattern_of_f32(y);
    uint32_t e_field = (pattern - SBK_ROOT_HALF_F32) & ~SBK_FRACTION_F32;
    float f = e_field == 0 ? excess : sbk_sub_f32(sbk_f32_of_pattern(pattern - e_field), 1);
    float of_fraction = sbk_mul_f32(sbk_mul_f32(f, -0.5F), sbk_horner_f32(f, c, SBK_TERMS(c)));
    return sbk_fma_f32((float)(int32_t)e_field, SBK_POW2_M22_F32 / 2 * SBK_LN2_F32, of_fraction);
}

/* exp(x) - 1 for x from 0 up, where it stops at 88. */
SBK_INLINE float sbk_exp_excess_f32(float x) {
    const float c[] = {SBK_EXP_COEFFICIENTS_F32};
    x = sbk_clamp_f32(x, 0, 88);
    float rounded = sbk_fma_f32(x, SBK_LOG2_E_F32, SBK_ROUNDER_F32);
    float k = sbk_sub_f32(rounded, SBK_ROUNDER_F32);
    float rest = sbk_fma_f32(k, SBK_LN2_EXCESS_F32, sbk_fma_f32(k, -SBK_LN2_F32, x));
    float excess = sbk_mul_f32(rest, sbk_horner_f32(rest, c + 1, SBK_TERMS(c) - 1));
    float power = sbk_f32_of_pattern((sbk_pattern_of_f32(rounded) + 127) << 23);
    return sbk_fma_f32(excess, power, sbk_sub_f32(power, 1));
}

#if SBK_HAS_DOUBLES

/* Splits y as 2^e (1 + f), and gives f as x and e log 2 as y. */
SBK_INLINE sbk_f64x2 sbk_split_near_one(double y, double excess) {
    uint64_t pattern = sbk_pattern_of_f64(y);
    uint64_t e_field = (pattern - SBK_ROOT_HALF_F64) & ~SBK_FRACTION_F64;
    sbk_f64x2 split = {
        e_field == 0 ? excess : sbk_sub_f64(sbk_f64_of_pattern(pattern - e_field), 1),
        sbk_mul_f64((double)(int32_t)(e_field >> 32), SBK_POW2_M19_F64 / 2 * SBK_LN2_F64)};
    return split;
}

SBK_INLINE double sbk_log_near_f64(double y, double excess) {
    SBK_SERIES double c[] = {SBK_LOG_COEFFICIENTS_F64};
    sbk_f64x2 s = sbk_split_near_one(y, excess);
    return sbk_fma_f64(sbk_mul_f64(s.x, -0.5), sbk_horner_f64(s.x, c, SBK_TERMS(c)), s.y);
}

/* log(1 + x) - x for x > -1. It is sbk_log_deficit but for the last bits, which that must keep. */
SBK_INLINE double sbk_log_bend(double x) {
    SBK_SERIES double c[] = {SBK_LOG_COEFFICIENTS_F64};
    sbk_f64x2 s = sbk_split_near_one(sbk_add_f64(1, x), x);
    return sbk_fma_f64(sbk_mul_f64(sbk_mul_f64(s.x, -0.5), s.x),
                       sbk_horner_f64(s.x, c + 1, SBK_TERMS(c) - 1),
                       sbk_add_f64(s.y, sbk_sub_f64(s.x, x)));
}

/* -log(x) for a positive normal x. */
SBK_INLINE double sbk_minus_log(double x) { return sbk_mul_f64(sbk_minus_two_log_f64(x, 0), 0.5); }

/* exp(x) as x and exp(x) - 1 as y. The argument stops at 700 either way. */
SBK_INLINE sbk_f64x2 sbk_exp_and_excess(double x) {
    SBK_SERIES double c[] = {SBK_EXP_COEFFICIENTS_F64};
    x = sbk_clamp_f64(x, -700, 700);
    double rounded = sbk_fma_f64(x, SBK_LOG2_E_F64, SBK_ROUNDER_F64);
    double k = sbk_sub_f64(rounded, SBK_ROUNDER_F64);
    double rest = sbk_fma_f64(k, -SBK_LN2_REST_F64, sbk_fma_f64(k, -SBK_LN2_F64, x));
    double excess = sbk_mul_f64(rest, sbk_horner_f64(rest, c + 1, SBK_TERMS(c) - 1));
    double power = sbk_f64_of_pattern((sbk_pattern_of_f64(rounded) + 1023) << 52);
    sbk_f64x2 both = {sbk_fma_f64(excess, power, power),
                      sbk_fma_f64(excess, power, sbk_sub_f64(power, 1))};
    return both;
}

/* log Gamma(n) less Stirling's formula, for a whole n from 1 up. */
SBK_INLINE double sbk_stirling_rest(double n) {
    SBK_SERIES double c[] = {SBK_STIRLING_COEFFICIENTS_F64};
    double inverse = sbk_div_f64(1, n);
    return sbk_mul_f64(inverse, sbk_horner_f64(sbk_mul_f64(inverse, inverse), c, SBK_TERMS(c)));
}

/* x exp(exponent), in two factors, so that it leaves the range no sooner than it must. */
SBK_INLINE double sbk_times_exp(double x, double exponent) {
    if (!SBK_MATTERS(exponent != 0)) return x;
    double root = sbk_exp_and_excess(sbk_mul_f64(exponent, 0.5)).x;
    return sbk_mul_f64(sbk_mul_f64(x, root), root);
}

#endif

#endif
