/** @file
 * Distributions with a closed inverse CDF, from one word in float and two in double. Parameters are
 * finite, a scale is from 0 up, and a shape is positive. Any others draw nothing, and give NaN. */
#ifndef SEEDBANK_QUANTILE_H
#define SEEDBANK_QUANTILE_H

#include "detail/distributions/inversion.h"
#include "rng.h"

/** The density is exp(-|x - loc| / scale) / (2 scale). */
SBK_INLINE float sbk_laplace_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_is_placed_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_laplace_f32(loc, scale, sbk_bits_u32(rng));
}

/** The CDF is 1 / (1 + exp(-(x - loc) / scale)). */
SBK_INLINE float sbk_logistic_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_is_placed_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_logistic_f32(loc, scale, sbk_bits_u32(rng));
}

/** `scale` is the half width at half height. */
SBK_INLINE float sbk_cauchy_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_is_placed_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_cauchy_f32(loc, scale, sbk_bits_u32(rng));
}

/** For maxima: the CDF is exp(-exp(-(x - loc) / scale)). */
SBK_INLINE float sbk_gumbel_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_is_placed_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_gumbel_f32(loc, scale, sbk_bits_u32(rng));
}

/** The length of a pair of normals with deviation `scale`. */
SBK_INLINE float sbk_rayleigh_f32(sbk_rng *rng, float scale) {
    if (!sbk_is_placed_f32(0, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_rayleigh_f32(scale, sbk_bits_u32(rng));
}

/** The CDF is 1 - exp(-x^shape). */
SBK_INLINE float sbk_weibull_f32(sbk_rng *rng, float shape) {
    if (!sbk_is_shape_f32(shape)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_weibull_f32(shape, sbk_bits_u32(rng));
}

/** Lomax's form, as in NumPy: the CDF is 1 - (1 + x)^-shape. Add 1 for the classical one. */
SBK_INLINE float sbk_pareto_f32(sbk_rng *rng, float shape) {
    if (!sbk_is_shape_f32(shape)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_pareto_f32(shape, sbk_bits_u32(rng));
}

/** The CDF is x^shape, strictly between 0 and 1. */
SBK_INLINE float sbk_power_f32(sbk_rng *rng, float shape) {
    if (!sbk_is_shape_f32(shape)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_power_f32(shape, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_laplace_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_is_placed_f64(loc, scale)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_laplace_f64(loc, scale, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_logistic_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_is_placed_f64(loc, scale)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_logistic_f64(loc, scale, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_cauchy_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_is_placed_f64(loc, scale)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_cauchy_f64(loc, scale, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_gumbel_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_is_placed_f64(loc, scale)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_gumbel_f64(loc, scale, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_rayleigh_f64(sbk_rng *rng, double scale) {
    if (!sbk_is_placed_f64(0, scale)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_rayleigh_f64(scale, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_weibull_f64(sbk_rng *rng, double shape) {
    if (!sbk_is_shape_f64(shape)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_weibull_f64(shape, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_pareto_f64(sbk_rng *rng, double shape) {
    if (!sbk_is_shape_f64(shape)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_pareto_f64(shape, sbk_bits_u64(rng));
}

SBK_INLINE double sbk_power_f64(sbk_rng *rng, double shape) {
    if (!sbk_is_shape_f64(shape)) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_invert_power_f64(shape, sbk_bits_u64(rng));
}

#endif

#endif
