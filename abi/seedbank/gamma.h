/* Exponential, gamma and beta distributions. */
#ifndef SEEDBANK_GAMMA_H
#define SEEDBANK_GAMMA_H

#include "detail/distributions/gamma_method.h"
#include "detail/distributions/gamma_share.h"
#include "normal.h"
#include "uniform.h"

/* With mean 1 / rate. A rate of 0 gives infinity. */
SBK_INLINE float sbk_exponential_from_words_f32(float rate, uint32_t word) {
    return sbk_scaled_square_radius_f32(sbk_div_f32(0.5F, rate), word);
}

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

/* Unless both are positive and finite, attempts give NaN. */
SBK_INLINE sbk_gamma sbk_prepare_gamma(double shape, double scale) {
    return sbk_gamma_of(shape, scale);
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

#endif
