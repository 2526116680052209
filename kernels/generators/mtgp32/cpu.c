/* MTGP32 on the CPU. */
#include "kernels/backends/cpu/packer.h"
#include "kernels/backends/cpu/scalar.h"
#include "kernels/backends/cpu/threads.h"
#include "kernels/generators/mtgp32/engines.h"
#include "kernels/generators/mtgp32/lane.h"
#include "kernels/generators/mtgp32/positions.h"

static const sbk_mtgp32_parameters standard_sets[SBK_MTGP32_STANDARD_SETS] = {
#include "kernels/generators/mtgp32/standard_sets.inc"
};

/* What the threads of one call share. Each takes a range of slots or lanes. */
typedef struct call {
    const sbk_storage *storage;
    const sbk_init_job *start;
    uint64_t skipped_words;
    const sbk_array_job *array;
    const sbk_fill_plan *plan; /* NULL in a draw */
} call;

static int share(sbk_cpu_work *work, const call *c, uint64_t lanes, uint64_t words_each) {
    uint64_t words = lanes * (SBK_MTGP32_TERMS + sbk_cpu_min(words_each, SBK_MTGP32_JUMP_COST));
    sbk_cpu_share(sbk_cpu_threads_for(c->storage->device, words), lanes, 1, work, c);
    return 0;
}

static void move_slots(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    sbk_mtgp32_workspace workspace = {0};
    for (uint64_t slot = begin; slot < end; slot++) {
        if (c->start) {
            sbk_mtgp32_start_slot(c->storage->view, c->start, slot, standard_sets, &workspace);
        } else {
            sbk_mtgp32_skip_slot(c->storage->view, slot, c->skipped_words, &workspace);
        }
    }
}

static int init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    sbk_start_control(storage->control, job);
    return share(move_slots, &(call){storage, .start = job}, storage->view.slots,
                 job->origin.offset | job->rounds * job->turn_words);
}

static int skip(const sbk_storage *storage, uint64_t words, void *queue) {
    (void)queue;
    return share(move_slots, &(call){storage, .skipped_words = words}, storage->view.slots, words);
}

/* The vector samplers take a turn's samples side by side, with word j of each in row j. */
static void write_turn(const sbk_array_job *job, const sbk_mtgp32_lane *lane, uint64_t turn,
                       const uint32_t *words, uint32_t count) {
    const sbk_sampler *sampler = &job->sampler;
    const uint32_t samples = count / sampler->words, values = samples * sampler->values;
    sbk_cpu_words rows;
    sbk_cpu_chosen_path()->split_samples(words, sampler->words, samples, &rows);
    union {
        uint32_t narrow[SBK_MTGP32_ROUND * SBK_MAX_SAMPLE_VALUES];
        uint64_t wide[SBK_MTGP32_ROUND * SBK_MAX_SAMPLE_VALUES];
    } made;
    uint64_t place = lane->first + turn * lane->turn_step;
    /* The samplers may write up to a whole group. */
    bool is_whole = samples % SBK_CPU_GROUP == 0 && lane->value_step == 1 && place < lane->end &&
                    values <= lane->end - place;
    void *out = is_whole ? (char *)job->out + place * sampler->value_bytes : (void *)&made;
    sbk_cpu_chosen_path()->samplers[sampler->id].many(
        &sampler->parameters, (uint32_t *)&rows, samples,
        &(sbk_cpu_target){
            .out = out, .pitch = values, .run = sampler->values, .values = sampler->values});
    for (uint32_t v = 0; !is_whole && v < values; v++, place += lane->value_step) {
        if (place < lane->end)
            sbk_cpu_put(job, place, sampler->value_bytes == 4 ? made.narrow[v] : made.wide[v]);
    }
}

static void write_accepted(const sbk_array_job *job, const sbk_mtgp32_lane *lane,
                           sbk_mtgp32_state *state, const sbk_cpu_weights *weights) {
    sbk_cpu_packer packer = {job,        weights, lane->first, lane->turn_step, lane->amount,
                             UINT32_MAX, 0};
    for (uint32_t patience = SBK_MTGP32_PATIENCE; packer.owed != 0 && patience != 0;
         patience = SBK_MTGP32_PATIENCE - packer.failures * job->sampler.words) {
        _Alignas(64) uint32_t words[SBK_CPU_STREAM_WORDS];
        uint32_t count = (uint32_t)sbk_cpu_min(sbk_cpu_words_wanted(&packer), patience);
        sbk_cpu_chosen_path()->mtgp32_words(state, count, words);
        sbk_cpu_pack(&packer, words, count);
    }
}

static void write_lanes(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    const sbk_view view = c->storage->view;
    sbk_control *control = c->storage->control;
    sbk_cpu_weights weights;
    sbk_cpu_prepare_weights(&weights, &c->array->sampler);
    for (uint64_t i = begin; i < end; i++) {
        sbk_mtgp32_lane lane = c->plan ? sbk_mtgp32_fill_lane(c->array, *c->plan, view.slots, i)
                                       : sbk_mtgp32_draw_lane(c->array, view.slots, i);
        bool keeps = c->plan && lane.ends_fill && c->plan->used_after != 0;
        bool is_vacant = sbk_is_vacant(view, lane.slot);
        if (keeps) control->unfinished_count = is_vacant ? 0 : SBK_MTGP32_ROUND;
        if (is_vacant) continue;

        sbk_mtgp32_state *state = sbk_mtgp32_slot(view, lane.slot);
        if (c->array->sampler.rejects) {
            write_accepted(c->array, &lane, state, &weights);
        } else {
            uint32_t passing[SBK_MTGP32_ROUND], *words = keeps ? control->unfinished : passing;
            for (uint64_t done = 0; done < lane.amount; done += SBK_MTGP32_ROUND) {
                uint32_t count = (uint32_t)sbk_cpu_min(lane.amount - done, SBK_MTGP32_ROUND);
                sbk_cpu_chosen_path()->mtgp32_words(state, count, words);
                write_turn(c->array, &lane, done / SBK_MTGP32_ROUND, words, count);
            }
        }
    }
}

static int draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    return share(write_lanes, &(call){storage, .array = job}, storage->view.slots, job->count);
}

static int fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    const uint64_t slots = storage->view.slots;
    sbk_control *control = storage->control;
    sbk_fill_plan plan = sbk_plan_fill(control->fill, job->sampler.tag, job->sampler.draw_values,
                                       sbk_mtgp32_turn_values(&job->sampler), job->count);
    if (plan.head != 0 && control->unfinished_count != 0) {
        sbk_mtgp32_lane head = sbk_mtgp32_head_lane(plan);
        write_turn(job, &head, 0, control->unfinished, SBK_MTGP32_ROUND);
    }
    control->fill = sbk_position_after(plan, job->sampler.tag, slots);
    return share(write_lanes, &(call){storage, .array = job, .plan = &plan},
                 sbk_cpu_min(slots, plan.turns), job->count / slots);
}

const sbk_engine sbk_cpu_mtgp32_engine = {.init = init, .skip = skip, .draw = draw, .fill = fill};
