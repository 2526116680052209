/** @file
 * The small types that every header uses, and the target that lets one text compile anywhere. */
#ifndef SEEDBANK_BASE_H
#define SEEDBANK_BASE_H

#include "detail/target/select.h"

/* clang-format off */
/** Two words, `x` and `y`, in the order drawn. */
typedef struct sbk_u32x2 { uint32_t x, y; } sbk_u32x2;
/** Four words, `x`, `y`, `z` and `w`, in the order drawn. */
typedef struct sbk_u32x4 { uint32_t x, y, z, w; } sbk_u32x4;
/** Two floats: `x` and `y`. */
typedef struct sbk_f32x2 { float x, y; } sbk_f32x2;
/** Three floats: `x`, `y` and `z`. */
typedef struct sbk_f32x3 { float x, y, z; } sbk_f32x3;
/** Four floats: `x`, `y`, `z` and `w`. */
typedef struct sbk_f32x4 { float x, y, z, w; } sbk_f32x4;
#if SBK_HAS_DOUBLES
/** Two doubles: `x` and `y`. */
typedef struct sbk_f64x2 { double x, y; } sbk_f64x2;
/** Three doubles: `x`, `y` and `z`. */
typedef struct sbk_f64x3 { double x, y, z; } sbk_f64x3;
/** Four doubles: `x`, `y`, `z` and `w`. */
typedef struct sbk_f64x4 { double x, y, z, w; } sbk_f64x4;
#endif
/* clang-format on */

/** Two words as one number. The word drawn first is always the low half. */
SBK_INLINE uint64_t sbk_join_words(uint32_t low, uint32_t high) {
    return (uint64_t)high << 32 | low;
}

#endif
