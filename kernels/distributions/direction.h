/* Points in space. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_DIRECTION_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_DIRECTION_H

#include "kernels/distributions/family.h"

SBK_HAS_NO_PARAMETERS(direction)

SBK_SAMPLER(direction_f32, direction) {
    sbk_f32x3 d = sbk_direction_from_words_f32(w[0], w[1]);
    return sbk_values(sbk_pattern_of_f32(d.x), sbk_pattern_of_f32(d.y), sbk_pattern_of_f32(d.z));
}

SBK_SAMPLER(direction_f64, direction) {
    sbk_f64x3 d = sbk_direction_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1));
    return sbk_values(sbk_pattern_of_f64(d.x), sbk_pattern_of_f64(d.y), sbk_pattern_of_f64(d.z));
}

SBK_HAS_NO_PARAMETERS(ball)

SBK_RNG_SAMPLER(ball_f32, ball, SBK_F32) {
    sbk_f32x3 point = sbk_ball_f32(rng);
    out[0] = point.x, out[stride] = point.y, out[2 * stride] = point.z;
}

SBK_RNG_SAMPLER(ball_f64, ball, SBK_F64) {
    sbk_f64x3 point = sbk_ball_f64(rng);
    out[0] = point.x, out[stride] = point.y, out[2 * stride] = point.z;
}

/* clang-format off */
#define SBK_DIRECTION_SAMPLERS(X, ANY) \
    X(direction_f32, direction, SBK_F32, SBK_FOR_STREAMS, 2, 1, 0) \
    X(direction_f64, direction, SBK_F64, SBK_FOR_STREAMS, 4, 1, 0) \
    ANY(ball_f32, ball, SBK_F32) \
    ANY(ball_f64, ball, SBK_F64)
/* clang-format on */

#endif
