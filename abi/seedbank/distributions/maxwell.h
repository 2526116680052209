/** @file
 * Maxwell's distribution: the speed of a particle whose velocity has the deviation `scale`,
 * sqrt(kT / m), on each axis.
 *
 *     f(x) = sqrt(2 / pi) x^2 exp(-x^2 / (2 scale^2)) / scale^3,  x > 0
 *
 * Method: the length of a normal vector, from one normal and one exponential. */
#ifndef SEEDBANK_DISTRIBUTIONS_MAXWELL_H
#define SEEDBANK_DISTRIBUTIONS_MAXWELL_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_maxwell(NEEDS, MAY) MAY(scale, a, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_maxwell(RULE, FITS)
/* Every attempt is accepted, but only one that may be rejected can take eight words. */
#define SBK_METHOD_OF_maxwell SBK_BY_ATTEMPTS(4, 8, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

/* The square of a normal vector in space, whose mean has the length `drift`. */
typedef struct sbk_maxwell_plan {
    double drift, scale;
    bool is_speed;
} sbk_maxwell_plan;

SBK_INLINE sbk_maxwell_plan sbk_plan_maxwell(double scale) {
    sbk_maxwell_plan plan = {0, scale, true};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_maxwell(const sbk_maxwell_plan *p, const uint32_t *w, bool is_wide) {
    double along = sbk_add_f64(sbk_normals_at(w, 0, is_wide).x, p->drift);
    double square =
        sbk_fma_f64(along, along, sbk_minus_two_log_f64(sbk_uniform_at(w, 2, is_wide), 0));
    double value =
        sbk_finite_f64(sbk_mul_f64(p->is_speed ? sbk_sqrt_f64(square) : square, p->scale));
    return sbk_one_real(value, is_wide);
}

SBK_DEFINE_DRAW(maxwell)

/** A speed, for a scale from 0 up. */
SBK_INLINE float sbk_maxwell_f32(sbk_rng *rng, float scale) {
    return sbk_f32_of_sample(sbk_draw_maxwell(rng, sbk_widen(scale), false));
}

SBK_INLINE double sbk_maxwell_f64(sbk_rng *rng, double scale) {
    return sbk_f64_of_sample(sbk_draw_maxwell(rng, scale, true));
}

#endif

#endif
