/** @file
 * Pareto's distribution in Lomax's form, as in NumPy. Add 1 for the classical one.
 *
 *     F(x) = 1 - (1 + x)^-shape,  x > 0
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_PARETO_H
#define SEEDBANK_DISTRIBUTIONS_PARETO_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_pareto(NEEDS, MAY) NEEDS(shape, a, SBK_POSITIVE)
#define SBK_RULES_OF_pareto(RULE, FITS)
#define SBK_METHOD_OF_pareto SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

/* exp(x) - 1 is h (h + 2) with h = exp(x / 2) - 1, which overflows no sooner than it must. */
SBK_INLINE float sbk_invert_pareto_f32(float shape, uint32_t word) {
    float h =
        sbk_exp_excess_f32(sbk_div_f32(sbk_mul_f32(sbk_rising_exponential_f32(word), 0.5F), shape));
    return sbk_positive_below_f32(sbk_mul_f32(h, sbk_add_f32(h, 2)), SBK_INFINITY_F32);
}

SBK_DEFINE_CHECK_F32(pareto)

/** A Pareto value, less 1, of a positive shape. */
SBK_INLINE float sbk_pareto_f32(sbk_rng *rng, float shape) {
    if (!sbk_takes_pareto_f32(shape)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_pareto_f32(shape, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_pareto_f64(double shape, uint64_t words) {
    double h =
        sbk_exp_and_excess(sbk_div_f64(sbk_mul_f64(sbk_rising_exponential_f64(words), 0.5), shape))
            .y;
    return sbk_positive_below_f64(sbk_mul_f64(h, sbk_add_f64(h, 2)), SBK_INFINITY_F64);
}

SBK_DEFINE_CHECK(pareto)

SBK_INLINE double sbk_pareto_f64(sbk_rng *rng, double shape) {
    if (!sbk_takes_pareto(shape)) return SBK_NOT_A_NUMBER;
    return sbk_invert_pareto_f64(shape, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_pareto_plan;

SBK_INLINE sbk_pareto_plan sbk_plan_pareto(double shape) { return sbk_in_both_widths(shape, 0); }

SBK_INLINE sbk_sample sbk_try_pareto(const sbk_pareto_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide) return sbk_one_f64(sbk_invert_pareto_f64(p->wide.x, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_pareto_f32(p->narrow.x, w[0]));
}

#endif

#endif
