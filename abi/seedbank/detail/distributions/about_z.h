/* Unit vectors whose law is the same all round the z axis. Input 0 is for the angle from that
 * axis, and input 1 for the angle round it. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_ABOUT_Z_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_ABOUT_Z_H

#include "inputs.h"

#if SBK_HAS_DOUBLES

/* `across` is the distance from the axis. A circle leaves its word's second bit unused, so that
 * gives the sign. */
SBK_INLINE sbk_sample sbk_about_z(double z, double across, const uint32_t *w, bool is_wide) {
    if (is_wide) {
        uint64_t words = sbk_pair_at(w, 1);
        sbk_f64x2 circle = sbk_on_circle_f64(sbk_flip_f64(across, words << 1), words);
        sbk_f64x3 v = {circle.x, circle.y, z};
        return sbk_three_f64(v);
    }
    sbk_f32x2 circle = sbk_on_circle_f32(sbk_flip_f32(sbk_narrow(across), w[1] << 1), w[1]);
    sbk_f32x3 v = {circle.x, circle.y, sbk_narrow(z)};
    return sbk_three_f32(v);
}

/* From 1 - z and 1 + z, which keep the digits of a small angle where z itself has lost them. */
SBK_INLINE sbk_sample sbk_between_poles(double from_top, double from_bottom, const uint32_t *w,
                                        bool is_wide) {
    double z = from_top < 1 ? sbk_sub_f64(1, from_top) : sbk_sub_f64(from_bottom, 1);
    return sbk_about_z(z, sbk_sqrt_f64(sbk_mul_f64(from_top, from_bottom)), w, is_wide);
}

#endif

#endif
