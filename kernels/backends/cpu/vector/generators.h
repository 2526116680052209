/* The loops over lanes of any generator of sbk_rng, from the vector form in its folder. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_GENERATORS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_GENERATORS_H

#include "kernels/generators/mrg32k3a/vector.h"
#include "kernels/generators/philox/vector_turns.h"
#include "kernels/generators/xorwow/vector.h"
#include "kernels/generators/xoshiro128/vector.h"

#define DEFINE_LOOPS(constant, number, name, ...)                                                  \
    static void generate_##name(const sbk_cpu_lanes *shared, uint32_t count, bool as_outputs,      \
                                uint32_t *words) {                                                 \
        const sbk_cpu_lanes lanes = *shared;                                                       \
        for (size_t lane = 0; lane < lanes.count; lane += LANES_32) {                              \
            u32v x[SBK_RECURRENCE_WORDS];                                                          \
            load_state(constant, &lanes, lane, x);                                                 \
            for (size_t row = 0; row < count; row++) {                                             \
                u32v output = name##_next(x);                                                      \
                store(words + row * SBK_CPU_TILE + lane,                                           \
                      as_outputs ? output : name##_word(output));                                  \
            }                                                                                      \
            store_state(constant, &lanes, lane, x);                                                \
        }                                                                                          \
    }                                                                                              \
    static void name##_unit_uniforms(const sbk_cpu_lanes *shared, uint32_t rows, float *out,       \
                                     uint64_t pitch) {                                             \
        const sbk_cpu_lanes lanes = *shared;                                                       \
        for (size_t lane = 0; lane < lanes.count; lane += 2 * LANES_32) {                          \
            u32v x[2][SBK_RECURRENCE_WORDS];                                                       \
            UNROLLED(i, 2) { load_state(constant, &lanes, lane + i * LANES_32, x[i]); }            \
            float *to = out + lane;                                                                \
            for (size_t row = 0; row < rows; row++, to += pitch) {                                 \
                UNROLLED(i, 2) {                                                                   \
                    __builtin_prefetch(to + (i + 4) * LANES_32, 1);                                \
                    store(to + i * LANES_32, (u32v)uniform_f32(name##_word(name##_next(x[i]))));   \
                }                                                                                  \
            }                                                                                      \
            UNROLLED(i, 2) { store_state(constant, &lanes, lane + i * LANES_32, x[i]); }           \
        }                                                                                          \
    }                                                                                              \
    static void name##_jump_each(const sbk_cpu_lanes *lanes, const sbk_cpu_jumps *jumps) {         \
        for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {                             \
            u32v x[SBK_RECURRENCE_WORDS], jump[SBK_RECURRENCE_WORDS];                              \
            load_state(constant, lanes, lane, x);                                                  \
            UNROLLED(i, SBK_RECURRENCE_WORDS) { jump[i] = load(&jumps->row[i][lane]); }            \
            name##_jump(x, jump);                                                                  \
            store_state(constant, lanes, lane, x);                                                 \
        }                                                                                          \
    }
SBK_RECURRENCE_ROWS(DEFINE_LOOPS)

#define LIST_LOOPS(constant, number, name, ...)                                                    \
    [constant] = {generate_##name, name##_unit_uniforms, name##_jump_all, name##_jump_each},
static const struct {
    void (*generate)(const sbk_cpu_lanes *lanes, uint32_t count, bool as_outputs, uint32_t *words);
    void (*unit_uniforms)(const sbk_cpu_lanes *lanes, uint32_t rows, float *out, uint64_t pitch);
    void (*jump_all)(const sbk_cpu_lanes *lanes, const sbk_jump *jump);
    void (*jump_each)(const sbk_cpu_lanes *lanes, const sbk_cpu_jumps *jumps);
} recurrences[] = {SBK_RECURRENCE_ROWS(LIST_LOOPS)};

static void generate(const sbk_cpu_lanes *lanes, uint32_t count, bool as_outputs,
                     sbk_cpu_words *words) {
    if (sbk_is_counter(lanes->generator)) {
        generate_philox(lanes, count, (uint32_t *)words);
    } else {
        recurrences[lanes->generator].generate(lanes, count, as_outputs, (uint32_t *)words);
    }
}

static void unit_uniforms(const sbk_cpu_lanes *lanes, uint32_t rows, float *out, uint64_t pitch) {
    recurrences[lanes->generator].unit_uniforms(lanes, rows, out, pitch);
}

static void jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *jump) {
    recurrences[lanes->generator].jump_all(lanes, jump);
}

static void jump_each(const sbk_cpu_lanes *lanes, const sbk_cpu_jumps *jumps) {
    recurrences[lanes->generator].jump_each(lanes, jumps);
}

#endif
