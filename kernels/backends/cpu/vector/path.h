/* Defines THIS_PATH from the generic text. The file that includes it supplies the primitives. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_PATH_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_PATH_H

#include "kernels/backends/cpu/vector/recurrences.h"
#include "kernels/backends/cpu/vector/turns.h"
#include "kernels/sample.h"

static void generate(const sbk_cpu_lanes *lanes, uint32_t count, uint32_t flags,
                     sbk_cpu_words *words) {
    if (lanes->generator == SBK_PHILOX) {
        generate_philox(lanes, count, (uint32_t *)words);
    } else if (lanes->generator == SBK_XORWOW) {
        generate_recurrence(SBK_XORWOW, lanes, count, flags, (uint32_t *)words);
    } else {
        generate_recurrence(SBK_MRG32K3A, lanes, count, flags, (uint32_t *)words);
    }
}

static void jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *jump) {
    (lanes->generator == SBK_XORWOW ? xorwow_jump_all : mrg_jump_all)(lanes, jump);
}

#define DEFINE_SAMPLER(name, bytes, word_count, values, flags, generators)                         \
    static inline sbk_sample one_##name(const sbk_sampler_parameters *p, const uint32_t *words) {  \
        return sbk_sample_##name(p, words);                                                        \
    }                                                                                              \
    static void many_##name(const sbk_sampler_parameters *restrict p, const uint32_t *words,       \
                            uint32_t lanes, const sbk_cpu_target *target) {                        \
        const shape s = {SBK_SAMPLER_##name, bytes, word_count, values};                           \
        if (vector_forms[s.id]) {                                                                  \
            sample_vectors(s, p, words, lanes, *target);                                           \
        } else {                                                                                   \
            sample_scalars(s, one_##name, p, words, lanes, *target);                               \
        }                                                                                          \
    }
SBK_SAMPLERS(DEFINE_SAMPLER)

#define LIST_SAMPLER(name, bytes, words, values, flags, generators)                                \
    {one_##name, (flags)&SBK_REJECTS ? NULL : many_##name},

const sbk_cpu_path THIS_PATH = {generate, take_turns, skip_philox,
                                jump_all, jump_each,  {SBK_SAMPLERS(LIST_SAMPLER)}};

#endif
