/* The engines that several generators share on the CPU. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_ENGINES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_ENGINES_H

#include "kernels/backends/backend.h"

/* For the generators of sbk_rng, and its four functions. */
extern const sbk_engine sbk_cpu_rng_engine;
int sbk_cpu_init(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int sbk_cpu_skip(const sbk_storage *storage, uint64_t words, void *queue);
int sbk_cpu_draw(const sbk_storage *storage, const sbk_array_job *job, void *queue);
int sbk_cpu_fill(const sbk_storage *storage, const sbk_array_job *job, void *queue);

extern const sbk_engine sbk_cpu_rng_sampler_engine;

#endif
