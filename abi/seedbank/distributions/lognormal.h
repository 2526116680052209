/** @file
 * The log-normal distribution: exp(mu + sigma z) for a standard normal z.
 *
 *     f(x) = exp(-(log x - mu)^2 / (2 sigma^2)) / (x sigma sqrt(2 pi)),  x > 0
 *
 * Method: the exponential of each half of a pair of normals. */
#ifndef SEEDBANK_DISTRIBUTIONS_LOGNORMAL_H
#define SEEDBANK_DISTRIBUTIONS_LOGNORMAL_H

#include "normal.h"

#define SBK_PARAMETERS_OF_lognormal(NEEDS, MAY)                                                    \
    MAY(mu, a, SBK_FINITE, 0), MAY(sigma, b, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_lognormal(RULE, FITS) FITS(sbk_fit_of_lognormals(the_type, the_mu, the_sigma))
#define SBK_METHOD_OF_lognormal SBK_BY_ATTEMPTS(2, 4, SBK_IN_PAIRS)

/** The exponential of each half, which turns a scaled pair into log-normals. */
SBK_INLINE sbk_f32x2 sbk_exp_pair_f32(sbk_f32x2 pair) {
    sbk_f32x2 result = {sbk_exp_f32(pair.x), sbk_exp_f32(pair.y)};
    return result;
}

/** Two log-normals: exp(mu + sigma z) for a pair of normals z. */
SBK_INLINE sbk_f32x2 sbk_lognormal2_f32(sbk_rng *rng, float mu, float sigma) {
    return sbk_exp_pair_f32(sbk_scale_pair_f32(sbk_normal2_f32(rng), mu, sigma));
}

/** One log-normal: the first half of such a pair, at the cost of both. */
SBK_INLINE float sbk_lognormal_f32(sbk_rng *rng, float mu, float sigma) {
    return sbk_lognormal2_f32(rng, mu, sigma).x;
}

#if SBK_HAS_DOUBLES

SBK_INLINE sbk_f64x2 sbk_exp_pair_f64(sbk_f64x2 pair) {
    sbk_f64x2 result = {sbk_exp_f64(pair.x), sbk_exp_f64(pair.y)};
    return result;
}

SBK_INLINE sbk_f64x2 sbk_lognormal2_f64(sbk_rng *rng, double mu, double sigma) {
    return sbk_exp_pair_f64(sbk_scale_pair_f64(sbk_normal2_f64(rng), mu, sigma));
}

SBK_INLINE double sbk_lognormal_f64(sbk_rng *rng, double mu, double sigma) {
    return sbk_lognormal2_f64(rng, mu, sigma).x;
}

SBK_INLINE int sbk_fit_of_lognormals(uint32_t type, double mu, double sigma) {
    sbk_f64x2 ends = sbk_normal_ends(type, mu, sigma);
    if (ends.x > -87 && ends.y < 87) return SBK_FITS;
    /* The margin covers the rounding of mu + sigma z to a float. */
    return sbk_fit_of_reals(type, sbk_exp_f64(ends.x), sbk_exp_f64(ends.y + 1e-4));
}

typedef sbk_normal_plan sbk_lognormal_plan;

SBK_INLINE sbk_lognormal_plan sbk_plan_lognormal(double mu, double sigma) {
    sbk_lognormal_plan plan = sbk_plan_normal(mu, sigma);
    plan.nears_underflow = sbk_normal_ends(SBK_F32, mu, sigma).x < -87;
    return plan;
}

SBK_INLINE sbk_sample sbk_try_lognormal(const sbk_lognormal_plan *p, const uint32_t *w,
                                        bool is_wide) {
    if (is_wide) {
        sbk_f64x2 z = sbk_normal2_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1));
        return sbk_two_f64(sbk_exp_pair_f64(sbk_scaled_pair_f64(p, z)));
    }
    sbk_f32x2 x = sbk_scaled_pair_f32(p, sbk_normal2_from_words_f32(w[0], w[1]));
    if (!SBK_LIKELY(!p->nears_underflow)) return sbk_two_f32(sbk_exp_pair_f32(x));
    sbk_f32x2 pair = {sbk_moderate_exp_f32(x.x), sbk_moderate_exp_f32(x.y)};
    return sbk_two_f32(pair);
}

#endif

#endif
