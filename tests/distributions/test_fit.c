/* Pearson's chi-square test of the rows for `gsl`, drawn through the plugin. Each case takes 2^17
 * values, or 1e8 with --long. */
#include "tests/distributions/reference_cdf.h"
#include "tests/numbers/parallel.h"
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <float.h>
#include <gsl/gsl_cdf.h>
#include <stdio.h>
#include <stdlib.h>

/* Of about a hundred sound cases, one fails in a thousand choices of the seed. */
#define LEAST_P_VALUE 1e-5
#define BINS 128
#define TAIL_BINS 3

static bool is_long;
static size_t draws;
static void *host_values, *device_values;

/* A projection turns each `group` values in a row into one, which tests their joint law. */
typedef struct projection {
    unsigned group;
    double weight[3];
} projection;

static const projection each_value = {1, {1}};

typedef struct histogram {
    uint32_t type;
    projection along;
    double edge[BINS]; /* bin i holds what is above edge i - 1, up to edge i */
    size_t count[PARTS][BINS];
} histogram;

static double value_at(uint32_t type, size_t i) {
    if (type == SBK_F32) return ((const float *)host_values)[i];
    if (type == SBK_F64) return ((const double *)host_values)[i];
    if (type == SBK_U32) return ((const uint32_t *)host_values)[i];
    return (double)((const uint64_t *)host_values)[i];
}

static void count_part(void *context, unsigned part) {
    histogram *h = context;
    size_t group = h->along.group, samples = draws / group;
    for (size_t i = samples * part / PARTS; i < samples * (part + 1) / PARTS; i++) {
        double x = 0;
        for (size_t k = 0; k < group; k++)
            x += h->along.weight[k] * value_at(h->type, i * group + k);
        size_t bin = 0;
        for (size_t step = BINS / 2; step != 0; step /= 2)
            bin += step * (x > h->edge[bin + step - 1]);
        h->count[part][bin]++;
    }
}

/* By bisection on the bit patterns of the magnitude. Floats are split halfway between two of them,
 * and gamma's values never lie below the least normal number. */
