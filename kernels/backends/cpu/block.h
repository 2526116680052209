/* What draw and fill are made of: the same number of values from each of a range of slots. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_BLOCK_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_BLOCK_H

#include "kernels/backends/cpu/lanes.h"

/* Value j of slot first + i goes to index + (j / run * view.slots + i) * run + j % run. */
typedef struct sbk_cpu_block {
    const sbk_view *view;
    const sbk_array_job *job;
    uint64_t first, slots, values, index;
    uint32_t run;
    /* Other threads read these slots too, so they stay as they are, and this block starts `ahead`
     * words into their streams. */
    bool is_shared;
    uint64_t ahead;
    sbk_cpu_kept kept; /* from the bank's slot 0 on */
} sbk_cpu_block;

/* Picks among the next four walks, and shares the block among the device's threads. */
void sbk_cpu_write_block(const sbk_storage *storage, const sbk_cpu_block *given);

/* For samplers that never reject. */
void sbk_cpu_walk_vectors(const sbk_cpu_block *block);

/* For those that do: the first for many slots, and the second for few. Like the next, neither can
 * be shared. */
void sbk_cpu_walk_with_retries(const sbk_cpu_block *block);
void sbk_cpu_walk_streams(const sbk_cpu_block *block);

/* For blocks too small for vectors. */
void sbk_cpu_walk_scalars(const sbk_cpu_block *block);

/* The same walk where a turn is one draw: that of a function of an rng, or one with parameters of
 * its own. The block starts in the call's first round, at `first_lane`. */
void sbk_cpu_walk_whole_draws(const sbk_cpu_block *block, uint64_t first_lane);

/* The next accepted sample. Leaves the generator's outputs for it in `outputs`. */
sbk_sample sbk_cpu_next_sample(const sbk_sampler *sampler, sbk_rng *rng, uint32_t *outputs);

/* The words that so many values take, if none is rejected. */
static inline uint64_t sbk_cpu_words_of(const sbk_sampler *sampler, uint64_t values) {
    return (values + sampler->values - 1) / sampler->values * sampler->words;
}

/* A value of a whole draw takes at least as long as this many plain words. */
#define SBK_CPU_VALUE_COST 16

/* So many values take at least as long as this many plain words. */
static inline uint64_t sbk_cpu_cost_of(const sbk_array_job *job, uint64_t values) {
    if (job->sampler.words == 0 || job->arguments) return SBK_CPU_VALUE_COST * values;
    return sbk_cpu_words_of(&job->sampler, values) * (job->sampler.rejects ? 2 : 1);
}

/* The same block from its slot `begin` up to `end`. */
static inline sbk_cpu_block sbk_cpu_some_slots(sbk_cpu_block block, uint64_t begin, uint64_t end) {
    block.first += begin, block.slots = end - begin, block.index += begin * block.run;
    return block;
}

/* The same block from its value `begin`, which starts a run, up to `end`. */
static inline sbk_cpu_block sbk_cpu_some_values(sbk_cpu_block block, uint64_t begin, uint64_t end) {
    block.values = end - begin, block.index += begin * block.view->slots;
    return block;
}

#endif
