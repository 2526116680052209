/* MTGP32 on the CPU. */
#include "kernels/cpu/scalar.h"
#include "kernels/mtgp32/lane.h"
#include "kernels/mtgp32/positions.h"

static const sbk_mtgp32_parameters standard_sets[SBK_MTGP32_STANDARD_SETS] = {
#include "kernels/mtgp32/standard_sets.inc"
};

static int init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    sbk_mtgp32_workspace workspace = {0};
    sbk_start_control(storage->control, job);
    for (uint64_t slot = 0; slot < storage->view.slots; slot++)
        sbk_mtgp32_start_slot(storage->view, job, slot, standard_sets, &workspace);
    return 0;
}

static int skip(const sbk_storage *storage, uint64_t words, void *queue) {
    (void)queue;
    sbk_mtgp32_workspace workspace = {0};
    for (uint64_t slot = 0; slot < storage->view.slots; slot++)
        sbk_mtgp32_skip_slot(storage->view, slot, words, &workspace);
    return 0;
}

static void write_turn(const sbk_array_job *job, const sbk_mtgp32_lane *lane, uint64_t turn,
                       const uint32_t *words, uint32_t count) {
    const sbk_sampler *sampler = &job->sampler;
    uint64_t place = lane->first + turn * lane->turn_step;
    for (uint32_t k = 0; k < count; k += sampler->words) {
        sbk_sample sample = sbk_cpu_sample(sampler, SBK_MTGP32, words + k);
        for (uint32_t v = 0; v < sampler->values && v < SBK_MAX_SAMPLE_VALUES; v++) {
            if (place < lane->end) sbk_cpu_put(job, place, sample.value[v]);
            place += lane->value_step;
        }
    }
}

static void write_accepted(const sbk_array_job *job, const sbk_mtgp32_lane *lane, sbk_mtgp32 *rng) {
    uint32_t wasted = 0;
    for (uint64_t turn = 0; turn < lane->amount && wasted < SBK_MTGP32_PATIENCE;) {
        uint32_t words[SBK_MAX_SAMPLE_WORDS];
        sbk_mtgp32_words(rng, words, job->sampler.words);
        sbk_sample sample = sbk_cpu_sample(&job->sampler, SBK_MTGP32, words);
        wasted = sample.rejected ? wasted + job->sampler.words : 0;
        if (!sample.rejected)
            sbk_cpu_put(job, lane->first + turn++ * lane->turn_step, sample.value[0]);
    }
}

/* Leaves the last turn's words in `words`, unless the sampler rejects. */
static void write_lane(sbk_view view, const sbk_array_job *job, const sbk_mtgp32_lane *lane,
                       uint32_t *words) {
    if (sbk_is_vacant(view, lane->slot)) return;
    sbk_mtgp32_memory memory = {0};
    sbk_mtgp32 rng = sbk_mtgp32_load(view, lane->slot, &memory);
    if (job->sampler.flags & SBK_REJECTS) {
        write_accepted(job, lane, &rng);
    } else {
        for (uint64_t done = 0; done < lane->amount; done += SBK_MTGP32_ROUND) {
            uint64_t left = lane->amount - done;
            uint32_t count = left < SBK_MTGP32_ROUND ? (uint32_t)left : SBK_MTGP32_ROUND;
            sbk_mtgp32_words(&rng, words, count);
            write_turn(job, lane, done / SBK_MTGP32_ROUND, words, count);
        }
    }
    sbk_mtgp32_store(view, &rng);
}

static int draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    uint32_t words[SBK_MTGP32_ROUND];
    for (uint64_t slot = 0; slot < storage->view.slots; slot++) {
        sbk_mtgp32_lane lane = sbk_mtgp32_draw_lane(job, storage->view.slots, slot);
        write_lane(storage->view, job, &lane, words);
    }
    return 0;
}

static int fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    sbk_view view = storage->view;
    sbk_control *control = storage->control;
    sbk_fill_plan plan = sbk_plan_fill(control->fill, job->sampler.tag,
                                       sbk_mtgp32_turn_values(&job->sampler), job->count);
    if (plan.head != 0 && control->unfinished_count != 0) {
        sbk_mtgp32_lane head = sbk_mtgp32_head_lane(plan);
        write_turn(job, &head, 0, control->unfinished, SBK_MTGP32_ROUND);
    }
    uint32_t words[SBK_MTGP32_ROUND];
    for (uint64_t i = 0; i < view.slots && i < plan.turns; i++) {
        sbk_mtgp32_lane lane = sbk_mtgp32_fill_lane(job, plan, view.slots, i);
        bool keeps = lane.ends_fill && plan.used_after != 0;
        write_lane(view, job, &lane, keeps ? control->unfinished : words);
        if (keeps)
            control->unfinished_count = sbk_is_vacant(view, lane.slot) ? 0 : SBK_MTGP32_ROUND;
    }
    control->fill = sbk_position_after(plan, job->sampler.tag, view.slots);
    return 0;
}

const sbk_engine sbk_cpu_mtgp32_engine = {.init = init, .skip = skip, .draw = draw, .fill = fill};
