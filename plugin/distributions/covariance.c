/* The table of a multivariate normal. It is worked out from the correlations, so each deviation is
 * kept whatever its units.
 *
 * Rounding leaves a singular matrix indefinite. Of two repairs, the one that moves the correlations
 * less is taken. A factor that stops where only noise is left suits a low rank. A ridge, which is a
 * little more on the diagonal, suits a high one. Either way, rows are scaled back to a variance
 * of 1.
 */
#include "plugin/distributions/cholesky.h"
#include "plugin/distributions/entries.h"

#include <stdlib.h>

/* By how much rounding may have moved one correlation: two decimals' worth. */
#define ROUNDING 0.005

/* The relative error of a number that is printed to four digits. */
#define FOUR_DIGITS 5e-4

/* What cancellation may leave of a variance of 0, as a part of the greatest variance. */
#define CANCELLATION 0x1p-44

typedef struct covariance {
    size_t count;
    const double *entries;
    double *deviations, greatest_deviation;
} covariance;

static double entry(const covariance *m, size_t i, size_t j) {
    return m->entries[i * m->count + j];
}

static double one_way_correlation(const covariance *m, size_t i, size_t j) {
    if (entry(m, i, j) == 0 || m->deviations[i] == 0 || m->deviations[j] == 0) return 0;
    return sbk_div_f64(sbk_div_f64(entry(m, i, j), m->deviations[i]), m->deviations[j]);
}

/* For i > j. It is the lower triangle's, unless the upper one was rounded the other way. */
static double correlation(const covariance *m, size_t i, size_t j) {
    double below = one_way_correlation(m, i, j);
    if (entry(m, i, j) == entry(m, j, i)) return below;
    double above = one_way_correlation(m, j, i);
    return fabs(sbk_sub_f64(below, above)) <= SBK_EXACT_FACTOR ? below
                                                               : sbk_add_f64(below, above) / 2;
}

static void find_deviations(covariance *m) {
    for (size_t i = 0; i < m->count; i++) {
        m->deviations[i] = entry(m, i, i) < 0 ? 0 : sbk_sqrt_f64(entry(m, i, i));
        m->greatest_deviation = fmax(m->greatest_deviation, m->deviations[i]);
    }
}

/* For a value with no deviation, and any other. */
static bool is_cancelled(const covariance *m, size_t i, size_t j) {
    double other = fmax(m->deviations[i], m->deviations[j]);
    return fmax(fabs(entry(m, i, j)), fabs(entry(m, j, i))) <=
           sbk_mul_f64(sbk_mul_f64(CANCELLATION, m->greatest_deviation),
                       other > 0 ? other : m->greatest_deviation);
}

static sbk_status check_pair(const covariance *m, size_t i, size_t j, sbk_error *error) {
    double below = one_way_correlation(m, i, j), above = one_way_correlation(m, j, i);
    bool has_constant = m->deviations[i] == 0 || m->deviations[j] == 0;
    if (has_constant ? !is_cancelled(m, i, j)
                     : fabs(below) > 1 + ROUNDING || fabs(above) > 1 + ROUNDING) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the covariance is not positive semidefinite: values %zu and %zu have a "
                        "correlation beyond 1",
                        j, i);
    }
    if (fabs(sbk_sub_f64(below, above)) <= ROUNDING) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "the covariance is not symmetric: it has %g in row %zu and column %zu, but %g "
                    "the other way",
                    entry(m, i, j), i, j, entry(m, j, i));
}

static sbk_status check_matrix(const covariance *m, sbk_error *error) {
    for (size_t i = 0; i < m->count; i++) {
        if (entry(m, i, i) < 0 && !is_cancelled(m, i, i)) {
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "the covariance is not positive semidefinite: the variance of value "
                            "%zu is %g, but must not be negative",
                            i, entry(m, i, i));
        }
        for (size_t j = 0; j < i; j++) SBK_TRY(check_pair(m, i, j, error));
    }
    return SBK_OK;
}

/* How far a repair may move a correlation. The errors of a row add up as a random walk does. */
static double allowed_change(const covariance *m) {
    double greatest = 0;
    for (size_t i = 0; i < m->count; i++) {
        double squares = 0;
        for (size_t j = 0; j < m->count; j++) {
            double r = one_way_correlation(m, i, j);
            squares = sbk_fma_f64(r, r, squares);
        }
        greatest = fmax(greatest, squares);
    }
    return sbk_fma_f64(FOUR_DIGITS, sbk_sqrt_f64(greatest), ROUNDING);
}

