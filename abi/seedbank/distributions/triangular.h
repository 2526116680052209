/** @file
 * The triangular distribution, whose density rises in a straight line from `left` to `mode`, and
 * falls in another to `right`.
 *
 *     f(x) = 2 (x - left) / ((right - left) (mode - left)),    left < x <= mode
 *     f(x) = 2 (right - x) / ((right - left) (right - mode)),  mode <= x < right
 *
 * Method: the inverse CDF. A value is measured from the end on its side of the median, and that
 * distance is within 4 ulp, even where the mode is at the end. */
#ifndef SEEDBANK_DISTRIBUTIONS_TRIANGULAR_H
#define SEEDBANK_DISTRIBUTIONS_TRIANGULAR_H

#include "../detail/distributions/tail.h"
#include "uniform.h"

#define SBK_PARAMETERS_OF_triangular(NEEDS, MAY)                                                   \
    NEEDS(left, a, SBK_FINITE), NEEDS(mode, b, SBK_FINITE), NEEDS(right, c, SBK_FINITE)
#define SBK_RULES_OF_triangular(RULE, FITS)                                                        \
    RULE(the_left <= the_mode && the_mode <= the_right &&                                          \
             sbk_may_be_ends(the_type, the_left, the_right),                                       \
         "they must be in that order, with left below right")                                      \
    FITS(sbk_fit_of_ends(the_type, the_left, the_right))
#define SBK_METHOD_OF_triangular SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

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

typedef struct sbk_triangular_plan {
    sbk_triangle_f32 narrow;
    sbk_triangle_f64 wide;
} sbk_triangular_plan;

SBK_INLINE sbk_triangular_plan sbk_plan_triangular(double left, double mode, double right) {
    sbk_triangular_plan plan = {
        sbk_triangle_of_f32(sbk_narrow(left), sbk_narrow(mode), sbk_narrow(right)),
        sbk_triangle_of_f64(left, mode, right)};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_triangular(const sbk_triangular_plan *p, const uint32_t *w,
                                         bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_onto_triangle_f64(&p->wide, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_onto_triangle_f32(&p->narrow, w[0]));
}

#endif

#endif
