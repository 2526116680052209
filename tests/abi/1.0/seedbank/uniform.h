/* Uniform numbers, strictly inside (0, 1) or a range.
 *
 * Here and in the other distributions, a _from_words function is the pure form of a draw. It takes
 * two words as one uint64_t where it needs them, the first drawn as the low half. */
#ifndef SEEDBANK_UNIFORM_H
#define SEEDBANK_UNIFORM_H

#include "detail/approximation.h"
#include "rng.h"

/* The midpoint of one of 2^23 or 2^52 equal cells, chosen by the top bits. */
SBK_INLINE float sbk_uniform_from_words_f32(uint32_t word) {
    return sbk_sub_f32(sbk_f32_of_pattern(word >> 9 | SBK_ONE_F32), 0x1.fffffep-1F);
}

SBK_INLINE double sbk_uniform_from_words_f64(uint64_t words) {
    return sbk_sub_f64(sbk_f64_of_pattern(words >> 12 | SBK_ONE_F64), 0x1.fffffffffffffp-1);
}

SBK_INLINE float sbk_uniform_f32(sbk_rng *rng) {
    return sbk_uniform_from_words_f32(sbk_bits_u32(rng));
}

SBK_INLINE double sbk_uniform_f64(sbk_rng *rng) {
    return sbk_uniform_from_words_f64(sbk_bits_u64(rng));
}

/* A prepared range. Rounding could reach its ends, so values are held from `least` to `most`. */
typedef struct sbk_range_f32 {
    float low, width, least, most;
} sbk_range_f32;

typedef struct sbk_range_f64 {
    double low, width, least, most;
} sbk_range_f64;

/* The next number above a finite one. */
SBK_INLINE float sbk_successor_f32(float x) {
    uint32_t pattern = sbk_pattern_of_f32(x);
    return sbk_f32_of_pattern(pattern > SBK_SIGN_F32 ? pattern - 1 : (pattern & ~SBK_SIGN_F32) + 1);
}

SBK_INLINE double sbk_successor_f64(double x) {
    uint64_t pattern = sbk_pattern_of_f64(x);
    return sbk_f64_of_pattern(pattern > SBK_SIGN_F64 ? pattern - 1 : (pattern & ~SBK_SIGN_F64) + 1);
}

SBK_INLINE sbk_range_f32 sbk_prepare_range_f32(float low, float high) {
    sbk_range_f32 range = {low, sbk_sub_f32(high, low), sbk_successor_f32(low),
                           sbk_neg_f32(sbk_successor_f32(sbk_neg_f32(high)))};
    return range;
}

SBK_INLINE sbk_range_f64 sbk_prepare_range_f64(double low, double high) {
    sbk_range_f64 range = {low, sbk_sub_f64(high, low), sbk_successor_f64(low),
                           -sbk_successor_f64(-high)};
    return range;
}

SBK_INLINE float sbk_onto_range_f32(sbk_range_f32 range, float uniform) {
    return sbk_clamp_f32(sbk_fma_f32(uniform, range.width, range.low), range.least, range.most);
}

SBK_INLINE double sbk_onto_range_f64(sbk_range_f64 range, double uniform) {
    return sbk_clamp_f64(sbk_fma_f64(uniform, range.width, range.low), range.least, range.most);
}

/* Strictly between finite `low` and `high`. If no number is, or their difference overflows, the
 * result is the number just below `high`. */
SBK_INLINE float sbk_between_f32(sbk_rng *rng, float low, float high) {
    return sbk_onto_range_f32(sbk_prepare_range_f32(low, high), sbk_uniform_f32(rng));
}

SBK_INLINE double sbk_between_f64(sbk_rng *rng, double low, double high) {
    return sbk_onto_range_f64(sbk_prepare_range_f64(low, high), sbk_uniform_f64(rng));
}

#endif
