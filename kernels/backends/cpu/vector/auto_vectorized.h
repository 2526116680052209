/* Loops in which the compiler makes vectors of a scalar sampler. It can if all the sampler's
 * branches choose between values, as SBK_BRANCH_FREE says. Whether it does changes only the speed.
 */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_AUTO_VECTORIZED_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_AUTO_VECTORIZED_H

#include "kernels/backends/cpu/vector/attempts.h"

/* Where each fma is a library call, nothing would come of them. */
#if defined(__x86_64__) && !defined(__FMA__)
#define MAKES_VECTORS false
#else
#define MAKES_VECTORS true
#endif

#define STRAIGHT(form) (MAKES_VECTORS ? (form) : NULL)

/* A constant count leaves the compiler no remainder to write code for. */
#define STRAIGHT_LANES LANES_32

SBK_INLINE void take_lane_words(uint32_t *own, const uint32_t *w, size_t count, size_t lane) {
    UNROLLED(k, count) { own[k] = w[k * SBK_CPU_TILE + lane]; }
}

SBK_INLINE void put_pattern(void *values, size_t lane, uint64_t pattern, size_t bytes) {
    if (bytes == sizeof(uint32_t)) {
        ((uint32_t *)values)[lane] = (uint32_t)pattern;
    } else {
        ((uint64_t *)values)[lane] = pattern;
    }
}

/* An attempt is accepted if its margin is positive. Where that is within UNSURE_MARGIN of 0, the
 * scalar sampler decides. */
typedef struct candidate {
    uint64_t value;
    double margin;
} candidate;

/* In the log of a chance. At the greatest means, two formulas for that differ by less than 1e-6. */
#define UNSURE_MARGIN 0x1p-14

SBK_INLINE candidate surely(sbk_sample sample) {
    return (candidate){sample.value[0], sample.rejected ? -1 : 1};
}

/* The body of a function that judges `lanes` attempts from the words `w` into `values`.
 * `expression` is the candidate of lane `lane`, whose words are `own`. */
#define JUDGE_STRAIGHT(word_count, bytes, expression)                                              \
    verdicts all = {0, 0};                                                                         \
    for (size_t first = 0; first < lanes; first += STRAIGHT_LANES) {                               \
        uint32_t flags[STRAIGHT_LANES];                                                            \
        SBK_NO_UNROLL                                                                              \
        for (size_t i = 0; i < STRAIGHT_LANES; i++) {                                              \
            const size_t lane = first + i;                                                         \
            uint32_t own[word_count];                                                              \
            take_lane_words(own, w, (size_t)(word_count), lane);                                   \
            const candidate made = (expression);                                                   \
            put_pattern(values, lane, made.value, bytes);                                          \
            flags[i] = (made.margin < 0 ? 1U << 31 : 0) |                                          \
                       (fabs(made.margin) < UNSURE_MARGIN ? 1U << 30 : 0);                         \
        }                                                                                          \
        add_verdicts(&all, (verdicts){top_bits_32(load(flags)), top_bits_32(load(flags) << 1)},    \
                     first);                                                                       \
    }                                                                                              \
    return all;

/* A vector_form and an attempt_form, of which a sampler uses at most one. */
#define DEFINE_STRAIGHT_FORMS(name, distribution, type, word_count)                                \
    static __attribute__((noinline, unused)) void straight_##name(                                 \
        const sbk_sampler_parameters *restrict p, const uint32_t *restrict w,                      \
        u32v(*restrict values)[VECTORS_AT_ONCE]) {                                                 \
        const sbk_##distribution##_plan parameters = p->distribution;                              \
        const size_t bytes = SBK_TYPE_BYTES(type), lanes = sizeof *values / bytes;                 \
        uint64_t doubles[SBK_CPU_MOST_VALUES * VECTORS_AT_ONCE * LANES_64];                        \
        uint32_t singles[SBK_CPU_MOST_VALUES * VECTORS_AT_ONCE * LANES_32];                        \
        void *made = bytes == 8 ? (void *)doubles : singles;                                       \
        SBK_NO_UNROLL                                                                              \
        for (size_t lane = 0; lane < lanes; lane++) {                                              \
            uint32_t own[word_count];                                                              \
            take_lane_words(own, w, (size_t)(word_count), lane);                                   \
            const sbk_sample sample = sbk_sample_##name(&parameters, own);                         \
            UNROLLED(v, SBK_DRAW_VALUES_OF_##distribution) {                                       \
                put_pattern(made, v *lanes + lane, sample.value[v], bytes);                        \
            }                                                                                      \
        }                                                                                          \
        memcpy(values, made, SBK_DRAW_VALUES_OF_##distribution * sizeof *values);                  \
    }                                                                                              \
    SBK_UNUSED ATTEMPT_FORM(straight_##name) {                                                     \
        const sbk_##distribution##_plan parameters = p->distribution;                              \
        JUDGE_STRAIGHT(word_count, SBK_TYPE_BYTES(type),                                           \
                       surely(sbk_sample_##name(&parameters, own)))                                \
    }

#endif
