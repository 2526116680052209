/* The noncentral chi-square and F. A noncentral chi-square is a central one plus 2N degrees of
 * freedom, where N counts a Poisson process up to the noncentrality. If the first event comes in
 * time, what it and the later ones add is a noncentral chi-square of two degrees, with the time
 * that is left. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_NONCENTRAL_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_NONCENTRAL_H

#include "gamma_ratio.h"

#if SBK_HAS_DOUBLES

/* From a pair of normals, and an exponential that gives the first event. */
SBK_INLINE double sbk_added_by_events(double noncentrality, double exponential, sbk_f64x2 z) {
    double left = sbk_fma_f64(exponential, -2, noncentrality);
    double along = sbk_add_f64(z.x, sbk_sqrt_f64(left > 0 ? left : 0));
    return left > 0 ? sbk_fma_f64(along, along, sbk_mul_f64(z.y, z.y)) : 0;
}

typedef struct sbk_noncentral_chisquare_plan {
    bool has_whole_degree; /* df is above 1 */
    sbk_gamma others;      /* then all degrees but that one; else only its power is used */
    double noncentrality, shift, shape, area;
} sbk_noncentral_chisquare_plan;

SBK_INLINE sbk_noncentral_chisquare_plan sbk_plan_noncentral_chisquare(double df,
                                                                       double noncentrality) {
    double shape = sbk_mul_f64(df > 1 ? sbk_sub_f64(df, 1) : df, 0.5);
    sbk_noncentral_chisquare_plan plan = {
        df > 1,        sbk_plan_gamma(shape, 2),
        noncentrality, sbk_sqrt_f64(noncentrality),
        shape,         sbk_fma_f64(shape, 0.36787944117144233, 1)};
    return plan;
}

/* One degree takes all the noncentrality, and the pair's second normal. */
SBK_INLINE bool sbk_try_with_whole_degree(const sbk_noncentral_chisquare_plan *p, const uint32_t *w,
                                          bool is_wide, double *value) {
    sbk_f64x2 z = sbk_normals_at(w, 0, is_wide), others = sbk_propose_gamma(&p->others, z.x);
    double margin = sbk_add_f64(others.y, sbk_minus_log(sbk_uniform_at(w, 2, is_wide)));
    double fall = sbk_mul_f64(margin > 0 ? margin : 0, p->others.power),
           along = sbk_add_f64(z.y, p->shift);
    /* A further fall is lost in the sum, and would only raise a flag. */
    *value = sbk_held_positive(
        sbk_fma_f64(along, along, sbk_times_exp(others.x, fall < 400 ? -fall : -400)), is_wide);
    return margin > 0;
}

/* The central part is by Ahrens and Dieter's GS (1974), which needs no normal. Its hat is x^(shape
 * - 1) up to 1, and exp(-x) from there. The margin by which it passes gives the first event. */
SBK_INLINE bool sbk_try_with_part_degree(const sbk_noncentral_chisquare_plan *p, const uint32_t *w,
                                         bool is_wide, double *value) {
    double u = sbk_uniform_at(w, 3, is_wide), place = sbk_mul_f64(u, p->area);
    bool is_small = place <= 1;
    double fall = sbk_minus_log(
        is_small ? place : sbk_mul_f64(sbk_mul_f64(sbk_sub_f64(1, u), p->area), p->others.power));
    double x =
        sbk_times_exp(is_small ? 1 : fall, sbk_mul_f64(is_small ? -fall : 0, p->others.power));
    double cost =
        sbk_fma_f64(sbk_minus_log(is_small ? 1 : fall), sbk_sub_f64(p->shape, 1), is_small ? x : 0);
    double margin = sbk_sub_f64(sbk_minus_log(sbk_uniform_at(w, 2, is_wide)), cost);
    *value = sbk_held_positive(
        sbk_fma_f64(x, 2,
                    sbk_added_by_events(p->noncentrality, margin, sbk_normals_at(w, 0, is_wide))),
        is_wide);
    return margin > 0;
}

SBK_INLINE bool sbk_try_noncentral_chisquare(const sbk_noncentral_chisquare_plan *p,
                                             const uint32_t *w, bool is_wide, double *value) {
    return p->has_whole_degree ? sbk_try_with_whole_degree(p, w, is_wide, value)
                               : sbk_try_with_part_degree(p, w, is_wide, value);
}
SBK_DEFINE_REAL_DRAW(noncentral_chisquare, 4)

typedef struct sbk_noncentral_f_plan {
    sbk_ratio_plan central;
    double noncentrality, weight;
} sbk_noncentral_f_plan;

SBK_INLINE sbk_noncentral_f_plan sbk_plan_noncentral_f(double df1, double df2,
                                                       double noncentrality) {
    sbk_noncentral_f_plan plan = {sbk_plan_f(df1, df2), noncentrality, sbk_div_f64(1, df1)};
    return plan;
}

SBK_INLINE bool sbk_try_noncentral_f(const sbk_noncentral_f_plan *p, const uint32_t *w,
                                     bool is_wide, double *value) {
    sbk_gamma_pair pair;
    bool accepted = sbk_try_gamma_pair(&p->central, w, is_wide, &pair);
    double added =
        sbk_added_by_events(p->noncentrality, sbk_minus_log(sbk_uniform_at(w, 6, is_wide)),
                            sbk_normals_at(w, 4, is_wide));
    added = sbk_times_exp(sbk_div_f64(sbk_mul_f64(added, p->weight), pair.y), pair.y_fall);
    *value = sbk_held_positive(sbk_add_f64(sbk_ratio_of(&pair, false), added), is_wide);
    return accepted;
}
SBK_DEFINE_REAL_DRAW(noncentral_f, 8)

/* The inline calls of both widths. */
SBK_INLINE double sbk_any_noncentral_chisquare(sbk_rng *rng, double df, double noncentrality,
                                               bool is_wide) {
    if (!(sbk_is_shape_f64(df) && sbk_is_from_zero_to(noncentrality, SBK_MOST_SHAPE)))
        return SBK_NOT_A_NUMBER;
    return sbk_draw_noncentral_chisquare(rng, sbk_plan_noncentral_chisquare(df, noncentrality),
                                         is_wide);
}

SBK_INLINE double sbk_any_noncentral_f(sbk_rng *rng, double df1, double df2, double noncentrality,
                                       bool is_wide) {
    if (!(sbk_is_shape_f64(df1) && sbk_is_shape_f64(df2) &&
          sbk_is_from_zero_to(noncentrality, SBK_MOST_SHAPE)))
        return SBK_NOT_A_NUMBER;
    return sbk_draw_noncentral_f(rng, sbk_plan_noncentral_f(df1, df2, noncentrality), is_wide);
}

#endif

#endif
