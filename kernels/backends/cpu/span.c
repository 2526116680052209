#include "kernels/backends/cpu/span.h"

#include "kernels/backends/cpu/lanes.h"

#include <string.h>

typedef struct step {
    sbk_cpu_tile tile;
    sbk_cpu_words words;
    sbk_cpu_columns columns;
    /* Of a group. */
    _Alignas(64) uint64_t values[2][SBK_CPU_GROUP];
    const sbk_cpu_path *path;
    const sbk_sampler *sampler;
    const sbk_arguments *arguments;
} step;

static uint64_t judge_alike(step *s, const uint32_t *words, size_t lanes) {
    const sbk_sampler *sampler = s->sampler;
    const sbk_cpu_sampler *forms = &s->path->samplers[sampler->id];
    _Alignas(64) uint32_t narrow[2][SBK_CPU_GROUP];
    void *made = sampler->value_bytes == sizeof(uint32_t) ? (void *)narrow : s->values;
    uint64_t refused = 0;
    if (sampler->rejects) {
        refused = forms->attempt(&sampler->parameters, NULL, words, (uint32_t)lanes, made);
    } else {
        forms->many(&sampler->parameters, words, (uint32_t)lanes,
                    &(sbk_cpu_target){made, SBK_CPU_GROUP, 1, sampler->values, 0});
    }
    for (size_t v = 0; made == narrow && v < sampler->values; v++) {
        for (size_t lane = 0; lane < lanes; lane++) s->values[v][lane] = narrow[v][lane];
    }
    return refused;
}

/* The scalar sampler decides what a vector form leaves, and says what a last attempt gives. */
static uint64_t judge_each(step *s, const uint32_t *words, size_t lanes, bool is_last) {
    sbk_request request = s->arguments->fixed;
    sbk_cpu_each_form *form =
        s->path->each_forms[request.kind][s->sampler->value_bytes == sizeof(uint64_t)];
    sbk_cpu_verdicts all = {0, UINT64_MAX};
    if (form && !is_last) all = form(&s->columns, words, lanes, s->values[0]);
    uint64_t unsure = all.unsure & sbk_cpu_first_lanes(lanes), refused = all.refused & ~unsure;
    for (; unsure != 0; unsure &= unsure - 1) {
        size_t lane = sbk_lowest_bit_u64(unsure);
        sbk_sampler_parameters parameters;
        sbk_cpu_take_lane(&request, &s->columns, lane);
        sbk_prepare_request(&request, &parameters);
        uint32_t own[SBK_MAX_SAMPLE_WORDS];
        for (size_t k = 0; k < s->sampler->words; k++) own[k] = words[k * SBK_CPU_TILE + lane];
        sbk_sample sample = s->path->samplers[s->sampler->id].one(&parameters, own);
        s->values[0][lane] = sample.value[0], refused |= (uint64_t)sample.rejected << lane;
    }
    return refused;
}

/* Lanes that adjoin, in whole groups, are worked on in the bank. */
static void take_words(step *s, const sbk_cpu_span *span, const uint16_t *lanes, size_t count) {
    const sbk_view view = *span->view;
    const uint64_t first = sbk_cpu_wrapped(&view, span->first_slot + lanes[0]);
    if (count % SBK_CPU_GROUP == 0 && (size_t)(lanes[count - 1] - lanes[0]) == count - 1 &&
        first + count <= view.slots) {
        sbk_cpu_lanes in_bank = sbk_cpu_bank_lanes(&view, first, count);
        s->path->generate(&in_bank, s->sampler->words, false, &s->words);
        return;
    }
    uint64_t slots[SBK_CPU_TILE];
    for (size_t i = 0; i < count; i++)
        slots[i] = sbk_cpu_wrapped(&view, span->first_slot + lanes[i]);
    sbk_cpu_lanes tile = sbk_cpu_gather_tile(&s->tile, &view, slots, count);
    s->path->generate(&tile, s->sampler->words, false, &s->words);
    sbk_cpu_scatter_tile(&s->tile, &view, slots, count);
}

/* A refused value is kept too, until a later one replaces it. */
static void keep_values(const step *s, sbk_cpu_span *span, const uint16_t *lanes, size_t count) {
    for (size_t v = 0; v < s->sampler->values; v++) {
        if ((size_t)(lanes[count - 1] - lanes[0]) == count - 1) {
            memcpy(span->values[v] + lanes[0], s->values[v], count * sizeof(uint64_t));
        } else {
            for (size_t i = 0; i < count; i++) span->values[v][lanes[i]] = s->values[v][i];
        }
    }
}

void sbk_cpu_step(sbk_cpu_span *span, const sbk_sampler *sampler, const sbk_arguments *arguments,
                  uint64_t first) {
    step s;
    s.path = sbk_cpu_chosen_path(), s.sampler = sampler, s.arguments = arguments;
    if (arguments) sbk_cpu_fix_columns(&s.columns, &arguments->fixed);
    uint16_t waiting[SBK_CPU_SPAN];
    const uint16_t *lanes = span->present;
    for (size_t count = span->count, attempt = 1, kept; count != 0 && attempt <= SBK_MAX_ATTEMPTS;
         count = kept, lanes = waiting, attempt++) {
        kept = 0;
        for (size_t at = 0; at < count; at += SBK_CPU_GROUP) {
            if (at % SBK_CPU_TILE == 0)
                take_words(&s, span, lanes + at, sbk_cpu_min(SBK_CPU_TILE, count - at));
            const uint32_t *words = (uint32_t *)&s.words + at % SBK_CPU_TILE;
            size_t own = sbk_cpu_min(SBK_CPU_GROUP, count - at);
            if (arguments)
                sbk_cpu_read_columns(&s.columns, arguments, first, lanes + at, own, span->round);
            uint64_t refused = arguments ? judge_each(&s, words, own, attempt == SBK_MAX_ATTEMPTS)
                                         : judge_alike(&s, words, own);
            keep_values(&s, span, lanes + at, own);
            for (refused &= sbk_cpu_first_lanes(own); refused != 0; refused &= refused - 1)
                waiting[kept++] = lanes[at + sbk_lowest_bit_u64(refused)];
        }
    }
}
