/** @file
 * Uniform and triangular numbers, strictly inside (0, 1) or a range.
 *
 * Here and in the other distributions, a `_from_words` function is the pure form of a draw. It
 * takes two words as one uint64_t where it needs them, the first drawn as the low half. */
#ifndef SEEDBANK_UNIFORM_H
#define SEEDBANK_UNIFORM_H

#include "detail/distributions/range.h"
#include "detail/distributions/triangle.h"
#include "rng.h"

/** The midpoint of one of 2^23 or 2^52 equal cells, chosen by the top bits. */
SBK_INLINE float sbk_uniform_from_words_f32(uint32_t word) {
    return sbk_sub_f32(sbk_f32_of_pattern(word >> 9 | SBK_ONE_F32), SBK_BELOW_ONE_F32);
}

/** A uniform strictly inside (0, 1), from one word in float and two in double. */
SBK_INLINE float sbk_uniform_f32(sbk_rng *rng) {
    return sbk_uniform_from_words_f32(sbk_bits_u32(rng));
}

/** What sbk_between_f32 or sbk_between_f64 makes of these words. */
SBK_INLINE float sbk_between_from_words_f32(float low, float high, uint32_t word) {
    return sbk_onto_range_f32(sbk_prepare_range_f32(low, high), sbk_uniform_from_words_f32(word));
}

/** A uniform strictly between finite `low` and `high`. If no number is, or their difference
 * overflows, the result is the number just below `high`. */
SBK_INLINE float sbk_between_f32(sbk_rng *rng, float low, float high) {
    return sbk_between_from_words_f32(low, high, sbk_bits_u32(rng));
}

/** The triangular distribution's inverse CDF at these words, or NaN for parameters out of range. */
SBK_INLINE float sbk_triangular_from_words_f32(float left, float mode, float right, uint32_t word) {
    if (!sbk_is_triangle_f32(left, mode, right)) return sbk_f32_of_pattern(SBK_NAN_F32);
    sbk_triangle_f32 triangle = sbk_triangle_of_f32(left, mode, right);
    return sbk_onto_triangle_f32(&triangle, word);
}

/** Strictly between `left` and `right`, with the density's peak at `mode`, which may be an end.
 * Parameters out of range draw nothing, and give NaN. */
SBK_INLINE float sbk_triangular_f32(sbk_rng *rng, float left, float mode, float right) {
    uint32_t word = sbk_is_triangle_f32(left, mode, right) ? sbk_bits_u32(rng) : 0;
    return sbk_triangular_from_words_f32(left, mode, right, word);
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_uniform_from_words_f64(uint64_t words) {
    return sbk_sub_f64(sbk_f64_of_pattern(sbk_pattern_of_top_bits(words)), SBK_BELOW_ONE_F64);
}

SBK_INLINE double sbk_uniform_f64(sbk_rng *rng) {
    return sbk_uniform_from_words_f64(sbk_bits_u64(rng));
}

SBK_INLINE double sbk_between_from_words_f64(double low, double high, uint64_t words) {
    return sbk_onto_range_f64(sbk_prepare_range_f64(low, high), sbk_uniform_from_words_f64(words));
}

SBK_INLINE double sbk_between_f64(sbk_rng *rng, double low, double high) {
    return sbk_between_from_words_f64(low, high, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_triangular_from_words_f64(double left, double mode, double right,
                                                uint64_t words) {
    if (!sbk_is_triangle_f64(left, mode, right)) return sbk_f64_of_pattern(SBK_NAN_F64);
    sbk_triangle_f64 triangle = sbk_triangle_of_f64(left, mode, right);
    return sbk_onto_triangle_f64(&triangle, words);
}

SBK_INLINE double sbk_triangular_f64(sbk_rng *rng, double left, double mode, double right) {
    uint64_t words = sbk_is_triangle_f64(left, mode, right) ? sbk_bits_u64(rng) : 0;
    return sbk_triangular_from_words_f64(left, mode, right, words);
}

#endif

#endif
