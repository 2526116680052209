/** @file
 * Integers in a range, and values from a prepared table.
 *
 * Here and in the other distributions, an `_attempt_` function is one round of a rejection sampler.
 * It always writes a value, and says whether that is accepted. */
#ifndef SEEDBANK_DISCRETE_H
#define SEEDBANK_DISCRETE_H

#include "distribution.h"
#include "rng.h"

/** The most weights that a table takes. A Poisson mean of 1e12 needs a quarter of them. */
#define SBK_MAX_TABLE_WEIGHTS (1U << 26)

/** The most numbers that any other list takes. */
#define SBK_MAX_LIST (1U << 24)
/** The most values of a multivariate normal. */
#define SBK_MAX_CORRELATED 8192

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

#endif
