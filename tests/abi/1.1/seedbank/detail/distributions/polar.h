/* The radius and the angle that normals, exponentials and directions are made of. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_POLAR_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_POLAR_H

#include "../math/approximation.h"

/* -2 log of a uniform, which is the square of Box-Muller's radius. The uniform is the magnitude of
 * the word as a signed number, so that it is finest where the tail needs it, from 2^-33 to
 * 1 - 2^-24. The word's top bit stays independent of the result. */
SBK_INLINE float sbk_square_radius_f32(uint32_t word) {
    float magnitude = sbk_abs_f32((float)(int32_t)word);
    return sbk_minus_two_log_f32(sbk_fma_f32(magnitude, SBK_BELOW_POW2_M31_F32, SBK_POW2_M33_F32),
                                 0);
}

/* An exponential. */
SBK_INLINE float sbk_scaled_square_radius_f32(float half_mean, uint32_t word) {
    return sbk_mul_f32(sbk_square_radius_f32(word), half_mean);
}

/* A uniform point on a circle, if the radius has a random sign. The low bits give an angle within
 * pi/4 of the y axis, and the top bit swaps the axes, so no angle is ever reduced. */
SBK_INLINE sbk_f32x2 sbk_on_circle_f32(float radius, uint32_t word) {
    sbk_f32x2 unit = sbk_small_sincos_f32(
        sbk_fma_f32(sbk_one_to_two_f32(word), SBK_HALF_PI_F32, -SBK_THREE_QUARTERS_PI_F32));
    bool swap = word >> 31;
    sbk_f32x2 point = {sbk_mul_f32(radius, swap ? unit.y : unit.x),
                       sbk_mul_f32(radius, swap ? unit.x : unit.y)};
    return point;
}

#if SBK_HAS_DOUBLES

/* From the low 52 bits, for a uniform from 2^-53 to 1 - 2^-53. */
SBK_INLINE double sbk_square_radius_f64(uint64_t words) {
    return sbk_minus_two_log_f64(sbk_sub_f64(sbk_one_to_two_f64(words), SBK_BELOW_ONE_F64), 0);
}

SBK_INLINE double sbk_scaled_square_radius_f64(double half_mean, uint64_t words) {
    return sbk_mul_f64(sbk_square_radius_f64(words), half_mean);
}

SBK_INLINE sbk_f64x2 sbk_on_circle_f64(double radius, uint64_t words) {
    sbk_f64x2 unit = sbk_small_sincos_f64(
        sbk_fma_f64(sbk_one_to_two_f64(words), SBK_HALF_PI_F64, -SBK_THREE_QUARTERS_PI_F64));
    bool swap = words >> 63;
    /* One angle is exactly 0. The sum makes its product +0, as adding a mean of 0 would. */
    sbk_f64x2 point = {sbk_fma_f64(radius, swap ? unit.y : unit.x, 0),
                       sbk_fma_f64(radius, swap ? unit.x : unit.y, 0)};
    return point;
}

#endif

#endif
