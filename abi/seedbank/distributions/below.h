/** @file
 * Integers below a bound, all equally likely.
 *
 *     P(k) = 1 / bound,  k = 0, 1, ..., bound - 1
 *
 * Method: Lemire's multiplication with rejection (2019). It is as even as the generator's words
 * are. */
#ifndef SEEDBANK_DISTRIBUTIONS_BELOW_H
#define SEEDBANK_DISTRIBUTIONS_BELOW_H

#include "../detail/distributions/method.h"

#define SBK_PARAMETERS_OF_below(NEEDS, MAY) NEEDS(bound, n, SBK_FROM(1, SBK_LARGEST_F64))
#define SBK_RULES_OF_below(RULE, FITS) FITS(sbk_fit_of_counts(the_type, the_bound - 1))
#define SBK_METHOD_OF_below SBK_BY_ATTEMPTS(1, 2, SBK_REJECTS)

/** One attempt at an integer from 0 to bound - 1. Returns whether `value` is accepted. */
SBK_INLINE bool sbk_attempt_below_u32(uint64_t bound, uint32_t word, uint32_t *value) {
    /* Lemire's method (2019): the high half of word * bound, unless the low half falls among the
     * 2^32 mod bound that would favour some values. Few words get as far as the division. */
    uint64_t product = word * bound;
    uint32_t low = (uint32_t)product, short_bound = (uint32_t)bound;
    *value = (uint32_t)(product >> 32);
    return low >= short_bound || low >= (0 - short_bound) % short_bound;
}

SBK_INLINE bool sbk_attempt_below_u64(uint64_t bound, uint64_t words, uint64_t *value) {
    uint64_t low = words * bound;
    *value = sbk_high_product_u64(words, bound);
    return low >= bound || low >= (0 - bound) % bound;
}

/** 0 to bound - 1, all equally likely. A bound of 0 gives 0. */
SBK_INLINE uint32_t sbk_below_u32(sbk_rng *rng, uint32_t bound) {
    uint32_t value;
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        if (sbk_attempt_below_u32(bound, sbk_bits_u32(rng), &value)) break;
    }
    return value;
}

SBK_INLINE uint64_t sbk_below_u64(sbk_rng *rng, uint64_t bound) {
    uint64_t value;
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        if (sbk_attempt_below_u64(bound, sbk_bits_u64(rng), &value)) break;
    }
    return value;
}

#if SBK_HAS_DOUBLES

/* An attempt is accepted from its width's least low half up, which the inline call finds only if it
 * must. */
typedef struct sbk_below_plan {
    uint64_t bound, offset, least_low_half[2];
} sbk_below_plan;

SBK_INLINE sbk_below_plan sbk_plan_below(uint64_t bound) {
    uint32_t short_bound = (uint32_t)bound;
    sbk_below_plan plan = {
        bound,
        0,
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the bound has been checked. */
        {short_bound == 0 ? 0 : (0 - short_bound) % short_bound, (0 - bound) % bound}};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_below(const sbk_below_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide) {
        uint64_t words = sbk_pair_at(w, 0),
                 value = sbk_high_product_u64(words, p->bound) + p->offset;
        return sbk_attempt(words * p->bound >= p->least_low_half[1], value, value);
    }
    uint64_t product = w[0] * p->bound;
    uint32_t value = (uint32_t)(product >> 32) + (uint32_t)p->offset;
    return sbk_attempt((uint32_t)product >= (uint32_t)p->least_low_half[0], value, value);
}

#endif

#endif
