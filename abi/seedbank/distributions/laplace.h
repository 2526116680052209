/** @file
 * The Laplace, or double exponential, distribution.
 *
 *     f(x) = exp(-|x - loc| / scale) / (2 scale)
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_LAPLACE_H
#define SEEDBANK_DISTRIBUTIONS_LAPLACE_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_laplace(NEEDS, MAY)                                                      \
    MAY(loc, a, SBK_FINITE, 0), MAY(scale, b, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_laplace(RULE, FITS)
#define SBK_METHOD_OF_laplace SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

SBK_INLINE float sbk_invert_laplace_f32(float loc, float scale, uint32_t word) {
    float size = sbk_mul_f32(sbk_minus_two_log_f32(sbk_tail_f32(word), 1), 0.5F);
    return sbk_placed_f32(loc, scale, sbk_flip_f32(size, ~word));
}

SBK_DEFINE_CHECK_F32(laplace)

/** A Laplace value, for a finite `loc` and a scale from 0 up. */
SBK_INLINE float sbk_laplace_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_takes_laplace_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_laplace_f32(loc, scale, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_laplace_f64(double loc, double scale, uint64_t words) {
    double size = sbk_mul_f64(sbk_minus_two_log_f64(sbk_tail_f64(words), 1), 0.5);
    return sbk_placed_f64(loc, scale, sbk_flip_f64(size, ~words));
}

SBK_DEFINE_CHECK(laplace)

SBK_INLINE double sbk_laplace_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_takes_laplace(loc, scale)) return SBK_NOT_A_NUMBER;
    return sbk_invert_laplace_f64(loc, scale, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_laplace_plan;

SBK_INLINE sbk_laplace_plan sbk_plan_laplace(double loc, double scale) {
    return sbk_in_both_widths(loc, scale);
}

SBK_INLINE sbk_sample sbk_try_laplace(const sbk_laplace_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide)
        return sbk_one_f64(sbk_invert_laplace_f64(p->wide.x, p->wide.y, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_laplace_f32(p->narrow.x, p->narrow.y, w[0]));
}

#endif

#endif
