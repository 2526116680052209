/** @file
 * Normals with a mean and a covariance, which may be semidefinite.
 *
 *     X = mean + L z,  where L L^T is the covariance and z holds standard normals
 *
 * Method: Cholesky's factor with pivots, of the correlations. */
#ifndef SEEDBANK_DISTRIBUTIONS_MULTIVARIATE_NORMAL_H
#define SEEDBANK_DISTRIBUTIONS_MULTIVARIATE_NORMAL_H

#include "../detail/distributions/shaping.h"

#define SBK_PARAMETERS_OF_multivariate_normal(NEEDS, MAY) NEEDS(table, table, SBK_NO_RANGE)
#define SBK_RULES_OF_multivariate_normal(RULE, FITS)
#define SBK_METHOD_OF_multivariate_normal SBK_BY_RNG

#if SBK_HAS_DOUBLES

typedef sbk_shaping sbk_multivariate_normal_plan;

SBK_INLINE sbk_multivariate_normal_plan sbk_plan_multivariate_normal(sbk_table_view table) {
    sbk_multivariate_normal_plan plan = {table, false};
    return plan;
}

SBK_INLINE void sbk_put_multivariate_normal(sbk_rng *rng, const sbk_multivariate_normal_plan *p,
                                            sbk_row row) {
    sbk_put_normals(rng, row, p->table.first);
    sbk_shape_normals(p, row);
}

/** Turns standard normals, such as a Sobol point's, into a multivariate normal, in place. */
SBK_INLINE void sbk_correlate_f32(sbk_table_view table, float *values) {
    sbk_correlate(table, sbk_row_at(values, 1, false));
}

SBK_INLINE void sbk_correlate_f64(sbk_table_view table, double *values) {
    sbk_correlate(table, sbk_row_at(values, 1, true));
}

/** A multivariate normal, from an rng's pairs of normals. An odd number drops the last spare. */
SBK_INLINE void sbk_multivariate_normal_f32(sbk_rng *rng, sbk_table_view table, float *out) {
    sbk_put_normals(rng, sbk_row_at(out, 1, false), table.first);
    sbk_correlate_f32(table, out);
}

SBK_INLINE void sbk_multivariate_normal_f64(sbk_rng *rng, sbk_table_view table, double *out) {
    sbk_put_normals(rng, sbk_row_at(out, 1, true), table.first);
    sbk_correlate_f64(table, out);
}

#endif

#endif
