/** @file
 * A trial that gives 1 with a probability, and otherwise 0. It is exact for every double, where
 * a test such as `uniform < 5e-8` in floats would never pass.
 *
 *     P(1) = probability,  P(0) = 1 - probability
 *
 * Method: the stream's words are the binary digits of a uniform number, and are compared with
 * the probability's own until they differ. The first word settles all but one trial in 2^32. */
#ifndef SEEDBANK_DISTRIBUTIONS_BERNOULLI_H
#define SEEDBANK_DISTRIBUTIONS_BERNOULLI_H

#include "../detail/distributions/method.h"
#include "../detail/distributions/row.h"
#include "../elementary.h"

#define SBK_PARAMETERS_OF_bernoulli(NEEDS, MAY) NEEDS(probability, a, SBK_FROM(0, 1))
#define SBK_RULES_OF_bernoulli(RULE, FITS)
#define SBK_METHOD_OF_bernoulli SBK_BY_RNG

#if SBK_HAS_DOUBLES

typedef double sbk_bernoulli_plan;

SBK_INLINE sbk_bernoulli_plan sbk_plan_bernoulli(double probability) { return probability; }

/* Every step is exact, and a double's digits end within 34 words. */
SBK_HOT bool sbk_succeeds(sbk_rng *rng, double probability) {
    SBK_NO_UNROLL
    do {
        const double digits = sbk_mul_f64(probability, SBK_POW2_32_F64);
        const int64_t leading = (int64_t)digits, word = sbk_bits_u32(rng);
        if (word != leading) return word < leading;
        probability = sbk_sub_f64(digits, (double)leading);
    } while (probability > 0);
    return false;
}

SBK_INLINE void sbk_put_bernoulli(sbk_rng *rng, const sbk_bernoulli_plan *p, sbk_row row) {
    sbk_put_count(row, 0, sbk_succeeds(rng, *p));
}

SBK_DEFINE_CHECK(bernoulli)

/** True with a probability from 0 to 1. Any other stops the program, since a condition would take
 * a marked value for an answer. Where there is no way to stop, it is false and draws nothing. */
SBK_HOT bool sbk_bernoulli(sbk_rng *rng, double probability) {
    return SBK_INSIST(sbk_takes_bernoulli(probability),
                      "sbk_bernoulli's probability is not from 0 to 1; clamp it, if rounding can "
                      "take it outside") &&
           sbk_succeeds(rng, probability);
}

/** Metropolis's test: true with the chance min(1, exp(log_ratio)). For a move that changes the
 * energy by dE, pass -dE / kT. It always draws, and a NaN is never accepted. */
SBK_HOT bool sbk_metropolis(sbk_rng *rng, double log_ratio) {
    const bool is_number = sbk_pattern_of_f64(log_ratio) << 1 <= SBK_INFINITY_F64 << 1;
    /* By their order, since fast-math cannot compare infinities. Below -708 the chance would
     * underflow. */
    const int64_t order = is_number ? sbk_order_of(log_ratio) : sbk_order_of(-708);
    return sbk_succeeds(rng, order >= 0                   ? 1
                             : order > sbk_order_of(-708) ? sbk_exp_f64(log_ratio)
                                                          : 0);
}

#endif

#endif
