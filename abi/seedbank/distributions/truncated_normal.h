/** @file
 * A normal, given that it lies between two bounds. Either may be infinite.
 *
 *     f(x) is in proportion to exp(-(x - mean)^2 / (2 deviation^2)),  low <= x <= high
 *
 * Method: rejection from a truncated exponential on each side, after Robert (1995). Values are
 * measured from an anchor, which is the mean or the bound nearest to it, so they keep their
 * digits in any tail. */
#ifndef SEEDBANK_DISTRIBUTIONS_TRUNCATED_NORMAL_H
#define SEEDBANK_DISTRIBUTIONS_TRUNCATED_NORMAL_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_truncated_normal(NEEDS, MAY)                                             \
    NEEDS(mean, a, SBK_FROM(-SBK_MOST_SHAPE, SBK_MOST_SHAPE)), NEEDS(deviation, b, SBK_MODERATE),  \
        NEEDS(low, c, SBK_AT_MOST(SBK_MOST_SHAPE)), NEEDS(high, d, SBK_AT_LEAST(-SBK_MOST_SHAPE))
#define SBK_RULES_OF_truncated_normal(RULE, FITS)                                                  \
    RULE(sbk_sub_f64(sbk_near_bound(the_high), sbk_near_bound(the_low)) >= SBK_LEAST_SHAPE,        \
         "low must be below high, by at least 1e-100")
#define SBK_METHOD_OF_truncated_normal SBK_BY_ATTEMPTS(2, 4, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

/* At t deviations from the anchor the hat is exp(-rate t), and it touches the density at `touch`.
 * `reach` is the share of an endless exponential that lies inside the bound. */
typedef struct sbk_normal_side {
    double rate, touch, reach;
} sbk_normal_side;

typedef struct sbk_truncated_normal_plan {
    double anchor, deviation, low, high, chance_above;
    sbk_normal_side above, below;
} sbk_truncated_normal_plan;

/* Gives the hat's area. Both lengths are in deviations. */
SBK_INLINE double sbk_plan_side(sbk_normal_side *side, double distance, double width) {
    width = width < 64 ? width : 64;
    side->touch =
        sbk_clamp_f64(sbk_mul_f64(width, 0.5), 1e-20, sbk_div_f64(1, sbk_add_f64(1, distance)));
    side->rate = sbk_add_f64(distance, side->touch);
    side->reach = -sbk_exp_and_excess(sbk_mul_f64(-side->rate, width)).y;
    double height = sbk_exp_and_excess(sbk_mul_f64(sbk_mul_f64(side->touch, 0.5), side->touch)).x;
    return sbk_div_f64(sbk_mul_f64(height, side->reach), side->rate);
}

/* A bound far beyond any value, such as infinity, is brought in. */
SBK_INLINE double sbk_near_bound(double bound) {
    return sbk_is_within(bound, 1e150) ? bound : sbk_flip_f64(1e150, sbk_pattern_of_f64(bound));
}

SBK_INLINE sbk_truncated_normal_plan sbk_plan_truncated_normal(double mean, double deviation,
                                                               double low, double high) {
    sbk_truncated_normal_plan p;
    p.low = sbk_near_bound(low), p.high = sbk_near_bound(high), p.deviation = deviation;
    p.anchor = sbk_clamp_f64(mean, p.low, p.high);
    double distance = sbk_div_f64(fabs(sbk_sub_f64(p.anchor, mean)), deviation);
    double above =
        sbk_plan_side(&p.above, distance, sbk_div_f64(sbk_sub_f64(p.high, p.anchor), deviation));
    double below =
        sbk_plan_side(&p.below, distance, sbk_div_f64(sbk_sub_f64(p.anchor, p.low), deviation));
    p.chance_above = sbk_div_f64(above, sbk_add_f64(above, below));
    return p;
}

/* The second input chooses the side, and its place within that side's share judges the proposal. */
SBK_INLINE sbk_sample sbk_try_truncated_normal(const sbk_truncated_normal_plan *plan,
                                               const uint32_t *w, bool is_wide) {
    const sbk_truncated_normal_plan p = *plan;
    double u = sbk_uniform_at(w, 0, is_wide), v = sbk_uniform_at(w, 1, is_wide);
    bool is_above = v < p.chance_above;
    v = sbk_div_f64(is_above ? v : sbk_sub_f64(1, v),
                    is_above ? p.chance_above : sbk_sub_f64(1, p.chance_above));
    double reach = is_above ? p.above.reach : p.below.reach;
    double t = sbk_div_f64(-sbk_log_near_f64(sbk_fma_f64(-u, reach, 1), sbk_mul_f64(-u, reach)),
                           is_above ? p.above.rate : p.below.rate);
    double value =
        sbk_clamp_f64(sbk_fma_f64(is_above ? t : -t, p.deviation, p.anchor), p.low, p.high);
    /* The root keeps a tiny miss from being squared. */
    double miss = fabs(sbk_sub_f64(t, is_above ? p.above.touch : p.below.touch));
    return sbk_real_if(miss <= sbk_sqrt_f64(fabs(sbk_minus_two_log_f64(v, 0))), value, is_wide);
}

SBK_DEFINE_DRAW(truncated_normal)

/** A normal of that mean and deviation, given that it lies from `low` to `high`. */
SBK_INLINE float sbk_truncated_normal_f32(sbk_rng *rng, float mean, float deviation, float low,
                                          float high) {
    return sbk_f32_of_sample(sbk_draw_truncated_normal(rng, sbk_widen(mean), sbk_widen(deviation),
                                                       sbk_widen(low), sbk_widen(high), false));
}

SBK_INLINE double sbk_truncated_normal_f64(sbk_rng *rng, double mean, double deviation, double low,
                                           double high) {
    return sbk_f64_of_sample(sbk_draw_truncated_normal(rng, mean, deviation, low, high, true));
}

#endif

#endif
