/** @file
 * How many of each colour are in a sample that is taken from an urn without replacement.
 *
 *     P(k) = the product of C(colour[i], k[i]), over C(the sum of the colours, sample)
 *
 * Method: a hypergeometric count for each colour in turn. */
#ifndef SEEDBANK_DISTRIBUTIONS_MULTIVARIATE_HYPERGEOMETRIC_H
#define SEEDBANK_DISTRIBUTIONS_MULTIVARIATE_HYPERGEOMETRIC_H

#include "../detail/distributions/handout.h"
#include "hypergeometric.h"

#define SBK_PARAMETERS_OF_multivariate_hypergeometric(NEEDS, MAY)                                  \
    NEEDS(sample, n, SBK_FROM(0, SBK_MAX_TRIALS)), NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_multivariate_hypergeometric(RULE, FITS)                                       \
    RULE(the_sample <= the_greatest, "sample must be at most the sum of the colours")              \
    FITS(sbk_fit_of_counts(the_type, the_sample))
#define SBK_METHOD_OF_multivariate_hypergeometric SBK_BY_RNG

#if SBK_HAS_DOUBLES

typedef sbk_handout sbk_multivariate_hypergeometric_plan;

SBK_INLINE sbk_multivariate_hypergeometric_plan
sbk_plan_multivariate_hypergeometric(uint64_t sample, sbk_table_view table) {
    sbk_multivariate_hypergeometric_plan plan = {table, sample};
    return plan;
}

/* Its entries are integers. */
SBK_INLINE void sbk_put_multivariate_hypergeometric(sbk_rng *rng,
                                                    const sbk_multivariate_hypergeometric_plan *p,
                                                    sbk_row row) {
    uint64_t all = sbk_whole_entry(p->table, 0) + sbk_whole_entry(p->table, 1);
    uint64_t left = p->whole > all ? SBK_NO_COUNT : p->whole;
    for (uint64_t v = 0; v + 1 < p->table.first; v++) {
        uint64_t count = sbk_hypergeometric(rng, sbk_whole_entry(p->table, 2 * v),
                                            sbk_whole_entry(p->table, 2 * v + 1), left);
        left = sbk_put_part(row, v, left, count, false);
    }
    sbk_put_count(row, p->table.first - 1, left);
}

/** Writes sbk_table_values(table) counts. If the urn has too few, it draws nothing, and all are
 * SBK_NO_COUNT. */
SBK_INLINE void sbk_multivariate_hypergeometric(sbk_rng *rng, uint64_t sample, sbk_table_view table,
                                                uint64_t *out) {
    const sbk_multivariate_hypergeometric_plan plan =
        sbk_plan_multivariate_hypergeometric(sample, table);
    sbk_put_multivariate_hypergeometric(rng, &plan, sbk_row_at(out, 1, true));
}

#endif

#endif
