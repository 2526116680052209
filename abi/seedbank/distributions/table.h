/** @file
 * An index, chosen by weights that are prepared once.
 *
 *     P(i) = weight[i] / (the sum of the weights)
 *
 * Method: Walker's alias table, with 8 bytes an entry and the count rounded up to a power of
 * two. With n weights, a chance is right to 2^-52 + n 2^-63 of itself, plus 2^-62. A weight of 0
 * is never drawn. */
#ifndef SEEDBANK_DISTRIBUTIONS_TABLE_H
#define SEEDBANK_DISTRIBUTIONS_TABLE_H

#include "../detail/distributions/method.h"

#define SBK_PARAMETERS_OF_table(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_table(RULE, FITS) FITS(sbk_fit_of_counts(the_type, the_greatest))
#define SBK_METHOD_OF_table SBK_BY_ATTEMPTS(2, 2, 0)

/** The value of a table that two words choose. */
SBK_INLINE uint64_t sbk_discrete_from_words(sbk_table_view table, uint64_t words) {
    /* Walker's alias method. The bits under the mask choose an entry. It holds its alias in those
     * bits and, above them, a threshold that the other bits must be below to keep the entry's own
     * value. */
    uint32_t index = (uint32_t)words & table.mask;
    uint64_t entry = sbk_read_constant_u64(table.entries + index);
    return table.first + ((words | table.mask) < entry ? index : (uint32_t)entry & table.mask);
}

/** A value of a table, from two words. The view comes from the plugin's table_view. */
SBK_INLINE uint64_t sbk_discrete(sbk_rng *rng, sbk_table_view table) {
    return sbk_discrete_from_words(table, sbk_bits_u64(rng));
}

#if SBK_HAS_DOUBLES

typedef sbk_table_view sbk_table_plan;

SBK_INLINE sbk_table_plan sbk_plan_table(sbk_table_view table) { return table; }

SBK_INLINE sbk_sample sbk_try_table(const sbk_table_plan *p, const uint32_t *w, bool is_wide) {
    (void)is_wide;
    return sbk_one_value(sbk_discrete_from_words(*p, sbk_pair_at(w, 0)));
}

#endif

#endif
