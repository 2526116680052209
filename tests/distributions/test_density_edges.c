/* Where numbers lie far apart, rounding must not carry a value out of a tabulated density. */
#include "tests/support/examples.h"

#include <math.h>
#include <stdlib.h>

enum { COUNT = 1 << 14, KNOTS = 8 };

/* The density lies between places 0 and 3, and between 4 and 7. No place is a float. */
static const double places[KNOTS] = {0.3, 4.3, 8.2, 8.3, 16.6, 20.6, 20.6, 24.7};
static const double weights[KNOTS - 1] = {1, 1, 1, 0, 1, 0, 1};

static double *sample(uint32_t kind, uint32_t type, const double *first, const double *second,
                      uint64_t count) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 64);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_table *table;
    assert_ok(api->prepare_table(bank, kind, first, count, second,
                                 count - (kind == SBK_DIST_HISTOGRAM), &table, &test_error));
    sbk_distribution d = sbk_dist(kind, type, 0, 0);
    d.table = table;
    void *made = fill_to_host(bank, d, COUNT);
    double *values = host_alloc(COUNT * sizeof *values);
    for (size_t i = 0; i < COUNT; i++)
        values[i] = type == SBK_F32 ? ((float *)made)[i] : ((double *)made)[i];
    free(made), api->destroy_table(table), api->destroy(bank);
    return values;
}

static void histograms_stay_strictly_inside_their_bins_with_weight(void **state) {
    (void)state;
    for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            /* There the type has whole numbers only. */
            const double origin = sign * (type == SBK_F32 ? 0x1.8p23 : 0x1.8p52);
            double edges[KNOTS];
            for (size_t k = 0; k < KNOTS; k++) edges[k] = origin + places[k];
            if (type == SBK_F64) edges[2]--; /* or else its bin would have no width */
            double *x = sample(SBK_DIST_HISTOGRAM, type, edges, weights, KNOTS);
            bool meets_inner_edge = false;
            for (size_t i = 0; i < COUNT; i++) {
                assert_true((x[i] > edges[0] && x[i] < edges[3]) ||
                            (x[i] > edges[4] && x[i] < edges[7]));
                meets_inner_edge |= x[i] == origin + 21;
            }
            assert_true(meets_inner_edge);
            free(x);
        }
    }
}

static void linear_densities_do_too(void **state) {
    (void)state;
    const double knots[] = {1e7, 1e7 + 4, 1e7 + 4, 1e7 + 8, 1e7 + 8, 1e7 + 12};
    const double densities[] = {1, 2, 0, 0, 3, 1};
    double *x = sample(SBK_DIST_PIECEWISE_LINEAR, SBK_F32, knots, densities, COUNT_OF(knots));
    for (size_t i = 0; i < COUNT; i++)
        assert_true((x[i] > knots[0] && x[i] < knots[1]) || (x[i] > knots[4] && x[i] < knots[5]));
    free(x);
}

static void a_bin_with_no_width_gives_its_edge(void **state) {
    (void)state;
    double *x = sample(SBK_DIST_HISTOGRAM, SBK_F32, (double[]){2, 2, 3}, (double[]){1, 0}, 3);
    for (size_t i = 0; i < COUNT; i++) assert_true(x[i] == 2);
    free(x);
}

static void floats_are_refused_where_none_lies_in_a_peak(void **state) {
    (void)state;
    const double edges[] = {0, 1, 2, 2 + 1e-9, 3}, peak[] = {1, 0, 1, 0};
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_table *table;
    assert_ok(api->prepare_table(bank, SBK_DIST_HISTOGRAM, edges, 5, peak, 4, &table, &test_error));
    const sbk_distribution d = sbk_dist_histogram(SBK_F32, table);
    assert_refused(api->fill(bank, &d, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT, "use f64");
    free(fill_to_host(bank, sbk_dist_histogram(SBK_F64, table), 8));
    api->destroy_table(table), api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(histograms_stay_strictly_inside_their_bins_with_weight),
        cmocka_unit_test(linear_densities_do_too),
        cmocka_unit_test(a_bin_with_no_width_gives_its_edge),
        cmocka_unit_test(floats_are_refused_where_none_lies_in_a_peak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
