/** @file
 * A standard Brownian motion W at given times.
 *
 *     W(0) = 0, and W(t) - W(s) is a normal of variance t - s, independent of what came before s
 *
 * Method: a Brownian bridge. It settles the last time first, and then the middle of each gap. */
#ifndef SEEDBANK_DISTRIBUTIONS_BROWNIAN_H
#define SEEDBANK_DISTRIBUTIONS_BROWNIAN_H

#include "multivariate_normal.h"

#define SBK_PARAMETERS_OF_brownian(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_brownian(RULE, FITS)
#define SBK_METHOD_OF_brownian SBK_SAME_AS(multivariate_normal)

#if SBK_HAS_DOUBLES

typedef sbk_shaping sbk_brownian_plan;

SBK_INLINE sbk_brownian_plan sbk_plan_brownian(sbk_table_view table) {
    sbk_brownian_plan plan = {table, true};
    return plan;
}

/** Turns standard normals into a standard Brownian motion at the table's times, in place. The first
 * settles the end, and the later ones ever finer detail, which is the order that Sobol points want.
 */
SBK_INLINE void sbk_bridge_f32(sbk_table_view table, float *values) {
    sbk_bridge(table, sbk_row_at(values, 1, false));
}

SBK_INLINE void sbk_bridge_f64(sbk_table_view table, double *values) {
    sbk_bridge(table, sbk_row_at(values, 1, true));
}

/** A standard Brownian motion at the table's times, from an rng's pairs of normals. */
SBK_INLINE void sbk_brownian_f32(sbk_rng *rng, sbk_table_view table, float *out) {
    sbk_put_normals(rng, sbk_row_at(out, 1, false), table.first);
    sbk_bridge_f32(table, out);
}

SBK_INLINE void sbk_brownian_f64(sbk_rng *rng, sbk_table_view table, double *out) {
    sbk_put_normals(rng, sbk_row_at(out, 1, true), table.first);
    sbk_bridge_f64(table, out);
}

#endif

#endif
