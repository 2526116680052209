/** @file
 * The negative binomial distribution: the failures before n successes, each trial with a
 * probability p. n need not be a whole number.
 *
 *     P(k) = Gamma(n + k) p^n (1 - p)^k / (Gamma(n) k!),  k = 0, 1, ...
 *
 * Method: a Poisson count whose mean is a gamma. An attempt proposes both. That is fair only if
 * the count passes equally often at every mean, so each is made to pass as seldom as the worst. */
#ifndef SEEDBANK_DISTRIBUTIONS_NEGATIVE_BINOMIAL_H
#define SEEDBANK_DISTRIBUTIONS_NEGATIVE_BINOMIAL_H

#include "../detail/distributions/gamma_pair.h"
#include "poisson.h"

#define SBK_PARAMETERS_OF_negative_binomial(NEEDS, MAY)                                            \
    NEEDS(successes, a, SBK_POSITIVE), NEEDS(probability, b, SBK_FROM(SBK_LEAST_PROBABILITY, 1))
#define SBK_RULES_OF_negative_binomial(RULE, FITS)                                                 \
    RULE(sbk_most_mixed_mean(the_successes, the_probability) <= SBK_MAX_POISSON_MEAN,              \
         "(successes + 9 sqrt(successes) + 64) (1 - probability) / probability must be at most "   \
         "1e12")                                                                                   \
    FITS(sbk_fit_of_poissons(the_type, sbk_most_mixed_mean(the_successes, the_probability)))
#define SBK_METHOD_OF_negative_binomial SBK_BY_ATTEMPTS(16, 16, SBK_REJECTS)

#if SBK_HAS_DOUBLES

/* No Poisson hat has a greater area. */
#define SBK_GREATEST_POISSON_TOP 1.34

/* More than any gamma that words give. */
SBK_INLINE double sbk_most_mixed_mean(double successes, double probability) {
    double most = sbk_add_f64(sbk_fma_f64(sbk_sqrt_f64(successes), 9, successes), 64);
    return sbk_div_f64(sbk_mul_f64(most, sbk_sub_f64(1, probability)), probability);
}

typedef sbk_gamma sbk_negative_binomial_plan;

SBK_INLINE sbk_negative_binomial_plan sbk_plan_negative_binomial(double successes,
                                                                 double probability) {
    return sbk_plan_proposal(sbk_not_vanishing(successes),
                             sbk_div_f64(sbk_sub_f64(1, probability), probability));
}

/* The first half of an attempt. The count's uniforms are inputs 4 and 5. */
SBK_INLINE bool sbk_try_mean(const sbk_negative_binomial_plan *p, const uint32_t *w,
                             sbk_counts *counts) {
    sbk_f64x2 proposal = sbk_propose_gamma(p, sbk_normals_at(w, 0, true).x);
    double margin = sbk_add_f64(proposal.y, sbk_minus_log(sbk_uniform_at(w, 2, true)));
    double fall = sbk_mul_f64(margin > 0 ? margin : 0, p->power);
    /* A further fall gives 0 just as surely, and would only raise a flag. */
    double mean = sbk_times_exp(proposal.x, fall < 100 ? -fall : -100);
    *counts = sbk_plan_poisson(mean);
    counts->squeeze =
        sbk_mul_f64(sbk_mul_f64(counts->squeeze, counts->top), 1 / SBK_GREATEST_POISSON_TOP);
    counts->top = SBK_GREATEST_POISSON_TOP;
    /* An inverted count always passes, so here its second uniform thins it. */
    double most = mean < SBK_LEAST_REJECTION_MEAN ? 1 / SBK_GREATEST_POISSON_TOP : 1;
    return sbk_uniform_at(w, 5, true) <= (margin > 0 ? most : 0);
}

SBK_INLINE sbk_sample sbk_try_negative_binomial(const sbk_negative_binomial_plan *p,
                                                const uint32_t *w, bool is_wide) {
    (void)is_wide;
    sbk_counts counts;
    uint64_t value = 0;
    bool accepted =
        sbk_try_mean(p, w, &counts) &&
        sbk_judge_count(&counts, sbk_uniform_at(w, 4, true), sbk_uniform_at(w, 5, true), &value);
    return sbk_count_if(accepted, value);
}

SBK_DEFINE_DRAW(negative_binomial)

/** The failures before so many successes. The probability is from SBK_LEAST_PROBABILITY to 1, and
 * the mean keeps well below SBK_MAX_POISSON_MEAN. */
SBK_INLINE uint64_t sbk_negative_binomial(sbk_rng *rng, double successes, double probability) {
    return sbk_count_of_sample(sbk_draw_negative_binomial(rng, successes, probability, true));
}

#endif

#endif
