/* Estimates in float of the rejection samplers' tests. Each settles an attempt only where it lies
 * further from the boundary than both it and the test in double can err, so no value depends on it.
 * Their ranges keep every float normal, and so raise no flag. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_ESTIMATE_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_ESTIMATE_H

#include "../math/approximation.h"

#if SBK_HAS_DOUBLES

/* The attempt is accepted if the true margin is positive, and that is within `error` of this. */
typedef struct sbk_estimate {
    float margin, error;
} sbk_estimate;

/* A margin is a sum of terms. Each has fewer than 32 roundings of 2^-24, a logarithm's counting as
 * four, and the tests in double err by about 2^-43. This share of a term is 8 times as much. */
#define SBK_ESTIMATE_ROUNDING (1.0F / 65536)

#define SBK_ESTIMATE_LEAST_UNIFORM (1.0 / 16384)
#define SBK_ESTIMATE_MOST_SHAPE 1048576.0

SBK_INLINE bool sbk_estimate_settles(sbk_estimate guess) {
    return sbk_abs_f32(guess.margin) > guess.error;
}

/* 2 log(Poisson's chance of k / (height / stretch)), for k >= 1 and a mean of 10 or more, where
 * stretch = a / s^2 + b, and s and height are at least SBK_ESTIMATE_LEAST_UNIFORM.
 *
 * With w = (mean - k) / (mean + k), twice the chance's log is -log(2 pi k) - 1 / 6k - 2 (mean - k)
 * w g, where g = 1 - (1 - w) (atanh w - w) / w^2. Stirling's next term is 1 / 180k^3, and g's
 * series errs by less than w^8 / 3 from w = -3/4 up. Below that it overstates a chance that is
 * refused anyway: there k > 7 mean, so the deviance is above 90 and the room below 50.
 *
 * The room, -log(2 pi k (height / stretch)^2), stays within 70 of 0. It errs by 2^-22 of itself and
 * by its argument's roundings, which makes less than 2 of the 8 SBK_ESTIMATE_ROUNDING allowed. */
SBK_INLINE sbk_estimate sbk_estimate_poisson(float k, float excess, float a, float b, float s,
                                             float height) {
    const float atanh_series[] = {1.0F / 3, 1.0F / 5, 1.0F / 7, 1.0F / 9};
    float s2 = sbk_mul_f32(s, s), hat = sbk_fma_f32(b, s2, a), total = sbk_fma_f32(k, 2, excess);
    /* One division gives all three quotients. */
    float k_total = sbk_mul_f32(k, total), inverse = sbk_div_f32(1, sbk_mul_f32(k_total, hat));
    float ratio = sbk_mul_f32(sbk_mul_f32(height, s2), sbk_mul_f32(inverse, k_total));
    inverse = sbk_mul_f32(inverse, hat);
    float over_k = sbk_mul_f32(inverse, total), w = sbk_mul_f32(sbk_mul_f32(inverse, k), excess);

    /* The constant is far below rounding, and keeps w^4 from underflow. */
    float w2 = sbk_fma_f32(w, w, 1e-11F), w4 = sbk_mul_f32(w2, w2);
    float series = sbk_horner_f32(w2, atanh_series, SBK_TERMS(atanh_series));
    float leading = sbk_mul_f32(sbk_add_f32(excess, excess), w);
    float deviance = sbk_mul_f32(leading, sbk_fma_f32(sbk_sub_f32(w2, w), series, 1));
    float room = sbk_mul_f32(sbk_mul_f32(ratio, sbk_mul_f32(k, 4 * SBK_HALF_PI_F32)), ratio);
    room = sbk_mul_f32(sbk_minus_two_log_f32(room, 0), 0.5F);

    float share =
        sbk_fma_f32(sbk_fma_f32(w4, 1.0F / 3, SBK_ESTIMATE_ROUNDING), w4, SBK_ESTIMATE_ROUNDING);
    float rest = sbk_fma_f32(sbk_mul_f32(over_k, over_k), 1.0F / 128, 8 * SBK_ESTIMATE_ROUNDING);
    sbk_estimate guess = {sbk_sub_f32(sbk_fma_f32(over_k, -1.0F / 6, room), deviance),
                          sbk_fma_f32(leading, share, rest)};
    return guess;
}

/* -2 log u + 6d (log(1 + t) - t + t^2 / 2 - t^3 / 3) at root = 1 + t, for d below
 * SBK_ESTIMATE_MOST_SHAPE. No series is cut short, so all the error is rounding. That of the root
 * moves the bracket by only 2^-24 t^3, and that of u moves the margin by 2^-23, which the 1 among
 * the terms covers. The root's log and the cubic have opposite signs. */
SBK_INLINE sbk_estimate sbk_estimate_gamma_from_logs(float d, float root, float of_root,
                                                     float of_u) {
    const float log_series[] = {2, -1, 2.0F / 3};
    float t = sbk_sub_f32(root, 1), weight = sbk_mul_f32(d, -3);
    float cubic = sbk_mul_f32(t, sbk_horner_f32(t, log_series, SBK_TERMS(log_series)));
    float terms = sbk_fma_f32(sbk_abs_f32(sbk_sub_f32(of_root, cubic)), d, sbk_add_f32(of_u, 1));
    sbk_estimate guess = {sbk_fma_f32(sbk_add_f32(of_root, cubic), weight, of_u),
                          sbk_mul_f32(terms, SBK_ESTIMATE_ROUNDING)};
    return guess;
}

SBK_INLINE sbk_estimate sbk_estimate_gamma(float d, float root, float u) {
    return sbk_estimate_gamma_from_logs(d, root, sbk_minus_two_log_f32(root, 0),
                                        sbk_minus_two_log_f32(u, 0));
}

#ifdef SBK_HAS_ROUGH_LOG

/* The same by the hardware's logarithm. Near 1 that errs by 2^-22, which moves the margin by 2^-20
 * d, and 8 times as much is allowed. A root that is not positive, or a d that overflows, gives an
 * error that settles nothing. */
SBK_INLINE sbk_estimate sbk_estimate_gamma_roughly(float d, float root, float u) {
    const float unit = -2 * SBK_LN2_F32;
    sbk_estimate guess =
        sbk_estimate_gamma_from_logs(d, root, sbk_mul_f32(sbk_rough_log2_f32(root), unit),
                                     sbk_mul_f32(sbk_rough_log2_f32(u), unit));
    guess.error = sbk_fma_f32(d, SBK_ESTIMATE_ROUNDING / 2, guess.error);
    return guess;
}

#endif

#endif

#endif
