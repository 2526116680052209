/** @file
 * The geometric distribution: the trials up to and including the first success, each with a
 * probability p.
 *
 *     P(k) = p (1 - p)^(k - 1),  k = 1, 2, ...
 *
 * Method: the inverse CDF. */
#ifndef SEEDBANK_DISTRIBUTIONS_GEOMETRIC_H
#define SEEDBANK_DISTRIBUTIONS_GEOMETRIC_H

#include "../detail/distributions/method.h"
#include "../detail/distributions/tail.h"

#define SBK_PARAMETERS_OF_geometric(NEEDS, MAY)                                                    \
    NEEDS(probability, a, SBK_FROM(SBK_LEAST_PROBABILITY, 1))
#define SBK_RULES_OF_geometric(RULE, FITS) FITS(sbk_fit_of_geometrics(the_type, the_probability))
#define SBK_METHOD_OF_geometric SBK_BY_ATTEMPTS(2, 2, SBK_RISES | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

/* The decay, -log(1 - p). At p = 1 it is more than any exponential that words give. */
typedef double sbk_geometric_plan;

SBK_INLINE sbk_geometric_plan sbk_plan_geometric(double p) {
    return -sbk_log_near_f64(p < 1 ? sbk_sub_f64(1, p) : 1 / SBK_POW2_64_F64, -p);
}

SBK_INLINE uint64_t sbk_invert_geometric(double decay, uint64_t words) {
    return sbk_large_count(sbk_add_f64(sbk_div_f64(sbk_rising_exponential_f64(words), decay), 1));
}

SBK_INLINE int sbk_fit_of_geometrics(uint32_t type, double probability) {
    /* Most are settled here, which matters when each draw has its own. */
    if (probability > 1e-6) return SBK_FITS;
    return sbk_fit_of_counts(type, sbk_invert_geometric(probability, ~SBK_WIDE(0)));
}

SBK_INLINE sbk_sample sbk_try_geometric(const sbk_geometric_plan *p, const uint32_t *w,
                                        bool is_wide) {
    (void)is_wide;
    return sbk_one_value(sbk_invert_geometric(*p, sbk_pair_at(w, 0)));
}

SBK_DEFINE_DRAW(geometric)

/** A geometric count, for a probability from SBK_LEAST_PROBABILITY to 1. */
SBK_INLINE uint64_t sbk_geometric(sbk_rng *rng, double probability) {
    return sbk_count_of_sample(sbk_draw_geometric(rng, probability, true));
}

#endif

#endif
