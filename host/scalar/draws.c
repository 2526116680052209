/* The inline call of each row of the catalogue. */
#include "scalar.h"

/* With one real function for the words, each distribution is compiled once. */
SBK_OUT_OF_LINE sbk_u32x4 take_words(sbk_rng *rng, int count) { return sbk_next_words(rng, count); }
#define SBK_WORD_SOURCE take_words

#include "calls.h"

#include <stdlib.h>
#include <string.h>

void sbk_scalar_categorical_f32(sbk_rng *rng, const float *weights, uint64_t count,
                                int64_t *index) {
    *index = (int64_t)sbk_categorical_f32(rng, weights, count);
}

void sbk_scalar_categorical_f64(sbk_rng *rng, const double *weights, uint64_t count,
                                int64_t *index) {
    *index = (int64_t)sbk_categorical_f64(rng, weights, count);
}

void sbk_scalar_metropolis(sbk_rng *rng, double log_ratio, int32_t *is_accepted) {
    *is_accepted = sbk_metropolis(rng, log_ratio);
}

void sbk_scalar_turn_to_axis(const sbk_f64x3 *v, const sbk_f64x3 *axis, sbk_f64x3 *turned) {
    *turned = sbk_turn_to_axis_f64(*v, *axis);
}

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-branch-clone) */
#define CASE(constant, statement)                                                                  \
    case constant:                                                                                 \
        statement;                                                                                 \
        break;

static void draw_f32(sbk_rng *rng, const sbk_distribution *d, sbk_table_view table, float *x) {
    sbk_rng *const rng_and = rng;
    const struct {
        float a, b, c, d;
        sbk_table_view table;
    } p = {(float)d->a, (float)d->b, (float)d->c, (float)d->d, table};
    switch (d->kind) { SBK_DISTRIBUTION_ROWS(F32_CASE) }
}

static void draw_f64(sbk_rng *rng, const sbk_distribution *d, sbk_table_view table, double *x) {
    sbk_rng *const rng_and = rng;
    const struct {
        double a, b, c, d;
        sbk_table_view table;
    } p = {d->a, d->b, d->c, d->d, table};
    switch (d->kind) { SBK_DISTRIBUTION_ROWS(F64_CASE) }
}

static void draw_count(sbk_rng *rng, const sbk_distribution *d, sbk_table_view table, bool is_wide,
                       uint64_t *x) {
    const struct {
        double a, b;
        uint64_t n, i, j;
        sbk_table_view table;
    } p = {d->a, d->b, d->n, (uint64_t)d->i, (uint64_t)d->j, table};
    switch (d->kind) { SBK_DISTRIBUTION_ROWS(COUNT_CASE) }
}

/* NOLINTEND(bugprone-macro-parentheses, bugprone-branch-clone) */

/* A draw that writes nothing leaves all ones. */
static bool draw_counts(sbk_rng *rng, const sbk_distribution *d, uint32_t type,
                        sbk_table_view table, uint64_t values, void *out) {
    const bool is_wide = type == SBK_U64 || type == SBK_I64;
    uint64_t one, *wide = is_wide ? out : values == 1 ? &one : malloc(values * sizeof one);
    if (!wide) return false;
    for (uint64_t v = 0; v < values; v++) wide[v] = SBK_NO_COUNT;
    draw_count(rng, d, table, is_wide, wide);
    if (is_wide) return true;
    const bool keeps_bits = d->kind == SBK_DIST_BITS || d->kind == SBK_DIST_INTEGERS;
    const uint64_t most = type == SBK_I32 ? INT32_MAX : UINT32_MAX;
    for (uint64_t v = 0; v < values; v++)
        ((uint32_t *)out)[v] = keeps_bits || wide[v] <= most ? (uint32_t)wide[v] : UINT32_MAX;
    if (wide != &one) free(wide);
    return true;
}

#define SHAPE(constant, number, name, types, values, ...) [constant] = {types, values},
static const struct { uint32_t types, values; } shapes[] = {SBK_DISTRIBUTION_ROWS(SHAPE)};

#define TAKES_TABLE(constant, ...) [constant] = true,
static const bool takes_table[SBK_DISTRIBUTION_COUNT] = {SBK_TABLE_LIST_ROWS(TAKES_TABLE)};

bool sbk_scalar_draw(sbk_rng *rng, const sbk_distribution *d, uint32_t type,
                     const sbk_table_view *table, void *out, uint64_t count) {
    if (d->kind >= SBK_DISTRIBUTION_COUNT || !(shapes[d->kind].types >> type & 1) ||
        takes_table[d->kind] != (table != NULL))
        return false;
    static const uint64_t no_entries[SBK_KNOT_ENTRIES];
    const sbk_table_view view = table ? *table : sbk_table_view_at(no_entries, 0, 0);
    const uint64_t values = shapes[d->kind].values != 0 ? shapes[d->kind].values
                            : table                     ? view.first
                                                        : d->n;
    if (values == 0 || (count != values && count % values != 0)) return false;
    for (uint64_t at = 0; at < count; at += values) {
        if (type == SBK_F32) {
            draw_f32(rng, d, view, (float *)out + at);
        } else if (type == SBK_F64) {
            draw_f64(rng, d, view, (double *)out + at);
        } else if (!draw_counts(rng, d, type, view, values, (uint32_t *)out + (at << (type & 1)))) {
            return false;
        }
    }
    return true;
}

void sbk_scalar_draw_prepared(sbk_rng *rng, const sbk_distribution *d, uint32_t type,
                              const sbk_api *api, void *out, uint64_t count, int32_t *is_done) {
    sbk_table_view view;
    const bool has_table =
        d->table && api->table_view(d->table, SBK_VIEW_LAYOUT, &view, NULL) == SBK_OK;
    *is_done = sbk_scalar_draw(rng, d, type, has_table ? &view : NULL, out, count);
}
