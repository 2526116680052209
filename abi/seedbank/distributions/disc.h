/** @file
 * x and y of a uniform point inside the unit disc. Even when rounded, x^2 + y^2 is below 1.
 *
 *     f(x, y) = 1 / pi,  x^2 + y^2 < 1
 *
 * Method: a uniform angle, and the root of a uniform for the radius. */
#ifndef SEEDBANK_DISTRIBUTIONS_DISC_H
#define SEEDBANK_DISTRIBUTIONS_DISC_H

#include "../detail/distributions/polar.h"
#include "uniform.h"

#define SBK_PARAMETERS_OF_disc(NEEDS, MAY)
#define SBK_RULES_OF_disc(RULE, FITS)
#define SBK_METHOD_OF_disc SBK_BY_ATTEMPTS(2, 4, 0)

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

#if SBK_HAS_DOUBLES

SBK_INLINE sbk_f64x2 sbk_disc_from_words_f64(uint64_t first, uint64_t second) {
    double radius =
        sbk_positive_below_f64(sbk_sqrt_f64(sbk_uniform_from_words_f64(first)), SBK_ONE_F64 - 7);
    return sbk_on_circle_f64(sbk_flip_f64(radius, first << 63), second);
}

SBK_INLINE sbk_f64x2 sbk_disc_f64(sbk_rng *rng) {
    uint64_t first = sbk_bits_u64(rng);
    return sbk_disc_from_words_f64(first, sbk_bits_u64(rng));
}

SBK_DEFINE_EMPTY_PLAN(disc)

SBK_INLINE sbk_sample sbk_try_disc(const sbk_disc_plan *p, const uint32_t *w, bool is_wide) {
    (void)p;
    if (is_wide) return sbk_two_f64(sbk_disc_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1)));
    return sbk_two_f32(sbk_disc_from_words_f32(w[0], w[1]));
}

#endif

#endif
