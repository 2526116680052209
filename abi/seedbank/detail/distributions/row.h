/* Where a draw of several values puts them: value v at out[v * stride], in the wide type or else
 * the narrow one. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_ROW_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_ROW_H

#include "limits.h"

#if SBK_HAS_DOUBLES

typedef struct sbk_row {
    void *out;
    uint64_t stride;
    bool is_wide;
} sbk_row;

SBK_INLINE sbk_row sbk_row_at(void *out, uint64_t stride, bool is_wide) {
    sbk_row row = {out, stride, is_wide};
    return row;
}

SBK_INLINE double sbk_get_real(sbk_row row, uint64_t v) {
    v *= row.stride;
    return row.is_wide ? ((double *)row.out)[v] : sbk_widen(((float *)row.out)[v]);
}

SBK_INLINE void sbk_put_real(sbk_row row, uint64_t v, double value) {
    if (row.is_wide) {
        ((double *)row.out)[v * row.stride] = value;
    } else {
        ((float *)row.out)[v * row.stride] = sbk_narrow_finite(value);
    }
}

SBK_INLINE void sbk_put_triple(sbk_row row, double x, double y, double z) {
    sbk_put_real(row, 0, x), sbk_put_real(row, 1, y), sbk_put_real(row, 2, z);
}

SBK_INLINE uint64_t sbk_get_count(sbk_row row, uint64_t v) {
    v *= row.stride;
    return row.is_wide ? ((uint64_t *)row.out)[v] : ((uint32_t *)row.out)[v];
}

SBK_INLINE void sbk_put_count(sbk_row row, uint64_t v, uint64_t value) {
    if (row.is_wide) {
        ((uint64_t *)row.out)[v * row.stride] = value;
    } else {
        ((uint32_t *)row.out)[v * row.stride] = (uint32_t)value;
    }
}

#endif

#endif
