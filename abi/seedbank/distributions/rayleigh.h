/** @file
 * The Rayleigh distribution: the length of a pair of normals with deviation `scale`.
 *
 *     F(x) = 1 - exp(-x^2 / (2 scale^2)),  x > 0
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_RAYLEIGH_H
#define SEEDBANK_DISTRIBUTIONS_RAYLEIGH_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_rayleigh(NEEDS, MAY) MAY(scale, a, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_rayleigh(RULE, FITS)
#define SBK_METHOD_OF_rayleigh SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

SBK_INLINE float sbk_invert_rayleigh_f32(float scale, uint32_t word) {
    return sbk_placed_f32(0, scale, sbk_sqrt_f32(sbk_mul_f32(sbk_rising_exponential_f32(word), 2)));
}

SBK_DEFINE_CHECK_F32(rayleigh)

/** A Rayleigh value, for a scale from 0 up. */
SBK_INLINE float sbk_rayleigh_f32(sbk_rng *rng, float scale) {
    if (!sbk_takes_rayleigh_f32(scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_rayleigh_f32(scale, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_rayleigh_f64(double scale, uint64_t words) {
    return sbk_placed_f64(0, scale,
                          sbk_sqrt_f64(sbk_mul_f64(sbk_rising_exponential_f64(words), 2)));
}

SBK_DEFINE_CHECK(rayleigh)

SBK_INLINE double sbk_rayleigh_f64(sbk_rng *rng, double scale) {
    if (!sbk_takes_rayleigh(scale)) return SBK_NOT_A_NUMBER;
    return sbk_invert_rayleigh_f64(scale, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_rayleigh_plan;

SBK_INLINE sbk_rayleigh_plan sbk_plan_rayleigh(double scale) {
    return sbk_in_both_widths(scale, 0);
}

SBK_INLINE sbk_sample sbk_try_rayleigh(const sbk_rayleigh_plan *p, const uint32_t *w,
                                       bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_invert_rayleigh_f64(p->wide.x, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_rayleigh_f32(p->narrow.x, w[0]));
}

#endif

#endif
