/** @file
 * A unit vector by the von Mises-Fisher distribution about +z: the direction of a dipole in a
 * field, or of a path after many small deflections.
 *
 *     f(z) = kappa exp(kappa z) / (2 sinh(kappa)),  -1 <= z <= 1
 *
 * Method: the inverse CDF of 1 - z, which is an exponential that stops at 2. So x and y keep
 * their digits at any kappa. */
#ifndef SEEDBANK_DISTRIBUTIONS_VONMISES_FISHER_H
#define SEEDBANK_DISTRIBUTIONS_VONMISES_FISHER_H

#include "../detail/distributions/about_z.h"
#include "../detail/distributions/bounded_exponential.h"

#define SBK_PARAMETERS_OF_vonmises_fisher(NEEDS, MAY) NEEDS(kappa, a, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_RULES_OF_vonmises_fisher(RULE, FITS)
#define SBK_METHOD_OF_vonmises_fisher SBK_BY_ATTEMPTS(2, 4, 0)

#if SBK_HAS_DOUBLES

typedef sbk_bounded_exponential sbk_vonmises_fisher_plan;

SBK_INLINE sbk_vonmises_fisher_plan sbk_plan_vonmises_fisher(double concentration) {
    return sbk_plan_bounded_exponential(concentration, 2);
}

SBK_INLINE sbk_sample sbk_try_vonmises_fisher(const sbk_vonmises_fisher_plan *p, const uint32_t *w,
                                              bool is_wide) {
    double from_top = sbk_invert_bounded_exponential(p, sbk_uniform_at(w, 0, is_wide));
    from_top = from_top < 2 ? from_top : 2;
    return sbk_between_poles(from_top, sbk_sub_f64(2, from_top), w, is_wide);
}

SBK_DEFINE_DRAW(vonmises_fisher)

/** A unit vector. The concentration is kappa, from 0 to SBK_MOST_SHAPE. */
SBK_INLINE sbk_f32x3 sbk_vonmises_fisher_f32(sbk_rng *rng, float concentration) {
    return sbk_f32x3_of_sample(sbk_draw_vonmises_fisher(rng, sbk_widen(concentration), false));
}

SBK_INLINE sbk_f64x3 sbk_vonmises_fisher_f64(sbk_rng *rng, double concentration) {
    return sbk_f64x3_of_sample(sbk_draw_vonmises_fisher(rng, concentration, true));
}

#endif

#endif
