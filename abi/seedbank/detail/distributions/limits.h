/* The ranges of parameters, and the ends at which values stop. All go by bit pattern, since
 * fast-math drops tests for NaN and infinity. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_LIMITS_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_LIMITS_H

#include "../../catalogue/distributions.h"
#include "../math/approximation.h"

#define SBK_LEAST_NORMAL_F32 0x00800000U
#define SBK_LEAST_NORMAL_F64 SBK_WIDE(0x0010000000000000)

/* Whether a float is in one of the catalogue's named ranges. These need no doubles. */
#define SBK_FLOAT_IS_SBK_FINITE(x) (sbk_pattern_of_f32(x) << 1 < SBK_INFINITY_F32 << 1)
#define SBK_FLOAT_IS_SBK_POSITIVE(x) (sbk_pattern_of_f32(x) - 1 < SBK_INFINITY_F32 - 1)
#define SBK_FLOAT_IS_SBK_NOT_NEGATIVE(x)                                                           \
    sbk_is_from_zero_to_f32(x, sbk_f32_of_pattern(SBK_INFINITY_F32 - 1))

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

#define SBK_NOT_A_NUMBER sbk_f64_of_pattern(SBK_NAN_F64)

/* An integer that rises with x. Both zeros give 0, and a NaN lies beyond the infinities. */
SBK_INLINE int64_t sbk_order_of(double x) {
    int64_t size = (int64_t)(sbk_pattern_of_f64(x) & ~SBK_SIGN_F64);
    return sbk_pattern_of_f64(x) >> 63 ? -size : size;
}

/* The last three arguments are a range of the catalogue. */
SBK_INLINE bool sbk_is_in_range(double x, double least, double most, int ends) {
    int64_t first = sbk_order_of(least) + (ends == SBK_WITHOUT_LEAST) - (ends == SBK_FROM_INFINITY);
    int64_t last = sbk_order_of(most) + (ends == SBK_TO_INFINITY);
    if (first < 0) return sbk_order_of(x) >= first && sbk_order_of(x) <= last;
    return sbk_pattern_of_f64(x) - (uint64_t)first <= (uint64_t)(last - first) ||
           (first == 0 && sbk_pattern_of_f64(x) == SBK_SIGN_F64);
}

SBK_INLINE bool sbk_is_within(double x, double size) {
    return sbk_pattern_of_f64(x) << 1 <= sbk_pattern_of_f64(size) << 1;
}

/* Past these ends, one shape mostly gives the same doubles as another. */
SBK_INLINE double sbk_moderate(double shape) {
    return sbk_clamp_f64(shape, SBK_LEAST_SHAPE, SBK_MOST_SHAPE);
}

SBK_INLINE double sbk_not_vanishing(double shape) {
    return shape < SBK_LEAST_SHAPE ? SBK_LEAST_SHAPE : shape;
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
