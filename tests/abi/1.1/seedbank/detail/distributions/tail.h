/* Words as a chance that is equally fine at both ends, which inverse CDFs start from. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_TAIL_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_TAIL_H

#include "../math/near_one.h"
#include "../math/whole.h"

/* The chance of lying further out, at the middle of the word's cell. The top bit gives the side. */
SBK_INLINE float sbk_tail_f32(uint32_t word) {
    int32_t cell = (int32_t)(word >> 31 ? ~word : word);
    return sbk_fma_f32((float)cell, SBK_POW2_M32_F32, SBK_POW2_M33_F32);
}

/* A standard exponential that rises with its word. */
SBK_INLINE float sbk_rising_exponential_f32(uint32_t word) {
    float p = sbk_tail_f32(word);
    return sbk_neg_f32(sbk_log_near_f32(word >> 31 ? p : sbk_sub_f32(1, p), sbk_neg_f32(p)));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_tail_f64(uint64_t words) {
    double cell = sbk_real_of_count((words >> 63 ? ~words : words) >> 11);
    return sbk_fma_f64(cell, SBK_POW2_M53_F64, SBK_POW2_M54_F64);
}

SBK_INLINE double sbk_rising_exponential_f64(uint64_t words) {
    double p = sbk_tail_f64(words);
    return -sbk_log_near_f64(words >> 63 ? p : sbk_sub_f64(1, p), -p);
}

#endif

#endif
