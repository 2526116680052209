/** @file
 * The gamma distribution, with mean shape * scale.
 *
 *     f(x) = x^(shape - 1) exp(-x / scale) / (Gamma(shape) scale^shape),  x > 0
 *
 * Small shapes underflow often: at 0.001, nine floats in ten do. Values stop at the least normal
 * number, so their logarithm is finite.
 *
 * Method: Marsaglia and Tsang (2000), with a test that does not cancel at large shapes. A shape
 * s below 1 is one of s + 1 times U^(1/s). */
#ifndef SEEDBANK_DISTRIBUTIONS_GAMMA_H
#define SEEDBANK_DISTRIBUTIONS_GAMMA_H

#include "../detail/distributions/estimate.h"
#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_gamma(NEEDS, MAY)                                                        \
    NEEDS(shape, a, SBK_POSITIVE), MAY(scale, b, SBK_POSITIVE, 1)
#define SBK_RULES_OF_gamma(RULE, FITS) FITS(sbk_fit_of_gammas(the_type, the_shape, the_scale))
#define SBK_METHOD_OF_gamma SBK_BY_ATTEMPTS(4, 8, SBK_REJECTS)

#if SBK_HAS_DOUBLES

/** A gamma distribution, from sbk_prepare_gamma. Its fields are private. */
typedef struct sbk_gamma {
    /** @privatesection */
    /* Marsaglia and Tsang's method (2000) proposes d (1 + c z)^3 for a normal z. A shape below 1 is
     * raised by 1, and the value is then multiplied by a uniform to the power 1 / shape. */
    double d, c, scale;
    double power; /* 0 for a shape of 1 or more */
} sbk_gamma;

typedef sbk_gamma sbk_gamma_plan;

SBK_DEFINE_CHECK(gamma)

SBK_INLINE sbk_gamma sbk_plan_gamma(double shape, double scale) {
    if (!sbk_takes_gamma(shape, scale)) {
        sbk_gamma none = {1, 0, SBK_NOT_A_NUMBER, 0};
        return none;
    }
    double d = sbk_add_f64(shape, shape < 1 ? SBK_TWO_THIRDS_F64 : -SBK_THIRD_F64);
    sbk_gamma gamma = {d, sbk_div_f64(SBK_THIRD_F64, sbk_sqrt_f64(d)), scale,
                       shape < 1 ? sbk_div_f64(1, shape) : 0};
    return gamma;
}

SBK_INLINE int sbk_fit_of_gammas(uint32_t type, double shape, double scale) {
    /* Most are settled here, which matters when each draw has its own. */
    if (shape > 1e-10 && shape < 1e10 && scale > 1e-10 && scale < 1e10) return SBK_FITS;
    sbk_gamma gamma = sbk_plan_gamma(shape, scale);
    double root = sbk_fma_f64(gamma.c, sbk_limits_of(type).most_normal, 1);
    /* Small values stop at the least normal number, which must be lost in the mean's rounding. A
     * tiny shape has its mean in values that are too rare to meet, so there the scale decides. */
    double least = (shape < 1e-10 ? 1e-10 : shape) * scale * sbk_limits_of(type).least_exponential;
    return sbk_fit_of_reals(type, least, root * root * root * gamma.d * scale);
}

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

