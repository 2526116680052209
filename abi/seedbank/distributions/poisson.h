/** @file
 * Poisson's distribution: the count of events that come independently, at a steady rate.
 *
 *     P(k) = mean^k exp(-mean) / k!,  k = 0, 1, ...
 *
 * Method: the inverse CDF for means below 10, and Hoermann's transformed rejection, PTRS (1993),
 * from there on. Chances are in Loader's saddle-point form (2000), good to 13 digits. The
 * published hat dips 0.6% below the distribution near a mean of 14, and its squeeze rises as far
 * above it near 31, so ours are widened. */
#ifndef SEEDBANK_DISTRIBUTIONS_POISSON_H
#define SEEDBANK_DISTRIBUTIONS_POISSON_H

#include "../detail/distributions/counting.h"
#include "uniform.h"

#define SBK_PARAMETERS_OF_poisson(NEEDS, MAY) NEEDS(mean, a, SBK_FROM(0, SBK_MAX_POISSON_MEAN))
#define SBK_RULES_OF_poisson(RULE, FITS) FITS(sbk_fit_of_poissons(the_type, the_mean))
#define SBK_METHOD_OF_poisson SBK_BY_ATTEMPTS(4, 4, SBK_REJECTS)

#if SBK_HAS_DOUBLES

/* Ten deviations out, the chance is below what the least uniform can accept. */
SBK_INLINE int sbk_fit_of_poissons(uint32_t type, double mean) {
    if (mean < 1e9) return SBK_FITS;
    return sbk_fit_of_counts(type, (uint64_t)sbk_fma_f64(10, sbk_sqrt_f64(mean), mean));
}

typedef sbk_counts sbk_poisson_plan;

SBK_INLINE sbk_counts sbk_plan_poisson(double mean) {
    sbk_counts c = {mean, 0, 0, 0, 0, 0, 0.43, 0, 0, false, 0};
    if (mean < SBK_LEAST_REJECTION_MEAN) {
        c.chance_of_zero = sbk_exp_f64(-mean);
        return c;
    }
    c.b = sbk_fma_f64(sbk_sqrt_f64(mean), 2.53, 0.931);
    c.a = sbk_fma_f64(c.b, 0.02483, -0.059);
    /* This hat is 0.7% higher than the paper's, and this squeeze 1.5% lower. */
    c.top = sbk_add_f64(1.132, sbk_div_f64(1.141, sbk_sub_f64(c.b, 3.4)));
    c.squeeze = sbk_sub_f64(0.914, sbk_div_f64(3.568, sbk_sub_f64(c.b, 2)));
    return c;
}

/** One attempt of sbk_count, from four words. Returns whether `value` is accepted. */
SBK_INLINE bool sbk_attempt_count(const sbk_counts *c, sbk_u32x4 w, uint64_t *value) {
    return sbk_judge_count(c, sbk_uniform_from_words_f64(sbk_join_words(w.x, w.y)),
                           sbk_uniform_from_words_f64(sbk_join_words(w.z, w.w)), value);
}

SBK_INLINE sbk_sample sbk_try_poisson(const sbk_poisson_plan *p, const uint32_t *w, bool is_wide) {
    (void)is_wide;
    uint64_t value;
    bool accepted = sbk_attempt_count(p, sbk_four_words(w), &value);
    return sbk_count_if(accepted, value);
}

SBK_DEFINE_DRAW(poisson)

/** A Poisson count, for a mean from 0 to SBK_MAX_POISSON_MEAN, which may differ in every call. */
SBK_INLINE uint64_t sbk_poisson(sbk_rng *rng, double mean) {
    return sbk_count_of_sample(sbk_draw_poisson(rng, mean, true));
}

/** Prepares a Poisson distribution for sbk_count, with the range of sbk_poisson. */
SBK_INLINE sbk_counts sbk_prepare_poisson(double mean) {
    return sbk_takes_poisson(mean) ? sbk_plan_poisson(mean) : sbk_no_counts();
}

/** A draw from a prepared distribution, for many draws with the same parameters. */
SBK_INLINE uint64_t sbk_count(sbk_rng *rng, const sbk_counts *counts) {
    return sbk_count_of_sample(sbk_repeat_poisson(rng, counts, true));
}

#endif

#endif
