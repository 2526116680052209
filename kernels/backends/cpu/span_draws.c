/* The draws of a span. Those of several values restate the inline calls, a step at a time. */
#include "kernels/backends/cpu/span.h"

#include <string.h>

/* From one lane's draw to the next one's. */
static size_t lane_bytes_of(const sbk_cpu_span *span) {
    return (size_t)span->rounds->value_bytes * (span->rounds->is_fill ? span->rounds->values : 1);
}

/* Runs its body with `lane` and `row` for each lane that has a stream. */
#define FOR_EACH_ROW(span, body)                                                                   \
    do {                                                                                           \
        const sbk_row first = sbk_row_of((span)->rounds, (span)->first_lane, (span)->round);       \
        const size_t lane_bytes = lane_bytes_of(span);                                             \
        for (size_t i = 0, count = (span)->count; i < count; i++) {                                \
            const size_t lane = (span)->present[i];                                                \
            const sbk_row row = {(char *)first.out + lane * lane_bytes, first.stride,              \
                                 first.is_wide};                                                   \
            body;                                                                                  \
        }                                                                                          \
    } while (0)

static sbk_sampler step_sampler(uint32_t id, uint32_t value_bytes, uint32_t words,
                                uint32_t values) {
    return (sbk_sampler){id, 0, value_bytes, words, 1, values, .rejects = values == 1};
}

/* Writes each lane's value `from` of its last sample as value `to` of its draw. */
static void put_values(const sbk_cpu_span *span, size_t from, uint64_t to) {
    const sbk_rounds *rounds = span->rounds;
    const uint64_t *restrict values = span->values[from];
    if (span->count == 0 || !sbk_cpu_adjoin(span->present, span->count) ||
        lane_bytes_of(span) != rounds->value_bytes) {
        FOR_EACH_ROW(span, sbk_put_count(row, to, values[lane]));
        return;
    }
    const size_t first = span->present[0], count = span->count;
    const sbk_row row = sbk_row_of(rounds, span->first_lane + first, span->round);
    if (row.is_wide) {
        memcpy((uint64_t *)row.out + to * row.stride, values + first, count * sizeof *values);
    } else {
        uint32_t *out = (uint32_t *)row.out + to * row.stride;
        for (size_t i = 0; i < count; i++) out[i] = (uint32_t)values[first + i];
    }
}

static void one_sample(sbk_cpu_span *span, const sbk_array_job *job) {
    sbk_cpu_step(span, &job->sampler, job->arguments, span->first_lane);
    for (uint32_t v = 0; v < job->sampler.values; v++) put_values(span, v, v);
}

/* For a trial whose first word equals the chance's leading digits. */
static __attribute__((cold)) bool break_tie(const sbk_cpu_span *span, size_t lane, double rest) {
    sbk_origin origin;
    const uint64_t slot = sbk_cpu_wrapped(span->view, span->first_slot + lane);
    const sbk_view view = sbk_cpu_view_for_slot(span->view, slot, &origin);
    sbk_rng rng = sbk_load(view, view.generator, slot);
    const bool succeeds = rest > 0 && sbk_succeeds(&rng, rest);
    sbk_store(view, &rng);
    return succeeds;
}

static void trials(sbk_cpu_span *span, const sbk_array_job *job) {
    sbk_sampler word = step_sampler(SBK_SAMPLER_bits_u32, sizeof(uint32_t), 1, 1);
    word.rejects = false;
    sbk_cpu_step(span, &word, NULL, 0);
    const sbk_parameter_array chances =
        job->arguments
            ? job->arguments->fields[SBK_FIELD_A].array
            : (sbk_parameter_array){&job->sampler.parameters.bernoulli, 0, 0, SBK_F64, 0};
    for (size_t i = 0, count = span->count; i < count; i++) {
        const size_t lane = span->present[i];
        const double digits =
            0x1p32 * sbk_real_element(&chances, sbk_element_index(&chances, span->first_lane + lane,
                                                                  span->round));
        const int64_t leading = (int64_t)digits, drawn = (int64_t)span->values[0][lane];
        span->values[0][lane] =
            drawn != leading ? drawn < leading : break_tie(span, lane, digits - (double)leading);
    }
    put_values(span, 0, 0);
}

