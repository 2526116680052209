/** @file
 * A unit vector by Henyey and Greenstein's phase function (1941) about +z: the direction of
 * light that has been scattered in tissue, cloud or dust. g is the mean of z.
 *
 *     f(z) = (1 - g^2) / (2 (1 + g^2 - 2 g z)^(3/2)),  -1 <= z <= 1
 *
 * Method: the inverse CDF. The usual formula divides by g, and cancels near 0 and near 1. Here 1
 * - z and 1 + z are each a product of positive terms. */
#ifndef SEEDBANK_DISTRIBUTIONS_HENYEY_GREENSTEIN_H
#define SEEDBANK_DISTRIBUTIONS_HENYEY_GREENSTEIN_H

#include "../detail/distributions/about_z.h"

#define SBK_PARAMETERS_OF_henyey_greenstein(NEEDS, MAY) NEEDS(g, a, SBK_FROM(-1, 1))
#define SBK_RULES_OF_henyey_greenstein(RULE, FITS)
#define SBK_METHOD_OF_henyey_greenstein SBK_BY_ATTEMPTS(2, 4, 0)

#if SBK_HAS_DOUBLES

/* 1 - g and 1 + g. */
typedef struct sbk_henyey_greenstein_plan {
    double less, more;
} sbk_henyey_greenstein_plan;

SBK_INLINE sbk_henyey_greenstein_plan sbk_plan_henyey_greenstein(double g) {
    sbk_henyey_greenstein_plan plan = {sbk_sub_f64(1, g), sbk_add_f64(1, g)};
    return plan;
}

/* With d = 1 - g + 2 g u, 1 - z is (1 - u) (1 + g + d) ((1 - g) / d)^2, and 1 + z is its mirror
 * image. */
SBK_INLINE sbk_sample sbk_try_henyey_greenstein(const sbk_henyey_greenstein_plan *p,
                                                const uint32_t *w, bool is_wide) {
    double u = sbk_uniform_at(w, 0, is_wide), rest = sbk_sub_f64(1, u);
    double d = sbk_fma_f64(p->less, rest, sbk_mul_f64(p->more, u)), inverse = sbk_div_f64(1, d);
    double top = sbk_mul_f64(p->less, inverse), bottom = sbk_mul_f64(p->more, inverse);
    top = sbk_mul_f64(sbk_mul_f64(top, top), sbk_mul_f64(rest, sbk_add_f64(p->more, d)));
    bottom = sbk_mul_f64(sbk_mul_f64(bottom, bottom), sbk_mul_f64(u, sbk_add_f64(p->less, d)));
    return sbk_between_poles(top, bottom, w, is_wide);
}

SBK_DEFINE_DRAW(henyey_greenstein)

/** A unit vector whose z has the mean g, which is from -1 to 1. */
SBK_INLINE sbk_f32x3 sbk_henyey_greenstein_f32(sbk_rng *rng, float g) {
    return sbk_f32x3_of_sample(sbk_draw_henyey_greenstein(rng, sbk_widen(g), false));
}

SBK_INLINE sbk_f64x3 sbk_henyey_greenstein_f64(sbk_rng *rng, double g) {
    return sbk_f64x3_of_sample(sbk_draw_henyey_greenstein(rng, g, true));
}

#endif

#endif
