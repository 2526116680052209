/** @file
 * Distributions that the API's prepare_table works out once. Each call takes the view of a table of
 * its own kind. Those of several values write sbk_table_values(table) of them to `out`. */
#ifndef SEEDBANK_PREPARED_H
#define SEEDBANK_PREPARED_H

#include "detail/distributions/prepared.h"

#if SBK_HAS_DOUBLES

/** How many values a draw has, for a table of a kind that gives several. */
SBK_INLINE uint64_t sbk_table_values(sbk_table_view table) { return table.first; }

/** A value of a histogram or a piecewise linear density, by the inverse CDF. */
SBK_INLINE float sbk_tabulated_f32(sbk_rng *rng, sbk_table_view table) {
    uint32_t word = sbk_bits_u32(rng);
    return sbk_narrow_finite(sbk_invert_table(table, sbk_uniform_at(&word, 0, false)));
}

SBK_INLINE double sbk_tabulated_f64(sbk_rng *rng, sbk_table_view table) {
    return sbk_invert_table(table, sbk_uniform_f64(rng));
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

/** Shares that sum to 1, within rounding. Each is at least the least normal number. */
SBK_INLINE void sbk_dirichlet_f32(sbk_rng *rng, sbk_table_view table, float *out) {
    sbk_put_dirichlet(rng, table, sbk_row_at(out, 1, false));
}

SBK_INLINE void sbk_dirichlet_f64(sbk_rng *rng, sbk_table_view table, double *out) {
    sbk_put_dirichlet(rng, table, sbk_row_at(out, 1, true));
}

/** How many trials fall in each category. Past SBK_MAX_TRIALS it draws nothing, and all are
 * SBK_NO_COUNT. */
SBK_INLINE void sbk_multinomial(sbk_rng *rng, uint64_t trials, sbk_table_view table,
                                uint64_t *out) {
    sbk_put_multinomial(rng, trials, table, sbk_row_at(out, 1, true));
}

/** How many of each colour are in a sample that is taken without replacement. If the urn has too
 * few, it draws nothing, and all are SBK_NO_COUNT. */
SBK_INLINE void sbk_multivariate_hypergeometric(sbk_rng *rng, uint64_t sample, sbk_table_view table,
                                                uint64_t *out) {
    sbk_put_colours(rng, sample, table, sbk_row_at(out, 1, true));
}

#endif

#endif
