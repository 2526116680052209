/** @file
 * The noncentral chi-square distribution: the sum of the squares of df normals of deviation 1,
 * whose means have squares that sum to the noncentrality.
 *
 *     X = chisquare(df + 2 N),  where N is a Poisson count of mean noncentrality / 2
 *
 * Method: above one degree of freedom, a shifted normal's square plus a central chi-square. Up
 * to one, a central chi-square by Ahrens and Dieter's GS (1974), plus what the Poisson count
 * adds. */
#ifndef SEEDBANK_DISTRIBUTIONS_NONCENTRAL_CHISQUARE_H
#define SEEDBANK_DISTRIBUTIONS_NONCENTRAL_CHISQUARE_H

#include "../detail/distributions/gamma_pair.h"

#define SBK_PARAMETERS_OF_noncentral_chisquare(NEEDS, MAY)                                         \
    NEEDS(df, a, SBK_POSITIVE), NEEDS(noncentrality, b, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_RULES_OF_noncentral_chisquare(RULE, FITS)
#define SBK_METHOD_OF_noncentral_chisquare SBK_BY_ATTEMPTS(4, 8, SBK_REJECTS)

#if SBK_HAS_DOUBLES

/* N counts a Poisson process up to the noncentrality. If the first event comes in time, what it and
 * the later ones add is a noncentral chi-square of two degrees, with the time that is left. This
 * makes that from an exponential, which gives the first event, and a pair of normals. */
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
    double shape = sbk_mul_f64(df > 1 ? sbk_sub_f64(df, 1) : sbk_not_vanishing(df), 0.5);
    sbk_noncentral_chisquare_plan plan = {
        df > 1,        sbk_plan_proposal(shape, 2),
        noncentrality, sbk_sqrt_f64(noncentrality),
        shape,         sbk_fma_f64(shape, 0.36787944117144233, 1)};
    return plan;
}

/* One degree takes all the noncentrality, and the pair's second normal. */
SBK_INLINE sbk_sample sbk_try_with_whole_degree(const sbk_noncentral_chisquare_plan *p,
                                                const uint32_t *w, bool is_wide) {
    sbk_f64x2 z = sbk_normals_at(w, 0, is_wide), others = sbk_propose_gamma(&p->others, z.x);
    double margin = sbk_add_f64(others.y, sbk_minus_log(sbk_uniform_at(w, 2, is_wide)));
    double fall = sbk_mul_f64(margin > 0 ? margin : 0, p->others.power),
           along = sbk_add_f64(z.y, p->shift);
    /* A further fall is lost in the sum, and would only raise a flag. */
    double value = sbk_held_positive(
        sbk_fma_f64(along, along, sbk_times_exp(others.x, fall < 400 ? -fall : -400)), is_wide);
    return sbk_real_if(margin > 0, value, is_wide);
}

/* The central part is by Ahrens and Dieter's GS (1974), which needs no normal. Its hat is x^(shape
 * - 1) up to 1, and exp(-x) from there. The margin by which it passes gives the first event. */
SBK_INLINE sbk_sample sbk_try_with_part_degree(const sbk_noncentral_chisquare_plan *p,
                                               const uint32_t *w, bool is_wide) {
    double u = sbk_uniform_at(w, 3, is_wide), place = sbk_mul_f64(u, p->area);
    bool is_small = place <= 1;
    double fall = sbk_minus_log(
        is_small ? place : sbk_mul_f64(sbk_mul_f64(sbk_sub_f64(1, u), p->area), p->others.power));
    double x =
        sbk_times_exp(is_small ? 1 : fall, sbk_mul_f64(is_small ? -fall : 0, p->others.power));
    double cost =
        sbk_fma_f64(sbk_minus_log(is_small ? 1 : fall), sbk_sub_f64(p->shape, 1), is_small ? x : 0);
    double margin = sbk_sub_f64(sbk_minus_log(sbk_uniform_at(w, 2, is_wide)), cost);
    double value = sbk_held_positive(
        sbk_fma_f64(x, 2,
                    sbk_added_by_events(p->noncentrality, margin, sbk_normals_at(w, 0, is_wide))),
        is_wide);
    return sbk_real_if(margin > 0, value, is_wide);
}

SBK_INLINE sbk_sample sbk_try_noncentral_chisquare(const sbk_noncentral_chisquare_plan *p,
                                                   const uint32_t *w, bool is_wide) {
    return p->has_whole_degree ? sbk_try_with_whole_degree(p, w, is_wide)
                               : sbk_try_with_part_degree(p, w, is_wide);
}

SBK_DEFINE_DRAW(noncentral_chisquare)

/** A noncentral chi-square with mean df + noncentrality, for df > 0 and a noncentrality from 0 up.
 */
SBK_INLINE float sbk_noncentral_chisquare_f32(sbk_rng *rng, float df, float noncentrality) {
    return sbk_f32_of_sample(
        sbk_draw_noncentral_chisquare(rng, sbk_widen(df), sbk_widen(noncentrality), false));
}

SBK_INLINE double sbk_noncentral_chisquare_f64(sbk_rng *rng, double df, double noncentrality) {
    return sbk_f64_of_sample(sbk_draw_noncentral_chisquare(rng, df, noncentrality, true));
}

#endif

#endif
