/* Points and rotations in space. */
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

SBK_HAS_NO_PARAMETERS(disc)

SBK_SAMPLER(disc_f32, disc) { return sbk_two_f32(sbk_disc_from_words_f32(w[0], w[1])); }
SBK_SAMPLER(disc_f64, disc) {
    return sbk_two_f64(sbk_disc_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1)));
}

SBK_INLINE void sbk_put_triple(sbk_row row, double x, double y, double z) {
    sbk_put_real(row, 0, x), sbk_put_real(row, 1, y), sbk_put_real(row, 2, z);
}

SBK_HAS_NO_PARAMETERS(ball)

SBK_RNG_SAMPLER(ball) {
    if (row.is_wide) {
        sbk_f64x3 point = sbk_ball_f64(rng);
        sbk_put_triple(row, point.x, point.y, point.z);
    } else {
        sbk_f32x3 point = sbk_ball_f32(rng);
        sbk_put_triple(row, point.x, point.y, point.z);
    }
}

SBK_HAS_NO_PARAMETERS(rotation)

SBK_RNG_SAMPLER(rotation) {
    if (row.is_wide) {
        sbk_f64x4 q = sbk_rotation_f64(rng);
        sbk_put_triple(row, q.x, q.y, q.z), sbk_put_real(row, 3, q.w);
    } else {
        sbk_f32x4 q = sbk_rotation_f32(rng);
        sbk_put_triple(row, q.x, q.y, q.z), sbk_put_real(row, 3, q.w);
    }
}

/* clang-format off */
#define SBK_DIRECTION_SAMPLERS(X, ANY, SAME) \
    SBK_REAL_ROWS(X, direction, SBK_FOR_STREAMS, 2, 0) \
    SBK_REAL_ROWS(X, disc, SBK_FOR_STREAMS, 2, 0) \
    ANY(ball) \
    ANY(rotation)
/* clang-format on */

#endif
