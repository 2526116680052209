/** @file
 * A histogram: a bin is chosen with a chance in proportion to its weight, and the value is
 * uniform within it.
 *
 *     f(x) is in proportion to weight[i] / (edge[i + 1] - edge[i]),  edge[i] <= x < edge[i + 1]
 *
 * A value never lies on an end of the table, or on the edge of an empty bin. A bin with no width
 * gives its edge.
 *
 * Method: the inverse CDF, by bisection of a table. */
#ifndef SEEDBANK_DISTRIBUTIONS_HISTOGRAM_H
#define SEEDBANK_DISTRIBUTIONS_HISTOGRAM_H

#include "../detail/distributions/entries.h"
#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_histogram(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_histogram(RULE, FITS)
#define SBK_METHOD_OF_histogram SBK_BY_ATTEMPTS(1, 2, SBK_RISES)

#if SBK_HAS_DOUBLES

/* A table has these for each knot. `first` is the number of intervals. An interval's lean is the
 * density at its start over the sum of those at its ends. */
enum { SBK_KNOT_CHANCE, SBK_KNOT_PLACE, SBK_KNOT_LEAN, SBK_KNOT_ENTRIES };

typedef sbk_table_view sbk_histogram_plan;

SBK_INLINE sbk_histogram_plan sbk_plan_histogram(sbk_table_view table) { return table; }

/* For a value that has been rounded onto or past a knot of its interval. `sign` has its top bit set
 * for the upper knot, and mirrors that case onto the lower. Only if the density ends there is the
 * value brought back. */
SBK_INLINE double sbk_held_in_density(sbk_table_view table, uint32_t knot, uint64_t sign,
                                      double value, bool is_wide) {
    const uint32_t last = sign ? (uint32_t)table.first * SBK_KNOT_ENTRIES : 0;
    for (;;) {
        double place = sbk_real_entry(table, knot + SBK_KNOT_PLACE);
        if (sbk_flip_f64(value, sign) > sbk_flip_f64(place, sign)) return value;
        uint32_t beyond = sign ? knot + SBK_KNOT_ENTRIES : knot - SBK_KNOT_ENTRIES;
        if (knot == last || (sbk_whole_entry(table, beyond + SBK_KNOT_CHANCE) ==
                                 sbk_whole_entry(table, knot + SBK_KNOT_CHANCE) &&
                             sbk_real_entry(table, beyond + SBK_KNOT_PLACE) != place))
            return sbk_flip_f64(sbk_number_above(sbk_flip_f64(place, sign), is_wide), sign);
        knot = beyond;
    }
}

SBK_INLINE double sbk_invert_table(sbk_table_view table, double u, bool is_wide) {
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
    double value = sbk_clamp_f64(sbk_fma_f64(share, sbk_sub_f64(right, left), left), left, right);
    if (!is_wide) value = sbk_widen(sbk_narrow_finite(value));
    if ((value > left && value < right) || left == right) return value;
    return sbk_held_in_density(table, (uint32_t)(value <= left ? at : next),
                               value <= left ? 0 : SBK_SIGN_F64, value, is_wide);
}

SBK_INLINE sbk_sample sbk_try_histogram(const sbk_histogram_plan *p, const uint32_t *w,
                                        bool is_wide) {
    return sbk_one_real(sbk_invert_table(*p, sbk_uniform_at(w, 0, is_wide), is_wide), is_wide);
}

SBK_DEFINE_REPEAT(histogram)

/** A value of a histogram or a piecewise linear density, from the view of its table. */
SBK_INLINE float sbk_tabulated_f32(sbk_rng *rng, sbk_table_view table) {
    return sbk_f32_of_sample(sbk_repeat_histogram(rng, &table, false));
}

SBK_INLINE double sbk_tabulated_f64(sbk_rng *rng, sbk_table_view table) {
    return sbk_f64_of_sample(sbk_repeat_histogram(rng, &table, true));
}

#endif

#endif
