/* Init and skip on the CPU. */
#include "kernels/cpu/engines.h"
#include "kernels/start.h"

const char *sbk_cpu_path_name(void) { return "portable"; }

int sbk_cpu_init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    sbk_view view = storage->view;
    sbk_start_control(storage->control, job);
    if (view.generator == SBK_PHILOX) {
        for (uint64_t slot = 0; slot < view.slots; slot++) {
            if (view.ids) sbk_start_id(view, job, slot);
            ((uint64_t *)view.states)[slot] = sbk_start_position(job, slot);
        }
        return 0;
    }
    sbk_recurrence state = sbk_start_recurrence(view.generator, job);
    sbk_jump stride = sbk_jump_streams(view.generator, job->origin.id_stride);
    for (uint64_t slot = 0; slot < view.slots; slot++) {
        if (view.ids) {
            uint64_t id = sbk_start_id(view, job, slot);
            sbk_recurrence own = state;
            if (id != SBK_VACANT)
                sbk_jump_apply(view.generator, sbk_jump_streams(view.generator, id), &own);
            sbk_start_slot(view, view.generator, job, slot, own);
        } else {
            sbk_start_slot(view, view.generator, job, slot, state);
            sbk_jump_apply(view.generator, stride, &state);
        }
    }
    return 0;
}

int sbk_cpu_skip(const sbk_storage *storage, uint64_t words, void *queue) {
    (void)queue;
    sbk_view view = storage->view;
    if (view.generator == SBK_PHILOX) {
        for (uint64_t slot = 0; slot < view.slots; slot++) ((uint64_t *)view.states)[slot] += words;
        return 0;
    }
    sbk_jump jump = sbk_jump_words(view.generator, words);
    for (uint64_t slot = 0; slot < view.slots; slot++) {
        sbk_rng rng = sbk_load(view, view.generator, slot);
        sbk_jump_apply(view.generator, jump, &rng.state.recurrence);
        sbk_store(view, &rng);
    }
    return 0;
}
