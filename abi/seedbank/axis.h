/** @file
 * Turns a vector that was drawn about +z, such as one from sbk_henyey_greenstein_f64, to any
 * axis. */
#ifndef SEEDBANK_AXIS_H
#define SEEDBANK_AXIS_H

#include "detail/distributions/limits.h"

#if SBK_HAS_DOUBLES

/** `v`, after a rotation that takes +z to `axis`. The axis may have any length that is a normal
 * number, and is not harmed by lying on or near a pole. One that is zero or not finite gives NaN.
 */
SBK_INLINE sbk_f64x3 sbk_turn_to_axis_f64(sbk_f64x3 v, sbk_f64x3 axis) {
    int64_t greatest = sbk_order_of(fabs(axis.x));
    if (sbk_order_of(fabs(axis.y)) > greatest) greatest = sbk_order_of(fabs(axis.y));
    if (sbk_order_of(fabs(axis.z)) > greatest) greatest = sbk_order_of(fabs(axis.z));
    if ((uint64_t)greatest - SBK_LEAST_NORMAL_F64 >= SBK_INFINITY_F64 - SBK_LEAST_NORMAL_F64) {
        sbk_f64x3 none = {SBK_NOT_A_NUMBER, SBK_NOT_A_NUMBER, SBK_NOT_A_NUMBER};
        return none;
    }
    /* A power of two keeps the squares in range. */
    double scale = sbk_f64_of_pattern(SBK_INFINITY_F64 - ((uint64_t)greatest & SBK_INFINITY_F64));
    double x = sbk_mul_f64(axis.x, scale), y = sbk_mul_f64(axis.y, scale),
           z = sbk_mul_f64(axis.z, scale);
    scale = sbk_div_f64(1, sbk_sqrt_f64(sbk_fma_f64(x, x, sbk_fma_f64(y, y, sbk_mul_f64(z, z)))));
    x = sbk_mul_f64(x, scale), y = sbk_mul_f64(y, scale), z = sbk_mul_f64(z, scale);

    /* The shortest rotation from the nearer pole, which half a turn about x reaches if it is -z. So
     * the divisor is at least 1. */
    double pole = z < 0 ? -1 : 1, v_y = sbk_mul_f64(v.y, pole);
    double toward = sbk_fma_f64(x, v.x, sbk_mul_f64(y, v_y));
    double along = sbk_sub_f64(v.z, sbk_div_f64(toward, sbk_add_f64(1, fabs(z))));
    sbk_f64x3 turned = {sbk_fma_f64(along, x, v.x), sbk_fma_f64(along, y, v_y),
                        sbk_fma_f64(v.z, z, sbk_mul_f64(-pole, toward))};
    return turned;
}

SBK_INLINE sbk_f32x3 sbk_turn_to_axis_f32(sbk_f32x3 v, sbk_f32x3 axis) {
    sbk_f64x3 wide = {sbk_widen(v.x), sbk_widen(v.y), sbk_widen(v.z)};
    sbk_f64x3 wide_axis = {sbk_widen(axis.x), sbk_widen(axis.y), sbk_widen(axis.z)};
    wide = sbk_turn_to_axis_f64(wide, wide_axis);
    sbk_f32x3 turned = {sbk_narrow(wide.x), sbk_narrow(wide.y), sbk_narrow(wide.z)};
    return turned;
}

#endif

#endif
