/** @file
 * The exponential and gamma distributions, and those made of gammas. But for the exponential,
 * parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_GAMMA_H
#define SEEDBANK_GAMMA_H

#include "detail/distributions/gamma_method.h"
#include "detail/distributions/gamma_ratio.h"
#include "detail/distributions/noncentral.h"
#include "normal.h"
#include "uniform.h"

/** The exponential value of these words, with mean 1 / rate. */
SBK_INLINE float sbk_exponential_from_words_f32(float rate, uint32_t word) {
    return sbk_scaled_square_radius_f32(sbk_div_f32(0.5F, rate), word);
}

/** An exponential with mean 1 / rate, from one word in float and two in double. A rate of 0 gives
 * infinity. */
SBK_INLINE float sbk_exponential_f32(sbk_rng *rng, float rate) {
    return sbk_exponential_from_words_f32(rate, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_exponential_from_words_f64(double rate, uint64_t words) {
    return sbk_scaled_square_radius_f64(sbk_div_f64(0.5, rate), words);
}

SBK_INLINE double sbk_exponential_f64(sbk_rng *rng, double rate) {
    return sbk_exponential_from_words_f64(rate, sbk_bits_u64(rng));
}

/** Prepares a gamma distribution for many draws. Unless both parameters are positive and finite,
 * attempts give NaN. */
SBK_INLINE sbk_gamma sbk_prepare_gamma(double shape, double scale) {
    return sbk_gamma_of(shape, scale);
}

/** One attempt at a gamma, from four words in float and eight in double. Returns whether `value` is
 * accepted. Small shapes underflow often. Values stop at the least normal number, so their log is
 * finite. */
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

/** A draw from what sbk_prepare_gamma gave. */
SBK_INLINE float sbk_draw_gamma_f32(sbk_rng *rng, sbk_gamma gamma) {
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        float value;
        if (sbk_attempt_gamma_f32(&gamma, sbk_bits4_u32(rng), &value)) return value;
    }
    return sbk_f32_of_pattern(SBK_NAN_F32);
}

/** A gamma with mean shape * scale. Both are positive and finite. */
SBK_INLINE float sbk_gamma_f32(sbk_rng *rng, float shape, float scale) {
    if (!sbk_is_shape_f32(shape) || !sbk_is_shape_f32(scale))
        return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_draw_gamma_f32(rng, sbk_prepare_gamma(sbk_widen(shape), sbk_widen(scale)));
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

/** A chi-square with mean df > 0. It is a gamma of shape df / 2 and scale 2. */
SBK_INLINE float sbk_chisquare_f32(sbk_rng *rng, float df) {
    if (!sbk_is_shape_f32(df)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_draw_gamma_f32(rng, sbk_prepare_gamma(sbk_mul_f64(sbk_widen(df), 0.5), 2));
}

SBK_INLINE double sbk_chisquare_f64(sbk_rng *rng, double df) {
    return sbk_is_shape_f64(df) ? sbk_gamma_f64(rng, sbk_mul_f64(df, 0.5), 2) : SBK_NOT_A_NUMBER;
}

/** A beta of positive shapes, with mean shape_a / (shape_a + shape_b). Values stop at the least
 * normal number and at the last below 1, so log(x) and log(1 - x) are finite. */
SBK_INLINE float sbk_beta_f32(sbk_rng *rng, float shape_a, float shape_b) {
    return sbk_narrow_finite(sbk_any_beta(rng, sbk_widen(shape_a), sbk_widen(shape_b), false));
}

SBK_INLINE double sbk_beta_f64(sbk_rng *rng, double shape_a, double shape_b) {
    return sbk_any_beta(rng, shape_a, shape_b, true);
}

/** Fisher's F: the ratio of two chi-squares, each over its degrees of freedom. */
SBK_INLINE float sbk_f_f32(sbk_rng *rng, float df1, float df2) {
    return sbk_narrow_finite(sbk_any_f(rng, sbk_widen(df1), sbk_widen(df2), false));
}

SBK_INLINE double sbk_f_f64(sbk_rng *rng, double df1, double df2) {
    return sbk_any_f(rng, df1, df2, true);
}

/** A noncentral chi-square with mean df + noncentrality, for df > 0 and a noncentrality from 0
 * up. */
SBK_INLINE float sbk_noncentral_chisquare_f32(sbk_rng *rng, float df, float noncentrality) {
    return sbk_narrow_finite(
        sbk_any_noncentral_chisquare(rng, sbk_widen(df), sbk_widen(noncentrality), false));
}

SBK_INLINE double sbk_noncentral_chisquare_f64(sbk_rng *rng, double df, double noncentrality) {
    return sbk_any_noncentral_chisquare(rng, df, noncentrality, true);
}

/** An F whose first chi-square is noncentral. */
SBK_INLINE float sbk_noncentral_f_f32(sbk_rng *rng, float df1, float df2, float noncentrality) {
    return sbk_narrow_finite(
        sbk_any_noncentral_f(rng, sbk_widen(df1), sbk_widen(df2), sbk_widen(noncentrality), false));
}

SBK_INLINE double sbk_noncentral_f_f64(sbk_rng *rng, double df1, double df2, double noncentrality) {
    return sbk_any_noncentral_f(rng, df1, df2, noncentrality, true);
}

#endif

#endif
