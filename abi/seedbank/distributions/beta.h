/** @file
 * The beta distribution, with mean shape_a / (shape_a + shape_b).
 *
 *     f(x) = x^(shape_a - 1) (1 - x)^(shape_b - 1) / B(shape_a, shape_b),  0 < x < 1
 *
 * Tiny shapes put most values nearer to 0 or 1 than the type can tell. They stop at the least
 * normal number and at the last below 1, so log(x) and log(1 - x) are finite.
 *
 * Method: X / (X + Y) of two gammas. Their ratio comes from logarithms, so it is right where
 * both would underflow. */
#ifndef SEEDBANK_DISTRIBUTIONS_BETA_H
#define SEEDBANK_DISTRIBUTIONS_BETA_H

#include "../detail/distributions/gamma_pair.h"

#define SBK_PARAMETERS_OF_beta(NEEDS, MAY)                                                         \
    NEEDS(shape_a, a, SBK_POSITIVE), NEEDS(shape_b, b, SBK_POSITIVE)
#define SBK_RULES_OF_beta(RULE, FITS)
#define SBK_METHOD_OF_beta SBK_BY_ATTEMPTS(4, 8, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

typedef sbk_ratio_plan sbk_beta_plan;

SBK_INLINE sbk_beta_plan sbk_plan_beta(double shape_a, double shape_b) {
    return sbk_plan_odds(shape_a, shape_b, true);
}

/* It gives the ratio itself unless the plan is of a share. */
SBK_INLINE sbk_sample sbk_try_beta(const sbk_beta_plan *p, const uint32_t *w, bool is_wide) {
    sbk_gamma_pair pair;
    bool accepted = sbk_try_gamma_pair(p, w, is_wide, &pair);
    double value = sbk_held_positive(sbk_ratio_of(&pair, p->is_share), is_wide);
    if (SBK_MATTERS(p->is_share)) {
        double lesser = sbk_div_f64(value < 1 ? value : 1, sbk_add_f64(1, value));
        double share = sbk_held_below_one(value < 1 ? lesser : sbk_sub_f64(1, lesser), is_wide);
        uint64_t mask = 0 - (uint64_t)p->is_share;
        value = sbk_f64_of_pattern((sbk_pattern_of_f64(share) & mask) |
                                   (sbk_pattern_of_f64(value) & ~mask));
    }
    return sbk_real_if(accepted, value, is_wide);
}

SBK_DEFINE_DRAW(beta)

/** A beta of positive shapes. */
SBK_INLINE float sbk_beta_f32(sbk_rng *rng, float shape_a, float shape_b) {
    return sbk_f32_of_sample(sbk_draw_beta(rng, sbk_widen(shape_a), sbk_widen(shape_b), false));
}

SBK_INLINE double sbk_beta_f64(sbk_rng *rng, double shape_a, double shape_b) {
    return sbk_f64_of_sample(sbk_draw_beta(rng, shape_a, shape_b, true));
}

#endif

#endif