static double edge_at(const sbk_distribution *d, double chance) {
    double sign = reference_cdf(d, 0) > chance && d->type >= SBK_F32 ? -1 : 1;
    uint64_t low = sbk_pattern_of_f64(d->type == SBK_F32 ? FLT_MIN : DBL_MIN);
    for (uint64_t high = sbk_pattern_of_f64(1e305); low < high;) {
        uint64_t middle = low + (high - low) / 2;
        if (sign * (reference_cdf(d, sign * sbk_f64_of_pattern(middle)) - chance) >= 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    if (d->type == SBK_F32) low = (low >> 29 << 29) + (1 << 28);
    return sign * sbk_f64_of_pattern(low);
}

/* Bins are equally likely, but for a few that reach into each tail by factors of 8. */
static double chance_below_edge(int edge) {
    int from_end = edge < BINS / 2 ? edge : BINS - 2 - edge;
    double tail = from_end < TAIL_BINS ? pow(8, from_end - TAIL_BINS) : from_end - TAIL_BINS + 1;
    tail /= BINS - 2 * TAIL_BINS;
    return edge == from_end ? tail : 1 - tail;
}

/* Of the values in host_values. Bins are merged until each expects at least 20. */
static double p_value(const sbk_distribution *expected, projection along) {
    histogram *h = host_alloc(sizeof *h);
    h->type = expected->type, h->along = along;
    for (int i = 0; i < BINS - 1; i++) h->edge[i] = edge_at(expected, chance_below_edge(i));
    run_parts(count_part, h);

    size_t whole_groups = draws / along.group;
    double samples = (double)whole_groups, chi_square = 0, seen = 0, before = 0, freedom = -1;
    for (int i = 0; i < BINS; i++) {
        for (int part = 0; part < PARTS; part++) seen += (double)h->count[part][i];
        double so_far = i == BINS - 1 ? samples : samples * reference_cdf(expected, h->edge[i]);
        double due = so_far - before;
        if (i < BINS - 1 && (due < 20 || samples - so_far < 20)) continue;
        chi_square += (seen - due) * (seen - due) / due;
        seen = 0, before = so_far, freedom++;
    }
    free(h);
    assert_true(freedom >= 1 && isfinite(chi_square));
    return chi_square > 1e4 ? 0 : gsl_cdf_chisq_Q(chi_square, freedom);
}

static sbk_table *table_for(sbk_bank *bank, const sbk_distribution *d) {
    sbk_table *table = NULL;
    if (d->kind != SBK_DIST_TABLE) return NULL;
    if (d->n == 0) {
        assert_ok(api->create_poisson_table(bank, d->a, &table, &test_error));
        return table;
    }
    double *weights = host_alloc(d->n * sizeof *weights);
    for (size_t i = 0; i < d->n; i++) weights[i] = (double)(i + 1);
    assert_ok(api->create_table(bank, weights, d->n, &table, &test_error));
    free(weights);
    return table;
}

static void sample(uint32_t generator, sbk_distribution d) {
    static uint64_t seed;
    sbk_settings settings =
        test_settings(generator, SBK_MODE_PORTABLE, ++seed, is_long ? 65536 : 64);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_table *table = table_for(bank, &d);
    if (table) d = sbk_dist_table(d.type, table);
    size_t count = d.kind == SBK_DIST_BALL ? draws - draws % 3 : draws;
    assert_ok(api->fill(bank, &d, device_values, count, NULL, &test_error));
    device_copy(test_device, host_values, device_values, draws * type_bytes(d.type));
    api->destroy_table(table);
    api->destroy(bank);
}

static double reported_p_value(sbk_distribution d, projection along) {
    double p = p_value(&d, along);
    if (is_long || p < LEAST_P_VALUE) {
        printf("%-11s type %u a %-9g b %-9g n %-9g p = %.3g\n", info_of(d.kind).name, d.type, d.a,
               d.b, (double)d.n, p);
    }
    return p;
}

static void assert_fits(uint32_t generator, sbk_distribution d) {
    sample(generator, d);
    assert_true(reported_p_value(d, each_value) > LEAST_P_VALUE);
}

static void the_rows_for_gsl_fit(void **state) {
    (void)state;
    const test_case *c;
    for (size_t index = 0; (c = case_at(USE_GSL, index)); index++)
        assert_fits(SBK_PHILOX, c->distribution);
}

static void tables_of_poisson_counts_and_of_weights_fit(void **state) {
    (void)state;
    sbk_distribution rising = sbk_dist_table(SBK_U32, NULL);
    rising.n = 100;
    assert_fits(SBK_PHILOX, rising);
    assert_fits(SBK_PHILOX, sbk_dist(SBK_DIST_TABLE, SBK_U32, 10, 0));
    assert_fits(SBK_PHILOX, sbk_dist(SBK_DIST_TABLE, SBK_U64, is_long ? 1e12 : 1e7, 0));
}

static void pairs_and_directions_are_isotropic_with_every_generator(void **state) {
    (void)state;
    const projection pairs[] = {{2, {1, 0}}, {2, {0, 1}}, {2, {0.6, 0.8}}};
    const projection triples[] = {{3, {1, 0, 0}}, {3, {0, 0, 1}}, {3, {2. / 3, 2. / 3, -1. / 3}}};
    FOR_EACH_RNG_GENERATOR(generator) {
        for (int i = 0; i < 4; i++) {
            uint32_t kind = i < 2 ? SBK_DIST_NORMAL : SBK_DIST_DIRECTION;
            sbk_distribution d = sbk_dist(kind, i % 2 ? SBK_F64 : SBK_F32, 0, 1);
            sample(generator, i < 2 ? d : sbk_dist(kind, d.type, 0, 0));
            for (int k = 0; k < 3; k++) {
                assert_true(reported_p_value(d, i < 2 ? pairs[k] : triples[k]) > LEAST_P_VALUE);
            }
        }
    }
}

/* Projections on all axes fix a distribution in space. */
static void a_ball_is_filled_evenly_by_every_generator(void **state) {
    (void)state;
    const projection axes[] = {{3, {1, 0, 0}}, {3, {0, 0, 1}}, {3, {2. / 3, 2. / 3, -1. / 3}}};
    const projection shrunk = {3, {1 - 20 / sqrt((double)draws), 0, 0}};
    FOR_EACH_GENERATOR(generator) {
        for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
            sbk_distribution ball = sbk_dist(SBK_DIST_BALL, type, 0, 0);
            sample(generator, ball);
            for (size_t k = 0; k < COUNT_OF(axes); k++)
                assert_true(reported_p_value(ball, axes[k]) > LEAST_P_VALUE);
            assert_true(p_value(&ball, shrunk) < LEAST_P_VALUE);
        }
    }
}

/* Each bias is 20 standard errors of the mean: 0.2% of a deviation in a long run. */
static void a_planted_bias_is_rejected(void **state) {
    (void)state;
    double bias = 20 / sqrt((double)draws);
    const struct {
        sbk_distribution expected;
        double planted_a;
    } cases[] = {
        {sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 0, 1), bias / 2},
        {sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), bias},
        {sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F64, 1, 0), 1 + bias},
        {sbk_dist(SBK_DIST_GAMMA, SBK_F32, 4, 1), 4 + 2 * bias},
        {sbk_dist(SBK_DIST_POISSON, SBK_U64, 1e10, 0), 1e10 + 1e5 * bias},
        {sbk_dist_binomial(SBK_U32, 100, 0.5), 0.5 + 0.05 * bias},
        {sbk_dist(SBK_DIST_BETA, SBK_F32, 2, 2), 2 + 1.8 * bias},
        {sbk_dist(SBK_DIST_BETA, SBK_F64, 0.001, 0.001), 0.001 + 0.002 * bias},
        {triangular(SBK_F32, 0, 0.5, 1), 0.6 * bias},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sbk_distribution planted = cases[i].expected;
        planted.a = cases[i].planted_a;
        sample(SBK_PHILOX, planted);
        assert_true(p_value(&cases[i].expected, each_value) < LEAST_P_VALUE);
    }
}

