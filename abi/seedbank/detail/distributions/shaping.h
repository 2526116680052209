/* A draw that is made of standard normals, whether they come from a stream or from a Sobol
 * point. A table's `first` is the number of its values. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_SHAPING_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_SHAPING_H

#include "entries.h"
#include "inputs.h"
#include "row.h"

#if SBK_HAS_DOUBLES

SBK_INLINE void sbk_put_normals(sbk_rng *rng, sbk_row row, uint64_t count) {
    for (uint64_t v = 0; v < count; v += 2) {
        uint32_t w[4] = {0, 0, 0, 0};
        sbk_take_words(rng, w, row.is_wide ? 4 : 2);
        sbk_f64x2 z = sbk_normals_at(w, 0, row.is_wide);
        sbk_put_real(row, v, z.x);
        if (v + 1 < count) sbk_put_real(row, v + 1, z.y);
    }
}

/* Turns standard normals into a multivariate normal, in place. For each value, in the order of the
 * pivots, the table has its mean, the place that it swaps with, and its row of Cholesky's factor.
 */
SBK_INLINE void sbk_correlate(sbk_table_view table, sbk_row row) {
    uint64_t end = table.mask + SBK_WIDE(1);
    for (uint64_t v = table.first; v-- != 0;) {
        uint64_t start = end - (v + 3), place = sbk_whole_entry(table, start + 1);
        double sum = 0;
        for (uint64_t k = 0; k <= v; k++)
            sum = sbk_fma_f64(sbk_real_entry(table, start + 2 + k), sbk_get_real(row, k), sum);
        sbk_put_real(row, v, sbk_get_real(row, place));
        sbk_put_real(row, place, sbk_add_f64(sum, sbk_real_entry(table, start)));
        end = start;
    }
}

/* A step of a Brownian bridge takes its normal from one place, and settles the time at another from
 * two that are known. A weight of 0 stands for the start, or for no later time. */
enum {
    SBK_BRIDGE_FROM,
    SBK_BRIDGE_TO,
    SBK_BRIDGE_EARLIER,
    SBK_BRIDGE_LATER,
    SBK_BRIDGE_EARLIER_WEIGHT,
    SBK_BRIDGE_LATER_WEIGHT,
    SBK_BRIDGE_DEVIATION,
    SBK_BRIDGE_ENTRIES
};

/* Turns standard normals into a Brownian path, in place. */
SBK_INLINE void sbk_bridge(sbk_table_view table, sbk_row row) {
    for (uint64_t at = 0; at < table.first * SBK_BRIDGE_ENTRIES; at += SBK_BRIDGE_ENTRIES) {
        uint64_t from = sbk_whole_entry(table, at + SBK_BRIDGE_FROM),
                 to = sbk_whole_entry(table, at + SBK_BRIDGE_TO);
        /* The sum makes the path +0 at a time of 0. */
        double value = sbk_fma_f64(sbk_get_real(row, from),
                                   sbk_real_entry(table, at + SBK_BRIDGE_DEVIATION), 0);
        SBK_UNROLL
        for (uint64_t side = 0; side < 2; side++) {
            double known =
                sbk_get_real(row, sbk_whole_entry(table, at + SBK_BRIDGE_EARLIER + side));
            value = sbk_fma_f64(known, sbk_real_entry(table, at + SBK_BRIDGE_EARLIER_WEIGHT + side),
                                value);
        }
        sbk_put_real(row, from, sbk_get_real(row, to));
        sbk_put_real(row, to, value);
    }
}

typedef struct sbk_shaping {
    sbk_table_view table;
    bool is_bridge;
} sbk_shaping;

SBK_INLINE void sbk_shape_normals(const sbk_shaping *shaping, sbk_row row) {
    shaping->is_bridge ? sbk_bridge(shaping->table, row) : sbk_correlate(shaping->table, row);
}

#endif

#endif
