/* Exponential and gamma distributions. */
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

/* Small shapes underflow often. Values stop at the least normal number, so their log is finite. */
SBK_INLINE bool sbk_attempt_gamma_f32(const sbk_gamma *gamma, sbk_u32x4 w, float *value) {
    double wide, z = sbk_widen(sbk_normal2_from_words_f32(w.x, w.y).x);
    bool accepted =
        sbk_attempt_gamma(gamma, z, sbk_fma_f64(w.z, SBK_POW2_M32_F64, SBK_POW2_M33_F64),
                          sbk_fma_f64(w.w, SBK_POW2_M32_F64, SBK_POW2_M33_F64), &wide);
    *value = sbk_narrow(wide < SBK_POW2_M126_F64 ? SBK_POW2_M126_F64 : wide);
    return accepted;
}

SBK_INLINE bool sbk_attempt_gamma_f64(const sbk_gamma *gamma, sbk_u32x4 first, sbk_u32x4 second,
                                      double *value) {
    double z = sbk_normal2_from_words_f64(sbk_join_words(first.x, first.y),
                                          sbk_join_words(first.z, first.w))
                   .x;
    double u = sbk_uniform_from_words_f64(sbk_join_words(second.x, second.y));
    double boost = sbk_uniform_from_words_f64(sbk_join_words(second.z, second.w));
    bool accepted = sbk_attempt_gamma(gamma, z, u, boost, value);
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

#endif
