/* Draw and fill on the CPU. */
#include "kernels/cpu/engines.h"
#include "kernels/cpu/scalar.h"

#include <seedbank/rng.h>

/* Leaves the accepted attempt's outputs in `outputs`. */
static sbk_sample next_sample(const sbk_sampler *sampler, sbk_rng *rng, uint32_t *outputs) {
    sbk_sample sample = {{0}, false};
    do {
        for (uint32_t i = 0; i < sampler->words; i++) outputs[i] = sbk_output(rng);
        sample = sbk_cpu_sample(sampler, rng->generator, outputs);
    } while (sample.rejected);
    return sample;
}

int sbk_cpu_draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    sbk_view view = storage->view;
    for (uint64_t slot = 0; slot < view.slots; slot++) {
        if (sbk_is_vacant(view, slot)) continue;
        sbk_rng rng = sbk_load(view, view.generator, slot);
        for (uint64_t row = 0; row < job->count;) {
            uint32_t outputs[SBK_MAX_SAMPLE_WORDS];
            sbk_sample sample = next_sample(&job->sampler, &rng, outputs);
            for (uint32_t v = 0; v < job->sampler.values && row < job->count; v++, row++) {
                sbk_cpu_put(job, row * view.slots + slot, sample.value[v]);
            }
        }
        sbk_store(view, &rng);
    }
    return 0;
}

int sbk_cpu_fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    sbk_view view = storage->view;
    sbk_control *control = storage->control;
    const sbk_sampler *sampler = &job->sampler;
    uint32_t samples = SBK_TURN_SAMPLES(view.generator, sampler->values, sampler->flags);
    sbk_fill_plan plan =
        sbk_plan_fill(control->fill, sampler->tag, samples * sampler->values, job->count);

    for (uint32_t i = 0; i < plan.head && control->unfinished_count != 0; i++) {
        uint32_t value = plan.head_start + i;
        const uint32_t *outputs =
            &control->unfinished[(size_t)(value / sampler->values) * sampler->words];
        sbk_cpu_put(
            job, i,
            sbk_cpu_sample(sampler, view.generator, outputs).value[value % sampler->values]);
    }

    uint64_t slot = plan.first_slot;
    for (uint64_t turn = 0; turn < plan.turns;
         turn++, slot = slot + 1 == view.slots ? 0 : slot + 1) {
        control->unfinished_count = sbk_is_vacant(view, slot) ? 0 : samples * sampler->words;
        if (control->unfinished_count == 0) continue;
        sbk_rng rng = sbk_load(view, view.generator, slot);
        uint64_t index = turn * samples * sampler->values + (uint64_t)(int64_t)plan.shift;
        for (uint32_t s = 0; s < samples; s++) {
            sbk_sample sample =
                next_sample(sampler, &rng, &control->unfinished[(size_t)s * sampler->words]);
            for (uint32_t v = 0; v < sampler->values && v < SBK_MAX_SAMPLE_VALUES; v++, index++) {
                if (index < job->count) sbk_cpu_put(job, index, sample.value[v]);
            }
        }
        sbk_store(view, &rng);
    }
    control->fill = sbk_position_after(plan, sampler->tag, view.slots);
    return 0;
}
