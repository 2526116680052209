/* Draw and fill on the CPU where a turn is one draw that the other walks cannot make: one of a
 * function of an rng, or one with parameters of its own. */
#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/span.h"
#include "kernels/backends/cpu/threads.h"

/* Fewer lanes go sooner one at a time. */
#define LANES_WORTH_A_SPAN 6

typedef struct call {
    sbk_view view;
    const sbk_array_job *job;
    sbk_rounds rounds;
    uint64_t first_slot, first_lane; /* the slot of lane 0, and the first lane to write */
    sbk_cpu_kept kept;
} call;

/* A block's lanes have slots that adjoin, and the same number of draws. So one ends where a fill
 * wraps round to slot 0, and where its last round stops. */
static void walk_singly(const call *c, uint64_t begin, uint64_t end) {
    if (begin == end) return;
    const uint64_t slots = c->view.slots, wrap = slots - c->first_slot;
    const uint64_t whole_rounds = c->rounds.draws / slots, in_last_round = c->rounds.draws % slots;
    const uint32_t run = c->rounds.is_fill ? c->rounds.values : 1;
    for (uint64_t stop; begin < end; begin = stop) {
        stop = begin < wrap ? sbk_cpu_min(wrap, end) : end;
        if (begin < in_last_round) stop = sbk_cpu_min(in_last_round, stop);
        const sbk_cpu_block block = {.view = &c->view,
                                     .job = c->job,
                                     .first = sbk_cpu_wrapped(&c->view, c->first_slot + begin),
                                     .slots = stop - begin,
                                     .values = (whole_rounds + (begin < in_last_round)) *
                                               c->rounds.values,
                                     .index = begin * run,
                                     .run = run};
        sbk_cpu_walk_whole_draws(&block, begin);
    }
}

static void walk_spans(const call *c, sbk_cpu_span_writer *writer, uint64_t begin, uint64_t end) {
    sbk_cpu_span span;
    span.view = &c->view, span.kept = c->kept, span.rounds = &c->rounds;
    for (span.round = 0; span.round * c->view.slots < c->rounds.draws; span.round++) {
        uint64_t last = sbk_cpu_min(end, c->rounds.draws - span.round * c->view.slots);
        for (span.first_lane = begin; span.first_lane < last; span.first_lane += SBK_CPU_SPAN) {
            span.first_slot = c->first_slot + span.first_lane;
            span.count = sbk_cpu_list_present(&c->view, span.first_slot,
                                              sbk_cpu_min(SBK_CPU_SPAN, last - span.first_lane),
                                              span.present);
            writer(&span, c->job);
        }
    }
}

static void walk_lanes(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    begin += c->first_lane, end += c->first_lane;
    sbk_cpu_span_writer *writer = sbk_cpu_span_writer_for(c->job);
    if (writer && end - begin >= LANES_WORTH_A_SPAN &&
        SBK_ONLY(c->view.generator) & SBK_ALL_RNG_GENERATORS) {
        walk_spans(c, writer, begin, end);
    } else {
        walk_singly(c, begin, end);
    }
}

static void share_lanes(const call *c, sbk_device device, uint64_t lanes) {
    const uint64_t values =
        sbk_cpu_min(c->rounds.draws, (c->rounds.draws / c->view.slots + 1) * lanes) *
        c->rounds.values;
    sbk_cpu_share(sbk_cpu_threads_for(device, sbk_cpu_cost_of(c->job, values)), lanes, 1,
                  walk_lanes, c);
}

void sbk_cpu_write_lanes(const sbk_storage *storage, const sbk_array_job *job, bool is_fill,
                         uint64_t first, uint64_t count) {
    const call c = {storage->view,
                    job,
                    sbk_rounds_of(storage, job, is_fill),
                    first == 0 ? 0 : storage->view.slots - first,
                    first,
                    {0}};
    share_lanes(&c, storage->device, count);
}

static int run(const sbk_storage *storage, const sbk_array_job *job, bool is_fill) {
    call c = {storage->view,
              job,
              sbk_rounds_of(storage, job, is_fill),
              0,
              0,
              sbk_cpu_kept_blocks_of(storage)};
    if (is_fill) {
        sbk_fill_plan plan = sbk_plan_draws(storage->control->fill, c.rounds.draws);
        storage->control->fill = sbk_position_after(plan, 0, c.view.slots);
        c.first_slot = plan.first_slot;
    }
    share_lanes(&c, storage->device, sbk_cpu_min(c.view.slots, c.rounds.draws));
    return 0;
}

static int draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    return run(storage, job, false);
}

static int fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    return run(storage, job, true);
}

static void shape_some_points(const void *context, uint64_t begin, uint64_t end) {
    const sbk_points_job *job = context;
    const sbk_rounds rounds = {
        job->out, job->count, job->count, job->sampler.values, job->sampler.value_bytes, false};
    sbk_cpu_chosen_path()->shape_normals(&job->sampler.parameters.multivariate_normal,
                                         sbk_row_of(&rounds, begin, 0), end - begin,
                                         rounds.value_bytes);
}

static int shape_points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    (void)queue;
    uint64_t cost = SBK_CPU_VALUE_COST * job->count * job->sampler.values;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, cost), job->count, SBK_CPU_GROUP,
                  shape_some_points, job);
    return 0;
}

const sbk_engine sbk_cpu_slot_engine = {.draw = draw, .fill = fill, .points = shape_points};
