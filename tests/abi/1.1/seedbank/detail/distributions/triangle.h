/* The inverse CDF of a triangular distribution. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_TRIANGLE_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_TRIANGLE_H

#include "range.h"
#include "tail.h"

/* A prepared triangular distribution. Its sides are shares of its width. */
typedef struct sbk_triangle_f32 {
    sbk_range_f32 range;
    float right, rising, falling;
} sbk_triangle_f32;

/* Whether the three are in order, with a finite width and a number between the ends. */
SBK_INLINE bool sbk_is_triangle_f32(float left, float mode, float right) {
    float width = sbk_sub_f32(right, left);
    return sbk_pattern_of_f32(width) < SBK_INFINITY_F32 &&
           sbk_is_from_zero_to_f32(sbk_sub_f32(mode, left), width) &&
           sbk_is_from_zero_to_f32(sbk_sub_f32(right, mode), width) &&
           (int32_t)sbk_pattern_of_f32(sbk_sub_f32(right, sbk_least_above_f32(left, right))) > 0;
}

SBK_INLINE sbk_triangle_f32 sbk_triangle_of_f32(float left, float mode, float right) {
    sbk_range_f32 range = sbk_prepare_range_f32(left, right);
    sbk_triangle_f32 triangle = {range, right, sbk_div_f32(sbk_sub_f32(mode, left), range.width),
                                 sbk_div_f32(sbk_sub_f32(right, mode), range.width)};
    return triangle;
}

/* Each half of the words measures from its own end, with p the chance of lying nearer to it. Up to
 * the mode, the share of the width is sqrt(p own). Past it, it is 1 - s with s^2 = (1 - p) other,
 * which would cancel, and so is taken as (p + (1 - p) own) / (1 + s). */
SBK_INLINE float sbk_onto_triangle_f32(const sbk_triangle_f32 *t, uint32_t word) {
    bool is_upper = word >> 31;
    float own = is_upper ? t->falling : t->rising, other = is_upper ? t->rising : t->falling;
    float p = sbk_tail_f32(word), q = sbk_sub_f32(1, p);
    float share = sbk_sqrt_f32(p > own ? sbk_mul_f32(q, other) : sbk_mul_f32(p, own));
    if (p > own) share = sbk_div_f32(sbk_fma_f32(q, own, p), sbk_add_f32(1, share));
    float end = is_upper ? t->right : t->range.low;
    return sbk_clamp_f32(sbk_fma_f32(sbk_flip_f32(share, word), t->range.width, end),
                         t->range.least, t->range.most);
}

#if SBK_HAS_DOUBLES

typedef struct sbk_triangle_f64 {
    sbk_range_f64 range;
    double right, rising, falling;
} sbk_triangle_f64;

SBK_INLINE bool sbk_is_triangle_f64(double left, double mode, double right) {
    double width = sbk_sub_f64(right, left);
    return sbk_pattern_of_f64(width) < SBK_INFINITY_F64 &&
           sbk_is_from_zero_to(sbk_sub_f64(mode, left), width) &&
           sbk_is_from_zero_to(sbk_sub_f64(right, mode), width) &&
           sbk_least_above_f64(left, right) < right;
}

SBK_INLINE sbk_triangle_f64 sbk_triangle_of_f64(double left, double mode, double right) {
    sbk_range_f64 range = sbk_prepare_range_f64(left, right);
    sbk_triangle_f64 triangle = {range, right, sbk_div_f64(sbk_sub_f64(mode, left), range.width),
                                 sbk_div_f64(sbk_sub_f64(right, mode), range.width)};
    return triangle;
}

SBK_INLINE double sbk_onto_triangle_f64(const sbk_triangle_f64 *t, uint64_t words) {
    bool is_upper = words >> 63;
    double own = is_upper ? t->falling : t->rising, other = is_upper ? t->rising : t->falling;
    double p = sbk_tail_f64(words), q = sbk_sub_f64(1, p);
    double share = sbk_sqrt_f64(p > own ? sbk_mul_f64(q, other) : sbk_mul_f64(p, own));
    if (p > own) share = sbk_div_f64(sbk_fma_f64(q, own, p), sbk_add_f64(1, share));
    double end = is_upper ? t->right : t->range.low;
    return sbk_clamp_f64(sbk_fma_f64(sbk_flip_f64(share, words), t->range.width, end),
                         t->range.least, t->range.most);
}

#endif

#endif
