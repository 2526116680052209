/** @file
 * Fisher's F distribution: the ratio of two chi-squares, each over its degrees of freedom.
 *
 *     f(x) is in proportion to x^(df1 / 2 - 1) (1 + df1 x / df2)^(-(df1 + df2) / 2),  x > 0
 *
 * Method: the ratio of two gammas, as for beta. */
#ifndef SEEDBANK_DISTRIBUTIONS_F_H
#define SEEDBANK_DISTRIBUTIONS_F_H

#include "beta.h"

#define SBK_PARAMETERS_OF_f(NEEDS, MAY) NEEDS(df1, a, SBK_SHAPE), NEEDS(df2, b, SBK_SHAPE)
#define SBK_RULES_OF_f(RULE, FITS)
#define SBK_METHOD_OF_f SBK_SAME_AS(beta)

#if SBK_HAS_DOUBLES

typedef sbk_beta_plan sbk_f_plan;

SBK_INLINE sbk_f_plan sbk_plan_f(double df1, double df2) {
    sbk_f_plan plan = {sbk_plan_proposal(sbk_mul_f64(df1, 0.5), sbk_div_f64(2, df1)),
                       sbk_plan_proposal(sbk_mul_f64(df2, 0.5), sbk_div_f64(2, df2)), false};
    return plan;
}

SBK_DEFINE_DRAW(f)

/** An F, for positive degrees of freedom. */
SBK_INLINE float sbk_f_f32(sbk_rng *rng, float df1, float df2) {
    return sbk_f32_of_sample(sbk_draw_f(rng, sbk_widen(df1), sbk_widen(df2), false));
}

SBK_INLINE double sbk_f_f64(sbk_rng *rng, double df1, double df2) {
    return sbk_f64_of_sample(sbk_draw_f(rng, df1, df2, true));
}

#endif

#endif
