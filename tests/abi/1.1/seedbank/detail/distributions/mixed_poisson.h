/* The negative binomial, as a Poisson count whose mean is a gamma. An attempt proposes both. That
 * is fair only if the count passes equally often at every mean, so each is made to pass as seldom
 * as the worst. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_MIXED_POISSON_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_MIXED_POISSON_H

#include "counting.h"
#include "gamma_ratio.h"

#if SBK_HAS_DOUBLES

/* No Poisson hat has a greater area. */
#define SBK_GREATEST_POISSON_TOP 1.34

typedef sbk_gamma sbk_mixed_poisson_plan;

/* More than any gamma that words give. */
SBK_INLINE double sbk_most_mixed_mean(double successes, double probability) {
    double most = sbk_add_f64(sbk_fma_f64(sbk_sqrt_f64(successes), 9, successes), 64);
    return sbk_div_f64(sbk_mul_f64(most, sbk_sub_f64(1, probability)), probability);
}

SBK_INLINE sbk_mixed_poisson_plan sbk_plan_mixed_poisson(double successes, double probability) {
    return sbk_plan_gamma(successes, sbk_div_f64(sbk_sub_f64(1, probability), probability));
}

/* The first half of an attempt. The count's uniforms are inputs 4 and 5. */
SBK_INLINE bool sbk_try_mean(const sbk_mixed_poisson_plan *p, const uint32_t *w,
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

SBK_INLINE bool sbk_try_mixed_poisson(const sbk_mixed_poisson_plan *p, const uint32_t *w,
                                      bool is_wide, uint64_t *value) {
    sbk_counts counts;
    *value = 0;
    return sbk_try_mean(p, w, &counts) && sbk_judge_count(&counts, sbk_uniform_at(w, 4, is_wide),
                                                          sbk_uniform_at(w, 5, is_wide), value);
}
SBK_DEFINE_COUNT_DRAW(mixed_poisson, 8)

#endif

#endif
