/** @file
 * Relatives of the normal distribution. Parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_NEAR_NORMAL_H
#define SEEDBANK_NEAR_NORMAL_H

#include "detail/distributions/bent_normal.h"
#include "detail/distributions/truncation.h"

#if SBK_HAS_DOUBLES

/** Student's t, with df > 0 degrees of freedom. */
SBK_INLINE float sbk_student_t_f32(sbk_rng *rng, float df) {
    return sbk_narrow_finite(sbk_any_student_t(rng, sbk_widen(df), false));
}

SBK_INLINE double sbk_student_t_f64(sbk_rng *rng, double df) {
    return sbk_any_student_t(rng, df, true);
}

/** The inverse Gaussian, with variance mean^3 / scale. Both parameters are positive. */
SBK_INLINE float sbk_wald_f32(sbk_rng *rng, float mean, float scale) {
    return sbk_narrow_finite(sbk_any_wald(rng, sbk_widen(mean), sbk_widen(scale), false));
}

SBK_INLINE double sbk_wald_f64(sbk_rng *rng, double mean, double scale) {
    return sbk_any_wald(rng, mean, scale, true);
}

/** An angle from -pi to pi, with a density in proportion to exp(concentration cos(x - mu)). */
SBK_INLINE float sbk_vonmises_f32(sbk_rng *rng, float mu, float concentration) {
    return sbk_narrow_finite(sbk_any_vonmises(rng, sbk_widen(mu), sbk_widen(concentration), false));
}

SBK_INLINE double sbk_vonmises_f64(sbk_rng *rng, double mu, double concentration) {
    return sbk_any_vonmises(rng, mu, concentration, true);
}

/** A normal of that mean and deviation, given that it lies from `low` to `high`. Either bound may
 * be infinite. */
SBK_INLINE float sbk_truncated_normal_f32(sbk_rng *rng, float mean, float deviation, float low,
                                          float high) {
    return sbk_narrow_finite(sbk_any_truncated_normal(rng, sbk_widen(mean), sbk_widen(deviation),
                                                      sbk_widen(low), sbk_widen(high), false));
}

SBK_INLINE double sbk_truncated_normal_f64(sbk_rng *rng, double mean, double deviation, double low,
                                           double high) {
    return sbk_any_truncated_normal(rng, mean, deviation, low, high, true);
}

#endif

#endif
