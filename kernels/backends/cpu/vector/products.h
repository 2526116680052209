/* The sums of products that make Cholesky's factor, and apply it. Each keeps its order, so all
 * paths give the same bits. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_PRODUCTS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_PRODUCTS_H

#include "kernels/backends/cpu/vector/types.h"

/* Enough to keep the multipliers busy. */
#define RUNNING_SUMS 8

static void subtract_products(double *row, size_t count, const double *weights, const double *rows,
                              size_t terms, size_t pitch) {
    size_t at = 0;
    for (; at + RUNNING_SUMS * LANES_64 <= count; at += RUNNING_SUMS * LANES_64) {
        f64v sums[RUNNING_SUMS];
        UNROLLED(i, RUNNING_SUMS) { sums[i] = (f64v)load(row + at + i * LANES_64); }
        for (size_t k = 0; k < terms; k++) {
            const f64v weight = all_f64(-weights[k * pitch]);
            UNROLLED(i, RUNNING_SUMS) {
                sums[i] =
                    fma_f64(weight, (f64v)load(rows + k * pitch + at + i * LANES_64), sums[i]);
            }
        }
        UNROLLED(i, RUNNING_SUMS) { store(row + at + i * LANES_64, (u32v)sums[i]); }
    }
    for (size_t k = 0; k < terms; k++) {
        for (size_t i = at; i < count; i++)
            row[i] = sbk_fma_f64(-weights[k * pitch], rows[k * pitch + i], row[i]);
    }
}

/* As sbk_correlate, for several draws at once. */
SBK_INLINE void correlate_together(sbk_table_view table, sbk_row first, size_t step, bool is_wide) {
    sbk_row rows[RUNNING_SUMS];
    UNROLLED(i, RUNNING_SUMS) {
        rows[i] = sbk_row_at((char *)first.out + i * step, first.stride, is_wide);
    }
    for (uint64_t v = table.first, end = table.mask + UINT64_C(1); v-- != 0; end -= v + 3) {
        const uint64_t start = end - (v + 3), place = sbk_whole_entry(table, start + 1);
        double sums[RUNNING_SUMS] = {0};
        for (uint64_t k = 0; k <= v; k++) {
            const double weight = sbk_real_entry(table, start + 2 + k);
            UNROLLED(i, RUNNING_SUMS) {
                sums[i] = sbk_fma_f64(weight, sbk_get_real(rows[i], k), sums[i]);
            }
        }
        UNROLLED(i, RUNNING_SUMS) {
            sbk_put_real(rows[i], v, sbk_get_real(rows[i], place));
            sbk_put_real(rows[i], place, sums[i] + sbk_real_entry(table, start));
        }
    }
}

static void shape_normals(const sbk_shaping *shaping, sbk_row row, size_t draws, size_t step) {
    for (; !shaping->is_bridge && draws >= RUNNING_SUMS; draws -= RUNNING_SUMS) {
        row.is_wide ? correlate_together(shaping->table, row, step, true)
                    : correlate_together(shaping->table, row, step, false);
        row.out = (char *)row.out + RUNNING_SUMS * step;
    }
    for (; draws != 0; draws--, row.out = (char *)row.out + step) sbk_shape_normals(shaping, row);
}

#endif
