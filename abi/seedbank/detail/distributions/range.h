/* From a uniform on (0, 1) to one strictly inside a range. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_RANGE_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_RANGE_H

#include "limits.h"

/* A prepared range. Rounding could reach its ends, so values are held from `least` to `most`. */
typedef struct sbk_range_f32 {
    float low, width, least, most;
} sbk_range_f32;

/* The least value that may follow a finite `low`: the next number above it. But no value of a wide
 * range rounds to an end at 0, and there that subnormal number would only raise a flag. */
SBK_INLINE float sbk_least_above_f32(float low, float high) {
    uint32_t pattern = sbk_pattern_of_f32(low);
    int32_t reach = (int32_t)sbk_pattern_of_f32(high);
    if (pattern << 1 == 0 && reach > (int32_t)sbk_pattern_of_f32(SBK_POW2_M64_F32)) return 0;
    return sbk_f32_of_pattern(pattern > SBK_SIGN_F32 ? pattern - 1 : (pattern & ~SBK_SIGN_F32) + 1);
}

SBK_INLINE sbk_range_f32 sbk_prepare_range_f32(float low, float high) {
    sbk_range_f32 range = {low, sbk_sub_f32(high, low), sbk_least_above_f32(low, high),
                           sbk_neg_f32(sbk_least_above_f32(sbk_neg_f32(high), sbk_neg_f32(low)))};
    return range;
}

SBK_INLINE float sbk_onto_range_f32(sbk_range_f32 range, float uniform) {
    return sbk_clamp_f32(sbk_fma_f32(uniform, range.width, range.low), range.least, range.most);
}

#if SBK_HAS_DOUBLES

typedef struct sbk_range_f64 {
    double low, width, least, most;
} sbk_range_f64;

SBK_INLINE double sbk_least_above_f64(double low, double high) {
    uint64_t pattern = sbk_pattern_of_f64(low);
    int64_t reach = (int64_t)sbk_pattern_of_f64(high);
    if (pattern << 1 == 0 && reach > (int64_t)sbk_pattern_of_f64(SBK_POW2_M512_F64)) return 0;
    return sbk_f64_of_pattern(pattern > SBK_SIGN_F64 ? pattern - 1 : (pattern & ~SBK_SIGN_F64) + 1);
}

SBK_INLINE sbk_range_f64 sbk_prepare_range_f64(double low, double high) {
    sbk_range_f64 range = {low, sbk_sub_f64(high, low), sbk_least_above_f64(low, high),
                           -sbk_least_above_f64(-high, -low)};
    return range;
}

SBK_INLINE double sbk_onto_range_f64(sbk_range_f64 range, double uniform) {
    return sbk_clamp_f64(sbk_fma_f64(uniform, range.width, range.low), range.least, range.most);
}

/* The nearest number of the result's width that lies above x. */
SBK_INLINE double sbk_number_above(double x, bool is_wide) {
    if (is_wide) return sbk_least_above_f64(x, x);
    float nearest = sbk_narrow_finite(x);
    return sbk_widen(sbk_widen(nearest) > x ? nearest : sbk_least_above_f32(nearest, nearest));
}

#endif

#endif
