/* The inner loop of Cholesky's factor. Each sum keeps its order, so all paths give the same bits.
 */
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

#endif
