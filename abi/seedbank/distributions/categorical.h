/** @file
 * An index, chosen by weights that may change at every call, as in kinetic Monte Carlo and
 * resampling. For weights that stay, `table` is faster.
 *
 *     P(i) = weight[i] / (the sum of the weights)
 *
 * A weight of 0 is never drawn. With n weights, each chance is right to (n + 4) 2^-63.
 *
 * Method: the inverse CDF. The weights become integers by one power of two, and are summed
 * exactly, so the order of the sum is no matter and every device agrees. */
#ifndef SEEDBANK_DISTRIBUTIONS_CATEGORICAL_H
#define SEEDBANK_DISTRIBUTIONS_CATEGORICAL_H

#include "../detail/distributions/method.h"

#define SBK_PARAMETERS_OF_categorical(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_categorical(RULE, FITS) FITS(sbk_fit_of_counts(the_type, the_greatest))
#define SBK_METHOD_OF_categorical SBK_BY_ATTEMPTS(2, 2, SBK_RISES)

#if SBK_HAS_DOUBLES

/* A weight as its bit pattern in double. Those of sound weights rise with them, and all others lie
 * above. */
SBK_INLINE uint64_t sbk_weight_at(const void *weights, uint64_t i, bool is_wide) {
    uint64_t pattern = sbk_pattern_of_f64(is_wide ? ((const double *)weights)[i]
                                                  : sbk_widen(((const float *)weights)[i]));
    return pattern == SBK_SIGN_F64 ? 0 : pattern;
}

SBK_INLINE uint64_t sbk_greatest_weight(const void *weights, uint64_t count, bool is_wide) {
    uint64_t greatest = 0;
    for (uint64_t i = 0; i < count; i++) {
        uint64_t weight = sbk_weight_at(weights, i, is_wide);
        greatest = weight > greatest ? weight : greatest;
    }
    return greatest;
}

SBK_INLINE bool sbk_are_sound_weights(uint64_t greatest) {
    return greatest - 1 < SBK_INFINITY_F64 - 1;
}

/* The sums of the high and the low halves of up to 2^32 integers. They need no carry. */
typedef struct sbk_weight_sum {
    uint64_t high, low;
} sbk_weight_sum;

/* Adds a weight, on the scale at which the greatest has 64 bits. */
SBK_INLINE sbk_weight_sum sbk_add_weight(sbk_weight_sum sum, uint64_t weight, uint64_t greatest) {
    uint64_t own = weight >> 52, most = greatest >> 52,
             drop = most + (most == 0) - own - (own == 0);
    uint64_t whole = drop < 64 ? (weight << 12 >> 1 | (uint64_t)(own != 0) << 63) >> drop : 0;
    sum.high += whole >> 32, sum.low += (uint32_t)whole;
    return sum;
}

/* A running sum, less as many of its last bits as bring the total within 64. */
SBK_INLINE uint64_t sbk_running_sum(sbk_weight_sum sum, sbk_weight_sum total) {
    uint32_t excess = (uint32_t)((total.high + (total.low >> 32)) >> 32);
    uint32_t shift = excess == 0 ? 0 : 32 - sbk_leading_zeros_u32(excess);
    return (sum.high << (32 - shift)) + (sum.low >> shift);
}

SBK_INLINE sbk_weight_sum sbk_sum_of_weights(const void *weights, uint64_t count, bool is_wide,
                                             uint64_t greatest) {
    sbk_weight_sum sum = {0, 0};
    for (uint64_t i = 0; i < count; i++)
        sum = sbk_add_weight(sum, sbk_weight_at(weights, i, is_wide), greatest);
    return sum;
}

SBK_INLINE uint64_t sbk_choose_by_weights(sbk_rng *rng, const void *weights, uint64_t count,
                                          bool is_wide) {
    const uint64_t greatest = count >> 32 ? 0 : sbk_greatest_weight(weights, count, is_wide);
    if (!sbk_are_sound_weights(greatest)) return SBK_NO_COUNT;
    sbk_weight_sum total = sbk_sum_of_weights(weights, count, is_wide, greatest), sum = {0, 0};
    const uint64_t place = sbk_high_product_u64(sbk_bits_u64(rng), sbk_running_sum(total, total));
    uint64_t i = 0;
    for (; i + 1 < count; i++) {
        sum = sbk_add_weight(sum, sbk_weight_at(weights, i, is_wide), greatest);
        if (sbk_running_sum(sum, total) > place) break;
    }
    return i;
}

/** An index below `count`, by the caller's own weights, from two words. They are finite and not
 * negative, and one at least is positive. Any others draw nothing, and give SBK_NO_COUNT. */
SBK_INLINE uint64_t sbk_categorical_f32(sbk_rng *rng, const float *weights, uint64_t count) {
    return sbk_choose_by_weights(rng, weights, count, false);
}

SBK_INLINE uint64_t sbk_categorical_f64(sbk_rng *rng, const double *weights, uint64_t count) {
    return sbk_choose_by_weights(rng, weights, count, true);
}

/* A table opens with its `first` running sums, which are all 0 if a GPU has found a bad weight. */
typedef sbk_table_view sbk_categorical_plan;

SBK_INLINE sbk_categorical_plan sbk_plan_categorical(sbk_table_view table) { return table; }

SBK_INLINE sbk_sample sbk_try_categorical(const sbk_categorical_plan *p, const uint32_t *w,
                                          bool is_wide) {
    (void)is_wide;
    const uint64_t total = p->entries[p->first - 1],
                   place = sbk_high_product_u64(sbk_pair_at(w, 0), total);
    uint64_t i = 0;
    for (uint64_t count = p->first, fewer; (fewer = count / 2) != 0; count -= fewer)
        i += p->entries[i + fewer - 1] <= place ? fewer : 0;
    return sbk_one_value(total == 0 ? SBK_NO_COUNT : i);
}

SBK_DEFINE_REPEAT(categorical)

/** The same index from the view of a table, in time that grows as the logarithm of the count. The
 * API's update_table gives a table new weights. */
SBK_INLINE uint64_t sbk_categorical(sbk_rng *rng, sbk_table_view table) {
    return sbk_count_of_sample(sbk_repeat_categorical(rng, &table, true));
}

#endif

#endif
