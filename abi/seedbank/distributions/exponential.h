/** @file
 * The exponential distribution: the wait for an event that comes at a steady rate.
 *
 *     f(x) = rate exp(-rate x),  x > 0
 *
 * Method: the logarithm of a uniform. It runs from 2^-24 to 22.8 means in float, and from 2^-53
 * to 36.7 in double. */
#ifndef SEEDBANK_DISTRIBUTIONS_EXPONENTIAL_H
#define SEEDBANK_DISTRIBUTIONS_EXPONENTIAL_H

#include "../detail/distributions/method.h"
#include "../detail/distributions/polar.h"

#define SBK_PARAMETERS_OF_exponential(NEEDS, MAY) MAY(rate, a, SBK_POSITIVE, 1)
#define SBK_RULES_OF_exponential(RULE, FITS) FITS(sbk_fit_of_exponentials(the_type, the_rate))
#define SBK_METHOD_OF_exponential SBK_BY_ATTEMPTS(1, 2, 0)

/** The exponential value of these words, with mean 1 / rate. */
SBK_INLINE float sbk_exponential_from_words_f32(float rate, uint32_t word) {
    if (sbk_pattern_of_f32(rate) > SBK_INFINITY_F32) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_scaled_square_radius_f32(sbk_div_f32(0.5F, rate), word);
}

/** An exponential with mean 1 / rate, from one word in float and two in double. A rate of 0 gives
 * infinity, and a negative one NaN. */
SBK_INLINE float sbk_exponential_f32(sbk_rng *rng, float rate) {
    return sbk_exponential_from_words_f32(rate, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_exponential_from_words_f64(double rate, uint64_t words) {
    if (sbk_pattern_of_f64(rate) > SBK_INFINITY_F64) return SBK_NOT_A_NUMBER;
    return sbk_scaled_square_radius_f64(sbk_div_f64(0.5, rate), words);
}

SBK_INLINE double sbk_exponential_f64(sbk_rng *rng, double rate) {
    return sbk_exponential_from_words_f64(rate, sbk_bits_u64(rng));
}

SBK_INLINE int sbk_fit_of_exponentials(uint32_t type, double rate) {
    /* Most are settled here, which matters when each draw has its own. */
    if (rate > 1e-10 && rate < 1e10) return SBK_FITS;
    return sbk_fit_of_reals(type, sbk_limits_of(type).least_exponential / rate,
                            sbk_limits_of(type).most_exponential / rate);
}

/* Half the mean. */
typedef struct sbk_exponential_plan {
    float narrow;
    double wide;
} sbk_exponential_plan;

SBK_INLINE sbk_exponential_plan sbk_plan_exponential(double rate) {
    sbk_exponential_plan plan = {sbk_div_f32(0.5F, sbk_narrow(rate)), sbk_div_f64(0.5, rate)};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_exponential(const sbk_exponential_plan *p, const uint32_t *w,
                                          bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_scaled_square_radius_f64(p->wide, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_scaled_square_radius_f32(p->narrow, w[0]));
}

#endif

#endif
