/* Init and skip on the CPU. */
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/lanes.h"
#include "kernels/backends/cpu/threads.h"
#include "kernels/backends/start.h"

typedef struct init_work {
    sbk_view view;
    const sbk_init_job *job;
    sbk_recurrence first_stream;
    bool as_curand_structs;
} init_work;

typedef struct skip_work {
    sbk_view view;
    sbk_cpu_move move;
} skip_work;

static void share_slots(const sbk_storage *storage, sbk_cpu_work *work, const void *context) {
    uint64_t slots = storage->view.slots;
    /* A jump takes about as long as this many words. */
    uint64_t cost = sbk_is_counter(storage->view.generator) ? 1 : 32;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, slots * cost), slots, SBK_CPU_TILE, work,
                  context);
}

static void init_counters(const void *context, uint64_t begin, uint64_t end) {
    const init_work *work = context;
    const sbk_view view = work->view;
    const sbk_init_job job = *work->job;
    for (uint64_t slot = begin; slot < end; slot++) {
        if (view.ids) sbk_start_id(view, &job, slot);
        ((uint64_t *)view.states)[slot] = sbk_start_position(&job, slot);
    }
}

static void init_counter_structs(const void *context, uint64_t begin, uint64_t end) {
    const init_work *work = context;
    for (uint64_t slot = begin; slot < end; slot++) {
        uint32_t *words = (uint32_t *)work->view.states + slot * SBK_CURAND_COUNTER_WORDS;
        sbk_start_counter_struct(work->view, work->job, slot, words);
    }
}

static void store_structs(sbk_view view, uint64_t first, const sbk_cpu_lanes *lanes) {
    sbk_view tile = view;
    tile.slots = lanes->count, tile.states = lanes->states, tile.pitch = lanes->pitch;
    uint32_t *words = (uint32_t *)view.states + first * SBK_CURAND_RECURRENCE_WORDS;
    for (uint64_t i = 0; i < tile.slots; i++, words += SBK_CURAND_RECURRENCE_WORDS) {
        sbk_recurrence_as_curand(view.generator, sbk_load(tile, view.generator, i).state.recurrence,
                                 words);
    }
}

/* Puts a tile's lanes at the start of the streams of slots `first` onwards. Lanes jump from the
 * least of their ids, so that ids that lie close together take few digits. */
static sbk_cpu_lanes start_tile(const init_work *work, sbk_cpu_tile *tile, uint64_t first,
                                uint32_t count) {
    sbk_view view = work->view;
    uint64_t distances[SBK_CPU_TILE], least = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        distances[i] = view.ids ? sbk_start_id(view, work->job, first + i)
                                : (first + i) * work->job->origin.id_stride;
        least = sbk_cpu_min(least, distances[i]);
    }
    for (size_t i = 0; i < count; i++) {
        distances[i] = sbk_is_vacant(view, first + i) ? 0 : distances[i] - least;
    }

    sbk_recurrence state = work->first_stream;
    sbk_cpu_lanes one = {view.generator, 1, state.word, 1, NULL, {0}, NULL, {0}};
    sbk_cpu_lanes lanes = sbk_cpu_load_tile(tile, &one);
    if (!view.ids || least != SBK_VACANT) {
        sbk_jump jump = sbk_cpu_jump_over(view.generator, SBK_CPU_STREAMS, least);
        sbk_cpu_chosen_path()->jump_all(&lanes, &jump);
    }
    lanes = sbk_cpu_repeat_tile(tile, lanes, count);
    sbk_cpu_move_each(&lanes, SBK_CPU_STREAMS, distances);
    return lanes;
}

/* With strided ids, each tile is one jump away from the one before. */
static void init_recurrence(const void *context, uint64_t begin, uint64_t end) {
    const init_work *work = context;
    sbk_view view = work->view;
    sbk_jump stride = sbk_cpu_jump_over(view.generator, SBK_CPU_STREAMS,
                                        SBK_CPU_TILE * work->job->origin.id_stride);
    sbk_cpu_tile tile;
    sbk_cpu_lanes lanes;
    for (uint64_t first = begin; first < end; first += SBK_CPU_TILE) {
        uint32_t count = (uint32_t)sbk_cpu_min(SBK_CPU_TILE, end - first);
        if (view.ids || first == begin) {
            lanes = start_tile(work, &tile, first, count);
        } else {
            lanes.count = count;
            sbk_cpu_chosen_path()->jump_all(&lanes, &stride);
        }
        if (work->as_curand_structs) {
            store_structs(view, first, &lanes);
        } else {
            sbk_cpu_lanes slots = sbk_cpu_bank_lanes(&view, first, count);
            sbk_cpu_copy_states(&slots, &lanes);
        }
    }
    for (uint64_t slot = begin; slot < sbk_cpu_min(end, work->job->next_slot); slot++) {
        sbk_start_slot(view, view.generator, work->job, slot,
                       sbk_load(view, view.generator, slot).state.recurrence);
    }
}

int sbk_cpu_init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    init_work work = {storage->view, job, {{0}}, storage->generator->is_curand_struct};
    sbk_start_control(storage->control, job);
    if (sbk_is_counter(work.view.generator)) {
        share_slots(storage, work.as_curand_structs ? init_counter_structs : init_counters, &work);
    } else {
        work.first_stream = sbk_start_recurrence(work.view.generator, job);
        share_slots(storage, init_recurrence, &work);
    }
    return 0;
}

static void skip_slots(const void *context, uint64_t begin, uint64_t end) {
    const skip_work *work = context;
    for (uint64_t first = begin; first < end; first += SBK_CPU_TILE) {
        sbk_cpu_lanes slots =
            sbk_cpu_bank_lanes(&work->view, first, sbk_cpu_min(SBK_CPU_TILE, end - first));
        if (slots.count % SBK_CPU_GROUP == 0) {
            sbk_cpu_move_all(&slots, &work->move);
        } else {
            sbk_cpu_tile tile;
            sbk_cpu_lanes copy = sbk_cpu_load_tile(&tile, &slots);
            sbk_cpu_move_all(&copy, &work->move);
            sbk_cpu_copy_states(&slots, &copy);
        }
    }
}

int sbk_cpu_skip(const sbk_storage *storage, uint64_t words, void *queue) {
    (void)queue;
    skip_work work = {storage->view, sbk_cpu_move_of(storage->view.generator, words)};
    share_slots(storage, skip_slots, &work);
    return 0;
}
