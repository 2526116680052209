/** @file
 * Counts, exact for all parameters in range. Out of range, a call draws nothing and gives
 * SBK_NO_COUNT. */
#ifndef SEEDBANK_COUNTS_H
#define SEEDBANK_COUNTS_H

#include "catalogue/distributions.h"
#include "detail/distributions/counting.h"
#include "detail/distributions/long_counts.h"
#include "detail/distributions/mixed_poisson.h"
#include "detail/distributions/urn.h"
#include "uniform.h"

#if SBK_HAS_DOUBLES

/** Prepares a Poisson distribution for sbk_count. The mean is from 0 to SBK_MAX_POISSON_MEAN. */
SBK_INLINE sbk_counts sbk_prepare_poisson(double mean) {
    return sbk_is_from_zero_to(mean, SBK_MAX_POISSON_MEAN) ? sbk_plan_poisson(mean)
                                                           : sbk_no_counts();
}

/** Prepares a binomial distribution for sbk_count, with the ranges of sbk_binomial. */
SBK_INLINE sbk_counts sbk_prepare_binomial(uint64_t trials, double probability) {
    if (trials > SBK_MAX_TRIALS || !sbk_is_from_zero_to(probability, 1)) return sbk_no_counts();
    sbk_counts c = sbk_outline_binomial(trials, probability);
    if (c.mean >= SBK_LEAST_REJECTION_MEAN)
        c.top = sbk_mul_f64(c.top, sbk_count_weight(c.mode, c.mean, c.trials));
    return c;
}

/** One attempt of sbk_count, from four words. Returns whether `value` is accepted. */
SBK_INLINE bool sbk_attempt_count(const sbk_counts *c, sbk_u32x4 w, uint64_t *value) {
    return sbk_judge_count(c, sbk_uniform_from_words_f64(sbk_join_words(w.x, w.y)),
                           sbk_uniform_from_words_f64(sbk_join_words(w.z, w.w)), value);
}

/** A draw from a prepared distribution, for many draws with the same parameters. */
SBK_INLINE uint64_t sbk_count(sbk_rng *rng, const sbk_counts *counts) {
    uint64_t value;
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        if (sbk_attempt_count(counts, sbk_bits4_u32(rng), &value)) return value;
    }
    return SBK_NO_COUNT;
}

/** A Poisson count, for a mean from 0 to SBK_MAX_POISSON_MEAN, which may differ in every call. */
SBK_INLINE uint64_t sbk_poisson(sbk_rng *rng, double mean) {
    if (!sbk_is_from_zero_to(mean, SBK_MAX_POISSON_MEAN)) return SBK_NO_COUNT;
    sbk_counts counts = sbk_prepare_poisson(mean);
    return sbk_count(rng, &counts);
}

/** The successes in up to SBK_MAX_TRIALS trials, each with a probability from 0 to 1. */
SBK_INLINE uint64_t sbk_binomial(sbk_rng *rng, uint64_t trials, double probability) {
    if (trials > SBK_MAX_TRIALS || !sbk_is_from_zero_to(probability, 1)) return SBK_NO_COUNT;
    sbk_counts counts = sbk_prepare_binomial(trials, probability);
    return sbk_count(rng, &counts);
}

/** The trials up to and including the first success. The probability is from SBK_LEAST_PROBABILITY
 * to 1. */
SBK_INLINE uint64_t sbk_geometric(sbk_rng *rng, double probability) {
    if (!sbk_is_from_to(probability, SBK_LEAST_PROBABILITY, 1)) return SBK_NO_COUNT;
    return sbk_invert_geometric(sbk_decay_of(probability), sbk_bits_u64(rng));
}

/** The failures before so many successes, which need not be a whole number. The probability is from
 * SBK_LEAST_PROBABILITY to 1, and the mean must keep well below SBK_MAX_POISSON_MEAN. */
SBK_INLINE uint64_t sbk_negative_binomial(sbk_rng *rng, double successes, double probability) {
    if (!sbk_is_shape_f64(successes) || !sbk_is_from_to(probability, SBK_LEAST_PROBABILITY, 1) ||
        sbk_most_mixed_mean(successes, probability) > SBK_MAX_POISSON_MEAN)
        return SBK_NO_COUNT;
    return sbk_draw_mixed_poisson(rng, sbk_plan_mixed_poisson(successes, probability), true);
}

/** The good items in a sample that is taken without replacement. `good` and `bad` are each at most
 * SBK_MAX_TRIALS, and the sample at most their sum. */
SBK_INLINE uint64_t sbk_hypergeometric(sbk_rng *rng, uint64_t good, uint64_t bad, uint64_t sample) {
    if (good > SBK_MAX_TRIALS || bad > SBK_MAX_TRIALS || sample > good + bad) return SBK_NO_COUNT;
    return sbk_draw_hypergeometric(rng, sbk_plan_hypergeometric(good, bad, sample), true);
}

/** k from 1 up, with a chance in proportion to probability^k / k. The probability is from 0 to
 * below 1. */
SBK_INLINE uint64_t sbk_logseries(sbk_rng *rng, double probability) {
    if (!sbk_is_from_zero_to(probability, SBK_BELOW_ONE_F64)) return SBK_NO_COUNT;
    sbk_u32x4 w = sbk_bits4_u32(rng);
    return sbk_mix_geometrics(sbk_decay_of(probability), sbk_join_words(w.x, w.y),
                              sbk_join_words(w.z, w.w));
}

/** k from 1 up, with a chance in proportion to k^-exponent, for an exponent above 1. Counts stop at
 * 2^63 - 1. */
SBK_INLINE uint64_t sbk_zipf(sbk_rng *rng, double exponent) {
    if (!sbk_is_from_to(exponent, 1, SBK_MOST_SHAPE) || exponent == 1) return SBK_NO_COUNT;
    return sbk_draw_zipf(rng, sbk_plan_zipf(exponent), true);
}

#endif

#endif
