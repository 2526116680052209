/** @file
 * The power distribution, strictly between 0 and 1.
 *
 *     F(x) = x^shape,  0 < x < 1
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_POWER_H
#define SEEDBANK_DISTRIBUTIONS_POWER_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_power(NEEDS, MAY) NEEDS(shape, a, SBK_POSITIVE)
#define SBK_RULES_OF_power(RULE, FITS)
#define SBK_METHOD_OF_power SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

SBK_INLINE float sbk_invert_power_f32(float shape, uint32_t word) {
    float logarithm = sbk_mul_f32(sbk_rising_exponential_f32(~word), -1);
    return sbk_positive_below_f32(sbk_exp_f32(sbk_div_f32(logarithm, shape)), SBK_ONE_F32);
}

SBK_DEFINE_CHECK_F32(power)

/** A value of the power distribution, of a positive shape. */
SBK_INLINE float sbk_power_f32(sbk_rng *rng, float shape) {
    if (!sbk_takes_power_f32(shape)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_power_f32(shape, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_power_f64(double shape, uint64_t words) {
    double logarithm = sbk_mul_f64(sbk_rising_exponential_f64(~words), -1);
    return sbk_positive_below_f64(sbk_exp_f64(sbk_div_f64(logarithm, shape)), SBK_ONE_F64);
}

SBK_DEFINE_CHECK(power)

SBK_INLINE double sbk_power_f64(sbk_rng *rng, double shape) {
    if (!sbk_takes_power(shape)) return SBK_NOT_A_NUMBER;
    return sbk_invert_power_f64(shape, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_power_plan;

SBK_INLINE sbk_power_plan sbk_plan_power(double shape) { return sbk_in_both_widths(shape, 0); }

SBK_INLINE sbk_sample sbk_try_power(const sbk_power_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_invert_power_f64(p->wide.x, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_power_f32(p->narrow.x, w[0]));
}

#endif

#endif
