/** @file
 * `size` different integers below `population`, in random order. Every outcome is equally
 * likely.
 *
 *     P(each ordered sample) = (population - size)! / population!
 *
 * Method: each place takes its first proposal that no earlier place has. A sample of more than
 * half of a population above 256 is the start of a permutation. */
#ifndef SEEDBANK_DISTRIBUTIONS_WITHOUT_REPLACEMENT_H
#define SEEDBANK_DISTRIBUTIONS_WITHOUT_REPLACEMENT_H

#include "permutation.h"

#define SBK_PARAMETERS_OF_without_replacement(NEEDS, MAY)                                          \
    NEEDS(population, i, SBK_FROM(1, SBK_LARGEST_F64)), SBK_PARAMETERS_OF_permutation(NEEDS, MAY)
#define SBK_RULES_OF_without_replacement(RULE, FITS)                                               \
    RULE(the_size <= (uint64_t)the_population, "size must be at most the population")              \
    FITS(sbk_fit_of_counts(the_type, (uint64_t)the_population - 1))
#define SBK_METHOD_OF_without_replacement SBK_SAME_AS(permutation)

#if SBK_HAS_DOUBLES

typedef sbk_permutation_plan sbk_without_replacement_plan;

SBK_INLINE sbk_without_replacement_plan sbk_plan_without_replacement(int64_t population,
                                                                     uint64_t size) {
    sbk_without_replacement_plan plan = {(uint64_t)population, size};
    return plan;
}

/** Writes `size` different integers below `population`, which here may have all 64 bits. If there
 * are too few, or the size is 0 or past SBK_MAX_SELECTION, it draws and writes nothing, and returns
 * false. */
SBK_INLINE bool sbk_without_replacement(sbk_rng *rng, uint64_t population, uint64_t size,
                                        uint64_t *out) {
    if (!sbk_takes_permutation(size) || size > population) return false;
    const sbk_without_replacement_plan plan = {population, size};
    sbk_put_permutation(rng, &plan, sbk_row_at(out, 1, true));
    return true;
}

#endif

#endif
