/* Cholesky's factor of a covariance, with pivots, so that a semidefinite one is served too. It
 * works on the correlations, so no tolerance depends on the units of a value. */
#include "plugin/distributions/entries.h"

#include <stdlib.h>

/* By how much a correlation may be asymmetric, or differ from the factor's. It lets in a singular
 * matrix that has been rounded to floats. */
#define TOLERANCE 1e-6

typedef struct factoring {
    size_t count;
    const double *covariance;
    double *deviations;
    double *rest;       /* of each variable's unit variance, by its place */
    double *factor;     /* square, with a row for each place */
    uint32_t *variable; /* at each place */
} factoring;

static double correlation(const factoring *f, size_t i, size_t j) {
    double covariance = f->covariance[i * f->count + j];
    return covariance == 0
               ? 0
               : sbk_div_f64(sbk_div_f64(covariance, f->deviations[i]), f->deviations[j]);
}

static sbk_status check_matrix(const factoring *f, sbk_error *error) {
    for (size_t i = 0; i < f->count; i++) {
        double variance = f->covariance[i * f->count + i];
        if (variance < 0)
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "the variance of value %zu is %g, but must not be negative", i,
                            variance);
        f->deviations[i] = sbk_sqrt_f64(variance), f->rest[i] = variance > 0,
        f->variable[i] = (uint32_t)i;
        for (size_t j = 0; j < i; j++) {
            double below = correlation(f, i, j), above = correlation(f, j, i);
            if (fabs(below) > 1 + TOLERANCE || fabs(above) > 1 + TOLERANCE) {
                return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                                "the covariance is not positive semidefinite: values %zu and %zu "
                                "have a correlation beyond 1",
                                j, i);
            }
            if (fabs(sbk_sub_f64(below, above)) > TOLERANCE) {
                return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                                "the covariance is not symmetric: it has %g in row %zu and column "
                                "%zu, but %g the other way",
                                f->covariance[i * f->count + j], i, j,
                                f->covariance[j * f->count + i]);
            }
        }
    }
    return SBK_OK;
}

/* The correlation of two places that the first `columns` of the factor leave. It is the lower
 * triangle's. */
static double unexplained(const factoring *f, size_t a, size_t b, size_t columns) {
    size_t i = f->variable[a], j = f->variable[b];
    double sum = i > j ? correlation(f, i, j) : correlation(f, j, i);
    for (size_t k = 0; k < columns; k++)
        sum = sbk_fma_f64(-f->factor[a * f->count + k], f->factor[b * f->count + k], sum);
    return sum;
}

static void swap(double *a, double *b) {
    double kept = *a;
    *a = *b, *b = kept;
}

/* Brings the place with most variance left to `place`, and returns where that was. */
static size_t pivot(const factoring *f, size_t place) {
    size_t best = place;
    for (size_t other = place + 1; other < f->count; other++) {
        if (f->rest[other] > f->rest[best]) best = other;
    }
    for (size_t k = 0; k < place; k++)
        swap(&f->factor[place * f->count + k], &f->factor[best * f->count + k]);
    swap(&f->rest[place], &f->rest[best]);
    uint32_t variable = f->variable[place];
    f->variable[place] = f->variable[best], f->variable[best] = variable;
    return best;
}

/* Adds the column of a pivot, unless all that is left is rounding. In a semidefinite matrix no
 * entry of that column is greater than the pivot. */
static bool add_column(const factoring *f, size_t place) {
    double variance = f->rest[place], *column = f->factor + place;
    bool is_real = variance > (double)f->count * 0x1p-50;
    for (size_t other = place + 1; is_real && other < f->count; other++) {
        column[other * f->count] = unexplained(f, other, place, place);
        is_real = fabs(column[other * f->count]) <= 2 * variance;
    }
    double root = column[place * f->count] = is_real ? sbk_sqrt_f64(variance) : 0;
    for (size_t other = place + 1; other < f->count; other++) {
        double weight = column[other * f->count] =
            is_real ? sbk_div_f64(column[other * f->count], root) : 0;
        f->rest[other] = sbk_fma_f64(-weight, weight, f->rest[other]);
    }
    return is_real;
}

static sbk_status factor(const factoring *f, const double *mean, uint64_t *entry,
                         sbk_error *error) {
    for (size_t place = 0, rank = 0; place < f->count; place++) {
        size_t from = pivot(f, place), variable = f->variable[place];
        if (rank == place && add_column(f, place)) rank++;
        for (size_t other = place; rank <= place && other < f->count; other++) {
            if (fabs(unexplained(f, other, place, rank)) <= TOLERANCE) continue;
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "the covariance is not positive semidefinite: some sum of the values "
                            "would have a negative variance");
        }
        *entry++ = sbk_pattern_of_f64(mean[variable]), *entry++ = from;
        for (size_t k = 0; k <= place; k++)
            *entry++ = sbk_pattern_of_f64(
                sbk_mul_f64(f->factor[place * f->count + k], f->deviations[variable]));
    }
    return SBK_OK;
}

sbk_status sbk_build_covariance(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    SBK_TRY(
        sbk_check_list(&lists[0], 1, SBK_MAX_CORRELATED, -SBK_MOST_SHAPE, SBK_MOST_SHAPE, error));
    const size_t count = lists[0].count;
    SBK_TRY(sbk_check_list(&lists[1], count * count, count * count, -SBK_MOST_SHAPE, SBK_MOST_SHAPE,
                           error));
    SBK_TRY(sbk_allocate_entries(made, count * (count + 5) / 2, count, error));
    double *reals = calloc(count * (count + 2), sizeof *reals);
    uint32_t *variables = malloc(count * sizeof *variables);
    sbk_status status = reals && variables ? SBK_OK : sbk_no_table_memory(count, error);
    if (reals && variables) {
        const factoring f = {count,         lists[1].numbers,  reals,
                             reals + count, reals + 2 * count, variables};
        status = check_matrix(&f, error);
        if (status == SBK_OK) status = factor(&f, lists[0].numbers, made->entries, error);
        for (size_t i = 0; i < count; i++)
            made->scale = fmax(made->scale, fmax(fabs(lists[0].numbers[i]), f.deviations[i]));
    }
    free(variables), free(reals);
    return status;
}
