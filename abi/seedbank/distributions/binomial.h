/** @file
 * The binomial distribution: the successes among independent trials, each with a probability p.
 *
 *     P(k) = C(trials, k) p^k (1 - p)^(trials - k),  k = 0, 1, ..., trials
 *
 * Method: the inverse CDF where the rarer outcome has a mean below 10, and Hoermann's
 * transformed rejection, BTRS (1993), from there on. */
#ifndef SEEDBANK_DISTRIBUTIONS_BINOMIAL_H
#define SEEDBANK_DISTRIBUTIONS_BINOMIAL_H

#include "poisson.h"

#define SBK_PARAMETERS_OF_binomial(NEEDS, MAY)                                                     \
    NEEDS(trials, n, SBK_FROM(0, SBK_MAX_TRIALS)), NEEDS(probability, a, SBK_FROM(0, 1))
#define SBK_RULES_OF_binomial(RULE, FITS) FITS(sbk_fit_of_counts(the_type, the_trials))
#define SBK_METHOD_OF_binomial SBK_SAME_AS(poisson)

#if SBK_HAS_DOUBLES

typedef sbk_counts sbk_binomial_plan;

/* All but the mode's weight, by which `top` is yet to be multiplied. */
SBK_INLINE sbk_counts sbk_outline_binomial(uint64_t trials, double probability) {
    bool failures = probability > 0.5;
    double n = sbk_real_of_count(trials), p = failures ? sbk_sub_f64(1, probability) : probability;
    sbk_counts c = {sbk_mul_f64(n, p), n, 0, 0, 0, 0, 0.5, 0, 0, failures, 0};
    if (c.mean < SBK_LEAST_REJECTION_MEAN) {
        c.chance_of_zero = sbk_exp_f64(sbk_fma_f64(n, sbk_log_deficit(-p), -c.mean));
        c.odds = sbk_div_f64(p, sbk_sub_f64(1, p));
        return c;
    }
    double deviation = sbk_sqrt_f64(sbk_fma_f64(-p, c.mean, c.mean));
    c.mode = sbk_floor(sbk_add_f64(c.mean, p));
    c.b = sbk_fma_f64(deviation, 2.53, 1.15);
    c.a = sbk_fma_f64(c.b, 0.0248, sbk_fma_f64(p, 0.01, -0.0873));
    c.top = sbk_mul_f64(sbk_add_f64(2.83, sbk_div_f64(5.1, c.b)), deviation);
    c.squeeze = sbk_sub_f64(0.92, sbk_div_f64(4.2, c.b));
    return c;
}

SBK_INLINE sbk_binomial_plan sbk_plan_binomial(uint64_t trials, double probability) {
    sbk_counts c = sbk_outline_binomial(trials, probability);
    if (c.mean >= SBK_LEAST_REJECTION_MEAN)
        c.top = sbk_mul_f64(c.top, sbk_count_weight(c.mode, c.mean, c.trials));
    return c;
}

SBK_DEFINE_DRAW(binomial)

/** The successes in up to SBK_MAX_TRIALS trials, each with a probability from 0 to 1. */
SBK_INLINE uint64_t sbk_binomial(sbk_rng *rng, uint64_t trials, double probability) {
    return sbk_count_of_sample(sbk_draw_binomial(rng, trials, probability, true));
}

/** Prepares a binomial distribution for sbk_count, with the ranges of sbk_binomial. */
SBK_INLINE sbk_counts sbk_prepare_binomial(uint64_t trials, double probability) {
    return sbk_takes_binomial(trials, probability) ? sbk_plan_binomial(trials, probability)
                                                   : sbk_no_counts();
}

#endif

#endif
