/* The generators on the CPU. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_ENGINES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_ENGINES_H

#include "kernels/backend.h"

/* These serve the generators of sbk_rng. */
int sbk_cpu_init(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int sbk_cpu_skip(const sbk_storage *storage, uint64_t words, void *queue);
int sbk_cpu_draw(const sbk_storage *storage, const sbk_array_job *job, void *queue);
int sbk_cpu_fill(const sbk_storage *storage, const sbk_array_job *job, void *queue);

#endif
