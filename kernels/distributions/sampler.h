/* All the samplers, and one of them as a back end is given it. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_SAMPLER_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_SAMPLER_H

#include "kernels/distributions/curand_forms.h"
#include "kernels/distributions/sobol_forms.h"

#define SBK_SAMPLERS(X, ANY, SAME)                                                                 \
    SBK_OWN_SAMPLERS(X, ANY) SBK_CURAND_SAMPLERS(X) SBK_SOBOL_SAMPLERS(X, SAME)

#define SBK_PASS_OVER(...)

#define SBK_SAMPLER_ID(name, ...) SBK_SAMPLER_##name,
#define SBK_RNG_SAMPLER_ID(name) SBK_SAMPLER_##name,
enum { SBK_SAMPLERS(SBK_SAMPLER_ID, SBK_RNG_SAMPLER_ID, SBK_PASS_OVER) SBK_SAMPLER_COUNT };

/* What the catalogue says of a distribution, by the name that samplers' rows give. */
#define SBK_BY_NAME(constant, number, name, types, values, ...)                                    \
    SBK_NUMBER_OF_##name = (number), SBK_DRAW_VALUES_OF_##name = (values),
enum { SBK_DISTRIBUTION_ROWS(SBK_BY_NAME) };

/* The usual range, (0, 1), leaves every uniform as it is. */
SBK_INLINE bool sbk_is_unit_range_f32(const sbk_uniform_plan *p) {
    return p->narrow.low == 0 && p->narrow.width == 1;
}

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
