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

/* As sbk_backend describes them. */
extern const sbk_engine sbk_cpu_slot_engine, sbk_cpu_long_selection_engine;
int sbk_cpu_shuffle(const sbk_storage *storage, const sbk_shuffle_job *job, void *queue);
uint64_t sbk_cpu_find_bad_draw(const sbk_storage *storage, const sbk_array_job *job, bool is_fill);
int sbk_cpu_write_keyed(sbk_device device, const sbk_keyed_rngs *rngs, const sbk_array_job *job,
                        bool is_fill, void *queue);
int sbk_cpu_scale_normals(const sbk_scaling_job *job, void *queue);

/* The two halves of that: for long selections, which need memory to sort in, and for all else. */
int sbk_cpu_write_keyed_selections(sbk_device device, const sbk_keyed_rngs *rngs,
                                   const sbk_array_job *job, bool is_fill);
void sbk_cpu_walk_keyed(sbk_device device, const sbk_keyed_rngs *rngs, const sbk_array_job *job,
                        bool is_fill);

/* The slot engine's work for `count` lanes from `first` on, which are the slots from 0 on. */
void sbk_cpu_write_lanes(const sbk_storage *storage, const sbk_array_job *job, bool is_fill,
                         uint64_t first, uint64_t count);

#endif
