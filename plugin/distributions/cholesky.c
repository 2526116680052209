#include "plugin/distributions/cholesky.h"

#include "kernels/backends/cpu/instruction_set.h"

#include <math.h>
#include <stdlib.h>

/* Columns of the factor are taken off the later rows a panel at a time, in strips that stay in the
 * cache. Each entry still loses its products in the order of the columns. */
enum { PANEL = 32, STRIP = 1024 };

bool sbk_allocate_cholesky(sbk_cholesky *c, size_t count) {
    /* Rows that lie an odd number of cache lines apart do not evict each other. */
    const size_t pitch = ((count + 7) / 8 | 1) * 8;
    *c = (sbk_cholesky){.count = count,
                        .pitch = pitch,
                        .upper = aligned_alloc(64, count * pitch * sizeof *c->upper),
                        .rest = calloc(count, sizeof *c->rest),
                        .swapped_with = calloc(count, sizeof *c->swapped_with),
                        .variable = calloc(count, sizeof *c->variable)};
    return c->upper && c->rest && c->swapped_with && c->variable;
}

void sbk_free_cholesky(sbk_cholesky *c) {
    free(c->upper), free(c->rest), free(c->swapped_with), free(c->variable);
}

static void swap(double *a, double *b) {
    double kept = *a;
    *a = *b, *b = kept;
}

/* Brings the variable with most variance left to `place`. */
static void pivot(const sbk_cholesky *c, size_t place) {
    size_t best = place;
    for (size_t other = place + 1; other < c->count; other++) {
        if (c->rest[other] > c->rest[best]) best = other;
    }
    c->swapped_with[place] = (uint32_t)best;
    if (best == place) return;
    for (size_t k = 0; k < place; k++)
        swap(sbk_cholesky_at(c, k, place), sbk_cholesky_at(c, k, best));
    for (size_t k = place + 1; k < best; k++)
        swap(sbk_cholesky_at(c, place, k), sbk_cholesky_at(c, k, best));
    for (size_t k = best + 1; k < c->count; k++)
        swap(sbk_cholesky_at(c, place, k), sbk_cholesky_at(c, best, k));
    swap(&c->rest[place], &c->rest[best]);
    uint32_t variable = c->variable[place];
    c->variable[place] = c->variable[best], c->variable[best] = variable;
}

/* Takes the factor's columns from `panel` on off the rows from `first` up to `end`. */
static void subtract_panel(const sbk_cholesky *c, size_t panel, size_t first, size_t end) {
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    for (size_t strip = first / STRIP * STRIP; strip < c->count; strip += STRIP) {
        const size_t stop = sbk_cpu_min(strip + STRIP, c->count);
        for (size_t row = first; row < end && row + 1 < stop; row++) {
            const size_t start = row < strip ? strip : row + 1;
            path->subtract_products(sbk_cholesky_at(c, row, start), stop - start,
                                    sbk_cholesky_at(c, panel, row),
                                    sbk_cholesky_at(c, panel, start), c->rank - panel, c->pitch);
        }
    }
}

/* In a semidefinite matrix no entry of a pivot's row is greater than the pivot, and no variance is
 * negative. One that is shows the size of the noise. */
static bool is_noise(const sbk_cholesky *c, size_t place) {
    const double variance = c->rest[place];
    if (variance <= (double)c->count * 0x1p-50) return true;
    for (size_t other = place + 1; other < c->count; other++) {
        if (fabs(*sbk_cholesky_at(c, place, other)) > 2 * variance) return true;
        if (-c->rest[other] > SBK_EXACT_FACTOR && -c->rest[other] >= variance) return true;
    }
    return false;
}

static void add_column(sbk_cholesky *c) {
    const size_t place = c->rank++;
    double *column = sbk_cholesky_at(c, place, 0);
    column[place] = sbk_sqrt_f64(c->rest[place]), c->rest[place] = 0;
    for (size_t other = place + 1; other < c->count; other++) {
        column[other] = sbk_div_f64(column[other], column[place]);
        c->rest[other] = sbk_fma_f64(-column[other], column[other], c->rest[other]);
    }
}

static double greatest_left(const sbk_cholesky *c) {
    double greatest = 0;
    for (size_t row = c->rank; row < c->count; row++) {
        for (size_t column = row; column < c->count; column++) {
            double size = fabs(column == row ? c->rest[row] : *sbk_cholesky_at(c, row, column));
            if (size > greatest) greatest = size;
        }
    }
    return greatest;
}

double sbk_factor_cholesky(sbk_cholesky *c) {
    for (size_t i = 0; i < c->count; i++) c->variable[i] = (uint32_t)i;
    size_t panel = 0;
    for (c->rank = 0; c->rank < c->count; add_column(c)) {
        if (c->rank == panel + PANEL) subtract_panel(c, panel, c->rank, c->count), panel = c->rank;
        pivot(c, c->rank);
        subtract_panel(c, panel, c->rank, c->rank + 1);
        if (is_noise(c, c->rank)) break;
    }
    subtract_panel(c, panel, c->rank + 1, c->count);
    for (size_t place = c->rank + 1; place < c->count; place++) pivot(c, place);
    return greatest_left(c);
}
