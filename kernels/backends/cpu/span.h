/* One round of a span of lanes, side by side. A draw takes one step of a sampler or several,
 * and in a step each lane makes attempts until one is accepted. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_SPAN_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_SPAN_H

#include "kernels/backends/cpu/retries.h"

#define SBK_CPU_SPAN SBK_CPU_MOST_WAITING

/* Lane i of a span is lane first_lane + i of the call, and slot first_slot + i, wrapped round. */
typedef struct sbk_cpu_span {
    const sbk_view *view;
    sbk_cpu_kept kept;
    const sbk_rounds *rounds;
    uint64_t first_lane, first_slot, round;
    size_t count;
    uint16_t present[SBK_CPU_SPAN];
    uint64_t values[SBK_CPU_MOST_VALUES]
                   [SBK_CPU_SPAN]; /* the patterns of each lane's last sample */
} sbk_cpu_span;

/* With `arguments`, lane i has the parameters of lane first + i in the span's round. Without, a
 * sampler that rejects must be one of 64 bits that needs no sbk_cpu_weights. */
void sbk_cpu_step(sbk_cpu_span *span, const sbk_sampler *sampler, const sbk_arguments *arguments,
                  uint64_t first);

/* Writes the span's draws. */
typedef void sbk_cpu_span_writer(sbk_cpu_span *span, const sbk_array_job *job);

/* NULL if the job's draws can only be made one at a time. */
sbk_cpu_span_writer *sbk_cpu_span_writer_for(const sbk_array_job *job);

#endif
