/* Between doubles and integers, without the conversions of 64 bits that vectors may lack. */
#ifndef SEEDBANK_DETAIL_MATH_WHOLE_H
#define SEEDBANK_DETAIL_MATH_WHOLE_H

#include "approximation.h"

#if SBK_HAS_DOUBLES

/* For x within 2^51 of 0. */
SBK_INLINE double sbk_floor(double x) {
    double nearest = sbk_sub_f64(sbk_add_f64(x, SBK_ROUNDER_F64), SBK_ROUNDER_F64);
    return sbk_sub_f64(nearest, nearest > x ? 1 : 0);
}

/* Both are for whole numbers below 2^52, from 0 up. */
SBK_INLINE uint64_t sbk_small_count(double x) {
    return sbk_pattern_of_f64(sbk_add_f64(x, SBK_POW2_52_F64)) & SBK_FRACTION_F64;
}

SBK_INLINE double sbk_real_of_count(uint64_t count) {
    return sbk_sub_f64(sbk_f64_of_pattern(count | sbk_pattern_of_f64(SBK_POW2_52_F64)),
                       SBK_POW2_52_F64);
}

/* The whole part of any x from 1 up. It stops at 2^63 - 1. */
SBK_INLINE uint64_t sbk_large_count(double x) {
    uint64_t pattern = sbk_pattern_of_f64(x), exponent = (pattern >> 52) - 1023;
    return exponent < 63 ? (pattern << 11 | SBK_SIGN_F64) >> ((63 - exponent) & 63) : ~SBK_SIGN_F64;
}

#endif

#endif
