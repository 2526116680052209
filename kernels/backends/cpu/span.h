/* One round of a span of lanes, side by side. A draw is one step of a sampler or a chain of them,
 * and in a step each lane makes attempts until one is accepted. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_SPAN_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_SPAN_H

#include "kernels/backends/cpu/columns.h"

#define SBK_CPU_SPAN 512

/* Lane i of a span is lane first_lane + i of the call. */
typedef struct sbk_cpu_span {
    const sbk_view *view;
    const sbk_rounds *rounds;
    uint64_t first_lane, first_slot, round;
    size_t count;
    uint16_t present[SBK_CPU_SPAN];
    uint64_t values[2][SBK_CPU_SPAN]; /* the patterns of each lane's last sample */
} sbk_cpu_span;

/* With `arguments`, lane i has the parameters of lane first + i in the span's round. Without, the
 * sampler must be one that needs no sbk_cpu_weights. */
void sbk_cpu_step(sbk_cpu_span *span, const sbk_sampler *sampler, const sbk_arguments *arguments,
                  uint64_t first);

/* Writes the span's draws. */
typedef void sbk_cpu_chain(sbk_cpu_span *span, const sbk_array_job *job);

/* NULL if the job's draws can only be made one at a time. */
sbk_cpu_chain *sbk_cpu_chain_for(const sbk_array_job *job);

#endif
