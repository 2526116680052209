/* Draw and fill on the CPU: cuts them into blocks, and those among threads. */
#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/scalar.h"
#include "kernels/backends/cpu/threads.h"

/* A thread jumps into the middle of the streams only to take this many words from each. */
#define WORDS_WORTH_SHARING 1024

/* A rejection sampler makes fewer values sooner one at a time. Vectors pay later where an attempt
 * is short, or where they need weights. */
static uint64_t values_worth_vectors(const sbk_sampler *sampler) {
    const bool is_count =
        sampler->id == SBK_SAMPLER_poisson_u32 || sampler->id == SBK_SAMPLER_poisson_u64;
    return sampler->words < 4 || is_count ? 16 : 5;
}

/* Whether a block would leave vectors nearly empty, with too few words to cut into stretches. */
static bool is_tiny(const sbk_cpu_block *block) {
    uint64_t words = block->slots * sbk_cpu_words_of(&block->job->sampler, block->values);
    return words <= 16 ||
           (!sbk_is_counter(block->view->generator) && block->slots <= 2 && words < 1024);
}

static void walk_slots(const void *context, uint64_t begin, uint64_t end) {
    sbk_cpu_block block = sbk_cpu_some_slots(*(const sbk_cpu_block *)context, begin, end);
    bool rejects = block.job->sampler.rejects;
    if (rejects ? block.slots * block.values < values_worth_vectors(&block.job->sampler)
                : is_tiny(&block)) {
        sbk_cpu_walk_scalars(&block);
    } else if (!rejects) {
        sbk_cpu_walk_vectors(&block);
    } else if (block.slots < SBK_CPU_GROUP / 2 && block.values > block.slots) {
        sbk_cpu_walk_streams(&block);
    } else {
        sbk_cpu_walk_with_retries(&block);
    }
}

static void walk_values(const void *context, uint64_t begin, uint64_t end) {
    sbk_cpu_block block = sbk_cpu_some_values(*(const sbk_cpu_block *)context, begin, end);
    block.is_shared = true, block.ahead = sbk_cpu_words_of(&block.job->sampler, begin);
    sbk_cpu_walk_vectors(&block);
}

/* Threads share the slots if there are enough, and otherwise the length of the streams. */
void sbk_cpu_write_block(const sbk_storage *storage, const sbk_cpu_block *given) {
    sbk_cpu_block with_kept = *given, *const block = &with_kept;
    if (block->slots >= SBK_CPU_GROUP) block->kept = sbk_cpu_kept_blocks_of(storage);
    const sbk_sampler *sampler = &block->job->sampler;
    uint64_t slots = block->slots, words = sbk_cpu_words_of(sampler, block->values);
    uint64_t threads =
        sbk_cpu_threads_for(storage->device, slots * sbk_cpu_cost_of(block->job, block->values));
    bool is_wide = slots >= threads * SBK_CPU_TILE;
    if (threads > 1 && !is_wide && !sampler->rejects && slots == storage->view.slots &&
        words >= threads * WORDS_WORTH_SHARING) {
        uint64_t turn = sbk_turn_samples(storage->view.generator, sampler);
        sbk_cpu_share((uint32_t)threads, block->values, turn * sampler->values, walk_values, block);
        sbk_cpu_skip(storage, words, NULL);
    } else {
        uint64_t grain = slots >= threads * SBK_CPU_GROUP ? SBK_CPU_GROUP : 1;
        sbk_cpu_share((uint32_t)threads, slots, grain, walk_slots, block);
    }
}

int sbk_cpu_draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    const sbk_view *view = &storage->view;
    sbk_cpu_block block = {view, job, .slots = view->slots, .values = job->count, .run = 1};
    /* One slot's values adjoin whatever the run, and Philox writes whole turns fastest. */
    if (view->slots == 1) {
        block.run = sbk_turn_samples(view->generator, &job->sampler) * job->sampler.values;
    }
    sbk_cpu_write_block(storage, &block);
    return 0;
}

/* Writes values `begin` up to `end` of the turn that the bank keeps, from `index` on. */
static void put_kept_values(const sbk_storage *storage, const sbk_array_job *job, uint32_t begin,
                            uint32_t end, uint64_t index) {
    const sbk_sampler *sampler = &job->sampler;
    for (uint32_t value = begin; value < end && storage->control->unfinished_count != 0; value++) {
        size_t first_word = (size_t)(value / sampler->values) * sampler->words;
        sbk_sample sample = sbk_cpu_sample(sampler, storage->view.generator,
                                           storage->control->unfinished + first_word);
        sbk_cpu_put(job, index++, sample.value[value % sampler->values]);
    }
}

/* Takes a slot's turn, and keeps its outputs in the bank. */
static void keep_turn(const sbk_storage *storage, const sbk_sampler *sampler, uint64_t slot) {
    sbk_view view = storage->view;
    sbk_control *control = storage->control;
    control->unfinished_count = 0;
    if (sbk_is_vacant(view, slot)) return;
    sbk_rng rng = sbk_load(view, view.generator, slot);
    for (uint32_t i = 0; i < sbk_turn_samples(view.generator, sampler); i++) {
        sbk_cpu_next_sample(sampler, &rng, control->unfinished + control->unfinished_count);
        control->unfinished_count += sampler->words;
    }
    sbk_store(view, &rng);
}

/* Between a turn that may lose its first values and one that may stay unfinished, a fill is at most
 * three blocks: the rest of a round of the slots, whole rounds, and the start of another. */
int sbk_cpu_fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    const sbk_view *view = &storage->view;
    const sbk_sampler *sampler = &job->sampler;
    uint32_t run = sbk_turn_samples(view->generator, sampler) * sampler->values;
    sbk_fill_plan plan =
        sbk_plan_fill(storage->control->fill, sampler->tag, sampler->draw_values, run, job->count);
    put_kept_values(storage, job, plan.head_start, plan.head_start + plan.head, 0);

    uint32_t dropped = plan.shift < 0 ? (uint32_t)-plan.shift : 0;
    for (uint64_t index = plan.head, slot = plan.first_slot; index < job->count; dropped = 0) {
        uint64_t turns = (job->count - index) / run, slots = 1;
        if (dropped != 0 || turns == 0) {
            uint32_t values = (uint32_t)sbk_cpu_min(run - dropped, job->count - index);
            keep_turn(storage, sampler, slot);
            put_kept_values(storage, job, dropped, dropped + values, index);
            index += values;
        } else {
            slots = sbk_cpu_min(turns, view->slots - slot);
            uint64_t values = (slots == view->slots ? turns / slots : 1) * run;
            sbk_cpu_write_block(
                storage, &(sbk_cpu_block){view, job, slot, slots, values, index, .run = run});
            index += slots * values;
        }
        slot = (slot + slots) % view->slots;
    }
    storage->control->fill = sbk_position_after(plan, sampler->tag, view->slots);
    return 0;
}
