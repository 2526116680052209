/* Draw and fill on the CPU with the samplers that are functions of an rng. */
#include "kernels/distributions/word_source.h"

#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/path.h"
#include "kernels/backends/cpu/threads.h"

/* Every slot gives this many draws before any gives more, so that writes stay on few pages. */
#define SWEEP_ROUNDS 256

/* A value takes at least as long as this many plain words. */
#define VALUE_COST 32

/* Both calls are rounds of one draw from each lane, and lane i is slot first_slot + i. */
typedef struct call {
    sbk_view view;
    const sbk_array_job *job;
    uint64_t first_slot, draws;
    bool is_fill;
} call;

static void walk_lane(const call *c, uint64_t lane, uint64_t first_round) {
    const sbk_sampler *sampler = &c->job->sampler;
    const sbk_cpu_sampler *forms = &sbk_cpu_chosen_path()->samplers[sampler->id];
    uint64_t slots = c->view.slots, slot = (c->first_slot + lane) % slots;
    if (sbk_is_vacant(c->view, slot)) return;
    sbk_word_source source = sbk_open_words(c->view, slot);
    for (uint64_t round = first_round;
         round < first_round + SWEEP_ROUNDS && round * slots + lane < c->draws; round++) {
        uint64_t place =
            round * slots * sampler->values + lane * (c->is_fill ? sampler->values : 1);
        forms->from_rng(&sampler->parameters, &source.rng,
                        (char *)c->job->out + place * sampler->value_bytes, c->is_fill ? 1 : slots);
    }
    sbk_close_words(c->view, &source);
}

static void walk_lanes(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    for (uint64_t round = 0; round * c->view.slots < c->draws; round += SWEEP_ROUNDS) {
        for (uint64_t lane = begin; lane < end; lane++) walk_lane(c, lane, round);
    }
}

static int run(const sbk_storage *storage, const call *c) {
    uint64_t cost = c->draws * c->job->sampler.values * VALUE_COST;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, cost), sbk_cpu_min(c->view.slots, c->draws),
                  1, walk_lanes, c);
    return 0;
}

static int draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    uint64_t draws = job->count / job->sampler.values * storage->view.slots;
    return run(storage, &(call){storage->view, job, 0, draws, false});
}

static int fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    const sbk_sampler *sampler = &job->sampler;
    sbk_fill_position *position = &storage->control->fill;
    sbk_fill_plan plan =
        sbk_plan_fill(*position, sampler->tag, sampler->values, sampler->values, job->count);
    *position = sbk_position_after(plan, sampler->tag, storage->view.slots);
    return run(storage, &(call){storage->view, job, plan.first_slot, plan.turns, true});
}

const sbk_engine sbk_cpu_rng_sampler_engine = {.draw = draw, .fill = fill};
