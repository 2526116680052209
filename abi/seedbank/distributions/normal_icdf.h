/** @file
 * The normal distribution again, by a method that suits quasi-random points. The inline calls
 * give standard normals.
 *
 *     f(x) = exp(-(x - mean)^2 / (2 deviation^2)) / (deviation sqrt(2 pi))
 *
 * Method: the inverse CDF, which rises with its words to within its error bound. It reaches 6.33
 * deviations in float and 8.29 in double. */
#ifndef SEEDBANK_DISTRIBUTIONS_NORMAL_ICDF_H
#define SEEDBANK_DISTRIBUTIONS_NORMAL_ICDF_H

#include "normal.h"

#define SBK_PARAMETERS_OF_normal_icdf(NEEDS, MAY) SBK_PARAMETERS_OF_normal(NEEDS, MAY)
#define SBK_RULES_OF_normal_icdf(RULE, FITS) SBK_RULES_OF_normal(RULE, FITS)
#define SBK_METHOD_OF_normal_icdf SBK_BY_ATTEMPTS(1, 2, SBK_RISES)

/** A normal that rises with its words, as quasi-random points need. The upper half mirrors the
 * lower, so that both tails are equally fine. */
SBK_INLINE float sbk_normal_icdf_from_words_f32(uint32_t word) {
    /* The sum turns the middle's -0 into the +0 that arrays have after adding their mean. */
    return sbk_fma_f32(sbk_mirrored_quantile_f32(word), 1, 0);
}

/** A standard normal by the inverse CDF, from one word in float and two in double. */
SBK_INLINE float sbk_normal_icdf_f32(sbk_rng *rng) {
    return sbk_normal_icdf_from_words_f32(sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_normal_icdf_from_words_f64(uint64_t words) {
    int64_t cell = (int64_t)((words >> 63 ? ~words : words) >> 11);
    double p = sbk_fma_f64((double)cell, SBK_POW2_M53_F64, SBK_POW2_M54_F64);
    return sbk_flip_f64(sbk_normal_quantile_f64(p), words);
}

SBK_INLINE double sbk_normal_icdf_f64(sbk_rng *rng) {
    return sbk_normal_icdf_from_words_f64(sbk_bits_u64(rng));
}

typedef sbk_normal_plan sbk_normal_icdf_plan;

SBK_INLINE sbk_normal_icdf_plan sbk_plan_normal_icdf(double mean, double deviation) {
    return sbk_plan_normal(mean, deviation);
}

SBK_INLINE float sbk_scaled_f32(const sbk_normal_plan *p, float z) {
    return sbk_fma_f32(z, p->narrow.deviation, p->narrow.mean);
}

SBK_INLINE double sbk_scaled_f64(const sbk_normal_plan *p, double z) {
    return sbk_fma_f64(z, p->wide.deviation, p->wide.mean);
}

SBK_INLINE sbk_sample sbk_try_normal_icdf(const sbk_normal_icdf_plan *p, const uint32_t *w,
                                          bool is_wide) {
    if (is_wide)
        return sbk_one_f64(sbk_scaled_f64(p, sbk_normal_icdf_from_words_f64(sbk_pair_at(w, 0))));
    return sbk_one_f32(sbk_scaled_f32(p, sbk_mirrored_quantile_f32(w[0])));
}

#endif

#endif
