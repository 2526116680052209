/** @file
 * Isotropic directions and rotations, and points in a disc or a ball. */
#ifndef SEEDBANK_DIRECTION_H
#define SEEDBANK_DIRECTION_H

#include "detail/distributions/ball_radius.h"
#include "detail/distributions/limits.h"
#include "detail/distributions/polar.h"
#include "uniform.h"

/** The unit vector of these words: the first gives its height, and the second its angle. */
SBK_INLINE sbk_f32x3 sbk_direction_from_words_f32(uint32_t first, uint32_t second) {
    /* By Archimedes' theorem, the height of a point on the sphere is uniform. It leaves the lowest
     * bit unused, so that gives the circle its sign. */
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

/** A uniform point strictly inside the unit ball, from five words in float and ten in double. */
SBK_INLINE sbk_f32x3 sbk_ball_f32(sbk_rng *rng) {
    sbk_f32x3 d = sbk_direction_f32(rng);
    float r = sbk_ball_radius_f32(rng);
    sbk_f32x3 point = {sbk_mul_f32(d.x, r), sbk_mul_f32(d.y, r), sbk_mul_f32(d.z, r)};
    return point;
}

/** The point in the unit disc of these words: the first gives its radius, and the second its
 * angle. */
SBK_INLINE sbk_f32x2 sbk_disc_from_words_f32(uint32_t first, uint32_t second) {
    /* The radius stops as the ball's does. */
    float radius =
        sbk_positive_below_f32(sbk_sqrt_f32(sbk_uniform_from_words_f32(first)), SBK_ONE_F32 - 7);
    return sbk_on_circle_f32(sbk_flip_f32(radius, first << 31), second);
}

/** A uniform point strictly inside the unit disc, from two words in float and four in double. */
SBK_INLINE sbk_f32x2 sbk_disc_f32(sbk_rng *rng) {
    uint32_t first = sbk_bits_u32(rng);
    return sbk_disc_from_words_f32(first, sbk_bits_u32(rng));
}

/** A uniform rotation as a unit quaternion (Shoemake, 1992), from three words in float and six in
 * double. Any of its parts may be taken as the real one. */
SBK_INLINE sbk_f32x4 sbk_rotation_f32(sbk_rng *rng) {
    uint32_t first = sbk_bits_u32(rng);
    float share = sbk_uniform_from_words_f32(first);
    sbk_f32x2 a =
        sbk_on_circle_f32(sbk_flip_f32(sbk_sqrt_f32(share), first << 31), sbk_bits_u32(rng));
    sbk_f32x2 b = sbk_on_circle_f32(sbk_flip_f32(sbk_sqrt_f32(sbk_sub_f32(1, share)), first << 30),
                                    sbk_bits_u32(rng));
    sbk_f32x4 quaternion = {a.x, a.y, b.x, b.y};
    return quaternion;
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

SBK_INLINE sbk_f64x3 sbk_ball_f64(sbk_rng *rng) {
    sbk_f64x3 d = sbk_direction_f64(rng);
    double r = sbk_ball_radius_f64(rng);
    sbk_f64x3 point = {sbk_mul_f64(d.x, r), sbk_mul_f64(d.y, r), sbk_mul_f64(d.z, r)};
    return point;
}

SBK_INLINE sbk_f64x2 sbk_disc_from_words_f64(uint64_t first, uint64_t second) {
    double radius =
        sbk_positive_below_f64(sbk_sqrt_f64(sbk_uniform_from_words_f64(first)), SBK_ONE_F64 - 7);
    return sbk_on_circle_f64(sbk_flip_f64(radius, first << 63), second);
}

SBK_INLINE sbk_f64x2 sbk_disc_f64(sbk_rng *rng) {
    uint64_t first = sbk_bits_u64(rng);
    return sbk_disc_from_words_f64(first, sbk_bits_u64(rng));
}

SBK_INLINE sbk_f64x4 sbk_rotation_f64(sbk_rng *rng) {
    uint64_t first = sbk_bits_u64(rng);
    double share = sbk_uniform_from_words_f64(first);
    sbk_f64x2 a =
        sbk_on_circle_f64(sbk_flip_f64(sbk_sqrt_f64(share), first << 63), sbk_bits_u64(rng));
    sbk_f64x2 b = sbk_on_circle_f64(sbk_flip_f64(sbk_sqrt_f64(sbk_sub_f64(1, share)), first << 62),
                                    sbk_bits_u64(rng));
    sbk_f64x4 quaternion = {a.x, a.y, b.x, b.y};
    return quaternion;
}

#endif

#endif
