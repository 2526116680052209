/** @file
 * Standard normals, by Box-Muller or by the inverse CDF, and log-normals. Box-Muller makes pairs,
 * and an rng keeps no half of one: for single values in a loop, see spare.h. */
#ifndef SEEDBANK_NORMAL_H
#define SEEDBANK_NORMAL_H

#include "detail/distributions/polar.h"
#include "elementary.h"
#include "rng.h"

/** The pair of standard normals of these words: the first gives its radius, and the second its
 * angle. */
SBK_INLINE sbk_f32x2 sbk_normal2_from_words_f32(uint32_t first, uint32_t second) {
    float radius = sbk_moderate_sqrt_f32(sbk_square_radius_f32(first));
    return sbk_on_circle_f32(sbk_flip_f32(radius, first), second);
}

/** Two independent standard normals, from two words in float and four in double. */
SBK_INLINE sbk_f32x2 sbk_normal2_f32(sbk_rng *rng) {
    sbk_u32x2 w = sbk_bits2_u32(rng);
    return sbk_normal2_from_words_f32(w.x, w.y);
}

/** One standard normal: the first half of a pair, at the cost of both. */
SBK_INLINE float sbk_normal_f32(sbk_rng *rng) { return sbk_normal2_f32(rng).x; }

/** Four standard normals: the same as two pairs, and the fastest form for Philox. */
SBK_INLINE sbk_f32x4 sbk_normal4_f32(sbk_rng *rng) {
    sbk_u32x4 w = sbk_bits4_u32(rng);
    sbk_f32x2 first = sbk_normal2_from_words_f32(w.x, w.y);
    sbk_f32x2 second = sbk_normal2_from_words_f32(w.z, w.w);
    sbk_f32x4 z = {first.x, first.y, second.x, second.y};
    return z;
}

/** A normal that rises with its words, as quasi-random points need. The upper half mirrors the
 * lower, so that both tails are equally fine. */
SBK_INLINE float sbk_normal_icdf_from_words_f32(uint32_t word) {
    /* The sum turns the middle's -0 into the +0 that arrays have after adding their mean. */
    return sbk_fma_f32(sbk_mirrored_quantile_f32(word), 1, 0);
}

/** A standard normal by the inverse CDF, from one word in float and two in double. */
SBK_INLINE float sbk_normal_icdf_f32(sbk_rng *rng) {
    return sbk_normal_icdf_from_words_f32(sbk_bits_u32(rng));
}

/** Gives a pair of standard normals a mean and a deviation, just as draw and fill do. */
SBK_INLINE sbk_f32x2 sbk_scale_pair_f32(sbk_f32x2 z, float mean, float deviation) {
    sbk_f32x2 scaled = {sbk_fma_f32(z.x, deviation, mean), sbk_fma_f32(z.y, deviation, mean)};
    return scaled;
}

/** The exponential of each half, which turns a scaled pair into log-normals. */
SBK_INLINE sbk_f32x2 sbk_exp_pair_f32(sbk_f32x2 pair) {
    sbk_f32x2 result = {sbk_exp_f32(pair.x), sbk_exp_f32(pair.y)};
    return result;
}

/** Two log-normals: exp(mu + sigma z) for a pair of normals z. */
SBK_INLINE sbk_f32x2 sbk_lognormal2_f32(sbk_rng *rng, float mu, float sigma) {
    return sbk_exp_pair_f32(sbk_scale_pair_f32(sbk_normal2_f32(rng), mu, sigma));
}

/** One log-normal: the first half of such a pair, at the cost of both. */
SBK_INLINE float sbk_lognormal_f32(sbk_rng *rng, float mu, float sigma) {
    return sbk_lognormal2_f32(rng, mu, sigma).x;
}

#if SBK_HAS_DOUBLES

SBK_INLINE sbk_f64x2 sbk_normal2_from_words_f64(uint64_t first, uint64_t second) {
    double radius = sbk_sqrt_f64(sbk_square_radius_f64(first));
    return sbk_on_circle_f64(sbk_flip_f64(radius, first), second);
}

SBK_INLINE sbk_f64x2 sbk_normal2_f64(sbk_rng *rng) {
    sbk_u32x4 w = sbk_bits4_u32(rng);
    return sbk_normal2_from_words_f64(sbk_join_words(w.x, w.y), sbk_join_words(w.z, w.w));
}

SBK_INLINE double sbk_normal_f64(sbk_rng *rng) { return sbk_normal2_f64(rng).x; }

SBK_INLINE double sbk_normal_icdf_from_words_f64(uint64_t words) {
    int64_t cell = (int64_t)((words >> 63 ? ~words : words) >> 11);
    double p = sbk_fma_f64((double)cell, SBK_POW2_M53_F64, SBK_POW2_M54_F64);
    return sbk_flip_f64(sbk_normal_quantile_f64(p), words);
}

SBK_INLINE double sbk_normal_icdf_f64(sbk_rng *rng) {
    return sbk_normal_icdf_from_words_f64(sbk_bits_u64(rng));
}

SBK_INLINE sbk_f64x2 sbk_scale_pair_f64(sbk_f64x2 z, double mean, double deviation) {
    sbk_f64x2 scaled = {sbk_fma_f64(z.x, deviation, mean), sbk_fma_f64(z.y, deviation, mean)};
    return scaled;
}

SBK_INLINE sbk_f64x2 sbk_exp_pair_f64(sbk_f64x2 pair) {
    sbk_f64x2 result = {sbk_exp_f64(pair.x), sbk_exp_f64(pair.y)};
    return result;
}

SBK_INLINE sbk_f64x2 sbk_lognormal2_f64(sbk_rng *rng, double mu, double sigma) {
    return sbk_exp_pair_f64(sbk_scale_pair_f64(sbk_normal2_f64(rng), mu, sigma));
}

SBK_INLINE double sbk_lognormal_f64(sbk_rng *rng, double mu, double sigma) {
    return sbk_lognormal2_f64(rng, mu, sigma).x;
}

#endif

#endif
