/** @file
 * Fisher's F distribution: the ratio of two chi-squares, each over its degrees of freedom.
 *
 *     f(x) is in proportion to x^(df1 / 2 - 1) (1 + df1 x / df2)^(-(df1 + df2) / 2),  x > 0
 *
 * Method: the ratio of two gammas, as for beta. */
#ifndef SEEDBANK_DISTRIBUTIONS_F_H
#define SEEDBANK_DISTRIBUTIONS_F_H

#include "beta.h"

#define SBK_PARAMETERS_OF_f(NEEDS, MAY) NEEDS(df1, a, SBK_POSITIVE), NEEDS(df2, b, SBK_POSITIVE)
#define SBK_RULES_OF_f(RULE, FITS)
#define SBK_METHOD_OF_f SBK_SAME_AS(beta)

#if SBK_HAS_DOUBLES

typedef sbk_beta_plan sbk_f_plan;

/* A chi-square over its degrees of freedom, which are `lifted` as its partner needs. */
SBK_INLINE sbk_gamma sbk_plan_mean_square(double df, double lifted) {
    return sbk_plan_proposal(sbk_mul_f64(sbk_clamp_f64(lifted, 0, SBK_MOST_SHAPE), 0.5),
                             sbk_div_f64(2, sbk_moderate(df)));
}

SBK_INLINE sbk_f_plan sbk_plan_f(double df1, double df2) {
    sbk_f64x2 lifted = sbk_lift_shapes(df1, df2);
    sbk_f_plan plan = {sbk_plan_mean_square(df1, lifted.x), sbk_plan_mean_square(df2, lifted.y),
                       false};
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
