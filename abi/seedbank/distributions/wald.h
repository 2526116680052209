/** @file
 * The Wald, or inverse Gaussian, distribution: the time at which a drifting Brownian motion
 * first reaches a level. Its variance is mean^3 / scale.
 *
 *     f(x) = sqrt(scale / (2 pi x^3)) exp(-scale (x - mean)^2 / (2 mean^2 x)),  x > 0
 *
 * Method: Michael, Schucany and Haas (1976). One normal gives two candidates, and one uniform
 * picks between them. */
#ifndef SEEDBANK_DISTRIBUTIONS_WALD_H
#define SEEDBANK_DISTRIBUTIONS_WALD_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_wald(NEEDS, MAY)                                                         \
    NEEDS(mean, a, SBK_POSITIVE), NEEDS(scale, b, SBK_POSITIVE)
#define SBK_RULES_OF_wald(RULE, FITS)
/* Every attempt is accepted, but only one that may be rejected can take eight words. */
#define SBK_METHOD_OF_wald SBK_BY_ATTEMPTS(4, 8, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

typedef struct sbk_wald_plan {
    double mean, spread;
} sbk_wald_plan;

SBK_INLINE sbk_wald_plan sbk_plan_wald(double mean, double scale) {
    /* Far enough above the scale, the mean no longer matters, and would overflow the ratio. */
    if (scale < 1e107) mean = sbk_clamp_f64(mean, 0, sbk_mul_f64(scale, 1e201));
    sbk_wald_plan plan = {mean, sbk_mul_f64(sbk_sqrt_f64(sbk_div_f64(mean, scale)), 0.5)};
    return plan;
}

/* The candidates are the mean times and over a ratio, which is a sum of positive terms in this
 * form. */
SBK_INLINE sbk_sample sbk_try_wald(const sbk_wald_plan *p, const uint32_t *w, bool is_wide) {
    double h = sbk_mul_f64(fabs(sbk_normals_at(w, 0, is_wide).x), p->spread);
    double root = sbk_add_f64(h, sbk_sqrt_f64(sbk_fma_f64(h, h, 1))),
           ratio = sbk_mul_f64(root, root);
    double u = sbk_uniform_at(w, 2, is_wide);
    double factor = sbk_fma_f64(u, ratio, u) < 1 ? ratio : sbk_div_f64(1, ratio);
    double value = sbk_held_positive(sbk_mul_f64(p->mean, factor), is_wide);
    return sbk_one_real(value, is_wide);
}

SBK_DEFINE_DRAW(wald)

/** A Wald value. Both parameters are positive. */
SBK_INLINE float sbk_wald_f32(sbk_rng *rng, float mean, float scale) {
    return sbk_f32_of_sample(sbk_draw_wald(rng, sbk_widen(mean), sbk_widen(scale), false));
}

SBK_INLINE double sbk_wald_f64(sbk_rng *rng, double mean, double scale) {
    return sbk_f64_of_sample(sbk_draw_wald(rng, mean, scale, true));
}

#endif

#endif
