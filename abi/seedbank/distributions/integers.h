/** @file
 * Integers in a range, all equally likely.
 *
 *     P(k) = 1 / (high - low),  k = low, ..., high - 1
 *
 * Method: `low` plus an integer below high - low. */
#ifndef SEEDBANK_DISTRIBUTIONS_INTEGERS_H
#define SEEDBANK_DISTRIBUTIONS_INTEGERS_H

#include "below.h"

#define SBK_PARAMETERS_OF_integers(NEEDS, MAY) NEEDS(low, i, SBK_FINITE), NEEDS(high, j, SBK_FINITE)
#define SBK_RULES_OF_integers(RULE, FITS)                                                          \
    RULE(the_low < the_high, "low must be below high")                                             \
    FITS(sbk_fit_of_integers(the_type, the_low, the_high))
#define SBK_METHOD_OF_integers SBK_SAME_AS(below)

/** From `low` up to `high` - 1, all equally likely. Unless low < high, it draws nothing and gives
 * -1. */
SBK_INLINE int32_t sbk_integers_i32(sbk_rng *rng, int32_t low, int32_t high) {
    if (low >= high) return -1;
    return (int32_t)((uint32_t)low + sbk_below_u32(rng, (uint32_t)high - (uint32_t)low));
}

SBK_INLINE int64_t sbk_integers_i64(sbk_rng *rng, int64_t low, int64_t high) {
    if (low >= high) return -1;
    return (int64_t)((uint64_t)low + sbk_below_u64(rng, (uint64_t)high - (uint64_t)low));
}

#if SBK_HAS_DOUBLES

SBK_INLINE int sbk_fit_of_integers(uint32_t type, int64_t low, int64_t high) {
    const int64_t end = (int64_t)1 << 31;
    return type == SBK_I64 || (low >= -end && high <= end) ? SBK_FITS : SBK_MAY_OVERFLOW;
}

typedef sbk_below_plan sbk_integers_plan;

SBK_INLINE sbk_integers_plan sbk_plan_integers(int64_t low, int64_t high) {
    sbk_integers_plan plan = sbk_plan_below((uint64_t)high - (uint64_t)low);
    plan.offset = (uint64_t)low;
    return plan;
}

#endif

#endif
