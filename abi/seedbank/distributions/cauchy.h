/** @file
 * The Cauchy, or Lorentz, distribution, whose half width at half height is `scale`.
 *
 *     f(x) = scale / (pi ((x - loc)^2 + scale^2))
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_CAUCHY_H
#define SEEDBANK_DISTRIBUTIONS_CAUCHY_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_cauchy(NEEDS, MAY)                                                       \
    MAY(loc, a, SBK_FINITE, 0), MAY(scale, b, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_cauchy(RULE, FITS)
#define SBK_METHOD_OF_cauchy SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

/* cot(pi p), from whichever of the angle and its complement is the smaller. */
SBK_INLINE float sbk_invert_cauchy_f32(float loc, float scale, uint32_t word) {
    float p = sbk_tail_f32(word);
    bool is_far = p < 0.25F;
    sbk_f32x2 unit =
        sbk_small_sincos_f32(sbk_mul_f32(is_far ? p : sbk_sub_f32(0.5F, p), 2 * SBK_HALF_PI_F32));
    float size = sbk_div_f32(is_far ? unit.y : unit.x, is_far ? unit.x : unit.y);
    return sbk_placed_f32(loc, scale, sbk_flip_f32(size, ~word));
}

SBK_DEFINE_CHECK_F32(cauchy)

/** A Cauchy value, for a finite `loc` and a scale from 0 up. */
SBK_INLINE float sbk_cauchy_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_takes_cauchy_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_cauchy_f32(loc, scale, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_cauchy_f64(double loc, double scale, uint64_t words) {
    double p = sbk_tail_f64(words);
    bool is_far = p < 0.25;
    sbk_f64x2 unit =
        sbk_small_sincos_f64(sbk_mul_f64(is_far ? p : sbk_sub_f64(0.5, p), 2 * SBK_HALF_PI_F64));
    double size = sbk_div_f64(is_far ? unit.y : unit.x, is_far ? unit.x : unit.y);
    return sbk_placed_f64(loc, scale, sbk_flip_f64(size, ~words));
}

SBK_DEFINE_CHECK(cauchy)

SBK_INLINE double sbk_cauchy_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_takes_cauchy(loc, scale)) return SBK_NOT_A_NUMBER;
    return sbk_invert_cauchy_f64(loc, scale, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_cauchy_plan;

SBK_INLINE sbk_cauchy_plan sbk_plan_cauchy(double loc, double scale) {
    return sbk_in_both_widths(loc, scale);
}

SBK_INLINE sbk_sample sbk_try_cauchy(const sbk_cauchy_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_invert_cauchy_f64(p->wide.x, p->wide.y, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_cauchy_f32(p->narrow.x, p->narrow.y, w[0]));
}

#endif

#endif
