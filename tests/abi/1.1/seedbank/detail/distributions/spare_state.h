/* What a spare holds. Users keep these bytes in their files, so numbers and layouts are frozen. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_SPARE_STATE_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_SPARE_STATE_H

#include "../../base.h"

enum { SBK_SPARE_EMPTY = 0, SBK_SPARE_NORMAL = 1, SBK_SPARE_CURAND_LOGNORMAL = 2 };

/** Holds the second normal of a pair until the next call. Start it as SBK_NO_SPARE. Its fields are
 * private. */
typedef struct sbk_spare_f32 {
    /** @privatesection */
    float value;
    uint32_t holds;
} sbk_spare_f32;

SBK_INLINE float sbk_spare_take_f32(sbk_spare_f32 *spare) {
    spare->holds = SBK_SPARE_EMPTY;
    return spare->value;
}

/* Keeps the pair's second value, and gives its first. */
SBK_INLINE float sbk_spare_keep_f32(sbk_spare_f32 *spare, sbk_f32x2 pair, uint32_t holds) {
    spare->value = pair.y, spare->holds = holds;
    return pair.x;
}

#if SBK_HAS_DOUBLES

typedef struct sbk_spare_f64 {
    /** @privatesection */
    double value;
    uint64_t holds;
} sbk_spare_f64;

SBK_INLINE double sbk_spare_take_f64(sbk_spare_f64 *spare) {
    spare->holds = SBK_SPARE_EMPTY;
    return spare->value;
}

SBK_INLINE double sbk_spare_keep_f64(sbk_spare_f64 *spare, sbk_f64x2 pair, uint32_t holds) {
    spare->value = pair.y, spare->holds = holds;
    return pair.x;
}

#endif

#endif
