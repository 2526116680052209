/* Rejection sampling along one stream: its attempts are judged side by side, and the accepted ones
 * are packed in order. A stream that owes n values will make at least n more attempts, so it never
 * has to take a word back. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_PACKER_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_PACKER_H

#include "kernels/backends/cpu/instruction_set.h"

typedef struct sbk_cpu_packer {
    const sbk_array_job *job;
    const sbk_cpu_weights *weights;
    uint64_t place, step; /* of the next value, and from it to the one after */
    uint64_t owed;
    uint32_t most_attempts; /* at one value, before the sampler gives up; at least a group */
    uint32_t failures;      /* since the last value */
} sbk_cpu_packer;

/* How many words it is sure to need, up to SBK_CPU_STREAM_WORDS. */
static inline uint32_t sbk_cpu_words_wanted(const sbk_cpu_packer *packer) {
    return (uint32_t)sbk_cpu_min(packer->owed * packer->job->sampler.words, SBK_CPU_STREAM_WORDS);
}

/* Takes the stream's next words: whole attempts, and no more than it wants. */
void sbk_cpu_pack(sbk_cpu_packer *packer, const uint32_t *words, uint32_t count);

#endif
