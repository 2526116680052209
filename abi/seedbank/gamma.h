/* Exponential, gamma and beta distributions. */
#ifndef SEEDBANK_GAMMA_H
#define SEEDBANK_GAMMA_H

#include "detail/distributions/gamma_method.h"
#include "normal.h"
#include "uniform.h"

/* With mean 1 / rate. A rate of 0 gives infinity. */
SBK_INLINE float sbk_exponential_from_words_f32(float rate, uint32_t word) {
    return sbk_scaled_square_radius_f32(sbk_div_f32(0.5F, rate), word);
}

SBK_INLINE double sbk_exponential_from_words_f64(double rate, uint64_t words) {
    return sbk_scaled_square_radius_f64(sbk_div_f64(0.5, rate), words);
}

SBK_INLINE float sbk_exponential_f32(sbk_rng *rng, float rate) {
    return sbk_exponential_from_words_f32(rate, sbk_bits_u32(rng));
}

SBK_INLINE double sbk_exponential_f64(sbk_rng *rng, double rate) {
    return sbk_exponential_from_words_f64(rate, sbk_bits_u64(rng));
}

/* Unless both are positive and finite, attempts give NaN. */
SBK_INLINE sbk_gamma sbk_prepare_gamma(double shape, double scale) {
    if (!sbk_is_positive_and_finite(shape) || !sbk_is_positive_and_finite(scale)) {
        sbk_gamma none = {1, 0, sbk_f64_of_pattern(SBK_NAN_F64), 0};
        return none;
    }
    double d = sbk_add_f64(shape, shape < 1 ? SBK_TWO_THIRDS_F64 : -SBK_THIRD_F64);
    sbk_gamma gamma = {d, sbk_div_f64(SBK_THIRD_F64, sbk_sqrt_f64(d)), scale,
                       shape < 1 ? sbk_div_f64(1, shape) : 0};
    return gamma;
}

/* What an attempt makes of its words: a normal, the uniform that tests it, and a boost. */
SBK_INLINE sbk_f64x3 sbk_gamma_inputs_f32(sbk_u32x4 w) {
    sbk_f64x3 inputs = {sbk_widen(sbk_normal2_from_words_f32(w.x, w.y).x),
                        sbk_fma_f64(w.z, SBK_POW2_M32_F64, SBK_POW2_M33_F64),
                        sbk_fma_f64(w.w, SBK_POW2_M32_F64, SBK_POW2_M33_F64)};
    return inputs;
}

SBK_INLINE sbk_f64x3 sbk_gamma_inputs_f64(sbk_u32x4 first, sbk_u32x4 second) {
    sbk_f64x2 z = sbk_normal2_from_words_f64(sbk_join_words(first.x, first.y),
                                             sbk_join_words(first.z, first.w));
    sbk_f64x3 inputs = {z.x, sbk_uniform_from_words_f64(sbk_join_words(second.x, second.y)),
                        sbk_uniform_from_words_f64(sbk_join_words(second.z, second.w))};
    return inputs;
}

/* Small shapes underflow often. Values stop at the least normal number, so their log is finite. */
SBK_INLINE bool sbk_attempt_gamma_f32(const sbk_gamma *gamma, sbk_u32x4 w, float *value) {
    sbk_f64x3 inputs = sbk_gamma_inputs_f32(w);
    double wide;
    bool accepted = sbk_attempt_gamma(gamma, inputs.x, inputs.y, inputs.z, &wide);
    *value = sbk_narrow(wide < SBK_POW2_M126_F64 ? SBK_POW2_M126_F64 : wide);
    return accepted;
}

SBK_INLINE bool sbk_attempt_gamma_f64(const sbk_gamma *gamma, sbk_u32x4 first, sbk_u32x4 second,
                                      double *value) {
    sbk_f64x3 inputs = sbk_gamma_inputs_f64(first, second);
    bool accepted = sbk_attempt_gamma(gamma, inputs.x, inputs.y, inputs.z, value);
    if (*value < SBK_POW2_M1022_F64) *value = SBK_POW2_M1022_F64;
    return accepted;
}

/* With mean shape * scale. Unless both are positive and finite, it draws nothing and gives NaN. */
SBK_INLINE float sbk_gamma_f32(sbk_rng *rng, float shape, float scale) {
    if (sbk_is_positive_and_finite(sbk_widen(shape)) &&
        sbk_is_positive_and_finite(sbk_widen(scale))) {
        sbk_gamma gamma = sbk_prepare_gamma(sbk_widen(shape), sbk_widen(scale));
        SBK_NO_UNROLL
        for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
            float value;
            if (sbk_attempt_gamma_f32(&gamma, sbk_bits4_u32(rng), &value)) return value;
        }
    }
    return sbk_f32_of_pattern(SBK_NAN_F32);
}

