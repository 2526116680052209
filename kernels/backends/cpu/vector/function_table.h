/* Defines THIS_PATH, the table of one instruction set's loops. The file that includes it supplies
 * the primitives. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_FUNCTION_TABLE_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_FUNCTION_TABLE_H

#include "kernels/distributions/word_source.h"

#include "kernels/backends/cpu/vector/checks.h"
#include "kernels/backends/cpu/vector/generators.h"
#include "kernels/backends/cpu/vector/loops.h"
#include "kernels/backends/cpu/vector/moves.h"
#include "kernels/backends/cpu/vector/own_forms.h"
#include "kernels/backends/cpu/vector/products.h"
#include "kernels/generators/mtgp32/vector.h"
#include "kernels/generators/sobol/vector.h"

/* An attempt that gives a vector has no branch either. */
#define IS_VECTOR(distribution) (SBK_DRAW_VALUES_OF_##distribution > 1)
#define IS_STRAIGHT(distribution, flags)                                                           \
    (MAKES_VECTORS && ((flags)&SBK_BRANCH_FREE || IS_VECTOR(distribution)))

#define DEFINE_SAMPLER(name, distribution, type, uses, word_count, draws, flags)                   \
    static inline sbk_sample one_##name(const sbk_sampler_parameters *p, const uint32_t *words) {  \
        return sbk_sample_##name(&p->distribution, words);                                         \
    }                                                                                              \
    DEFINE_STRAIGHT_FORMS(name, distribution, type, word_count)                                    \
    static void many_##name(const sbk_sampler_parameters *restrict p, const uint32_t *words,       \
                            uint32_t lanes, const sbk_cpu_target *target) {                        \
        const shape s = {SBK_TYPE_BYTES(type), (size_t)(word_count),                               \
                         (size_t)(draws)*SBK_DRAW_VALUES_OF_##distribution,                        \
                         IS_STRAIGHT(distribution, flags) ? straight_##name                        \
                                                          : vector_forms[SBK_SAMPLER_##name],      \
                         NULL};                                                                    \
        if (s.form && IS_VECTOR(distribution)) {                                                   \
            sample_draws(s, p, words, lanes, *target);                                             \
        } else if (s.form) {                                                                       \
            sample_vectors(s, p, words, lanes, *target);                                           \
        } else {                                                                                   \
            sample_scalars(s, one_##name, p, words, lanes, *target);                               \
        }                                                                                          \
    }                                                                                              \
    static uint64_t attempt_##name(const sbk_sampler_parameters *restrict p,                       \
                                   const sbk_cpu_weights *weights, const uint32_t *words,          \
                                   uint32_t lanes, void *values) {                                 \
        const shape s = {SBK_TYPE_BYTES(type), (size_t)(word_count), 1, NULL,                      \
                         IS_STRAIGHT(distribution, flags) ? judge_straight_##name                  \
                                                          : attempt_forms[SBK_SAMPLER_##name]};    \
        return attempt_lanes(s, one_##name, p, weights, words, lanes, values);                     \
    }
#define DEFINE_RNG_SAMPLER(name)                                                                   \
    static void from_rng_##name(const sbk_sampler_parameters *p, sbk_rng *rng, sbk_row row) {      \
        sbk_sample_##name(&p->name, rng, row);                                                     \
    }
SBK_SAMPLERS(DEFINE_SAMPLER, DEFINE_RNG_SAMPLER, SBK_PASS_OVER)

#define LIST_SAMPLER(name, distribution, type, uses, words, draws, flags)                          \
    {.one = one_##name,                                                                            \
     .many = (flags)&SBK_REJECTS ? NULL : many_##name,                                             \
     .attempt = (flags)&SBK_REJECTS ? attempt_##name : NULL},
#define LIST_RNG_SAMPLER(name) {.from_rng = from_rng_##name},

const sbk_cpu_path THIS_PATH = {
    .generate = generate,
    .take_turns = take_turns,
    .unit_uniforms = unit_uniforms,
    .skip_counters = skip_counters,
    .name_pairs = name_pairs,
    .jump_all = jump_all,
    .jump_each = jump_each,
    .mtgp32_words = mtgp32_words,
    .sobol_coordinates = sobol_coordinates,
    .split_samples = split_samples,
    .find_vacant = find_vacant,
    .put_rows = put_rows,
    .shape_normals = shape_normals,
    .subtract_products = subtract_products,
    .are_sound = are_sound,
    .samplers = {SBK_SAMPLERS(LIST_SAMPLER, LIST_RNG_SAMPLER, SBK_PASS_OVER)},
    .each_forms = {OWN_ROWS(LIST_OWN_FORMS)}};

#endif
