/* One gamma value over another, which gives beta, F and Dirichlet's shares. Both are proposed at
 * once, and one uniform judges the two. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_GAMMA_PAIR_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_GAMMA_PAIR_H

#include "../../distributions/gamma.h"

#if SBK_HAS_DOUBLES

/* The plan that sbk_propose_gamma takes, whose scale has been multiplied by its d. */
SBK_INLINE sbk_gamma sbk_plan_proposal(double shape, double scale) {
    sbk_gamma gamma = sbk_plan_gamma(shape, 1);
    gamma.scale = sbk_mul_f64(gamma.d, scale);
    return gamma;
}

typedef struct sbk_ratio_plan {
    sbk_gamma top, bottom;
    bool is_share;
} sbk_ratio_plan;

/* Two shapes whose reciprocals are finite. Where one is tiny, all that matters is which gamma is
 * the greater, and that goes by the ratio of the shapes. */
SBK_INLINE sbk_f64x2 sbk_lift_shapes(double a, double b) {
    double lift = a < SBK_LEAST_SHAPE && b < SBK_LEAST_SHAPE ? SBK_POW2_200_F64 : 1;
    sbk_f64x2 shapes = {sbk_clamp_f64(sbk_mul_f64(a, lift), 1e-270, SBK_LARGEST_F64),
                        sbk_clamp_f64(sbk_mul_f64(b, lift), 1e-270, SBK_LARGEST_F64)};
    return shapes;
}

SBK_INLINE sbk_ratio_plan sbk_plan_odds(double a, double b, bool is_share) {
    sbk_f64x2 shapes = sbk_lift_shapes(a, b);
    sbk_ratio_plan plan = {sbk_plan_proposal(shapes.x, 1), sbk_plan_proposal(shapes.y, 1),
                           is_share};
    return plan;
}

/* The value before any boost as x, and the log of the chance of accepting it as y. A root that is
 * not positive gets a chance below any uniform. */
SBK_INLINE sbk_f64x2 sbk_propose_gamma(const sbk_gamma *gamma, double z) {
    double t = sbk_mul_f64(gamma->c, z);
    t = t < -SBK_BELOW_ONE_F64 ? -SBK_BELOW_ONE_F64 : t;
    double root = sbk_add_f64(1, t);
    double remainder =
        sbk_fma_f64(sbk_mul_f64(t, t), sbk_fma_f64(t, -SBK_THIRD_F64, 0.5), sbk_log_bend(t));
    sbk_f64x2 proposal = {sbk_mul_f64(sbk_mul_f64(sbk_mul_f64(root, root), root), gamma->scale),
                          sbk_mul_f64(sbk_mul_f64(remainder, 3), gamma->d)};
    return proposal;
}

/* The top is x exp(-x_fall), and the bottom y exp(-y_fall). Neither x nor y underflows. */
typedef struct sbk_gamma_pair {
    double x, x_fall, y, y_fall;
} sbk_gamma_pair;

/* Takes four inputs. The margin by which an attempt passes is itself an exponential, independent of
 * the proposals, and serves as the top's boost. */
SBK_INLINE bool sbk_try_gamma_pair(const sbk_ratio_plan *p, const uint32_t *w, bool is_wide,
                                   sbk_gamma_pair *pair) {
    sbk_f64x2 z = sbk_normals_at(w, 0, is_wide), top = sbk_propose_gamma(&p->top, z.x);
    sbk_f64x2 bottom = sbk_propose_gamma(&p->bottom, z.y);
    double margin =
        sbk_add_f64(sbk_add_f64(top.y, bottom.y), sbk_minus_log(sbk_uniform_at(w, 2, is_wide)));
    pair->x = top.x, pair->y = bottom.x;
    pair->x_fall = sbk_mul_f64(margin > 0 ? margin : 0, p->top.power), pair->y_fall = 0;
    if (SBK_MATTERS(p->bottom.power != 0))
        pair->y_fall = sbk_mul_f64(sbk_minus_log(sbk_uniform_at(w, 3, is_wide)), p->bottom.power);
    return margin > 0;
}

SBK_INLINE double sbk_ratio_of(const sbk_gamma_pair *pair, bool is_share) {
    /* Past a lead of 400 a share rounds to 1, and going on would only raise a flag. */
    double lead = sbk_sub_f64(pair->y_fall, pair->x_fall), most = is_share ? 400 : 1400;
    return sbk_times_exp(sbk_div_f64(pair->x, pair->y), lead < most ? lead : most);
}

#endif

#endif
