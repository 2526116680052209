/* Cholesky's factor of a matrix of correlations, with pivots, so that a semidefinite one is served
 * too. Its bits are the same on every host. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_CHOLESKY_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_CHOLESKY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A factor that misses no correlation by more than this counts as exact. It lets in a singular
 * matrix that has been rounded to floats. */
#define SBK_EXACT_FACTOR 1e-6

/* Pivots reorder the variables, and a variable's index in the new order is its place. */
typedef struct sbk_cholesky {
    size_t count, pitch;
    /* Rows, used from the diagonal on. They start as the correlations, and the first `rank` become
     * the factor's columns. */
    double *upper;
    size_t rank;
    double *rest;           /* by place: the diagonal, less what the factor explains */
    uint32_t *swapped_with; /* by place: where its pivot came from */
    uint32_t *variable;     /* by place */
} sbk_cholesky;

/* Says whether there was memory. Free it either way. */
bool sbk_allocate_cholesky(sbk_cholesky *c, size_t count);
void sbk_free_cholesky(sbk_cholesky *c);

static inline double *sbk_cholesky_at(const sbk_cholesky *c, size_t row, size_t column) {
    return c->upper + row * c->pitch + column;
}

/* Factors the matrix with `rest` as its diagonal and `upper` above that, until what is left is
 * noise. Returns the greatest size of an entry that is left. */
double sbk_factor_cholesky(sbk_cholesky *c);

#endif