SBK_INLINE double sbk_gamma_f64(sbk_rng *rng, double shape, double scale) {
    if (sbk_is_positive_and_finite(shape) && sbk_is_positive_and_finite(scale)) {
        sbk_gamma gamma = sbk_prepare_gamma(shape, scale);
        SBK_NO_UNROLL
        for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
            double value;
            sbk_u32x4 first = sbk_bits4_u32(rng);
            if (sbk_attempt_gamma_f64(&gamma, first, sbk_bits4_u32(rng), &value)) return value;
        }
    }
    return sbk_f64_of_pattern(SBK_NAN_F64);
}

/* A gamma call of either width, in two parts that cannot underflow. Its value is x for a shape of 1
 * or more, and else x y^(1 / shape). The scale is 1/2, so that the sum of two cannot overflow. */
SBK_INLINE bool sbk_gamma_parts(sbk_rng *rng, double shape, bool is_wide, sbk_f64x2 *parts) {
    sbk_gamma gamma = sbk_prepare_gamma(shape, 0.5);
    gamma.power = 0;
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        sbk_u32x4 w = sbk_bits4_u32(rng);
        sbk_f64x3 inputs =
            is_wide ? sbk_gamma_inputs_f64(w, sbk_bits4_u32(rng)) : sbk_gamma_inputs_f32(w);
        parts->y = inputs.z;
        if (sbk_attempt_gamma(&gamma, inputs.x, inputs.y, inputs.z, &parts->x)) return true;
    }
    return false;
}

/* Half the log of the first gamma's power over the second's. The terms are weighted by the lesser
 * shape, so that only their difference can overflow, and that with the right sign. */
SBK_INLINE double sbk_beta_lead(double a, double boost_a, double b, double boost_b) {
    double lesser = a < b ? a : b;
    double of_a =
        a < 1 ? sbk_mul_f64(sbk_minus_two_log_f64(boost_a, 0), sbk_div_f64(lesser, a)) : 0;
    double of_b =
        b < 1 ? sbk_mul_f64(sbk_minus_two_log_f64(boost_b, 0), sbk_div_f64(lesser, b)) : 0;
    return sbk_div_f64(sbk_mul_f64(sbk_sub_f64(of_b, of_a), 0.25), lesser);
}

/* X / (X + Y) for two gammas, from 0 to 1. False if a shape is out of range or the rng is stuck. */
SBK_INLINE bool sbk_gamma_share(sbk_rng *rng, double a, double b, bool is_wide, double *share) {
    sbk_f64x2 first, second;
    if (!sbk_is_positive_and_finite(a) || !sbk_is_positive_and_finite(b) ||
        !sbk_gamma_parts(rng, a, is_wide, &first) || !sbk_gamma_parts(rng, b, is_wide, &second))
        return false;

    /* X is x * factor, which is left undone so that the share underflows no sooner than it must. */
    double x = first.x, y = second.x, factor = 1;
    if (a < 1 || b < 1) {
        double lead = sbk_beta_lead(a, first.y, b, second.y);
        /* Past 100 the share rounds to 1, and going on would only raise a flag. */
        double root = sbk_exp_f64(lead < 0 ? lead : lead < 100 ? -lead : -100);
        if (lead < 0) {
            x = sbk_mul_f64(x, root), factor = root;
        } else {
            y = sbk_mul_f64(sbk_mul_f64(y, root), root);
        }
    }
    double whole = sbk_mul_f64(x, factor);
    bool is_upper = whole > y;
    double part = sbk_div_f64(is_upper ? y : x, sbk_add_f64(whole, y));
    *share = is_upper ? sbk_sub_f64(1, part) : sbk_mul_f64(part, factor);
    return true;
}

/* With mean shape_a / (shape_a + shape_b), from the words of two gamma calls. Values stop at the
 * least normal number and at the last below 1, so log(x) and log(1 - x) are finite. Unless both
 * shapes are positive and finite, it draws nothing and gives NaN. */
SBK_INLINE float sbk_beta_f32(sbk_rng *rng, float shape_a, float shape_b) {
    double share;
    if (!sbk_gamma_share(rng, sbk_widen(shape_a), sbk_widen(shape_b), false, &share))
        return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_narrow(sbk_clamp_f64(share, SBK_POW2_M126_F64, sbk_widen(SBK_BELOW_ONE_F32)));
}

SBK_INLINE double sbk_beta_f64(sbk_rng *rng, double shape_a, double shape_b) {
    double share;
    if (!sbk_gamma_share(rng, shape_a, shape_b, true, &share))
        return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_clamp_f64(share, SBK_POW2_M1022_F64, SBK_BELOW_ONE_F64);
}

#endif
