/** @file
 * The noncentral F distribution: an F whose first chi-square is noncentral.
 *
 *     X = (noncentral_chisquare(df1, noncentrality) / df1) / (chisquare(df2) / df2)
 *
 * Method: a central F, plus what the noncentrality adds to its first chi-square. */
#ifndef SEEDBANK_DISTRIBUTIONS_NONCENTRAL_F_H
#define SEEDBANK_DISTRIBUTIONS_NONCENTRAL_F_H

#include "f.h"
#include "noncentral_chisquare.h"

#define SBK_PARAMETERS_OF_noncentral_f(NEEDS, MAY)                                                 \
    SBK_PARAMETERS_OF_f(NEEDS, MAY), NEEDS(noncentrality, c, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_RULES_OF_noncentral_f(RULE, FITS)
#define SBK_METHOD_OF_noncentral_f SBK_BY_ATTEMPTS(8, 16, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

typedef struct sbk_noncentral_f_plan {
    sbk_ratio_plan central;
    double noncentrality;
    double weight; /* 2^-200 / df1, which is finite for the least df1 */
} sbk_noncentral_f_plan;

SBK_INLINE sbk_noncentral_f_plan sbk_plan_noncentral_f(double df1, double df2,
                                                       double noncentrality) {
    sbk_noncentral_f_plan plan = {sbk_plan_f(df1, df2), noncentrality,
                                  sbk_div_f64(1 / SBK_POW2_200_F64, sbk_clamp_f64(df1, 0, 1e150))};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_noncentral_f(const sbk_noncentral_f_plan *p, const uint32_t *w,
                                           bool is_wide) {
    sbk_gamma_pair pair;
    bool accepted = sbk_try_gamma_pair(&p->central, w, is_wide, &pair);
    double added =
        sbk_added_by_events(p->noncentrality, sbk_minus_log(sbk_uniform_at(w, 6, is_wide)),
                            sbk_normals_at(w, 4, is_wide));
    added = sbk_mul_f64(sbk_div_f64(sbk_mul_f64(added, p->weight), pair.y), SBK_POW2_200_F64);
    added = sbk_times_exp(added, pair.y_fall);
    double value = sbk_held_positive(sbk_add_f64(sbk_ratio_of(&pair, false), added), is_wide);
    return sbk_real_if(accepted, value, is_wide);
}

SBK_DEFINE_DRAW(noncentral_f)

/** A noncentral F, for positive degrees of freedom and a noncentrality from 0 up. */
SBK_INLINE float sbk_noncentral_f_f32(sbk_rng *rng, float df1, float df2, float noncentrality) {
    return sbk_f32_of_sample(sbk_draw_noncentral_f(rng, sbk_widen(df1), sbk_widen(df2),
                                                   sbk_widen(noncentrality), false));
}

SBK_INLINE double sbk_noncentral_f_f64(sbk_rng *rng, double df1, double df2, double noncentrality) {
    return sbk_f64_of_sample(sbk_draw_noncentral_f(rng, df1, df2, noncentrality, true));
}

#endif

#endif
