/* Proposing and accepting a gamma value. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_GAMMA_METHOD_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_GAMMA_METHOD_H

#include "../../normal.h"
#include "../../uniform.h"
#include "estimate.h"

#if SBK_HAS_DOUBLES

/** A gamma distribution, from sbk_prepare_gamma. Its fields are private. */
typedef struct sbk_gamma {
    /** @privatesection */
    /* Marsaglia and Tsang's method (2000) proposes d (1 + c z)^3 for a normal z. A shape below 1 is
     * raised by 1, and the value is then multiplied by a uniform to the power 1 / shape. */
    double d, c, scale;
    double power; /* 0 for a shape of 1 or more */
} sbk_gamma;

/* The paper's test, log u < z^2 / 2 + d (1 - v + log v), cancels when d is large. With t = c z, its
 * right side is 3d (log(1 + t) - t + t^2 / 2 - t^3 / 3), whose error does not grow with d. */
SBK_INLINE bool sbk_gamma_accepts(double d, double z, double t, double u) {
    double square = sbk_mul_f64(z, z);
    if (u < sbk_fma_f64(sbk_mul_f64(square, -0.0331), square, 1)) return true;
    if (t <= -1) return false;
    if (d < SBK_ESTIMATE_MOST_SHAPE) {
        sbk_estimate guess =
            sbk_estimate_gamma(sbk_narrow(d), sbk_narrow(sbk_add_f64(1, t)), sbk_narrow(u));
        if (sbk_estimate_settles(guess)) return guess.margin > 0;
    }
    double remainder =
        sbk_fma_f64(sbk_mul_f64(t, t), sbk_fma_f64(t, -SBK_THIRD_F64, 0.5), sbk_log_deficit(t));
    return sbk_minus_two_log_f64(u, 0) > sbk_mul_f64(sbk_mul_f64(remainder, -6), d);
}

/* What an attempt makes of its words: a normal, the uniform that tests it, and a boost. */
SBK_INLINE sbk_f64x3 sbk_gamma_inputs_f32(sbk_u32x4 w) {
    sbk_f64x3 inputs = {sbk_widen(sbk_normal2_from_words_f32(w.x, w.y).x),
                        sbk_fma_f64(w.z, SBK_POW2_M32_F64, SBK_POW2_M33_F64),
                        sbk_fma_f64(w.w, SBK_POW2_M32_F64, SBK_POW2_M33_F64)};
    return inputs;
}

SBK_INLINE sbk_f64x3 sbk_gamma_inputs_f64(sbk_u32x4 first, sbk_u32x4 second) {
    sbk_f64x2 z = sbk_normal2_from_words_f64(sbk_join_words(first.x, first.y),
                                             sbk_join_words(first.z, first.w));
    sbk_f64x3 inputs = {z.x, sbk_uniform_from_words_f64(sbk_join_words(second.x, second.y)),
                        sbk_uniform_from_words_f64(sbk_join_words(second.z, second.w))};
    return inputs;
}

SBK_INLINE double sbk_gamma_value(const sbk_gamma *gamma, double t, double boost) {
    double root = sbk_add_f64(1, t);
    double proposal = sbk_mul_f64(sbk_mul_f64(sbk_mul_f64(root, root), root), gamma->d);
    if (gamma->power == 0) return sbk_mul_f64(proposal, gamma->scale);
    /* In two factors, so that the product underflows no sooner than it must. */
    double exponent = sbk_mul_f64(sbk_minus_two_log_f64(boost, 0), -0.25);
    double factor = sbk_exp_f64(sbk_mul_f64(exponent, gamma->power));
    return sbk_mul_f64(sbk_mul_f64(proposal, factor), sbk_mul_f64(gamma->scale, factor));
}

/* The attempt of both widths, from a normal and two uniforms. */
SBK_INLINE bool sbk_attempt_gamma(const sbk_gamma *gamma, double z, double u, double boost,
                                  double *value) {
    double t = sbk_mul_f64(gamma->c, z);
    *value = sbk_gamma_value(gamma, t, boost);
    return sbk_gamma_accepts(gamma->d, z, t, u);
}

SBK_INLINE bool sbk_is_positive_and_finite(double x) {
    return sbk_pattern_of_f64(x) - 1 < SBK_INFINITY_F64 - 1;
}

SBK_INLINE sbk_gamma sbk_gamma_of(double shape, double scale) {
    if (!sbk_is_positive_and_finite(shape) || !sbk_is_positive_and_finite(scale)) {
        sbk_gamma none = {1, 0, sbk_f64_of_pattern(SBK_NAN_F64), 0};
        return none;
    }
    double d = sbk_add_f64(shape, shape < 1 ? SBK_TWO_THIRDS_F64 : -SBK_THIRD_F64);
    sbk_gamma gamma = {d, sbk_div_f64(SBK_THIRD_F64, sbk_sqrt_f64(d)), scale,
                       shape < 1 ? sbk_div_f64(1, shape) : 0};
    return gamma;
}

#endif

#endif
