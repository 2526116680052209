/* One gamma value as a share of two, without underflow. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_GAMMA_SHARE_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_GAMMA_SHARE_H

#include "gamma_method.h"

#if SBK_HAS_DOUBLES

/* A gamma call of either width, in two parts that cannot underflow. Its value is x for a shape of 1
 * or more, and else x y^(1 / shape). The scale is 1/2, so that the sum of two cannot overflow. */
SBK_INLINE bool sbk_gamma_parts(sbk_rng *rng, double shape, bool is_wide, sbk_f64x2 *parts) {
    sbk_gamma gamma = sbk_gamma_of(shape, 0.5);
    gamma.power = 0;
    SBK_NO_UNROLL
    for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {
        sbk_u32x4 w = sbk_bits4_u32(rng);
        sbk_f64x3 inputs =
            is_wide ? sbk_gamma_inputs_f64(w, sbk_bits4_u32(rng)) : sbk_gamma_inputs_f32(w);
        parts->y = inputs.z;
        if (sbk_attempt_gamma(&gamma, inputs.x, inputs.y, inputs.z, &parts->x)) return true;
    }
    return false;
}

/* Half the log of the first gamma's power over the second's. The terms are weighted by the lesser
 * shape, so that only their difference can overflow, and that with the right sign. */
SBK_INLINE double sbk_beta_lead(double a, double boost_a, double b, double boost_b) {
    double lesser = a < b ? a : b;
    double of_a =
        a < 1 ? sbk_mul_f64(sbk_minus_two_log_f64(boost_a, 0), sbk_div_f64(lesser, a)) : 0;
    double of_b =
        b < 1 ? sbk_mul_f64(sbk_minus_two_log_f64(boost_b, 0), sbk_div_f64(lesser, b)) : 0;
    return sbk_div_f64(sbk_mul_f64(sbk_sub_f64(of_b, of_a), 0.25), lesser);
}

/* X / (X + Y) for two gammas, from 0 to 1. False if a shape is out of range or the rng is stuck. */
SBK_INLINE bool sbk_gamma_share(sbk_rng *rng, double a, double b, bool is_wide, double *share) {
    sbk_f64x2 first, second;
    if (!sbk_is_positive_and_finite(a) || !sbk_is_positive_and_finite(b) ||
        !sbk_gamma_parts(rng, a, is_wide, &first) || !sbk_gamma_parts(rng, b, is_wide, &second))
        return false;

    /* X is x * factor, which is left undone so that the share underflows no sooner than it must. */
    double x = first.x, y = second.x, factor = 1;
    if (a < 1 || b < 1) {
        double lead = sbk_beta_lead(a, first.y, b, second.y);
        /* Past 100 the share rounds to 1, and going on would only raise a flag. */
        double root = sbk_exp_f64(lead < 0 ? lead : lead < 100 ? -lead : -100);
        if (lead < 0) {
            x = sbk_mul_f64(x, root), factor = root;
        } else {
            y = sbk_mul_f64(sbk_mul_f64(y, root), root);
        }
    }
    double whole = sbk_mul_f64(x, factor);
    bool is_upper = whole > y;
    double part = sbk_div_f64(is_upper ? y : x, sbk_add_f64(whole, y));
    *share = is_upper ? sbk_sub_f64(1, part) : sbk_mul_f64(part, factor);
    return true;
}

#endif

#endif
