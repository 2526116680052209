/** @file
 * The normal, or Gaussian, distribution. The inline calls give standard normals.
 *
 *     f(x) = exp(-(x - mean)^2 / (2 deviation^2)) / (deviation sqrt(2 pi))
 *
 * Method: Box and Muller (1958), which reaches 6.76 deviations in float and 8.57 in double. It
 * makes pairs, and an rng keeps no half of one: for single values in a loop, see spare.h. */
#ifndef SEEDBANK_DISTRIBUTIONS_NORMAL_H
#define SEEDBANK_DISTRIBUTIONS_NORMAL_H

#include "../detail/distributions/method.h"
#include "../detail/distributions/polar.h"
#include "../elementary.h"

#define SBK_PARAMETERS_OF_normal(NEEDS, MAY)                                                       \
    MAY(mean, a, SBK_FINITE, 0), MAY(deviation, b, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_normal(RULE, FITS) FITS(sbk_fit_of_normals(the_type, the_mean, the_deviation))
#define SBK_METHOD_OF_normal SBK_BY_ATTEMPTS(2, 4, SBK_IN_PAIRS)

/** The pair of standard normals of these words: the first gives its radius, and the second its
 * angle. */
SBK_INLINE sbk_f32x2 sbk_normal2_from_words_f32(uint32_t first, uint32_t second) {
    float radius = sbk_moderate_sqrt_f32(sbk_square_radius_f32(first));
    return sbk_on_circle_f32(sbk_flip_f32(radius, first), second);
}

/** Two independent standard normals, from two words in float and four in double. */
SBK_HOT sbk_f32x2 sbk_normal2_f32(sbk_rng *rng) {
    sbk_u32x2 w = sbk_bits2_u32(rng);
    return sbk_normal2_from_words_f32(w.x, w.y);
}

/** One standard normal: the first half of a pair, at the cost of both. */
SBK_HOT float sbk_normal_f32(sbk_rng *rng) { return sbk_normal2_f32(rng).x; }

/** Four standard normals: the same as two pairs, and the fastest form for Philox. */
SBK_HOT sbk_f32x4 sbk_normal4_f32(sbk_rng *rng) {
    sbk_u32x4 w = sbk_bits4_u32(rng);
    sbk_f32x2 first = sbk_normal2_from_words_f32(w.x, w.y);
    sbk_f32x2 second = sbk_normal2_from_words_f32(w.z, w.w);
    sbk_f32x4 z = {first.x, first.y, second.x, second.y};
    return z;
}

/** Gives a pair of standard normals a mean and a deviation, just as draw and fill do. */
SBK_INLINE sbk_f32x2 sbk_scale_pair_f32(sbk_f32x2 z, float mean, float deviation) {
    sbk_f32x2 scaled = {sbk_fma_f32(z.x, deviation, mean), sbk_fma_f32(z.y, deviation, mean)};
    return scaled;
}

#if SBK_HAS_DOUBLES

SBK_INLINE sbk_f64x2 sbk_normal2_from_words_f64(uint64_t first, uint64_t second) {
    double radius = sbk_sqrt_f64(sbk_square_radius_f64(first));
    return sbk_on_circle_f64(sbk_flip_f64(radius, first), second);
}

SBK_HOT sbk_f64x2 sbk_normal2_f64(sbk_rng *rng) {
    sbk_u32x4 w = sbk_bits4_u32(rng);
    return sbk_normal2_from_words_f64(sbk_join_words(w.x, w.y), sbk_join_words(w.z, w.w));
}

SBK_HOT double sbk_normal_f64(sbk_rng *rng) { return sbk_normal2_f64(rng).x; }

SBK_INLINE sbk_f64x2 sbk_scale_pair_f64(sbk_f64x2 z, double mean, double deviation) {
    sbk_f64x2 scaled = {sbk_fma_f64(z.x, deviation, mean), sbk_fma_f64(z.y, deviation, mean)};
    return scaled;
}

/* The least value as x, and the greatest as y. */
SBK_INLINE sbk_f64x2 sbk_normal_ends(uint32_t type, double mean, double deviation) {
    double most = sbk_limits_of(type).most_normal;
    sbk_f64x2 ends = {sbk_fma_f64(-most, deviation, mean), sbk_fma_f64(most, deviation, mean)};
    return ends;
}

SBK_INLINE int sbk_fit_of_normals(uint32_t type, double mean, double deviation) {
    sbk_f64x2 ends = sbk_normal_ends(type, mean, deviation);
    return ends.x >= -sbk_limits_of(type).most && ends.y <= sbk_limits_of(type).most
               ? SBK_FITS
               : SBK_MAY_OVERFLOW;
}

typedef struct sbk_normal_plan {
    struct {
        float mean, deviation;
    } narrow;
    struct {
        double mean, deviation;
    } wide;
    bool nears_underflow; /* of a log-normal float */
} sbk_normal_plan;

SBK_INLINE sbk_normal_plan sbk_plan_normal(double mean, double deviation) {
    sbk_normal_plan plan = {{sbk_narrow(mean), sbk_narrow(deviation)}, {mean, deviation}, false};
    return plan;
}

SBK_INLINE sbk_f32x2 sbk_scaled_pair_f32(const sbk_normal_plan *p, sbk_f32x2 z) {
    return sbk_scale_pair_f32(z, p->narrow.mean, p->narrow.deviation);
}

SBK_INLINE sbk_f64x2 sbk_scaled_pair_f64(const sbk_normal_plan *p, sbk_f64x2 z) {
    return sbk_scale_pair_f64(z, p->wide.mean, p->wide.deviation);
}

SBK_INLINE sbk_sample sbk_try_normal(const sbk_normal_plan *p, const uint32_t *w, bool is_wide) {
    if (!is_wide)
        return sbk_two_f32(sbk_scaled_pair_f32(p, sbk_normal2_from_words_f32(w[0], w[1])));
    sbk_f64x2 z = sbk_normal2_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1));
    return sbk_two_f64(sbk_scaled_pair_f64(p, z));
}

#endif

#endif
