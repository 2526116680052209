/** @file
 * The chi-square distribution: the sum of the squares of df standard normals.
 *
 *     f(x) = x^(df / 2 - 1) exp(-x / 2) / (Gamma(df / 2) 2^(df / 2)),  x > 0
 *
 * Method: a gamma of shape df / 2 and scale 2. */
#ifndef SEEDBANK_DISTRIBUTIONS_CHISQUARE_H
#define SEEDBANK_DISTRIBUTIONS_CHISQUARE_H

#include "gamma.h"

#define SBK_PARAMETERS_OF_chisquare(NEEDS, MAY) NEEDS(df, a, SBK_POSITIVE)
#define SBK_RULES_OF_chisquare(RULE, FITS)
#define SBK_METHOD_OF_chisquare SBK_SAME_AS(gamma)

#if SBK_HAS_DOUBLES

typedef sbk_gamma_plan sbk_chisquare_plan;

SBK_INLINE sbk_chisquare_plan sbk_plan_chisquare(double df) {
    return sbk_plan_gamma(sbk_mul_f64(sbk_not_vanishing(df), 0.5), 2);
}

SBK_DEFINE_DRAW(chisquare)

/** A chi-square with mean df > 0. */
SBK_INLINE float sbk_chisquare_f32(sbk_rng *rng, float df) {
    return sbk_f32_of_sample(sbk_draw_chisquare(rng, sbk_widen(df), false));
}

SBK_INLINE double sbk_chisquare_f64(sbk_rng *rng, double df) {
    return sbk_f64_of_sample(sbk_draw_chisquare(rng, df, true));
}

#endif

#endif
