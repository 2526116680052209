/* Any sampler, one sample at a time. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_SCALAR_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_SCALAR_H

#include "kernels/backends/cpu/instruction_set.h"

/* The values of a group's attempts. */
typedef union sbk_cpu_attempted {
    _Alignas(64) uint64_t wide[SBK_CPU_GROUP];
    uint32_t narrow[SBK_CPU_GROUP];
} sbk_cpu_attempted;

/* One sample from `sampler->words` of the generator's outputs. */
sbk_sample sbk_cpu_sample(const sbk_sampler *sampler, uint32_t generator, const uint32_t *outputs);

/* Writes what a lane's refused attempt gives if it is the last. The arguments are `attempt`'s. */
void sbk_cpu_give_up(const sbk_sampler *sampler, const uint32_t *words, size_t lane,
                     sbk_cpu_attempted *values);

/* What the sampler reads of an output. */
static inline uint32_t sbk_cpu_sampler_word(const sbk_sampler *sampler, uint32_t generator,
                                            uint32_t output) {
    return sampler->takes_outputs ? output : sbk_word_from_output(generator, output);
}

static inline void sbk_cpu_put(const sbk_array_job *job, uint64_t index, uint64_t value) {
    if (job->sampler.value_bytes == sizeof(uint32_t)) {
        ((uint32_t *)job->out)[index] = (uint32_t)value;
    } else {
        ((uint64_t *)job->out)[index] = value;
    }
}

#endif