/* Returns by how much the factor misses the correlations and the ridge. */
static double factor(const covariance *m, double ridge, sbk_cholesky *c) {
    for (size_t j = 0; j < m->count; j++) {
        c->rest[j] = m->deviations[j] > 0 ? sbk_add_f64(1, ridge) : 0;
        for (size_t i = j + 1; i < m->count; i++) *sbk_cholesky_at(c, j, i) = correlation(m, i, j);
    }
    return sbk_factor_cholesky(c);
}

/* The least ridge up to `most` that makes the matrix semidefinite, within a factor of 4, or 0. */
static double least_ridge(const covariance *m, double most, sbk_cholesky *c) {
    double least = 0, ridge = most;
    while (ridge > SBK_EXACT_FACTOR && factor(m, ridge, c) <= SBK_EXACT_FACTOR)
        least = ridge, ridge /= 4;
    return least;
}

/* Replaces a factor that has missed by `miss`, and scales the deviations to suit the new one. */
static sbk_status repair(const covariance *m, double miss, sbk_cholesky *c, sbk_error *error) {
    /* Scaling its rows may move a correlation as far again. */
    const double allowed = allowed_change(m);
    const bool is_near = 2 * miss <= allowed;
    const double ridge = least_ridge(m, is_near ? miss : allowed, c);
    if (ridge == 0 && !is_near) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the covariance is not positive semidefinite: some sum of the values would "
                        "have a negative variance, by more than rounding to four digits explains");
    }
    factor(m, ridge, c);
    for (size_t place = 0; place < m->count; place++) {
        double *deviation = &m->deviations[c->variable[place]];
        double explained = sbk_sub_f64(sbk_add_f64(1, ridge), c->rest[place]);
        *deviation = sbk_div_f64(*deviation, sbk_sqrt_f64(explained));
    }
    return SBK_OK;
}

/* The entries start as zeros. */
static void write_entries(const sbk_cholesky *c, const double *mean, const double *deviations,
                          uint64_t *entries) {
    for (size_t place = 0; place < c->count; entries += ++place) {
        const size_t variable = c->variable[place];
        *entries++ = sbk_pattern_of_f64(mean[variable]), *entries++ = c->swapped_with[place];
        for (size_t k = 0; k <= place && k < c->rank; k++)
            entries[k] = sbk_pattern_of_f64(
                sbk_mul_f64(*sbk_cholesky_at(c, k, place), deviations[variable]));
    }
}

static sbk_status build(covariance *m, const double *mean, sbk_cholesky *c, sbk_entries *made,
                        sbk_error *error) {
    find_deviations(m);
    SBK_TRY(check_matrix(m, error));
    const double miss = factor(m, 0, c);
    if (miss > SBK_EXACT_FACTOR) SBK_TRY(repair(m, miss, c, error));
    SBK_TRY(sbk_allocate_entries(made, m->count * (m->count + 5) / 2, m->count, error));
    write_entries(c, mean, m->deviations, made->entries);
    made->scale = m->greatest_deviation;
    for (size_t i = 0; i < m->count; i++) made->scale = fmax(made->scale, fabs(mean[i]));
    return SBK_OK;
}

sbk_status sbk_build_covariance(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    SBK_TRY(
        sbk_check_list(&lists[0], 1, SBK_MAX_CORRELATED, -SBK_MOST_SHAPE, SBK_MOST_SHAPE, error));
    const size_t count = lists[0].count;
    SBK_TRY(sbk_check_list(&lists[1], count * count, count * count, -SBK_MOST_SHAPE, SBK_MOST_SHAPE,
                           error));
    covariance m = {count, lists[1].numbers, calloc(count, sizeof *m.deviations), 0};
    sbk_cholesky c;
    sbk_status status = sbk_allocate_cholesky(&c, count) && m.deviations
                            ? build(&m, lists[0].numbers, &c, made, error)
                            : sbk_no_table_memory(count, error);
    sbk_free_cholesky(&c), free(m.deviations);
    return status;
}
