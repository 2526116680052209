/* Poisson and binomial counts. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_COUNTS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_COUNTS_H

#include "kernels/distributions/family.h"

typedef sbk_counts sbk_poisson_parameters, sbk_binomial_parameters;

SBK_PREPARE(poisson) {
    *p = sbk_prepare_poisson(r->a);
    /* Ten deviations out, the chance is below what the least uniform can accept. */
    return sbk_check_integer_reach(r, (uint64_t)sbk_fma_f64(10, sbk_sqrt_f64(r->a), r->a), error);
}

SBK_PREPARE(binomial) {
    *p = sbk_prepare_binomial(r->n, r->a);
    return sbk_check_integer_reach(r, r->n, error);
}

SBK_SAMPLER(poisson_u64, poisson) {
    uint64_t value;
    bool accepted = sbk_attempt_count(p, sbk_four_words(w), &value);
    return sbk_attempt(accepted, value, SBK_NO_COUNT);
}

SBK_SAMPLER(poisson_u32, poisson) { return sbk_sample_poisson_u64(p, w); }
SBK_SAMPLER(binomial_u32, binomial) { return sbk_sample_poisson_u64(p, w); }
SBK_SAMPLER(binomial_u64, binomial) { return sbk_sample_poisson_u64(p, w); }

/* clang-format off */
#define SBK_COUNTS_SAMPLERS(X, ANY) \
    X(poisson_u32, poisson, SBK_U32, SBK_FOR_STREAMS, 4, 1, SBK_REJECTS) \
    X(poisson_u64, poisson, SBK_U64, SBK_FOR_STREAMS, 4, 1, SBK_REJECTS) \
    X(binomial_u32, binomial, SBK_U32, SBK_FOR_STREAMS, 4, 1, SBK_REJECTS) \
    X(binomial_u64, binomial, SBK_U64, SBK_FOR_STREAMS, 4, 1, SBK_REJECTS)
/* clang-format on */

#endif
