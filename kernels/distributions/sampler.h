/* All the families' samplers, and one of them as a back end is given it. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_SAMPLER_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_SAMPLER_H

#include "kernels/distributions/counts.h"
#include "kernels/distributions/curand_normal.h"
#include "kernels/distributions/direction.h"
#include "kernels/distributions/discrete.h"
#include "kernels/distributions/gamma.h"
#include "kernels/distributions/near_normal.h"
#include "kernels/distributions/normal.h"
#include "kernels/distributions/permutation.h"
#include "kernels/distributions/prepared.h"
#include "kernels/distributions/quantile.h"
#include "kernels/distributions/spectra.h"
#include "kernels/distributions/uniform.h"

#define SBK_SAMPLERS(X, ANY, SAME)                                                                 \
    SBK_DISCRETE_SAMPLERS(X, ANY, SAME)                                                            \
    SBK_UNIFORM_SAMPLERS(X, ANY, SAME)                                                             \
    SBK_NORMAL_SAMPLERS(X, ANY, SAME)                                                              \
    SBK_CURAND_NORMAL_SAMPLERS(X, ANY, SAME)                                                       \
    SBK_GAMMA_SAMPLERS(X, ANY, SAME)                                                               \
    SBK_COUNTS_SAMPLERS(X, ANY, SAME)                                                              \
    SBK_DIRECTION_SAMPLERS(X, ANY, SAME)                                                           \
    SBK_QUANTILE_SAMPLERS(X, ANY, SAME)                                                            \
    SBK_NEAR_NORMAL_SAMPLERS(X, ANY, SAME)                                                         \
    SBK_SPECTRA_SAMPLERS(X, ANY, SAME)                                                             \
    SBK_PREPARED_SAMPLERS(X, ANY, SAME)                                                            \
    SBK_PERMUTATION_SAMPLERS(X, ANY, SAME)

#define SBK_PASS_OVER(...)

#define SBK_SAMPLER_ID(name, ...) SBK_SAMPLER_##name,
#define SBK_RNG_SAMPLER_ID(name) SBK_SAMPLER_##name,
enum { SBK_SAMPLERS(SBK_SAMPLER_ID, SBK_RNG_SAMPLER_ID, SBK_PASS_OVER) SBK_SAMPLER_COUNT };

/* What the catalogue says of a distribution, by the name that samplers' rows give. */
#define SBK_BY_NAME(constant, number, name, types, values, ...)                                    \
    SBK_NUMBER_OF_##name = (number), SBK_DRAW_VALUES_OF_##name = (values),
enum { SBK_DISTRIBUTION_ROWS(SBK_BY_NAME) };

#define SBK_PARAMETERS_MEMBER(constant, number, name, ...) sbk_##name##_parameters name;
typedef union sbk_sampler_parameters {
    SBK_DISTRIBUTION_ROWS(SBK_PARAMETERS_MEMBER)
} sbk_sampler_parameters;

#define SBK_CHECK_CASE(constant, number, name, ...)                                                \
    case constant:                                                                                 \
        return sbk_check_##name##_request(r);
SBK_INLINE sbk_fault sbk_check_any(const sbk_request *r) {
    switch (r->kind) {
        SBK_DISTRIBUTION_ROWS(SBK_CHECK_CASE)
    default:
        return sbk_require(true, NULL);
    }
}

#define SBK_PREPARE_CASE(constant, number, name, ...)                                              \
    case constant:                                                                                 \
        sbk_prepare_##name##_parameters(r, &p->name);                                              \
        break;
SBK_INLINE void sbk_prepare_any(const sbk_request *r, sbk_sampler_parameters *p) {
    switch (r->kind) {
        SBK_DISTRIBUTION_ROWS(SBK_PREPARE_CASE)
    default:
        break;
    }
}

#ifndef __cplusplus
/* The same two, compiled once for the host. */
sbk_fault sbk_check_request(const sbk_request *request);
void sbk_prepare_request(const sbk_request *request, sbk_sampler_parameters *parameters);
#endif

/* A sampler with its parameters prepared. */
typedef struct sbk_sampler {
    uint32_t id;
    uint32_t tag; /* 1 + 4 * kind + type, which checkpoints keep with an unfinished turn */
    uint32_t value_bytes;
    uint32_t words;       /* 0 for a function of an rng */
    uint32_t draw_values; /* such as 3 for a direction */
    uint32_t values;      /* in a sample, which is one draw or a pair */
    bool rejects, takes_outputs;
    sbk_sampler_parameters parameters;
} sbk_sampler;

/* For the generators of sbk_rng, a turn of fill is one sample. But a counter's is whole blocks:
 * four draws, as in cuRAND, unless the sampler rejects. */
#define SBK_TURN_SAMPLES(is_counter, rejects, draws)                                               \
    ((is_counter) && !(rejects) ? 4U / (draws) : 1U)

SBK_INLINE uint32_t sbk_turn_samples(uint32_t generator, const sbk_sampler *sampler) {
    return SBK_TURN_SAMPLES(sbk_is_counter(generator), sampler->rejects,
                            sampler->values / sampler->draw_values);
}

#endif
