/* The ranges of parameters, and the ends at which values stop. All go by bit pattern, since
 * fast-math drops tests for NaN and infinity. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_LIMITS_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_LIMITS_H

#include "../../catalogue/distributions.h"
#include "../math/approximation.h"

#define SBK_LEAST_NORMAL_F32 0x00800000U
#define SBK_LEAST_NORMAL_F64 SBK_WIDE(0x0010000000000000)

SBK_INLINE bool sbk_is_shape_f32(float x) {
    return sbk_pattern_of_f32(x) - 1 < SBK_INFINITY_F32 - 1;
}

/* A finite location, and a finite scale from 0 up. */
SBK_INLINE bool sbk_is_placed_f32(float loc, float scale) {
    return sbk_pattern_of_f32(loc) << 1 < SBK_INFINITY_F32 << 1 &&
           sbk_is_from_zero_to_f32(scale, sbk_f32_of_pattern(SBK_INFINITY_F32 - 1));
}

/* Makes an infinity the largest finite number. */
SBK_INLINE float sbk_finite_f32(float x) {
    uint32_t pattern = sbk_pattern_of_f32(x);
    return sbk_f32_of_pattern(pattern - (pattern << 1 == SBK_INFINITY_F32 << 1));
}

/* Holds an x from 0 up between the least normal number and the last below the pattern `end`. */
SBK_INLINE float sbk_positive_below_f32(float x, uint32_t end) {
    uint32_t pattern = sbk_pattern_of_f32(x);
    pattern = pattern < SBK_LEAST_NORMAL_F32 ? SBK_LEAST_NORMAL_F32 : pattern;
    return sbk_f32_of_pattern(pattern < end ? pattern : end - 1);
}

#if SBK_HAS_DOUBLES

/** What a count is if its parameters are out of range, or its state is stuck. */
#define SBK_NO_COUNT SBK_WIDE(0xFFFFFFFFFFFFFFFF)

/* For bounds above 0. */
SBK_INLINE bool sbk_is_from_to(double x, double least, double most) {
    return sbk_pattern_of_f64(x) - sbk_pattern_of_f64(least) <=
           sbk_pattern_of_f64(most) - sbk_pattern_of_f64(least);
}

SBK_INLINE bool sbk_is_within(double x, double size) {
    return sbk_pattern_of_f64(x) << 1 <= sbk_pattern_of_f64(size) << 1;
}

SBK_INLINE bool sbk_is_shape_f64(double x) {
    return sbk_is_from_to(x, SBK_LEAST_SHAPE, SBK_MOST_SHAPE);
}

SBK_INLINE bool sbk_is_placed_f64(double loc, double scale) {
    return sbk_is_within(loc, SBK_LARGEST_F64) && sbk_is_from_zero_to(scale, SBK_LARGEST_F64);
}

SBK_INLINE double sbk_finite_f64(double x) {
    uint64_t pattern = sbk_pattern_of_f64(x);
    return sbk_f64_of_pattern(pattern - (pattern << 1 == SBK_INFINITY_F64 << 1));
}

SBK_INLINE double sbk_positive_below_f64(double x, uint64_t end) {
    uint64_t pattern = sbk_pattern_of_f64(x);
    pattern = pattern < SBK_LEAST_NORMAL_F64 ? SBK_LEAST_NORMAL_F64 : pattern;
    return sbk_f64_of_pattern(pattern < end ? pattern : end - 1);
}

/* These are for methods that compute both widths in double. */
SBK_INLINE float sbk_narrow_finite(double x) { return sbk_finite_f32(sbk_narrow(x)); }

SBK_INLINE double sbk_held_positive(double x, bool is_wide) {
    double least = is_wide ? SBK_POW2_M1022_F64 : SBK_POW2_M126_F64;
    return sbk_finite_f64(x < least ? least : x);
}

SBK_INLINE double sbk_held_below_one(double x, bool is_wide) {
    return sbk_clamp_f64(x, is_wide ? SBK_POW2_M1022_F64 : SBK_POW2_M126_F64,
                         is_wide ? SBK_BELOW_ONE_F64 : (double)SBK_BELOW_ONE_F32);
}

#endif

#endif
