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

/* The body of a vector_form, for a plan `parameters`. */
#define SAMPLE_AT_ONCE(name, draw_values, bytes, word_count)                                       \
    const size_t lanes = sizeof *values / (bytes);                                                 \
    uint64_t doubles[LANES_64 * VECTORS_AT_ONCE * SBK_CPU_MOST_VALUES];                            \
    uint32_t singles[LANES_32 * VECTORS_AT_ONCE * SBK_CPU_MOST_VALUES];                            \
    void *made = (bytes) == 8 ? (void *)doubles : singles;                                         \
    SBK_NO_UNROLL                                                                                  \
    for (size_t lane = 0; lane < lanes; lane++) {                                                  \
        uint32_t own[word_count];                                                                  \
        take_lane_words(own, w, (size_t)(word_count), lane);                                       \
        const sbk_sample sample = sbk_sample_##name(&parameters, own);                             \
        UNROLLED(v, draw_values) { put_pattern(made, v *lanes + lane, sample.value[v], bytes); }   \
    }                                                                                              \
    UNROLLED(v, draw_values) {                                                                     \
        EACH(i) { values[v][i] = load((char *)made + (v * VECTORS_AT_ONCE + i) * VECTOR_BYTES); }  \
    }

/* GCC makes no vectors of a loop that chooses by a flag in its plan. So these plans get a loop for
 * each state of theirs, in which it is a constant. */
/* clang-format off */
#define FLAG_PLACE(plan) _Generic((plan), \
    sbk_maxwell_plan: offsetof(sbk_maxwell_plan, is_speed), \
    sbk_maxwell_juttner_plan: offsetof(sbk_maxwell_juttner_plan, is_speed), \
    sbk_power_law_plan: offsetof(sbk_power_law_plan, starts_high), \
    default: 0)
/* clang-format on */
SBK_INLINE bool *flag_at(void *plan, size_t place) { return (bool *)plan + place; }
#define FLAG_IN(plan) (*flag_at(&(plan), FLAG_PLACE(plan)))
#define FOR_EITHER_FLAG(plan, body)                                                                \
    if (FLAG_PLACE(plan) != 0 && FLAG_IN(plan)) {                                                  \
        FLAG_IN(plan) = true;                                                                      \
        body                                                                                       \
    } else {                                                                                       \
        if (FLAG_PLACE(plan) != 0) FLAG_IN(plan) = false;                                          \
        body                                                                                       \
    }

/* A vector_form and an attempt_form, of which a sampler uses at most one. */
#define DEFINE_STRAIGHT_FORMS(name, distribution, type, word_count)                                \
    static __attribute__((noinline, unused)) void straight_##name(                                 \
        const sbk_sampler_parameters *restrict p, const uint32_t *restrict w,                      \
        u32v(*restrict values)[VECTORS_AT_ONCE]) {                                                 \
        sbk_##distribution##_plan parameters = p->distribution;                                    \
        FOR_EITHER_FLAG(parameters, SAMPLE_AT_ONCE(name, SBK_DRAW_VALUES_OF_##distribution,        \
                                                   SBK_TYPE_BYTES(type), word_count))              \
    }                                                                                              \
    SBK_UNUSED ATTEMPT_FORM(straight_##name) {                                                     \
        sbk_##distribution##_plan parameters = p->distribution;                                    \
        FOR_EITHER_FLAG(parameters, JUDGE_STRAIGHT(word_count, SBK_TYPE_BYTES(type),               \
                                                   surely(sbk_sample_##name(&parameters, own))))   \
    }

#endif
