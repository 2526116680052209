/* Poisson and binomial counts, exact for all parameters. Means below 10 invert the CDF, and the
 * others use Hoermann's transformed rejection, PTRS and BTRS (1993). */
#ifndef SEEDBANK_COUNTS_H
#define SEEDBANK_COUNTS_H

#include "catalogue/distributions.h"
#include "detail/distributions/counting.h"
#include "uniform.h"

#if SBK_HAS_DOUBLES

/* What parameters out of range give, or a state that is stuck. */
#define SBK_NO_COUNT SBK_WIDE(0xFFFFFFFFFFFFFFFF)

SBK_INLINE sbk_counts sbk_prepare_poisson(double mean) {
    if (!sbk_is_from_zero_to(mean, SBK_MAX_POISSON_MEAN)) return sbk_no_counts();
    sbk_counts c = {mean, 0, 0, 0, 0, 0, 0.43, 0, 0, false};
    if (mean < SBK_LEAST_REJECTION_MEAN) {
        c.chance_of_zero = sbk_exp_f64(-mean);
        return c;
    }
    c.b = sbk_fma_f64(sbk_sqrt_f64(mean), 2.53, 0.931);
    c.a = sbk_fma_f64(c.b, 0.02483, -0.059);
    /* The paper's hat dips 0.6% below the distribution near a mean of 14, and its squeeze rises as
     * far above it near 31. So this hat is 0.7% higher, and this squeeze 1.5% lower. */
    c.top = sbk_add_f64(1.132, sbk_div_f64(1.141, sbk_sub_f64(c.b, 3.4)));
    c.squeeze = sbk_sub_f64(0.914, sbk_div_f64(3.568, sbk_sub_f64(c.b, 2)));
    return c;
}

SBK_INLINE sbk_counts sbk_prepare_binomial(uint64_t trials, double probability) {
    if (trials > SBK_MAX_TRIALS || !sbk_is_from_zero_to(probability, 1)) return sbk_no_counts();
    bool failures = probability > 0.5;
    double n = (double)(int64_t)trials, p = failures ? sbk_sub_f64(1, probability) : probability;
    sbk_counts c = {sbk_mul_f64(n, p), n, 0, 0, 0, 0, 0.5, 0, 0, failures};
    if (c.mean < SBK_LEAST_REJECTION_MEAN) {
        c.chance_of_zero = sbk_exp_f64(sbk_fma_f64(n, sbk_log_deficit(-p), -c.mean));
        c.odds = sbk_div_f64(p, sbk_sub_f64(1, p));
        return c;
    }
    double deviation = sbk_sqrt_f64(sbk_fma_f64(-p, c.mean, c.mean));
    double mode = (double)(int64_t)sbk_add_f64(c.mean, p);
    c.b = sbk_fma_f64(deviation, 2.53, 1.15);
    c.a = sbk_fma_f64(c.b, 0.0248, sbk_fma_f64(p, 0.01, -0.0873));
    c.top = sbk_mul_f64(sbk_mul_f64(sbk_add_f64(2.83, sbk_div_f64(5.1, c.b)), deviation),
                        sbk_count_weight(mode, c.mean, n));
    c.squeeze = sbk_sub_f64(0.92, sbk_div_f64(4.2, c.b));
    return c;
}

SBK_INLINE bool sbk_attempt_count(const sbk_counts *c, sbk_u32x4 w, uint64_t *value) {
    double u = sbk_uniform_from_words_f64(sbk_join_words(w.x, w.y));
    double v = sbk_uniform_from_words_f64(sbk_join_words(w.z, w.w));
    int64_t count;
    bool accepted = c->mean < SBK_LEAST_REJECTION_MEAN
                        ? sbk_invert_count(c, u, &count)
                        : sbk_propose_count(c, sbk_sub_f64(u, 0.5), v, &count);
    *value = (uint64_t)(c->counts_failures ? (int64_t)c->trials - count : count);
    return accepted;
}

/* A draw from a prepared distribution, for many draws with the same parameters. */
SBK_INLINE uint64_t sbk_count(sbk_rng *rng, const sbk_counts *counts) {
    uint64_t value;
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        if (sbk_attempt_count(counts, sbk_bits4_u32(rng), &value)) return value;
    }
    return SBK_NO_COUNT;
}

/* For a mean from 0 to SBK_MAX_POISSON_MEAN, which may differ in every call. Out of range, this
 * and the next draw nothing. */
SBK_INLINE uint64_t sbk_poisson(sbk_rng *rng, double mean) {
    if (!sbk_is_from_zero_to(mean, SBK_MAX_POISSON_MEAN)) return SBK_NO_COUNT;
    sbk_counts counts = sbk_prepare_poisson(mean);
    return sbk_count(rng, &counts);
}

/* For up to SBK_MAX_TRIALS trials, and a probability from 0 to 1. */
SBK_INLINE uint64_t sbk_binomial(sbk_rng *rng, uint64_t trials, double probability) {
    if (trials > SBK_MAX_TRIALS || !sbk_is_from_zero_to(probability, 1)) return SBK_NO_COUNT;
    sbk_counts counts = sbk_prepare_binomial(trials, probability);
    return sbk_count(rng, &counts);
}

#endif

#endif