static void a_normal_approximation_to_poisson_is_rejected(void **state) {
    (void)state;
    double mean = is_long ? 3999 : 25;
    sample(SBK_PHILOX, sbk_dist(SBK_DIST_NORMAL, SBK_F32, mean, sqrt(mean)));
    for (size_t i = 0; i < draws; i++) {
        uint32_t count = (uint32_t)fabs(value_at(SBK_F32, i) + 0.5);
        memcpy((uint32_t *)host_values + i, &count, sizeof count);
    }
    sbk_distribution poisson = sbk_dist(SBK_DIST_POISSON, SBK_U32, mean, 0);
    assert_true(p_value(&poisson, each_value) < LEAST_P_VALUE);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    is_long = wants_long_run(argc, argv);
    draws = is_long ? 100000000 : 1 << 17;
    host_values = host_alloc(draws * sizeof(double));
    device_values = device_alloc(test_device, draws * sizeof(double));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rows_for_gsl_fit),
        cmocka_unit_test(tables_of_poisson_counts_and_of_weights_fit),
        cmocka_unit_test(pairs_and_directions_are_isotropic_with_every_generator),
        cmocka_unit_test(a_planted_bias_is_rejected),
        cmocka_unit_test(a_normal_approximation_to_poisson_is_rejected),
        cmocka_unit_test(a_ball_is_filled_evenly_by_every_generator),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    device_free(test_device, device_values);
    free(host_values);
    return failures;
}
