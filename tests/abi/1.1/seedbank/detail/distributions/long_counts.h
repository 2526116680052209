/* Counts from 1 up with no bound: geometric, logarithmic and Zipf. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_LONG_COUNTS_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_LONG_COUNTS_H

#include "method.h"
#include "tail.h"

#if SBK_HAS_DOUBLES

/* -log(1 - p). At p = 1 it is more than any exponential that words give. */
SBK_INLINE double sbk_decay_of(double p) {
    return -sbk_log_near_f64(p < 1 ? sbk_sub_f64(1, p) : 1 / SBK_POW2_64_F64, -p);
}

SBK_INLINE uint64_t sbk_invert_geometric(double decay, uint64_t words) {
    return sbk_large_count(sbk_add_f64(sbk_div_f64(sbk_rising_exponential_f64(words), decay), 1));
}

/* Kemp (1981): a geometric count, whose chance of going on is 1 - (1 - p)^u. */
SBK_INLINE uint64_t sbk_mix_geometrics(double decay, uint64_t first, uint64_t second) {
    sbk_f64x2 stops = sbk_exp_and_excess(sbk_mul_f64(-decay, sbk_uniform_from_words_f64(first)));
    double goes_on = -stops.y < 1 / SBK_POW2_64_F64 ? 1 / SBK_POW2_64_F64 : -stops.y;
    return sbk_invert_geometric(-sbk_log_near_f64(goes_on, -stops.x), second);
}

typedef struct sbk_zipf_plan {
    double excess, first_chance; /* the exponent less 1, and the chance of proposing 1 */
} sbk_zipf_plan;

SBK_INLINE sbk_zipf_plan sbk_plan_zipf(double exponent) {
    double excess = sbk_sub_f64(exponent, 1);
    sbk_zipf_plan plan = {excess, -sbk_exp_and_excess(sbk_mul_f64(excess, -SBK_LN2_F64)).y};
    return plan;
}

/* Devroye (1986) proposes the whole part of a Pareto value. Past e^44 every count is the greatest,
 * and the test has reached its limit. */
SBK_INLINE bool sbk_try_zipf(const sbk_zipf_plan *p, const uint32_t *w, bool is_wide,
                             uint64_t *value) {
    double logarithm = sbk_div_f64(sbk_rising_exponential_f64(sbk_pair_at(w, 0)), p->excess);
    double x = sbk_exp_and_excess(logarithm < 44 ? logarithm : 44).x;
    *value = sbk_large_count(x);
    x = x < SBK_POW2_52_F64 / 2 ? sbk_floor(x) : x;
    double inverse = sbk_div_f64(1, x), step = sbk_log_near_f64(sbk_add_f64(1, inverse), inverse);
    double chance = -sbk_exp_and_excess(sbk_mul_f64(-p->excess, step)).y;
    return sbk_mul_f64(sbk_mul_f64(sbk_uniform_at(w, 1, is_wide), x), chance) <= p->first_chance;
}
SBK_DEFINE_COUNT_DRAW(zipf, 2)

#endif

#endif
