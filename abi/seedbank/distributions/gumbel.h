/** @file
 * The Gumbel distribution, of maxima.
 *
 *     F(x) = exp(-exp(-(x - loc) / scale))
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_GUMBEL_H
#define SEEDBANK_DISTRIBUTIONS_GUMBEL_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_gumbel(NEEDS, MAY)                                                       \
    MAY(loc, a, SBK_FINITE, 0), MAY(scale, b, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_gumbel(RULE, FITS)
#define SBK_METHOD_OF_gumbel SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

SBK_INLINE float sbk_invert_gumbel_f32(float loc, float scale, uint32_t word) {
    float twice = sbk_minus_two_log_f32(sbk_rising_exponential_f32(~word), 0);
    return sbk_placed_f32(loc, scale, sbk_mul_f32(twice, 0.5F));
}

SBK_DEFINE_CHECK_F32(gumbel)

/** A Gumbel value, for a finite `loc` and a scale from 0 up. */
SBK_INLINE float sbk_gumbel_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_takes_gumbel_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_gumbel_f32(loc, scale, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_gumbel_f64(double loc, double scale, uint64_t words) {
    double twice = sbk_minus_two_log_f64(sbk_rising_exponential_f64(~words), 0);
    return sbk_placed_f64(loc, scale, sbk_mul_f64(twice, 0.5));
}

SBK_DEFINE_CHECK(gumbel)

SBK_INLINE double sbk_gumbel_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_takes_gumbel(loc, scale)) return SBK_NOT_A_NUMBER;
    return sbk_invert_gumbel_f64(loc, scale, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_gumbel_plan;

SBK_INLINE sbk_gumbel_plan sbk_plan_gumbel(double loc, double scale) {
    return sbk_in_both_widths(loc, scale);
}

SBK_INLINE sbk_sample sbk_try_gumbel(const sbk_gumbel_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_invert_gumbel_f64(p->wide.x, p->wide.y, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_gumbel_f32(p->narrow.x, p->narrow.y, w[0]));
}

#endif

#endif
