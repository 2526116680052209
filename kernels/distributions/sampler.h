/* All the families' samplers, and one of them as a back end is given it. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_SAMPLER_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_SAMPLER_H

#include "kernels/distributions/counts.h"
#include "kernels/distributions/curand_normal.h"
#include "kernels/distributions/direction.h"
#include "kernels/distributions/discrete.h"
#include "kernels/distributions/gamma.h"
#include "kernels/distributions/normal.h"
#include "kernels/distributions/uniform.h"

#define SBK_SAMPLERS(X, ANY)                                                                       \
    SBK_DISCRETE_SAMPLERS(X, ANY)                                                                  \
    SBK_UNIFORM_SAMPLERS(X, ANY)                                                                   \
    SBK_NORMAL_SAMPLERS(X, ANY)                                                                    \
    SBK_CURAND_NORMAL_SAMPLERS(X, ANY)                                                             \
    SBK_GAMMA_SAMPLERS(X, ANY)                                                                     \
    SBK_COUNTS_SAMPLERS(X, ANY)                                                                    \
    SBK_DIRECTION_SAMPLERS(X, ANY)

#define SBK_PASS_OVER(...)

#define SBK_SAMPLER_ID(name, ...) SBK_SAMPLER_##name,
enum { SBK_SAMPLERS(SBK_SAMPLER_ID, SBK_SAMPLER_ID) SBK_SAMPLER_COUNT };

/* What the catalogue says of a distribution, by the name that samplers' rows give. */
#define SBK_BY_NAME(constant, number, name, types, values, ...)                                    \
    SBK_NUMBER_OF_##name = (number), SBK_DRAW_VALUES_OF_##name = (values),
enum { SBK_DISTRIBUTION_ROWS(SBK_BY_NAME) };

#define SBK_TYPE_BYTES(type) ((type) == SBK_U64 || (type) == SBK_F64 ? 8U : 4U)

#define SBK_PARAMETERS_MEMBER(constant, number, name, ...) sbk_##name##_parameters name;
typedef union sbk_sampler_parameters {
    SBK_DISTRIBUTION_ROWS(SBK_PARAMETERS_MEMBER)
} sbk_sampler_parameters;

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
