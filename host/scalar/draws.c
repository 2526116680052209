/* The inline call of each row of the catalogue. */
#include "scalar.h"

/* With one real function for the words, each distribution is compiled once. */
SBK_OUT_OF_LINE sbk_u32x4 take_words(sbk_rng *rng, int count) { return sbk_next_words(rng, count); }
#define SBK_WORD_SOURCE take_words

#include <seedbank/random.h>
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

/* Where a call does not take the catalogue's name or parameters, these stand in for it. */
#define sbk_uniform_f32 sbk_between_f32
#define sbk_uniform_f64 sbk_between_f64
#define sbk_histogram_f32 sbk_tabulated_f32
#define sbk_histogram_f64 sbk_tabulated_f64
#define sbk_piecewise_linear_f32 sbk_tabulated_f32
#define sbk_piecewise_linear_f64 sbk_tabulated_f64
#define sbk_normal_f32(rng, ...) sbk_fma_f32(sbk_normal_f32(rng), p.b, p.a)
#define sbk_normal_f64(rng, ...) sbk_fma_f64(sbk_normal_f64(rng), p.b, p.a)
#define sbk_normal_icdf_f32(rng, ...) sbk_fma_f32(sbk_normal_icdf_f32(rng), p.b, p.a)
#define sbk_normal_icdf_f64(rng, ...) sbk_fma_f64(sbk_normal_icdf_f64(rng), p.b, p.a)
#define sbk_table sbk_discrete
#define sbk_bernoulli(rng, a) (sbk_takes_bernoulli(a) ? sbk_bernoulli(rng, a) : SBK_NO_COUNT)
#define sbk_bits(rng, ...) (is_wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng))
#define sbk_below(rng, ...) (is_wide ? sbk_below_u64(rng, p.n) : narrow_below(rng, p.n))
#define sbk_integers(rng, ...)                                                                     \
    (uint64_t)(is_wide ? sbk_integers_i64(rng, d->i, d->j) : narrow_integers(rng, d->i, d->j))

/* As in arrays, a range may take in every 32-bit integer. */
static uint64_t narrow_below(sbk_rng *rng, uint64_t bound) {
    if (bound <= UINT32_MAX) return sbk_below_u32(rng, (uint32_t)bound);
    return bound - 1 == UINT32_MAX ? sbk_bits_u32(rng) : SBK_NO_COUNT;
}

static int64_t narrow_integers(sbk_rng *rng, int64_t low, int64_t high) {
    if (low >= high || low < INT32_MIN || high - 1 > INT32_MAX) return -1;
    return low + (int64_t)narrow_below(rng, (uint64_t)(high - low));
}

/* A row's result types and values a draw choose its case. */
#define FIELD(name, field, ...) p.field
#define REAL_1(name, parameters, T) *x = sbk_##name##_##T(rng, parameters(FIELD, FIELD))
#define REAL_0(name, parameters, T) sbk_##name##_##T(rng, parameters(FIELD, FIELD), x)
/* A comma follows the rng only if a parameter does, since only then is `rng_and` a macro. */
#define BRACKETED(name, field, ...) (p.field)
#define rng_and(first) rng, first
#define RESCANNED(text) text
#define WITH_RNG(function, parameters)                                                             \
    function RESCANNED((rng_and parameters(BRACKETED, BRACKETED)))
#define VECTOR(call, type)                                                                         \
    {                                                                                              \
        const type made = call;                                                                    \
        memcpy(x, &made, sizeof made);                                                             \
    }
#define REAL_2(name, parameters, T) VECTOR(WITH_RNG(sbk_##name##_##T, parameters), sbk_##T##x2)
#define REAL_3(name, parameters, T) VECTOR(WITH_RNG(sbk_##name##_##T, parameters), sbk_##T##x3)
#define REAL_4(name, parameters, T) VECTOR(WITH_RNG(sbk_##name##_##T, parameters), sbk_##T##x4)
#define COUNT_1(name, parameters) *x = sbk_##name(rng, parameters(FIELD, FIELD))
#define COUNT_0(name, parameters) sbk_##name(rng, parameters(FIELD, FIELD), x)

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-branch-clone) */
#define CASE(constant, statement)                                                                  \
    case constant:                                                                                 \
        statement;                                                                                 \
        break;
#define IF_REAL_SBK_REAL_TYPES CASE
#define IF_REAL_SBK_INTEGER_TYPES NOTHING
#define IF_REAL_SBK_SIGNED_TYPES NOTHING
#define IF_COUNT_SBK_REAL_TYPES NOTHING
#define IF_COUNT_SBK_INTEGER_TYPES CASE
#define IF_COUNT_SBK_SIGNED_TYPES CASE
#define NOTHING(...)
#define F32_CASE(constant, number, name, types, values, parameters, summary)                       \
    IF_REAL_##types(constant, REAL_##values(name, parameters, f32))
#define F64_CASE(constant, number, name, types, values, parameters, summary)                       \
    IF_REAL_##types(constant, REAL_##values(name, parameters, f64))
#define COUNT_CASE(constant, number, name, types, values, parameters, summary)                     \
    IF_COUNT_##types(constant, COUNT_##values(name, parameters))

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
