/* The lists that tables are made from, and the points that they shape. */
#include "tests/bank/cases.h"
#include "tests/generators/points.h"
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <stdlib.h>

#define LIST(...) (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__}))
#define NONE NULL, 0

static sbk_bank *new_bank(uint32_t device) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    settings.device = device;
    return ready_bank(&settings, NULL);
}

static void bad_lists_are_refused_by_name(void **state) {
    (void)state;
    const struct {
        uint32_t kind;
        const double *first;
        size_t first_count;
        const double *second;
        size_t second_count;
        const char *words;
    } cases[] = {
        {SBK_DIST_GAMMA, LIST(1), NONE, "takes no table"},
        {SBK_DISTRIBUTION_COUNT, LIST(1), NONE, "no distribution"},
        {SBK_DIST_DIRICHLET, LIST(1), LIST(1), "takes one list"},
        {SBK_DIST_DIRICHLET, NULL, 3, NONE, "shapes is NULL"},
        {SBK_DIST_DIRICHLET, NONE, NONE, "1 to 16777216 numbers, not 0"},
        {SBK_DIST_DIRICHLET, LIST(1, 0), NONE, "shapes[1] is 0"},
        {SBK_DIST_MULTINOMIAL, LIST(0, 0), NONE, "all weights are 0"},
        {SBK_DIST_MULTINOMIAL, LIST(1, NAN), NONE, "weights[1] is nan"},
        {SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, LIST(1, 2.5), NONE, "colours[1] is 2.5"},
        {SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, LIST(1e15, 1), NONE, "more than 1e15"},
        {SBK_DIST_HISTOGRAM, LIST(0, 1, 2), LIST(1, 1, 1), "weights must be 2 numbers, not 3"},
        {SBK_DIST_HISTOGRAM, LIST(0, 2, 1), LIST(1, 1), "edges[2] is 1"},
        {SBK_DIST_HISTOGRAM, LIST(0, INFINITY), LIST(1), "edges[1] is inf"},
        {SBK_DIST_PIECEWISE_LINEAR, LIST(0, 1), LIST(1, -1), "densities[1] is -1"},
        {SBK_DIST_PIECEWISE_LINEAR, LIST(1, 1), LIST(1, 1), "no area"},
        {SBK_DIST_BROWNIAN, LIST(1, 1), NONE, "times[1] is 1"},
        {SBK_DIST_BROWNIAN, LIST(-1, 1), NONE, "times[0] is -1"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0), LIST(1, 0, 1), "covariance must be 4 numbers"},
        {SBK_DIST_MULTIVARIATE_NORMAL, (const double[]){0}, 8193, NONE, "1 to 8192"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0), LIST(1, 0, 0, -1), "variance of value 1"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0), LIST(1, 0.5, 0, 1), "not symmetric"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0), LIST(1e-20, 2e-20, 2e-20, 1e-20),
         "semidefinite"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0), LIST(0, 1e-9, 1e-9, 1), "semidefinite"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0, 0), LIST(1, 0.9, -0.9, 0.9, 1, 0.9, -0.9, 0.9, 1),
         "semidefinite"},
        {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0, 0, 0), LIST(1, 1, 1, 1, 1, 0.97, 1, 0.97, 1),
         "semidefinite"},
    };
    sbk_bank *bank = new_bank(test_device);
    sbk_table *table = NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(api->prepare_table(bank, cases[i].kind, cases[i].first, cases[i].first_count,
                                          cases[i].second, cases[i].second_count, &table,
                                          &test_error),
                       SBK_ERROR_ARGUMENT, cases[i].words);
    }
    assert_null(table);
    table = example_table(bank, SBK_DIST_MULTINOMIAL);
    sbk_distribution d = sbk_dist_table(SBK_U32, table);
    assert_refused(api->fill(bank, &d, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "prepared for the multinomial");
    api->destroy_table(table), api->destroy(bank);
}

static void floats_refuse_tables_beyond_their_range(void **state) {
    (void)state;
    const struct {
        uint32_t kind;
        const double *first;
        size_t first_count;
        const double *second;
        size_t second_count;
    } cases[] = {{SBK_DIST_HISTOGRAM, LIST(1e50, 2e50), LIST(1)},
                 {SBK_DIST_PIECEWISE_LINEAR, LIST(1e-60, 2e-60), LIST(1, 2)},
                 {SBK_DIST_MULTIVARIATE_NORMAL, LIST(-1e50), LIST(1)},
                 {SBK_DIST_MULTIVARIATE_NORMAL, LIST(0), LIST(1e90)},
                 {SBK_DIST_BROWNIAN, LIST(1e90), NONE}};
    sbk_bank *bank = new_bank(test_device);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sbk_table *table;
        assert_ok(api->prepare_table(bank, cases[i].kind, cases[i].first, cases[i].first_count,
                                     cases[i].second, cases[i].second_count, &table, &test_error));
        sbk_distribution d = sbk_dist(cases[i].kind, SBK_F64, 0, 0);
        d.table = table;
        assert_ok(api->fill(bank, &d, NULL, 0, NULL, &test_error));
        d.type = SBK_F32;
        assert_refused(api->fill(bank, &d, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                       "f32 is too narrow");
        api->destroy_table(table);
    }
    api->destroy(bank);
}

enum { MOST = 12 };

