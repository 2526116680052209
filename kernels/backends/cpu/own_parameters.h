/* Attempts of a group of lanes, each of which has parameters of its own. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_OWN_PARAMETERS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_OWN_PARAMETERS_H

#include "kernels/backends/cpu/columns.h"

/* Slot first_slot + i has the parameters of lane first_lane + i in the round. */
typedef struct sbk_cpu_own_parameters {
    sbk_cpu_columns columns;   /* of the last group */
    sbk_cpu_each_form *vector; /* may be NULL */
    const sbk_cpu_sampler *scalar;
    size_t words, values;
    const sbk_arguments *arguments;
    uint64_t first_slot, first_lane, round;
} sbk_cpu_own_parameters;

/* Sets all but the last three fields. */
void sbk_cpu_start_own(sbk_cpu_own_parameters *own, const sbk_sampler *sampler,
                       const sbk_arguments *arguments, size_t most_lanes);

/* As a sampler's `attempt`, for the slots first_slot + offsets[i], which rise. The values are bit
 * patterns, whatever their width, in a row of a group for each value of a draw. */
uint64_t sbk_cpu_attempt_own(sbk_cpu_own_parameters *own, const uint16_t *offsets, size_t count,
                             const uint32_t *words, uint64_t *values);

/* The scalar sampler's attempt for one lane of that group. */
sbk_sample sbk_cpu_sample_own(const sbk_cpu_own_parameters *own, const uint32_t *words,
                              size_t lane);

#endif
