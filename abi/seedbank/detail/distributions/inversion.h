/* What the closed inverse CDFs share. They compute each width in that width. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_INVERSION_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_INVERSION_H

#include "../../elementary.h"
#include "method.h"
#include "tail.h"

SBK_INLINE float sbk_placed_f32(float loc, float scale, float standard) {
    return sbk_finite_f32(sbk_fma_f32(standard, scale, loc));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_placed_f64(double loc, double scale, double standard) {
    return sbk_finite_f64(sbk_fma_f64(standard, scale, loc));
}

/* One or two parameters, as x and y. */
typedef struct sbk_both_widths {
    sbk_f32x2 narrow;
    sbk_f64x2 wide;
} sbk_both_widths;

SBK_INLINE sbk_both_widths sbk_in_both_widths(double x, double y) {
    sbk_both_widths both = {{sbk_narrow(x), sbk_narrow(y)}, {x, y}};
    return both;
}

#endif

#endif
