/* Turns the method in each distribution's header into samplers, which are what back ends compile.
 * SBK_OWN_SAMPLERS(X, ANY) lists them:
 *
 *   X(sampler, NAME, type, uses, words, draws, traits) for each width of an attempt. These get the
 *   vector and parallel paths.
 *
 *   ANY(NAME) for a function of an rng, in both widths. A thread runs it for each slot. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_ADAPTERS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_ADAPTERS_H

#include "kernels/distributions/long_selection.h"
#include "kernels/distributions/request.h"

#define SBK_MAX_SAMPLE_WORDS 16

/* A sampler's uses. In curand mode a bank takes the sampler for its generator's way, if there is
 * one, and otherwise the portable one. */
enum {
    SBK_FOR_STREAMS = 1,
    SBK_FOR_POINTS = 2, /* a rising function of one coordinate, given as one word or two */
    SBK_FOR_CURAND_WORDS = 4,
    SBK_FOR_CURAND_OUTPUTS = 8,       /* reads the generator's outputs, not its words */
    SBK_FOR_CURAND_SINGLE_WORDS = 16, /* one word a value, even for a double */
    SBK_FOR_CURAND_POINTS_32 = 32,
    SBK_FOR_CURAND_POINTS_64 = 64,
    /* Those that make a float, and a double, from a single word. */
    SBK_FOR_CURAND_WORD_F64 = SBK_FOR_CURAND_SINGLE_WORDS | SBK_FOR_CURAND_POINTS_32,
    SBK_FOR_CURAND_WORD_F32 = SBK_FOR_CURAND_WORD_F64 | SBK_FOR_CURAND_POINTS_64,
    SBK_FOR_ANY_POINTS = SBK_FOR_POINTS | SBK_FOR_CURAND_POINTS_32 | SBK_FOR_CURAND_POINTS_64
};

/* Samplers know integers only by their width. */
#define SBK_SAMPLER_TYPE_OF(type) ((type)&3U)
#define SBK_EITHER_WIDTH 4

#define SBK_SAMPLER(name, distribution)                                                            \
    SBK_INLINE sbk_sample sbk_sample_##name(const sbk_##distribution##_plan *p, const uint32_t *w)

/* clang-format off */
#define SBK_UNPACKED(...) __VA_ARGS__
#define SBK_WITH_COMMAS(macro, ...) macro(__VA_ARGS__)

#define SBK_WIDTH_ROW(X, sampler, name, type, words, traits) \
    X(sampler, name, type, (SBK_FOR_STREAMS | ((traits) & SBK_RISES ? SBK_FOR_POINTS : 0)), words, \
      ((traits) & SBK_IN_PAIRS ? 2 : 1), (traits))
#define SBK_ROWS_IN_SBK_REAL_TYPES(X, name, narrow_words, wide_words, traits) \
    SBK_WIDTH_ROW(X, name##_f32, name, SBK_F32, narrow_words, traits) \
    SBK_WIDTH_ROW(X, name##_f64, name, SBK_F64, wide_words, traits)
#define SBK_ROWS_IN_SBK_INTEGER_TYPES(X, name, narrow_words, wide_words, traits) \
    SBK_WIDTH_ROW(X, name##_u32, name, SBK_U32, narrow_words, traits) \
    SBK_WIDTH_ROW(X, name##_u64, name, SBK_U64, wide_words, traits)
#define SBK_ROWS_IN_SBK_SIGNED_TYPES SBK_ROWS_IN_SBK_INTEGER_TYPES

#define SBK_ATTEMPTS_ROWS(X, ANY, name, types, ...) SBK_ROWS_IN_##types(X, name, __VA_ARGS__)
#define SBK_ANY_WORDS_ROWS(X, ANY, name, ...) ANY(name)
#define SBK_LENT_ROWS(...)
#define SBK_ROWS_BY_WAY(X, ANY, name, types, way, ...) way##ROWS(X, ANY, name, types, __VA_ARGS__)
#define SBK_SAMPLERS_OF_ROW(macros, constant, number, name, types, ...) \
    SBK_WITH_COMMAS(SBK_ROWS_BY_WAY, SBK_UNPACKED macros, name, types, SBK_METHOD_OF_##name)
#define SBK_OWN_SAMPLERS(X, ANY) SBK_ROW_LIST(SBK_SAMPLERS_OF_ROW, SBK_SAMPLERS_OF_ROW, (X, ANY))
/* clang-format on */

#define SBK_DEFINE_SAMPLER(name, distribution, type, ...)                                          \
    SBK_SAMPLER(name, distribution) {                                                              \
        return sbk_try_##distribution(p, w, SBK_TYPE_BYTES(type) == 8);                            \
    }
#define SBK_DEFINE_RNG_SAMPLER(name)                                                               \
    SBK_INLINE void sbk_sample_##name(const sbk_##name##_plan *p, sbk_rng *rng, sbk_row row) {     \
        sbk_put_##name(rng, p, row);                                                               \
    }

#define sbk_put_permutation sbk_put_order_or_key
SBK_OWN_SAMPLERS(SBK_DEFINE_SAMPLER, SBK_DEFINE_RNG_SAMPLER)
#undef sbk_put_permutation

#endif
