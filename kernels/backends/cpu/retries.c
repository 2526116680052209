#include "kernels/backends/cpu/retries.h"

#include "kernels/backends/cpu/scalar.h"

static uint64_t attempt(const sbk_cpu_retries *r, const uint64_t *slots, size_t count,
                        const uint32_t *words, sbk_cpu_attempted *values) {
    if (!r->own) {
        return r->path->samplers[r->sampler->id].attempt(&r->sampler->parameters, r->weights, words,
                                                         (uint32_t)count, values);
    }
    uint16_t offsets[SBK_CPU_GROUP];
    for (size_t i = 0; i < count; i++) offsets[i] = (uint16_t)(slots[i] - r->own->first_slot);
    return sbk_cpu_attempt_own(r->own, offsets, count, words, values->wide);
}

static __attribute__((cold)) void give_up(const sbk_cpu_retries *r, const uint32_t *words,
                                          size_t lane, sbk_cpu_attempted *values) {
    if (r->own) {
        values->wide[lane] = sbk_cpu_sample_own(r->own, words, lane).value[0];
    } else {
        sbk_cpu_give_up(r->sampler, words, lane, values);
    }
}

void sbk_cpu_take_words(sbk_cpu_retries *r, const uint64_t *slots, size_t count) {
    uint64_t wrapped[SBK_CPU_TILE];
    if (slots[count - 1] >= r->view->slots) {
        for (size_t i = 0; i < count; i++) wrapped[i] = sbk_cpu_wrapped(r->view, slots[i]);
        slots = wrapped;
    }
    sbk_cpu_lanes lanes = sbk_cpu_gather_tile(&r->tile, r->view, slots, count);
    r->path->generate(&lanes, r->sampler->words, r->sampler->takes_outputs, &r->words);
    sbk_cpu_scatter_tile(&r->tile, r->view, slots, count);
}

/* One more attempt from the last tile of the list, which stays in order. A refused value is written
 * too, since that takes no branch, and a later one replaces it. */
SBK_INLINE void retry_tile(sbk_cpu_retries *r, bool is_narrow, bool owe_one) {
    const size_t count = sbk_cpu_min(r->waiting, SBK_CPU_TILE), first = r->waiting - count;
    sbk_cpu_take_words(r, r->slots + first, count);

    const uint64_t pitch = r->pitch, end = r->end;
    void *out = r->out;
    size_t kept = first;
    for (size_t group = 0; group < count; group += SBK_CPU_GROUP) {
        const uint32_t *words = (uint32_t *)&r->words + group;
        const size_t start = first + group, lanes = sbk_cpu_min(SBK_CPU_GROUP, count - group);
        sbk_cpu_attempted values;
        uint64_t refused = attempt(r, r->slots + start, lanes, words, &values), stay = 0;
        refused &= sbk_cpu_first_lanes(lanes);
        for (uint64_t left = refused; left != 0; left &= left - 1) {
            const size_t lane = sbk_lowest_bit_u64(left);
            if (++r->failures[start + lane] != SBK_MAX_ATTEMPTS) continue;
            give_up(r, words, lane, &values);
            refused &= ~(1ULL << lane);
        }
        for (size_t lane = lanes; lane-- != 0;) {
            const uint64_t owed = owe_one ? 1 : r->owed[start + lane];
            const uint64_t place = end - owed * pitch + r->slots[start + lane];
            if (is_narrow) {
                ((uint32_t *)out)[place] = values.narrow[lane];
            } else {
                ((uint64_t *)out)[place] = values.wide[lane];
            }
            stay = 2 * stay + (owed > 1);
        }
        for (stay |= refused; stay != 0; stay &= stay - 1, kept++) {
            const size_t lane = sbk_lowest_bit_u64(stay), i = start + lane;
            const uint32_t is_refused = owe_one || refused >> lane & 1;
            r->slots[kept] = r->slots[i];
            r->owed[kept] = (uint16_t)(owe_one ? 1 : r->owed[i] - 1U + is_refused);
            r->failures[kept] = (uint16_t)(r->failures[i] * is_refused);
        }
    }
    r->waiting = kept;
}

void sbk_cpu_retry(sbk_cpu_retries *r, size_t most) {
    while (r->waiting > most) {
        if (r->own) {
            retry_tile(r, false, true);
        } else if (r->sampler->value_bytes == sizeof(uint32_t)) {
            retry_tile(r, true, false);
        } else {
            retry_tile(r, false, false);
        }
    }
}
