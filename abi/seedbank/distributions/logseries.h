/** @file
 * The logarithmic distribution, for a probability p below 1.
 *
 *     P(k) = p^k / (-k log(1 - p)),  k = 1, 2, ...
 *
 * Method: Kemp (1981). It is a geometric count, whose chance of going on is 1 - (1 - p)^U. */
#ifndef SEEDBANK_DISTRIBUTIONS_LOGSERIES_H
#define SEEDBANK_DISTRIBUTIONS_LOGSERIES_H

#include "../detail/distributions/inputs.h"
#include "geometric.h"

#define SBK_PARAMETERS_OF_logseries(NEEDS, MAY)                                                    \
    NEEDS(probability, a, SBK_FROM(0, SBK_BELOW_ONE_F64))
#define SBK_RULES_OF_logseries(RULE, FITS)                                                         \
    FITS(sbk_fit_of_geometrics(the_type, 1 - the_probability))
#define SBK_METHOD_OF_logseries SBK_BY_ATTEMPTS(4, 4, SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

typedef sbk_geometric_plan sbk_logseries_plan;

SBK_INLINE sbk_logseries_plan sbk_plan_logseries(double probability) {
    return sbk_plan_geometric(probability);
}

SBK_INLINE sbk_sample sbk_try_logseries(const sbk_logseries_plan *p, const uint32_t *w,
                                        bool is_wide) {
    (void)is_wide;
    sbk_f64x2 stops = sbk_exp_and_excess(sbk_mul_f64(-*p, sbk_uniform_at(w, 0, true)));
    double goes_on = -stops.y < 1 / SBK_POW2_64_F64 ? 1 / SBK_POW2_64_F64 : -stops.y;
    return sbk_one_value(
        sbk_invert_geometric(-sbk_log_near_f64(goes_on, -stops.x), sbk_pair_at(w, 1)));
}

SBK_DEFINE_DRAW(logseries)

/** A logarithmic count, for a probability from 0 to below 1. */
SBK_INLINE uint64_t sbk_logseries(sbk_rng *rng, double probability) {
    return sbk_count_of_sample(sbk_draw_logseries(rng, probability, true));
}

#endif

#endif
