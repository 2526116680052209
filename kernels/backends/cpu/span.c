#include "kernels/backends/cpu/span.h"

#include <string.h>

typedef uint64_t group_values[SBK_CPU_MOST_VALUES][SBK_CPU_GROUP];

static uint64_t attempt_alike(const sbk_cpu_retries *r, const uint32_t *words, size_t lanes,
                              group_values values) {
    const sbk_sampler *sampler = r->sampler;
    const sbk_cpu_sampler *forms = &r->path->samplers[sampler->id];
    if (sampler->rejects)
        return forms->attempt(&sampler->parameters, NULL, words, (uint32_t)lanes, values);
    _Alignas(64) uint32_t narrow[SBK_CPU_MOST_VALUES][SBK_CPU_GROUP];
    void *made = sampler->value_bytes == sizeof(uint32_t) ? (void *)narrow : values;
    forms->many(&sampler->parameters, words, (uint32_t)lanes,
                &(sbk_cpu_target){made, SBK_CPU_GROUP, 1, sampler->values, 0});
    for (size_t v = 0; made == narrow && v < sampler->values; v++) {
        for (size_t lane = 0; lane < lanes; lane++) values[v][lane] = narrow[v][lane];
    }
    return 0;
}

/* Lanes that adjoin, in whole groups, are worked on in the bank. */
static void take_words(sbk_cpu_retries *r, const sbk_cpu_span *span, const uint16_t *lanes,
                       size_t count) {
    const uint64_t first = sbk_cpu_wrapped(r->view, span->first_slot + lanes[0]);
    if (count % SBK_CPU_GROUP == 0 && sbk_cpu_adjoin(lanes, count) &&
        first + count <= r->view->slots) {
        sbk_cpu_lanes in_bank = sbk_cpu_bank_lanes(r->view, first, count);
        in_bank.kept = sbk_cpu_kept_from(span->kept, first);
        r->path->generate(&in_bank, r->sampler->words, false, &r->words);
        return;
    }
    uint64_t slots[SBK_CPU_TILE];
    for (size_t i = 0; i < count; i++) slots[i] = span->first_slot + lanes[i];
    sbk_cpu_take_words(r, slots, count);
}

static void keep_values(uint64_t *kept, const uint64_t *values, const uint16_t *lanes,
                        size_t count) {
    if (sbk_cpu_adjoin(lanes, count)) {
        memcpy(kept + lanes[0], values, count * sizeof *values);
    } else {
        for (size_t i = 0; i < count; i++) kept[lanes[i]] = values[i];
    }
}

void sbk_cpu_step(sbk_cpu_span *span, const sbk_sampler *sampler, const sbk_arguments *arguments,
                  uint64_t first) {
    sbk_cpu_retries r;
    r.path = sbk_cpu_chosen_path(), r.view = span->view, r.sampler = sampler;
    r.weights = NULL, r.own = NULL, r.waiting = 0;
    r.out = span->values[0], r.end = 0 - span->first_slot, r.pitch = 0;
    sbk_cpu_own_parameters own;
    if (arguments) {
        sbk_cpu_start_own(&own, sampler, arguments, span->count);
        own.first_slot = span->first_slot, own.first_lane = first, own.round = span->round;
        r.own = &own;
    }
    for (size_t at = 0, all = span->count; at < all; at += SBK_CPU_GROUP) {
        const uint16_t *lanes = span->present + at;
        if (at % SBK_CPU_TILE == 0)
            take_words(&r, span, lanes, sbk_cpu_min(SBK_CPU_TILE, all - at));
        const uint32_t *words = (uint32_t *)&r.words + at % SBK_CPU_TILE;
        const size_t count = sbk_cpu_min(SBK_CPU_GROUP, all - at);
        _Alignas(64) group_values values;
        uint64_t refused = arguments ? sbk_cpu_attempt_own(&own, lanes, count, words, values[0])
                                     : attempt_alike(&r, words, count, values);
        for (size_t v = 0; v < sampler->values; v++)
            keep_values(span->values[v], values[v], lanes, count);
        for (refused &= sbk_cpu_first_lanes(count); refused != 0; refused &= refused - 1)
            sbk_cpu_wait_for_retry(&r, span->first_slot + lanes[sbk_lowest_bit_u64(refused)], 1, 1);
    }
    sbk_cpu_retry(&r, 0);
}
