/** @file
 * Zipf's distribution. Counts stop at 2^63 - 1.
 *
 *     P(k) = k^-exponent / zeta(exponent),  k = 1, 2, ...
 *
 * Method: Devroye (1986), by rejection from the whole part of a Pareto value. */
#ifndef SEEDBANK_DISTRIBUTIONS_ZIPF_H
#define SEEDBANK_DISTRIBUTIONS_ZIPF_H

#include "../detail/distributions/inputs.h"
#include "../detail/distributions/tail.h"

#define SBK_PARAMETERS_OF_zipf(NEEDS, MAY) NEEDS(exponent, a, SBK_ABOVE(1, SBK_MOST_SHAPE))
#define SBK_RULES_OF_zipf(RULE, FITS) FITS(sbk_fit_of_counts(the_type, sbk_most_zipf(the_exponent)))
#define SBK_METHOD_OF_zipf SBK_BY_ATTEMPTS(4, 4, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

/* Words reach 2^(54 / (exponent - 1)). */
SBK_INLINE uint64_t sbk_most_zipf(double exponent) {
    return ~SBK_WIDE(0) >> (exponent > 2.75 ? 33 : 1);
}

typedef struct sbk_zipf_plan {
    double excess, first_chance; /* the exponent less 1, and the chance of proposing 1 */
} sbk_zipf_plan;

SBK_INLINE sbk_zipf_plan sbk_plan_zipf(double exponent) {
    double excess = sbk_sub_f64(exponent, 1);
    sbk_zipf_plan plan = {excess, -sbk_exp_and_excess(sbk_mul_f64(excess, -SBK_LN2_F64)).y};
    return plan;
}

/* Past e^44 every count is the greatest, and the test has reached its limit. */
SBK_INLINE sbk_sample sbk_try_zipf(const sbk_zipf_plan *p, const uint32_t *w, bool is_wide) {
    (void)is_wide;
    double logarithm = sbk_div_f64(sbk_rising_exponential_f64(sbk_pair_at(w, 0)), p->excess);
    double x = sbk_exp_and_excess(logarithm < 44 ? logarithm : 44).x;
    uint64_t value = sbk_large_count(x);
    x = x < SBK_POW2_52_F64 / 2 ? sbk_floor(x) : x;
    double inverse = sbk_div_f64(1, x), step = sbk_log_near_f64(sbk_add_f64(1, inverse), inverse);
    double chance = -sbk_exp_and_excess(sbk_mul_f64(-p->excess, step)).y;
    return sbk_count_if(
        sbk_mul_f64(sbk_mul_f64(sbk_uniform_at(w, 1, true), x), chance) <= p->first_chance, value);
}

SBK_DEFINE_DRAW(zipf)

/** A Zipf count, for an exponent above 1. */
SBK_INLINE uint64_t sbk_zipf(sbk_rng *rng, double exponent) {
    return sbk_count_of_sample(sbk_draw_zipf(rng, exponent, true));
}

#endif

#endif
