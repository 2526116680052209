/* The entries of prepared tables, and the draws that read them. A draw of several values puts value
 * v at out[v * stride], where `out` holds the wide type or else the narrow one. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_PREPARED_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_PREPARED_H

#include "../../counts.h"
#include "../../distribution.h"
#include "gamma_ratio.h"

#if SBK_HAS_DOUBLES

SBK_INLINE uint64_t sbk_whole_entry(sbk_table_view table, uint64_t i) {
    return sbk_read_constant_u64(table.entries + i);
}

SBK_INLINE double sbk_real_entry(sbk_table_view table, uint64_t i) {
    return sbk_f64_of_pattern(sbk_whole_entry(table, i));
}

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

/* A tabulated density has these for each knot. `first` is the number of intervals. An interval's
 * lean is the density at its start over the sum of those at its ends. */
enum { SBK_KNOT_CHANCE, SBK_KNOT_PLACE, SBK_KNOT_LEAN, SBK_KNOT_ENTRIES };

SBK_INLINE double sbk_invert_table(sbk_table_view table, double u) {
    uint64_t at = 0;
    for (uint64_t count = table.first, fewer; (fewer = count / 2) != 0; count -= fewer) {
        uint64_t middle = at + fewer * SBK_KNOT_ENTRIES;
        at = sbk_real_entry(table, middle + SBK_KNOT_CHANCE) <= u ? middle : at;
    }
    uint64_t next = at + SBK_KNOT_ENTRIES;
    double before = sbk_real_entry(table, at + SBK_KNOT_CHANCE);
    double share = sbk_div_f64(sbk_sub_f64(u, before),
                               sbk_sub_f64(sbk_real_entry(table, next + SBK_KNOT_CHANCE), before));
    double lean = sbk_real_entry(table, at + SBK_KNOT_LEAN), other = sbk_sub_f64(1, lean);
    if (lean != 0.5 && share != 0) {
        /* The root of the interval's quadratic, in the form that does not cancel. */
        double square = sbk_fma_f64(sbk_mul_f64(lean, lean), sbk_sub_f64(1, share),
                                    sbk_mul_f64(sbk_mul_f64(other, other), share));
        share = sbk_div_f64(share, sbk_add_f64(lean, sbk_sqrt_f64(square)));
    }
    double left = sbk_real_entry(table, at + SBK_KNOT_PLACE),
           right = sbk_real_entry(table, next + SBK_KNOT_PLACE);
    return sbk_clamp_f64(sbk_fma_f64(share, sbk_sub_f64(right, left), left), left, right);
}

/* In the other tables, `first` is the number of values in a draw. */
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

/* The rest hand out a whole, one category at a time. Each category has two entries: its own weight,
 * and the sum of those after it. */
SBK_INLINE sbk_ratio_plan sbk_plan_category(sbk_table_view table, uint64_t v) {
    return sbk_plan_odds(sbk_real_entry(table, 2 * v), sbk_real_entry(table, 2 * v + 1), false);
}

/* Gives a category its share by its odds against those after it, and returns what is left. */
SBK_INLINE double sbk_put_share(sbk_row row, uint64_t v, double left, double odds) {
    double total = sbk_add_f64(1, odds);
    sbk_put_real(row, v,
                 sbk_held_positive(sbk_mul_f64(left, sbk_div_f64(odds, total)), row.is_wide));
    return sbk_div_f64(left, total);
}

SBK_INLINE void sbk_put_dirichlet(sbk_rng *rng, sbk_table_view table, sbk_row row) {
    double left = 1;
    for (uint64_t v = 0; v + 1 < table.first; v++)
        left = sbk_put_share(row, v, left, sbk_draw_ratio(rng, sbk_plan_category(table, v), true));
    sbk_put_real(row, table.first - 1, sbk_held_positive(left, row.is_wide));
}

/* The chance of the category or of those after it, whichever is the smaller, and so the more exact.
 */
SBK_INLINE double sbk_lesser_chance(sbk_table_view table, uint64_t v, bool *is_of_rest) {
    double own = sbk_real_entry(table, 2 * v), rest = sbk_real_entry(table, 2 * v + 1);
    double lesser = rest < own ? rest : own;
    *is_of_rest = rest < own;
    return lesser == 0 ? 0 : sbk_div_f64(lesser, sbk_add_f64(own, rest));
}

/* What is left starts as SBK_NO_COUNT if it is out of range, and becomes that if the state is
 * stuck. */
SBK_INLINE uint64_t sbk_put_part(sbk_row row, uint64_t v, uint64_t left, uint64_t count,
                                 bool is_of_rest) {
    bool is_lost = count == SBK_NO_COUNT;
    if (is_of_rest && !is_lost) count = left - count;
    sbk_put_count(row, v, count);
    return is_lost ? count : left - count;
}

SBK_INLINE void sbk_put_multinomial(sbk_rng *rng, uint64_t trials, sbk_table_view table,
                                    sbk_row row) {
    uint64_t left = trials > SBK_MAX_TRIALS ? SBK_NO_COUNT : trials;
    for (uint64_t v = 0; v + 1 < table.first; v++) {
        bool is_of_rest;
        uint64_t count = sbk_binomial(rng, left, sbk_lesser_chance(table, v, &is_of_rest));
        left = sbk_put_part(row, v, left, count, is_of_rest);
    }
    sbk_put_count(row, table.first - 1, left);
}

/* Its entries are integers. */
SBK_INLINE void sbk_put_colours(sbk_rng *rng, uint64_t sample, sbk_table_view table, sbk_row row) {
    uint64_t left =
        sample > sbk_whole_entry(table, 0) + sbk_whole_entry(table, 1) ? SBK_NO_COUNT : sample;
    for (uint64_t v = 0; v + 1 < table.first; v++) {
        uint64_t count = sbk_hypergeometric(rng, sbk_whole_entry(table, 2 * v),
                                            sbk_whole_entry(table, 2 * v + 1), left);
        left = sbk_put_part(row, v, left, count, false);
    }
    sbk_put_count(row, table.first - 1, left);
}

#endif

#endif
