/** @file
 * x, y and z of a uniform point inside the unit ball. Even when rounded, x^2 + y^2 + z^2 is
 * below 1.
 *
 *     f(x, y, z) = 3 / (4 pi),  x^2 + y^2 + z^2 < 1
 *
 * Method: a direction times the largest of three uniforms, in 5 words for floats and 10 for
 * doubles. The radius runs from 2^-24 to 1 - 2^-21 in float, and from 2^-53 to 1 - 2^-50 in
 * double. */
#ifndef SEEDBANK_DISTRIBUTIONS_BALL_H
#define SEEDBANK_DISTRIBUTIONS_BALL_H

#include "../detail/distributions/row.h"
#include "direction.h"

#define SBK_PARAMETERS_OF_ball(NEEDS, MAY)
#define SBK_RULES_OF_ball(RULE, FITS)
#define SBK_METHOD_OF_ball SBK_BY_RNG

/* The largest of three uniforms has the CDF r^3. It stops 8 ulp short of 1, which is more than the
 * roundings of a direction and of a sum of squares can add. */
SBK_INLINE float sbk_ball_radius_f32(sbk_rng *rng) {
    uint32_t largest = 0, most = SBK_ONE_F32 - 8;
    SBK_UNROLL
    for (int i = 0; i < 3; i++) {
        uint32_t pattern = sbk_pattern_of_f32(sbk_uniform_f32(rng));
        if (pattern > largest) largest = pattern;
    }
    return sbk_f32_of_pattern(largest < most ? largest : most);
}

/** A uniform point strictly inside the unit ball, from five words in float and ten in double. */
SBK_INLINE sbk_f32x3 sbk_ball_f32(sbk_rng *rng) {
    sbk_f32x3 d = sbk_direction_f32(rng);
    float r = sbk_ball_radius_f32(rng);
    sbk_f32x3 point = {sbk_mul_f32(d.x, r), sbk_mul_f32(d.y, r), sbk_mul_f32(d.z, r)};
    return point;
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_ball_radius_f64(sbk_rng *rng) {
    uint64_t largest = 0, most = SBK_ONE_F64 - 8;
    SBK_UNROLL
    for (int i = 0; i < 3; i++) {
        uint64_t pattern = sbk_pattern_of_f64(sbk_uniform_f64(rng));
        if (pattern > largest) largest = pattern;
    }
    return sbk_f64_of_pattern(largest < most ? largest : most);
}

SBK_INLINE sbk_f64x3 sbk_ball_f64(sbk_rng *rng) {
    sbk_f64x3 d = sbk_direction_f64(rng);
    double r = sbk_ball_radius_f64(rng);
    sbk_f64x3 point = {sbk_mul_f64(d.x, r), sbk_mul_f64(d.y, r), sbk_mul_f64(d.z, r)};
    return point;
}

SBK_DEFINE_EMPTY_PLAN(ball)

SBK_INLINE void sbk_put_ball(sbk_rng *rng, const sbk_ball_plan *p, sbk_row row) {
    (void)p;
    if (row.is_wide) {
        sbk_f64x3 point = sbk_ball_f64(rng);
        sbk_put_triple(row, point.x, point.y, point.z);
    } else {
        sbk_f32x3 point = sbk_ball_f32(rng);
        sbk_put_triple(row, sbk_widen(point.x), sbk_widen(point.y), sbk_widen(point.z));
    }
}

#endif

#endif
