/** @file
 * A uniform rotation, as a unit quaternion. Any of its four parts may be taken as the real one.
 *
 *     f(q) = 1 / (2 pi^2), on the sphere of quaternions with |q| = 1
 *
 * Method: Shoemake (1992), from three uniforms. */
#ifndef SEEDBANK_DISTRIBUTIONS_ROTATION_H
#define SEEDBANK_DISTRIBUTIONS_ROTATION_H

#include "../detail/distributions/polar.h"
#include "../detail/distributions/row.h"
#include "uniform.h"

#define SBK_PARAMETERS_OF_rotation(NEEDS, MAY)
#define SBK_RULES_OF_rotation(RULE, FITS)
#define SBK_METHOD_OF_rotation SBK_BY_RNG

/** A unit quaternion, from three words in float and six in double. */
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

SBK_DEFINE_EMPTY_PLAN(rotation)

SBK_INLINE void sbk_put_rotation(sbk_rng *rng, const sbk_rotation_plan *p, sbk_row row) {
    (void)p;
    if (row.is_wide) {
        sbk_f64x4 q = sbk_rotation_f64(rng);
        sbk_put_triple(row, q.x, q.y, q.z), sbk_put_real(row, 3, q.w);
    } else {
        sbk_f32x4 q = sbk_rotation_f32(rng);
        sbk_put_triple(row, sbk_widen(q.x), sbk_widen(q.y), sbk_widen(q.z)),
            sbk_put_real(row, 3, sbk_widen(q.w));
    }
}

#endif

#endif
