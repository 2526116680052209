/* Draw and fill on the CPU where a turn is one draw that the other walks cannot make: one of a
 * function of an rng, or one with parameters of its own. */
#include "kernels/distributions/word_source.h"

#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/span.h"
#include "kernels/backends/cpu/threads.h"

/* Every slot gives this many draws before any gives more, so that writes stay on few pages. */
#define SWEEP_ROUNDS 256

/* A value takes at least as long as this many plain words. */
#define VALUE_COST 16

/* Fewer lanes go sooner one at a time. */
#define LANES_WORTH_A_SPAN 12

typedef struct call {
    sbk_view view;
    const sbk_array_job *job;
    sbk_rounds rounds;
    uint64_t first_slot;
} call;

static void write_draw(const call *c, sbk_rng *rng, uint64_t lane, uint64_t round) {
    const sbk_sampler *sampler = &c->job->sampler;
    const sbk_cpu_sampler *forms = &sbk_cpu_chosen_path()->samplers[sampler->id];
    const sbk_sampler_parameters *parameters = &sampler->parameters;
    const sbk_row row = sbk_row_of(&c->rounds, lane, round);
    sbk_sampler_parameters own;
    if (c->job->arguments) {
        sbk_request request = c->job->arguments->fixed;
        sbk_read_arguments(c->job->arguments, SBK_NUMBER_FIELDS, lane, round, &request);
        sbk_prepare_request(&request, &own);
        parameters = &own;
    }
    if (forms->from_rng) {
        forms->from_rng(parameters, rng, row);
        return;
    }
    sbk_sample sample = {.rejected = true};
    for (int attempt = 0; sample.rejected && attempt < SBK_MAX_ATTEMPTS; attempt++) {
        uint32_t words[SBK_MAX_SAMPLE_WORDS];
        sbk_take_any_words(rng, words, sampler->words);
        sample = forms->one(parameters, words);
    }
    sbk_put_count(row, 0, sample.value[0]);
}

static void walk_singly(const call *c, uint64_t begin, uint64_t end) {
    const uint64_t slots = c->view.slots, draws = c->rounds.draws;
    for (uint64_t first = 0; first * slots < draws; first += SWEEP_ROUNDS) {
        for (uint64_t lane = begin; lane < end; lane++) {
            uint64_t slot = sbk_cpu_wrapped(&c->view, c->first_slot + lane);
            if (sbk_is_vacant(c->view, slot)) continue;
            sbk_word_source source = sbk_open_words(c->view, slot);
            for (uint64_t round = first;
                 round < first + SWEEP_ROUNDS && round * slots + lane < draws; round++)
                write_draw(c, &source.rng, lane, round);
            sbk_close_words(c->view, &source);
        }
    }
}

static void walk_spans(const call *c, sbk_cpu_chain *chain, uint64_t begin, uint64_t end) {
    sbk_cpu_span span;
    span.view = &c->view, span.rounds = &c->rounds;
    for (span.round = 0; span.round * c->view.slots < c->rounds.draws; span.round++) {
        uint64_t last = sbk_cpu_min(end, c->rounds.draws - span.round * c->view.slots);
        for (span.first_lane = begin; span.first_lane < last; span.first_lane += SBK_CPU_SPAN) {
            span.first_slot = c->first_slot + span.first_lane;
            span.count = sbk_cpu_list_present(&c->view, span.first_slot,
                                              sbk_cpu_min(SBK_CPU_SPAN, last - span.first_lane),
                                              span.present);
            chain(&span, c->job);
        }
    }
}

static void walk_lanes(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    sbk_cpu_chain *chain = sbk_cpu_chain_for(c->job);
    if (chain && end - begin >= LANES_WORTH_A_SPAN &&
        SBK_ONLY(c->view.generator) & SBK_ALL_RNG_GENERATORS) {
        walk_spans(c, chain, begin, end);
    } else {
        walk_singly(c, begin, end);
    }
}

static int run(const sbk_storage *storage, const sbk_array_job *job, bool is_fill) {
    call c = {storage->view, job, sbk_rounds_of(storage, job, is_fill), 0};
    if (is_fill) {
        sbk_fill_plan plan = sbk_plan_draws(storage->control->fill, c.rounds.draws);
        storage->control->fill = sbk_position_after(plan, 0, c.view.slots);
        c.first_slot = plan.first_slot;
    }
    uint64_t cost = c.rounds.draws * c.rounds.values * VALUE_COST;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, cost),
                  sbk_cpu_min(c.view.slots, c.rounds.draws), 1, walk_lanes, &c);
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
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    for (uint64_t point = begin; point < end; point++)
        path->shape_normals(&job->sampler.parameters.multivariate_normal,
                            sbk_row_of(&rounds, point, 0));
}

static int shape_points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    (void)queue;
    uint64_t cost = job->count * job->sampler.values * VALUE_COST;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, cost), job->count, SBK_CPU_GROUP,
                  shape_some_points, job);
    return 0;
}

const sbk_engine sbk_cpu_slot_engine = {.draw = draw, .fill = fill, .points = shape_points};
