/** @file
 * A density that is given at knots, and runs in a straight line from each to the next. The
 * inline calls are sbk_tabulated_f32 and sbk_tabulated_f64.
 *
 *     f(x) is in proportion to (1 - t) density[i] + t density[i + 1],
 *     where x = (1 - t) knot[i] + t knot[i + 1],  0 <= t <= 1
 *
 * Method: the inverse CDF, by bisection of a table and the root of a quadratic. */
#ifndef SEEDBANK_DISTRIBUTIONS_PIECEWISE_LINEAR_H
#define SEEDBANK_DISTRIBUTIONS_PIECEWISE_LINEAR_H

#include "histogram.h"

#define SBK_PARAMETERS_OF_piecewise_linear(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_piecewise_linear(RULE, FITS)
#define SBK_METHOD_OF_piecewise_linear SBK_SAME_AS(histogram)

#if SBK_HAS_DOUBLES

typedef sbk_table_view sbk_piecewise_linear_plan;

SBK_INLINE sbk_piecewise_linear_plan sbk_plan_piecewise_linear(sbk_table_view table) {
    return table;
}

#endif

#endif
