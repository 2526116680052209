/* How far a uniform point of the unit ball lies from its centre. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_BALL_RADIUS_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_BALL_RADIUS_H

#include "../../uniform.h"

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

#endif

#endif
