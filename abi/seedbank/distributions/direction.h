/** @file
 * An isotropic direction: x, y and z of a uniform point on the unit sphere.
 *
 *     f = 1 / (4 pi) for each unit of solid angle
 *
 * Method: a uniform height, which is right by Archimedes' theorem, and a uniform angle. There
 * are 2^23 heights and 2^25 angles in float, and 2^52 and 2^54 in double. */
#ifndef SEEDBANK_DISTRIBUTIONS_DIRECTION_H
#define SEEDBANK_DISTRIBUTIONS_DIRECTION_H

#include "../detail/distributions/polar.h"
#include "uniform.h"

#define SBK_PARAMETERS_OF_direction(NEEDS, MAY)
#define SBK_RULES_OF_direction(RULE, FITS)
#define SBK_METHOD_OF_direction SBK_BY_ATTEMPTS(2, 4, 0)

/** The unit vector of these words: the first gives its height, and the second its angle. */
SBK_INLINE sbk_f32x3 sbk_direction_from_words_f32(uint32_t first, uint32_t second) {
    /* The height leaves the lowest bit unused, so that gives the circle its sign. */
    float z = sbk_fma_f32(sbk_uniform_from_words_f32(first), 2, -1);
    float radius = sbk_moderate_sqrt_f32(sbk_fma_f32(sbk_neg_f32(z), z, 1));
    sbk_f32x2 across = sbk_on_circle_f32(sbk_flip_f32(radius, first << 31), second);
    sbk_f32x3 direction = {across.x, across.y, z};
    return direction;
}

/** A unit vector, from two words in float and four in double. */
SBK_INLINE sbk_f32x3 sbk_direction_f32(sbk_rng *rng) {
    sbk_u32x2 w = sbk_bits2_u32(rng);
    return sbk_direction_from_words_f32(w.x, w.y);
}

#if SBK_HAS_DOUBLES

SBK_INLINE sbk_f64x3 sbk_direction_from_words_f64(uint64_t first, uint64_t second) {
    double z = sbk_fma_f64(sbk_uniform_from_words_f64(first), 2, -1);
    double radius = sbk_sqrt_f64(sbk_fma_f64(-z, z, 1));
    sbk_f64x2 across = sbk_on_circle_f64(sbk_flip_f64(radius, first << 63), second);
    sbk_f64x3 direction = {across.x, across.y, z};
    return direction;
}

SBK_INLINE sbk_f64x3 sbk_direction_f64(sbk_rng *rng) {
    sbk_u32x4 w = sbk_bits4_u32(rng);
    return sbk_direction_from_words_f64(sbk_join_words(w.x, w.y), sbk_join_words(w.z, w.w));
}

SBK_DEFINE_EMPTY_PLAN(direction)

SBK_INLINE sbk_sample sbk_try_direction(const sbk_direction_plan *p, const uint32_t *w,
                                        bool is_wide) {
    (void)p;
    if (is_wide)
        return sbk_three_f64(sbk_direction_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1)));
    return sbk_three_f32(sbk_direction_from_words_f32(w[0], w[1]));
}

#endif

#endif