/* The middle of a word's cell. */
SBK_INLINE double sbk_gamma_uniform(uint32_t word) {
    return sbk_fma_f64(word, SBK_POW2_M32_F64, SBK_POW2_M33_F64);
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

/* 1 or -1 where a target with a quick logarithm can already accept or refuse, and otherwise 0. The
 * squeeze saves a warp nothing, since one of its threads nearly always fails it. */
SBK_INLINE int sbk_gamma_verdict(const sbk_gamma *gamma, double t, float u) {
#ifdef SBK_HAS_ROUGH_LOG
    sbk_estimate guess =
        sbk_estimate_gamma_roughly(sbk_narrow(gamma->d), sbk_narrow(sbk_add_f64(1, t)), u);
    if (SBK_LIKELY(sbk_estimate_settles(guess))) return guess.margin > 0 ? 1 : -1;
#endif
    (void)gamma, (void)t, (void)u;
    return 0;
}

/** Prepares a gamma distribution for many draws. Unless both parameters are positive and finite,
 * attempts give NaN. */
SBK_INLINE sbk_gamma sbk_prepare_gamma(double shape, double scale) {
    return sbk_plan_gamma(shape, scale);
}

/** One attempt at a gamma, from four words in float and eight in double. Returns whether `value` is
 * accepted. */
SBK_INLINE bool sbk_attempt_gamma_f32(const sbk_gamma *gamma, sbk_u32x4 w, float *value) {
    double z = sbk_widen(sbk_normal2_from_words_f32(w.x, w.y).x), t = sbk_mul_f64(gamma->c, z);
    double wide = sbk_gamma_value(gamma, t, sbk_gamma_uniform(w.w));
    *value = sbk_narrow(wide < SBK_POW2_M126_F64 ? SBK_POW2_M126_F64 : wide);
    int verdict =
        sbk_gamma_verdict(gamma, t, sbk_fma_f32((float)w.z, SBK_POW2_M32_F32, SBK_POW2_M33_F32));
    return verdict != 0 ? verdict > 0 : sbk_gamma_accepts(gamma->d, z, t, sbk_gamma_uniform(w.z));
}

SBK_INLINE bool sbk_attempt_gamma_f64(const sbk_gamma *gamma, sbk_u32x4 first, sbk_u32x4 second,
                                      double *value) {
    double z = sbk_normal2_from_words_f64(sbk_join_words(first.x, first.y),
                                          sbk_join_words(first.z, first.w))
                   .x;
    double t = sbk_mul_f64(gamma->c, z),
           u = sbk_uniform_from_words_f64(sbk_join_words(second.x, second.y));
    *value =
        sbk_gamma_value(gamma, t, sbk_uniform_from_words_f64(sbk_join_words(second.z, second.w)));
    if (*value < SBK_POW2_M1022_F64) *value = SBK_POW2_M1022_F64;
    int verdict = sbk_gamma_verdict(gamma, t, sbk_narrow(u));
    return verdict != 0 ? verdict > 0 : sbk_gamma_accepts(gamma->d, z, t, u);
}

SBK_INLINE sbk_sample sbk_try_gamma(const sbk_gamma_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide) {
        double value;
        bool accepted = sbk_attempt_gamma_f64(p, sbk_four_words(w), sbk_four_words(w + 4), &value);
        return sbk_attempt(accepted, sbk_pattern_of_f64(value), SBK_NAN_F64);
    }
    float value;
    bool accepted = sbk_attempt_gamma_f32(p, sbk_four_words(w), &value);
    return sbk_attempt(accepted, sbk_pattern_of_f32(value), SBK_NAN_F32);
}

SBK_DEFINE_REPEAT(gamma)

/** A draw from what sbk_prepare_gamma gave. */
SBK_INLINE float sbk_draw_gamma_f32(sbk_rng *rng, sbk_gamma gamma) {
    return sbk_f32_of_sample(sbk_repeat_gamma(rng, &gamma, false));
}

/** A gamma with mean shape * scale. Both are positive and finite. */
SBK_INLINE float sbk_gamma_f32(sbk_rng *rng, float shape, float scale) {
    if (!sbk_takes_gamma(sbk_widen(shape), sbk_widen(scale)))
        return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_draw_gamma_f32(rng, sbk_plan_gamma(sbk_widen(shape), sbk_widen(scale)));
}

SBK_INLINE double sbk_gamma_f64(sbk_rng *rng, double shape, double scale) {
    if (!sbk_takes_gamma(shape, scale)) return SBK_NOT_A_NUMBER;
    const sbk_gamma plan = sbk_plan_gamma(shape, scale);
    return sbk_f64_of_sample(sbk_repeat_gamma(rng, &plan, true));
}

#endif

#endif
