/* The parts of init that both back ends share. */
#ifndef SEEDBANK_KERNELS_BACKENDS_START_H
#define SEEDBANK_KERNELS_BACKENDS_START_H

#include "kernels/backends/backend.h"
#include "kernels/generators/curand_struct.h"

#include <seedbank/rng.h>

SBK_INLINE void sbk_start_control(sbk_control *control, const sbk_init_job *job) {
    if (!control) return;
    sbk_fill_position start = {job->next_slot, 0, job->dropped};
    control->origin = job->origin;
    control->fill = start;
    control->settings = job->settings;
    control->readers = 0;
    control->unfinished_count = 0;
}

/* Gives a slot of an explicit-id bank its id, and returns that. */
SBK_INLINE uint64_t sbk_start_id(sbk_view view, const sbk_init_job *job, uint64_t slot) {
    return view.ids[slot] = job->ids ? job->ids[slot] : SBK_VACANT;
}

SBK_INLINE uint64_t sbk_start_position(const sbk_init_job *job, uint64_t slot) {
    return job->origin.offset + (job->rounds + (slot < job->next_slot)) * job->turn_words;
}

/* A counter's first state as cuRAND's struct. */
SBK_INLINE void sbk_start_counter_struct(sbk_view view, const sbk_init_job *job, uint64_t slot,
                                         uint32_t *words) {
    uint64_t id = view.ids ? sbk_start_id(view, job, slot)
                           : job->origin.first_id + slot * job->origin.id_stride;
    sbk_counter_as_curand(job->origin.seed, id, job->origin.offset, words);
}

/* Stream `first_id` of a recurrence, past both offsets. They are two jumps, since their sum may
 * pass 2^64. */
static inline sbk_recurrence sbk_start_recurrence(uint32_t generator, const sbk_init_job *job) {
    sbk_rng rng = sbk_start(job->origin, generator, job->origin.first_id);
    sbk_skip(&rng, job->rounds);
    return rng.state.recurrence;
}

/* Stores a recurrence's first state, after the turn that fill_offset may add. */
SBK_INLINE void sbk_start_slot(sbk_view view, uint32_t generator, const sbk_init_job *job,
                               uint64_t slot, sbk_recurrence state) {
    sbk_rng rng = sbk_blank_rng(generator, slot);
    rng.state.recurrence = state;
    if (slot < job->next_slot) sbk_output(&rng);
    sbk_store(view, &rng);
}

#endif