static void shaped_normals(sbk_cpu_span *span, const sbk_array_job *job) {
    const uint32_t bytes = job->sampler.value_bytes, values = job->sampler.values;
    sbk_sampler normal = step_sampler(bytes == 4 ? SBK_SAMPLER_normal_f32 : SBK_SAMPLER_normal_f64,
                                      bytes, bytes / 2, 2);
    normal.parameters.normal = sbk_plan_normal(0, 1);
    for (uint32_t v = 0; v < values; v++) {
        if (v % 2 == 0) sbk_cpu_step(span, &normal, NULL, 0);
        put_values(span, v % 2, v);
    }
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    for (size_t i = 0, run; i < span->count; i += run) {
        for (run = 1; i + run < span->count && sbk_cpu_adjoin(span->present + i, run + 1);) run++;
        path->shape_normals(
            &job->sampler.parameters.multivariate_normal,
            sbk_row_of(span->rounds, span->first_lane + span->present[i], span->round), run,
            lane_bytes_of(span));
    }
}

static void dirichlet(sbk_cpu_span *span, const sbk_array_job *job) {
    const uint32_t last = job->sampler.values - 1;
    sbk_sampler odds = step_sampler(SBK_SAMPLER_beta_f64, sizeof(double), 8, 1);
    double left[SBK_CPU_SPAN];
    for (size_t lane = 0; lane < SBK_CPU_SPAN; lane++) left[lane] = 1;
    for (uint32_t v = 0; v < last; v++) {
        odds.parameters.beta = sbk_plan_category(job->sampler.parameters.dirichlet, v);
        sbk_cpu_step(span, &odds, NULL, 0);
        FOR_EACH_ROW(span, left[lane] = sbk_put_share(row, v, left[lane],
                                                      sbk_f64_of_pattern(span->values[0][lane])));
    }
    FOR_EACH_ROW(span, sbk_put_real(row, last, sbk_held_positive(left[lane], row.is_wide)));
}

/* A multinomial's trials, or an urn's sample. */
static void counts_by_category(sbk_cpu_span *span, const sbk_array_job *job) {
    const bool is_urn = job->sampler.id == SBK_SAMPLER_multivariate_hypergeometric;
    sbk_handout p = job->sampler.parameters.multinomial;
    if (job->arguments) p.table = job->arguments->fixed.table;
    const sbk_sampler counts = step_sampler(
        is_urn ? SBK_SAMPLER_hypergeometric_u64 : SBK_SAMPLER_poisson_u64, sizeof(uint64_t), 4, 1);
    const sbk_parameter_array *wholes =
        job->arguments ? &job->arguments->fields[SBK_FIELD_N].array : NULL;
    uint64_t left[SBK_CPU_SPAN];
    for (size_t i = 0; i < span->count; i++) {
        size_t lane = span->present[i];
        left[lane] =
            wholes ? sbk_integer_element(
                         wholes, sbk_element_index(wholes, span->first_lane + lane, span->round))
                   : p.whole;
    }
    sbk_arguments arguments = {
        .fixed = {.kind = is_urn ? SBK_DIST_HYPERGEOMETRIC : SBK_DIST_BINOMIAL, .type = SBK_U64}};
    arguments.fields[SBK_FIELD_N] = (sbk_varying){sbk_each(left, SBK_U64), 0, SBK_MAX_TRIALS};
    for (uint64_t v = 0; v + 1 < p.table.first; v++) {
        bool is_of_rest = false;
        if (is_urn) {
            arguments.fixed.i = (int64_t)sbk_whole_entry(p.table, 2 * v);
            arguments.fixed.j = (int64_t)sbk_whole_entry(p.table, 2 * v + 1);
        } else {
            arguments.fixed.a = sbk_lesser_chance(p.table, v, &is_of_rest);
        }
        sbk_cpu_step(span, &counts, &arguments, 0);
        FOR_EACH_ROW(span, left[lane] =
                               sbk_put_part(row, v, left[lane], span->values[0][lane], is_of_rest));
    }
    FOR_EACH_ROW(span, sbk_put_count(row, p.table.first - 1, left[lane]));
}

sbk_cpu_span_writer *sbk_cpu_span_writer_for(const sbk_array_job *job) {
    switch (job->sampler.id) {
    case SBK_SAMPLER_multivariate_normal:
        return shaped_normals;
    case SBK_SAMPLER_bernoulli:
        return trials;
    case SBK_SAMPLER_dirichlet:
        return dirichlet;
    case SBK_SAMPLER_multinomial:
    case SBK_SAMPLER_multivariate_hypergeometric:
        return counts_by_category;
    default:
        return job->sampler.words != 0 ? one_sample : NULL;
    }
}
