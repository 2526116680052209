/* The closed inverse CDFs. Each rises with its words, to within its rounding. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_INVERSION_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_INVERSION_H

#include "../../elementary.h"
#include "limits.h"
#include "tail.h"

SBK_INLINE float sbk_placed_f32(float loc, float scale, float standard) {
    return sbk_finite_f32(sbk_fma_f32(standard, scale, loc));
}

SBK_INLINE float sbk_invert_laplace_f32(float loc, float scale, uint32_t word) {
    float size = sbk_mul_f32(sbk_minus_two_log_f32(sbk_tail_f32(word), 1), 0.5F);
    return sbk_placed_f32(loc, scale, sbk_flip_f32(size, ~word));
}

SBK_INLINE float sbk_invert_logistic_f32(float loc, float scale, uint32_t word) {
    float p = sbk_tail_f32(word), excess = sbk_div_f32(sbk_fma_f32(p, -2, 1), p);
    float size = sbk_log_near_f32(sbk_add_f32(1, excess), excess);
    return sbk_placed_f32(loc, scale, sbk_flip_f32(size, ~word));
}

/* cot(pi p), from whichever of the angle and its complement is the smaller. */
SBK_INLINE float sbk_invert_cauchy_f32(float loc, float scale, uint32_t word) {
    float p = sbk_tail_f32(word);
    bool is_far = p < 0.25F;
    sbk_f32x2 unit =
        sbk_small_sincos_f32(sbk_mul_f32(is_far ? p : sbk_sub_f32(0.5F, p), 2 * SBK_HALF_PI_F32));
    float size = sbk_div_f32(is_far ? unit.y : unit.x, is_far ? unit.x : unit.y);
    return sbk_placed_f32(loc, scale, sbk_flip_f32(size, ~word));
}

SBK_INLINE float sbk_invert_gumbel_f32(float loc, float scale, uint32_t word) {
    float twice = sbk_minus_two_log_f32(sbk_rising_exponential_f32(~word), 0);
    return sbk_placed_f32(loc, scale, sbk_mul_f32(twice, 0.5F));
}

SBK_INLINE float sbk_invert_rayleigh_f32(float scale, uint32_t word) {
    return sbk_placed_f32(0, scale, sbk_sqrt_f32(sbk_mul_f32(sbk_rising_exponential_f32(word), 2)));
}

SBK_INLINE float sbk_invert_weibull_f32(float shape, uint32_t word) {
    float logarithm =
        sbk_mul_f32(sbk_minus_two_log_f32(sbk_rising_exponential_f32(word), 0), -0.5F);
    return sbk_positive_below_f32(sbk_exp_f32(sbk_div_f32(logarithm, shape)), SBK_INFINITY_F32);
}

/* exp(x) - 1 is h (h + 2) with h = exp(x / 2) - 1, which overflows no sooner than it must. */
SBK_INLINE float sbk_invert_pareto_f32(float shape, uint32_t word) {
    float h =
        sbk_exp_excess_f32(sbk_div_f32(sbk_mul_f32(sbk_rising_exponential_f32(word), 0.5F), shape));
    return sbk_positive_below_f32(sbk_mul_f32(h, sbk_add_f32(h, 2)), SBK_INFINITY_F32);
}

SBK_INLINE float sbk_invert_power_f32(float shape, uint32_t word) {
    float logarithm = sbk_mul_f32(sbk_rising_exponential_f32(~word), -1);
    return sbk_positive_below_f32(sbk_exp_f32(sbk_div_f32(logarithm, shape)), SBK_ONE_F32);
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_placed_f64(double loc, double scale, double standard) {
    return sbk_finite_f64(sbk_fma_f64(standard, scale, loc));
}

SBK_INLINE double sbk_invert_laplace_f64(double loc, double scale, uint64_t words) {
    double size = sbk_mul_f64(sbk_minus_two_log_f64(sbk_tail_f64(words), 1), 0.5);
    return sbk_placed_f64(loc, scale, sbk_flip_f64(size, ~words));
}

SBK_INLINE double sbk_invert_logistic_f64(double loc, double scale, uint64_t words) {
    double p = sbk_tail_f64(words), excess = sbk_div_f64(sbk_fma_f64(p, -2, 1), p);
    double size = sbk_log_near_f64(sbk_add_f64(1, excess), excess);
    return sbk_placed_f64(loc, scale, sbk_flip_f64(size, ~words));
}

SBK_INLINE double sbk_invert_cauchy_f64(double loc, double scale, uint64_t words) {
    double p = sbk_tail_f64(words);
    bool is_far = p < 0.25;
    sbk_f64x2 unit =
        sbk_small_sincos_f64(sbk_mul_f64(is_far ? p : sbk_sub_f64(0.5, p), 2 * SBK_HALF_PI_F64));
    double size = sbk_div_f64(is_far ? unit.y : unit.x, is_far ? unit.x : unit.y);
    return sbk_placed_f64(loc, scale, sbk_flip_f64(size, ~words));
}

SBK_INLINE double sbk_invert_gumbel_f64(double loc, double scale, uint64_t words) {
    double twice = sbk_minus_two_log_f64(sbk_rising_exponential_f64(~words), 0);
    return sbk_placed_f64(loc, scale, sbk_mul_f64(twice, 0.5));
}

SBK_INLINE double sbk_invert_rayleigh_f64(double scale, uint64_t words) {
    return sbk_placed_f64(0, scale,
                          sbk_sqrt_f64(sbk_mul_f64(sbk_rising_exponential_f64(words), 2)));
}

SBK_INLINE double sbk_invert_weibull_f64(double shape, uint64_t words) {
    double logarithm =
        sbk_mul_f64(sbk_minus_two_log_f64(sbk_rising_exponential_f64(words), 0), -0.5);
    return sbk_positive_below_f64(sbk_exp_f64(sbk_div_f64(logarithm, shape)), SBK_INFINITY_F64);
}

SBK_INLINE double sbk_invert_pareto_f64(double shape, uint64_t words) {
    double h =
        sbk_exp_and_excess(sbk_div_f64(sbk_mul_f64(sbk_rising_exponential_f64(words), 0.5), shape))
            .y;
    return sbk_positive_below_f64(sbk_mul_f64(h, sbk_add_f64(h, 2)), SBK_INFINITY_F64);
}

SBK_INLINE double sbk_invert_power_f64(double shape, uint64_t words) {
    double logarithm = sbk_mul_f64(sbk_rising_exponential_f64(~words), -1);
    return sbk_positive_below_f64(sbk_exp_f64(sbk_div_f64(logarithm, shape)), SBK_ONE_F64);
}

#endif

#endif
