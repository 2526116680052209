/** @file
 * A unit vector by Lambert's cosine law about +z: the direction in which light leaves a matt
 * surface, or a molecule a rough wall.
 *
 *     f(z) = 2 z,  0 < z <= 1
 *
 * Method: a uniform point of the unit disc, raised onto the hemisphere. */
#ifndef SEEDBANK_DISTRIBUTIONS_COSINE_LAW_H
#define SEEDBANK_DISTRIBUTIONS_COSINE_LAW_H

#include "../detail/distributions/about_z.h"

#define SBK_PARAMETERS_OF_cosine_law(NEEDS, MAY)
#define SBK_RULES_OF_cosine_law(RULE, FITS)
#define SBK_METHOD_OF_cosine_law SBK_BY_ATTEMPTS(2, 4, 0)

#if SBK_HAS_DOUBLES

SBK_DEFINE_EMPTY_PLAN(cosine_law)

SBK_INLINE sbk_sample sbk_try_cosine_law(const sbk_cosine_law_plan *p, const uint32_t *w,
                                         bool is_wide) {
    (void)p;
    double u = sbk_uniform_at(w, 0, is_wide);
    return sbk_about_z(sbk_sqrt_f64(u), sbk_sqrt_f64(sbk_sub_f64(1, u)), w, is_wide);
}

SBK_DEFINE_REPEAT(cosine_law)

/** A unit vector whose z is above 0, with a density in proportion to z. */
SBK_INLINE sbk_f32x3 sbk_cosine_law_f32(sbk_rng *rng) {
    return sbk_f32x3_of_sample(sbk_repeat_cosine_law(rng, NULL, false));
}

SBK_INLINE sbk_f64x3 sbk_cosine_law_f64(sbk_rng *rng) {
    return sbk_f64x3_of_sample(sbk_repeat_cosine_law(rng, NULL, true));
}

#endif

#endif
