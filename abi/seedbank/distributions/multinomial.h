/** @file
 * The multinomial distribution: how many trials fall in each category, whose chances p are in
 * proportion to weights.
 *
 *     P(k) = trials! times the product of p[i]^k[i] / k[i]!
 *
 * Method: a binomial for each category in turn. */
#ifndef SEEDBANK_DISTRIBUTIONS_MULTINOMIAL_H
#define SEEDBANK_DISTRIBUTIONS_MULTINOMIAL_H

#include "../detail/distributions/handout.h"
#include "binomial.h"

#define SBK_PARAMETERS_OF_multinomial(NEEDS, MAY)                                                  \
    NEEDS(trials, n, SBK_FROM(0, SBK_MAX_TRIALS)), NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_multinomial(RULE, FITS) FITS(sbk_fit_of_counts(the_type, the_trials))
#define SBK_METHOD_OF_multinomial SBK_BY_RNG

#if SBK_HAS_DOUBLES

typedef sbk_handout sbk_multinomial_plan;

SBK_INLINE sbk_multinomial_plan sbk_plan_multinomial(uint64_t trials, sbk_table_view table) {
    sbk_multinomial_plan plan = {table, trials};
    return plan;
}

/* The chance of the category or of those after it, whichever is the smaller, and so the more exact.
 */
SBK_INLINE double sbk_lesser_chance(sbk_table_view table, uint64_t v, bool *is_of_rest) {
    double own = sbk_real_entry(table, 2 * v), rest = sbk_real_entry(table, 2 * v + 1);
    double lesser = rest < own ? rest : own;
    *is_of_rest = rest < own;
    return lesser == 0 ? 0 : sbk_div_f64(lesser, sbk_add_f64(own, rest));
}

SBK_INLINE void sbk_put_multinomial(sbk_rng *rng, const sbk_multinomial_plan *p, sbk_row row) {
    uint64_t left = sbk_takes_binomial(p->whole, 0) ? p->whole : SBK_NO_COUNT;
    for (uint64_t v = 0; v + 1 < p->table.first; v++) {
        bool is_of_rest;
        uint64_t count = sbk_binomial(rng, left, sbk_lesser_chance(p->table, v, &is_of_rest));
        left = sbk_put_part(row, v, left, count, is_of_rest);
    }
    sbk_put_count(row, p->table.first - 1, left);
}

/** Writes sbk_table_values(table) counts. Past SBK_MAX_TRIALS it draws nothing, and all are
 * SBK_NO_COUNT. */
SBK_INLINE void sbk_multinomial(sbk_rng *rng, uint64_t trials, sbk_table_view table,
                                uint64_t *out) {
    const sbk_multinomial_plan plan = sbk_plan_multinomial(trials, table);
    sbk_put_multinomial(rng, &plan, sbk_row_at(out, 1, true));
}

#endif

#endif
