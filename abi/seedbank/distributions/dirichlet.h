/** @file
 * The Dirichlet distribution of shares that sum to 1, within rounding. Each is at least the
 * least normal number.
 *
 *     f(x) is in proportion to the product of x[i]^(shape[i] - 1)
 *
 * Method: the shares are handed out one at a time, each by the ratio of two gammas. */
#ifndef SEEDBANK_DISTRIBUTIONS_DIRICHLET_H
#define SEEDBANK_DISTRIBUTIONS_DIRICHLET_H

#include "../detail/distributions/entries.h"
#include "../detail/distributions/row.h"
#include "beta.h"

#define SBK_PARAMETERS_OF_dirichlet(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_dirichlet(RULE, FITS)
#define SBK_METHOD_OF_dirichlet SBK_BY_RNG

#if SBK_HAS_DOUBLES

typedef sbk_table_view sbk_dirichlet_plan;

SBK_INLINE sbk_dirichlet_plan sbk_plan_dirichlet(sbk_table_view table) { return table; }

/* Each category has two entries: its own shape, and the sum of those after it. */
SBK_INLINE sbk_ratio_plan sbk_plan_category(sbk_table_view table, uint64_t v) {
    return sbk_plan_odds(sbk_real_entry(table, 2 * v), sbk_real_entry(table, 2 * v + 1), false);
}

/* Gives a category its share by its odds against those after it, and returns what is left. */
SBK_INLINE double sbk_put_share(sbk_row row, uint64_t v, double left, double odds) {
    double total = sbk_add_f64(1, odds);
    sbk_put_real(row, v,
                 sbk_held_positive(sbk_mul_f64(left, sbk_div_f64(odds, total)), row.is_wide));
    return sbk_div_f64(left, total);
}

SBK_INLINE void sbk_put_dirichlet(sbk_rng *rng, const sbk_dirichlet_plan *p, sbk_row row) {
    double left = 1;
    for (uint64_t v = 0; v + 1 < p->first; v++) {
        const sbk_ratio_plan odds = sbk_plan_category(*p, v);
        left = sbk_put_share(row, v, left, sbk_f64_of_sample(sbk_repeat_beta(rng, &odds, true)));
    }
    sbk_put_real(row, p->first - 1, sbk_held_positive(left, row.is_wide));
}

/** Writes sbk_table_values(table) shares. */
SBK_INLINE void sbk_dirichlet_f32(sbk_rng *rng, sbk_table_view table, float *out) {
    sbk_put_dirichlet(rng, &table, sbk_row_at(out, 1, false));
}

SBK_INLINE void sbk_dirichlet_f64(sbk_rng *rng, sbk_table_view table, double *out) {
    sbk_put_dirichlet(rng, &table, sbk_row_at(out, 1, true));
}

#endif

#endif
