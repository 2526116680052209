/* What an attempt gives. Values are bit patterns, so the code that stores them needs only their
 * width. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_SAMPLE_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_SAMPLE_H

#include "limits.h"

#if SBK_HAS_DOUBLES

#define SBK_MAX_SAMPLE_VALUES 4

/* A rejected sample holds what an array gets if the sampler has to give up. */
typedef struct sbk_sample {
    uint64_t value[SBK_MAX_SAMPLE_VALUES];
    bool rejected;
} sbk_sample;

SBK_INLINE sbk_sample sbk_values(uint64_t x, uint64_t y, uint64_t z) {
    sbk_sample sample = {{x, y, z, 0}, false};
    return sample;
}

SBK_INLINE sbk_sample sbk_one_value(uint64_t value) { return sbk_values(value, 0, 0); }
SBK_INLINE sbk_sample sbk_one_f32(float value) { return sbk_one_value(sbk_pattern_of_f32(value)); }
SBK_INLINE sbk_sample sbk_one_f64(double value) { return sbk_one_value(sbk_pattern_of_f64(value)); }

SBK_INLINE sbk_sample sbk_two_f32(sbk_f32x2 pair) {
    return sbk_values(sbk_pattern_of_f32(pair.x), sbk_pattern_of_f32(pair.y), 0);
}

SBK_INLINE sbk_sample sbk_two_f64(sbk_f64x2 pair) {
    return sbk_values(sbk_pattern_of_f64(pair.x), sbk_pattern_of_f64(pair.y), 0);
}

SBK_INLINE sbk_sample sbk_three_f32(sbk_f32x3 v) {
    return sbk_values(sbk_pattern_of_f32(v.x), sbk_pattern_of_f32(v.y), sbk_pattern_of_f32(v.z));
}

SBK_INLINE sbk_sample sbk_three_f64(sbk_f64x3 v) {
    return sbk_values(sbk_pattern_of_f64(v.x), sbk_pattern_of_f64(v.y), sbk_pattern_of_f64(v.z));
}

SBK_INLINE sbk_sample sbk_attempt(bool accepted, uint64_t value, uint64_t on_giving_up) {
    sbk_sample sample = {{accepted ? value : on_giving_up, 0, 0, 0}, !accepted};
    return sample;
}

/* A real that was computed in double, in the width of the result. */
SBK_INLINE sbk_sample sbk_real_if(bool accepted, double value, bool is_wide) {
    if (is_wide) return sbk_attempt(accepted, sbk_pattern_of_f64(value), SBK_NAN_F64);
    /* A rejected value may be past a float's range, and would raise a flag. */
    float narrow = sbk_narrow_finite(SBK_MATTERS(accepted) ? value : 0);
    return sbk_attempt(accepted, sbk_pattern_of_f32(narrow), SBK_NAN_F32);
}

SBK_INLINE sbk_sample sbk_one_real(double value, bool is_wide) {
    return sbk_real_if(true, value, is_wide);
}

SBK_INLINE sbk_sample sbk_count_if(bool accepted, uint64_t value) {
    return sbk_attempt(accepted, value, SBK_NO_COUNT);
}

/* What a draw gives for parameters out of range, or from a state that is stuck. */
SBK_INLINE sbk_sample sbk_no_sample(void) { return sbk_attempt(false, 0, 0); }

SBK_INLINE float sbk_f32_of_sample(sbk_sample sample) {
    return sbk_f32_of_pattern(sample.rejected ? SBK_NAN_F32 : (uint32_t)sample.value[0]);
}

SBK_INLINE double sbk_f64_of_sample(sbk_sample sample) {
    return sbk_f64_of_pattern(sample.rejected ? SBK_NAN_F64 : sample.value[0]);
}

SBK_INLINE sbk_f32x3 sbk_f32x3_of_sample(sbk_sample sample) {
    if (sample.rejected) sample = sbk_values(SBK_NAN_F32, SBK_NAN_F32, SBK_NAN_F32);
    sbk_f32x3 v = {sbk_f32_of_pattern((uint32_t)sample.value[0]),
                   sbk_f32_of_pattern((uint32_t)sample.value[1]),
                   sbk_f32_of_pattern((uint32_t)sample.value[2])};
    return v;
}

SBK_INLINE sbk_f64x3 sbk_f64x3_of_sample(sbk_sample sample) {
    if (sample.rejected) sample = sbk_values(SBK_NAN_F64, SBK_NAN_F64, SBK_NAN_F64);
    sbk_f64x3 v = {sbk_f64_of_pattern(sample.value[0]), sbk_f64_of_pattern(sample.value[1]),
                   sbk_f64_of_pattern(sample.value[2])};
    return v;
}

SBK_INLINE uint64_t sbk_count_of_sample(sbk_sample sample) {
    return sample.rejected ? SBK_NO_COUNT : sample.value[0];
}

#endif

#endif
