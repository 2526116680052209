/** @file
 * A unit vector that is uniform within a cone about +z, such as the beam of a collimated source.
 * `min_cosine` is the cosine of the cone's half angle, so 0 gives a hemisphere.
 *
 *     f(z) = 1 / (1 - min_cosine),  min_cosine <= z <= 1
 *
 * Method: a uniform height, and a uniform angle round the axis. */
#ifndef SEEDBANK_DISTRIBUTIONS_CONE_H
#define SEEDBANK_DISTRIBUTIONS_CONE_H

#include "../detail/distributions/about_z.h"

#define SBK_PARAMETERS_OF_cone(NEEDS, MAY) NEEDS(min_cosine, a, SBK_FROM(-1, 1))
#define SBK_RULES_OF_cone(RULE, FITS)
#define SBK_METHOD_OF_cone SBK_BY_ATTEMPTS(2, 4, 0)

#if SBK_HAS_DOUBLES

typedef double sbk_cone_plan;

SBK_INLINE sbk_cone_plan sbk_plan_cone(double min_cosine) { return min_cosine; }

SBK_INLINE sbk_sample sbk_try_cone(const sbk_cone_plan *p, const uint32_t *w, bool is_wide) {
    double u = sbk_uniform_at(w, 0, is_wide), height = sbk_sub_f64(1, *p);
    double from_top = sbk_mul_f64(sbk_sub_f64(1, u), height),
           from_bottom = sbk_fma_f64(u, height, sbk_add_f64(1, *p));
    double z = sbk_fma_f64(u, height, *p);
    return sbk_about_z(z < 1 ? z : 1, sbk_sqrt_f64(sbk_mul_f64(from_top, from_bottom)), w, is_wide);
}

SBK_DEFINE_DRAW(cone)

/** A unit vector whose z is at least `min_cosine`, which is from -1 to 1. */
SBK_INLINE sbk_f32x3 sbk_cone_f32(sbk_rng *rng, float min_cosine) {
    return sbk_f32x3_of_sample(sbk_draw_cone(rng, sbk_widen(min_cosine), false));
}

SBK_INLINE sbk_f64x3 sbk_cone_f64(sbk_rng *rng, double min_cosine) {
    return sbk_f64x3_of_sample(sbk_draw_cone(rng, min_cosine, true));
}

#endif

#endif
