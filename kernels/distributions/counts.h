/* Counts. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_COUNTS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_COUNTS_H

#include "kernels/distributions/family.h"

typedef sbk_counts sbk_poisson_parameters, sbk_binomial_parameters;

/* Ten deviations out, the chance is below what the least uniform can accept. */
SBK_INLINE sbk_fault sbk_check_poisson_reach(const sbk_request *r, double mean) {
    if (mean < 1e9) return sbk_require(true, NULL);
    return sbk_check_integer_reach(r, (uint64_t)sbk_fma_f64(10, sbk_sqrt_f64(mean), mean));
}

SBK_CHECK(poisson) { return sbk_check_poisson_reach(r, r->a); }
SBK_PREPARE(poisson) { *p = sbk_plan_poisson(r->a); }

SBK_CHECK(binomial) { return sbk_check_integer_reach(r, r->n); }
SBK_PREPARE(binomial) { *p = sbk_prepare_binomial(r->n, r->a); }

SBK_SAMPLER(poisson_u64, poisson) {
    uint64_t value;
    bool accepted = sbk_attempt_count(p, sbk_four_words(w), &value);
    return sbk_attempt(accepted, value, SBK_NO_COUNT);
}

SBK_SAMPLER(poisson_u32, poisson) { return sbk_sample_poisson_u64(p, w); }

typedef sbk_mixed_poisson_plan sbk_negative_binomial_parameters;

SBK_CHECK(negative_binomial) {
    double mean = sbk_most_mixed_mean(r->a, r->b);
    if (mean <= SBK_MAX_POISSON_MEAN) return sbk_check_poisson_reach(r, mean);
    return sbk_require(false, "(successes + 9 sqrt(successes) + 64) (1 - probability) / "
                              "probability must be at most 1e12");
}

SBK_PREPARE(negative_binomial) { *p = sbk_plan_mixed_poisson(r->a, r->b); }
SBK_COUNT_METHOD(negative_binomial, mixed_poisson)

typedef sbk_hypergeometric_plan sbk_hypergeometric_parameters;

SBK_CHECK(hypergeometric) {
    uint64_t good = (uint64_t)r->i;
    if (r->n > good + (uint64_t)r->j)
        return sbk_require(false, "sample must be at most good + bad");
    return sbk_check_integer_reach(r, r->n < good ? r->n : good);
}

SBK_PREPARE(hypergeometric) { *p = sbk_plan_hypergeometric((uint64_t)r->i, (uint64_t)r->j, r->n); }
SBK_COUNT_METHOD(hypergeometric, hypergeometric)

/* Both are the decay, -log(1 - probability). */
typedef double sbk_geometric_parameters, sbk_logseries_parameters;

SBK_CHECK(geometric) { return sbk_check_integer_reach(r, sbk_invert_geometric(r->a, UINT64_MAX)); }
SBK_PREPARE(geometric) { *p = sbk_decay_of(r->a); }

SBK_SAMPLER(geometric_u64, geometric) {
    return sbk_one_value(sbk_invert_geometric(*p, sbk_pair_at(w, 0)));
}
SBK_SAMPLER(geometric_u32, geometric) { return sbk_sample_geometric_u64(p, w); }

SBK_CHECK(logseries) {
    return sbk_check_integer_reach(r, sbk_invert_geometric(1 - r->a, UINT64_MAX));
}
SBK_PREPARE(logseries) { *p = sbk_decay_of(r->a); }

SBK_SAMPLER(logseries_u64, logseries) {
    return sbk_one_value(sbk_mix_geometrics(*p, sbk_pair_at(w, 0), sbk_pair_at(w, 1)));
}

SBK_SAMPLER(logseries_u32, logseries) { return sbk_sample_logseries_u64(p, w); }

typedef sbk_zipf_plan sbk_zipf_parameters;

/* Words reach 2^(54 / (exponent - 1)). */
SBK_CHECK(zipf) { return sbk_check_integer_reach(r, r->a > 2.75 ? INT32_MAX : INT64_MAX); }
SBK_PREPARE(zipf) { *p = sbk_plan_zipf(r->a); }
SBK_COUNT_METHOD(zipf, zipf)

/* clang-format off */
#define SBK_COUNTS_SAMPLERS(X, ANY, SAME) \
    SBK_COUNT_ROWS(X, poisson, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_OWN_KERNEL) \
    SBK_SAME_COUNTS(SAME, poisson, binomial, SBK_FOR_STREAMS) \
    SBK_COUNT_ROWS(X, negative_binomial, SBK_FOR_STREAMS, 16, SBK_REJECTS) \
    SBK_COUNT_ROWS(X, hypergeometric, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_COUNT_ROWS(X, geometric, SBK_FOR_STREAMS | SBK_FOR_POINTS, 2, SBK_STRAIGHT) \
    SBK_COUNT_ROWS(X, logseries, SBK_FOR_STREAMS, 4, SBK_STRAIGHT) \
    SBK_COUNT_ROWS(X, zipf, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_STRAIGHT)
/* clang-format on */

#endif