/* The table turns unit vectors into the columns of a factor, whose square is the covariance. */
static void assert_covariance(sbk_table_view table, bool is_bridge, const double *covariance,
                              double tolerance) {
    const size_t count = sbk_table_values(table);
    double columns[MOST][MOST] = {{0}};
    for (size_t k = 0; k < count; k++)
        columns[k][k] = 1, (is_bridge ? sbk_bridge_f64 : sbk_correlate_f64)(table, columns[k]);
    for (size_t i = 0; i < count * count; i++) {
        size_t row = i / count, column = i % count;
        double sum = 0,
               scale = sqrt(covariance[row * (count + 1)] * covariance[column * (count + 1)]);
        for (size_t k = 0; k < count; k++) sum += columns[k][row] * columns[k][column];
        assert_true(fabs(sum - covariance[i]) <= tolerance * scale);
    }
}

static double next_real(uint64_t *seed) { return (double)(int64_t)next_case(seed) * 0x1p-63; }

static void covariances_of_any_rank_and_units_are_factored(void **state) {
    (void)state;
    sbk_bank *bank = new_bank(SBK_DEVICE_CPU);
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        const size_t count = 1 + next_case(&seed) % MOST, rank = next_case(&seed) % (count + 1);
        const bool is_rounded = round % 2;
        double factor[MOST][MOST], covariance[MOST * MOST] = {0}, mean[MOST] = {0};
        for (size_t i = 0; i < count; i++) {
            double unit = next_case(&seed) % 8 ? pow(10, 12 * next_real(&seed)) : 0;
            for (size_t k = 0; k < rank; k++) factor[i][k] = unit * next_real(&seed);
        }
        for (size_t i = 0; i < count * count; i++) {
            for (size_t k = 0; k < rank; k++)
                covariance[i] += factor[i / count][k] * factor[i % count][k];
            if (is_rounded) covariance[i] = (float)covariance[i];
        }
        sbk_table *table = NULL;
        assert_ok(api->prepare_table(bank, SBK_DIST_MULTIVARIATE_NORMAL, mean, count, covariance,
                                     count * count, &table, &test_error));
        assert_covariance(view_of(table), false, covariance, is_rounded ? 1e-5 : 1e-13);
        api->destroy_table(table);
    }
    api->destroy(bank);
}

static void a_bridge_has_brownian_covariance_on_any_grid(void **state) {
    (void)state;
    sbk_bank *bank = new_bank(SBK_DEVICE_CPU);
    uint64_t seed = 2;
    for (size_t round = 0; round < 500; round++) {
        const size_t count = 1 + round % MOST;
        double times[MOST], covariance[MOST * MOST] = {0};
        for (size_t i = 0; i < count; i++)
            times[i] =
                i + round % 5 == 0 ? 0 : (i ? times[i - 1] : 0) + pow(10, 5 * next_real(&seed));
        for (size_t i = 0; i < count * count; i++)
            covariance[i] = fmin(times[i / count], times[i % count]);
        sbk_table *table = NULL;
        assert_ok(api->prepare_table(bank, SBK_DIST_BROWNIAN, times, count, NULL, 0, &table,
                                     &test_error));
        assert_covariance(view_of(table), true, covariance, 1e-14);
        api->destroy_table(table);
    }
    api->destroy(bank);
}

static void points_are_shaped_as_inline_calls_shape_their_normals(void **state) {
    (void)state;
    const size_t count = 300;
    sbk_bank *cpu = new_bank(SBK_DEVICE_CPU);
    for (uint32_t kind = SBK_DIST_MULTIVARIATE_NORMAL; kind <= SBK_DIST_BROWNIAN; kind++) {
        sbk_table *on_host = example_table(cpu, kind);
        const sbk_table_view view = view_of(on_host);
        const bool is_bridge = kind == SBK_DIST_BROWNIAN;
        sbk_settings settings = sobol_settings(SBK_SOBOL64, (uint32_t)view.first, 5),
                     wider = sobol_settings(SBK_SOBOL64, 9, 5);
        sbk_bank *bank = ready_bank(&settings, NULL), *other = ready_bank(&wider, NULL);
        sbk_table *table = example_table(bank, kind);
        sbk_distribution narrow = sbk_dist_table(SBK_F32, table),
                         wide = sbk_dist_table(SBK_F64, table);
        narrow.kind = wide.kind = kind;
        float *singles = points_to_host(bank, narrow, 7, count),
              *z = points_to_host(bank, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), 7, count),
              x[MOST];
        double *doubles = points_to_host(bank, wide, 7, count),
               *w = points_to_host(bank, sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1), 7, count),
               y[MOST];
        for (size_t i = 0; i < count; i++) {
            for (size_t d = 0; d < view.first; d++)
                x[d] = z[d * count + i], y[d] = w[d * count + i];
            (is_bridge ? sbk_bridge_f32 : sbk_correlate_f32)(view, x);
            (is_bridge ? sbk_bridge_f64 : sbk_correlate_f64)(view, y);
            for (size_t d = 0; d < view.first; d++)
                assert_true(x[d] == singles[d * count + i] && y[d] == doubles[d * count + i]);
        }
        assert_refused(api->points(other, &wide, NULL, 0, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                       "have 9 dimensions");
        free(singles), free(z), free(doubles), free(w);
        api->destroy_table(table), api->destroy_table(on_host), api->destroy(bank),
            api->destroy(other);
    }
    api->destroy(cpu);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_lists_are_refused_by_name),
        cmocka_unit_test(floats_refuse_tables_beyond_their_range),
        cmocka_unit_test(covariances_of_any_rank_and_units_are_factored),
        cmocka_unit_test(a_bridge_has_brownian_covariance_on_any_grid),
        cmocka_unit_test(points_are_shaped_as_inline_calls_shape_their_normals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
