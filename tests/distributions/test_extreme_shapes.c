/* Every positive shape is taken. At the ends of the doubles, each distribution has a plain limit.
 */
#include "tests/support/examples.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { COUNT = 1 << 14 };

static const double tiny_shapes[] = {1e-101, 1e-200, 1e-280, DBL_MIN, 1e-315, DBL_TRUE_MIN};
static const double huge_shapes[] = {1e101, 1e200, DBL_MAX / 4};
#define FOR_EACH_SHAPE(shape, list)                                                                \
    for (const double *(shape) = (list); (shape) < (list) + COUNT_OF(list); (shape)++)

static sbk_bank *new_bank(void) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 256);
    return ready_bank(&settings, NULL);
}

/* That the values from `least` to `most` have this chance, within five deviations. */
static void assert_chance(sbk_distribution d, double least, double most, double chance) {
    sbk_bank *bank = new_bank();
    const size_t values = draw_values_of(d);
    double *x = fill_to_host(bank, d, COUNT * values), found = 0;
    for (size_t i = 0; i < COUNT * values; i++) {
        assert_true(isfinite(x[i]));
        found += i % values == 0 && x[i] >= least && x[i] <= most;
    }
    if (fabs(found - COUNT * chance) > 5 * sqrt(COUNT * chance * (1 - chance)))
        fail_msg("%s(%g, %g): %g lie from %g to %g, not %g", info_of(d.kind).name, d.a, d.b,
                 found / COUNT, least, most, chance);
    free(x), api->destroy(bank);
}

static sbk_distribution of(uint32_t kind, double a, double b) {
    return sbk_dist(kind, SBK_F64, a, b);
}

static void a_tiny_shape_puts_every_value_at_an_end(void **state) {
    (void)state;
    FOR_EACH_SHAPE(shape, tiny_shapes) {
        assert_chance(of(SBK_DIST_GAMMA, *shape, 1), DBL_MIN, DBL_MIN, 1);
        assert_chance(of(SBK_DIST_CHISQUARE, *shape, 0), DBL_MIN, DBL_MIN, 1);
        assert_chance(of(SBK_DIST_POWER, *shape, 0), DBL_MIN, DBL_MIN, 1);
        assert_chance(of(SBK_DIST_PARETO, *shape, 0), DBL_MAX, DBL_MAX, 1);
        assert_chance(of(SBK_DIST_WEIBULL, *shape, 0), DBL_MAX, DBL_MAX, exp(-1));
        assert_chance(of(SBK_DIST_STUDENT_T, *shape, 0), DBL_MAX, DBL_MAX, 0.5);
        /* All that is left is the Poisson count, which is 0 with this chance. */
        assert_chance(of(SBK_DIST_NONCENTRAL_CHISQUARE, *shape, 2), 0, DBL_MIN, exp(-1));
        assert_chance(sbk_dist_noncentral_f(SBK_F64, *shape, 5, 2), 0, DBL_MIN, exp(-1));
    }
}

static void two_tiny_shapes_go_by_their_ratio(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    FOR_EACH_SHAPE(shape, tiny_shapes) {
        assert_chance(of(SBK_DIST_BETA, *shape, 3 * *shape), 1 - DBL_EPSILON, 1, 0.25);
        assert_chance(of(SBK_DIST_F, *shape, 3 * *shape), DBL_MAX, DBL_MAX, 0.25);
        assert_chance(of(SBK_DIST_BETA, *shape, 0.01), DBL_MIN, DBL_MIN, 1);
        assert_chance(of(SBK_DIST_F, 7, *shape), DBL_MAX, DBL_MAX, 1);
        const double shapes[] = {2 * *shape, *shape, 5 * *shape};
        sbk_table *table;
        assert_ok(
            api->prepare_table(bank, SBK_DIST_DIRICHLET, shapes, 3, NULL, 0, &table, &test_error));
        assert_chance(sbk_dist_dirichlet(SBK_F64, table), 0.5, 1, 0.25);
        api->destroy_table(table);
    }
    assert_chance(of(SBK_DIST_BETA, 5e-101, 15e-101), 0.5, 1, 0.25);
    api->destroy(bank);
}

static void tiny_shapes_keep_their_scales(void **state) {
    (void)state;
    FOR_EACH_SHAPE(shape, tiny_shapes) {
        if (*shape < 1e-300) continue;
        /* Wald's is then Levy's distribution, scale / z^2. */
        assert_chance(of(SBK_DIST_WALD, 1e90, *shape), 0, *shape, erfc(sqrt(0.5)));
        /* The second chi-square is then fixed, and the first is nearly normal. */
        assert_chance(sbk_dist_noncentral_f(SBK_F64, *shape, 1e200, 1e6), 0, 1e6 / *shape, 0.5);
    }
}

static void huge_shapes_leave_no_spread(void **state) {
    (void)state;
    const double below = 1 - 1e-14, above = 1 + 1e-14;
    FOR_EACH_SHAPE(shape, huge_shapes) {
        assert_chance(of(SBK_DIST_BETA, *shape, 3 * *shape), 0.25 * below, 0.25 * above, 1);
        assert_chance(of(SBK_DIST_CHISQUARE, *shape, 0), *shape * below, *shape * above, 1);
        assert_chance(sbk_dist_noncentral_f(SBK_F64, *shape, *shape, 9), below, above, 1);
        assert_chance(of(SBK_DIST_F, 2, *shape), 0, 1, 1 - exp(-1));
        assert_chance(of(SBK_DIST_STUDENT_T, *shape, 0), -1, 1, erf(sqrt(0.5)));
        assert_chance(of(SBK_DIST_WALD, 1, *shape), below, above, 1);
    }
}

static void a_dirichlets_shares_serve_as_shapes(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    double shapes[] = {0.01, 0.01, 0.01, 0.01, 0.01};
    sbk_table *first, *second;
    assert_ok(
        api->prepare_table(bank, SBK_DIST_DIRICHLET, shapes, 5, NULL, 0, &first, &test_error));
    double *shares = fill_to_host(bank, sbk_dist_dirichlet(SBK_F64, first), 200);
    for (size_t draw = 0; draw < 40; draw++) {
        assert_ok(api->prepare_table(bank, SBK_DIST_DIRICHLET, shares + 5 * draw, 5, NULL, 0,
                                     &second, &test_error));
        double *x = fill_to_host(bank, sbk_dist_dirichlet(SBK_F64, second), 5);
        assert_true(fabs(x[0] + x[1] + x[2] + x[3] + x[4] - 1) < 1e-14);
        free(x), api->destroy_table(second);
    }
    shapes[1] = shapes[2] = DBL_MAX;
    assert_refused(
        api->prepare_table(bank, SBK_DIST_DIRICHLET, shapes, 5, NULL, 0, &second, &test_error),
        SBK_ERROR_ARGUMENT, "overflows");
    free(shares), api->destroy_table(first), api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tiny_shape_puts_every_value_at_an_end),
        cmocka_unit_test(two_tiny_shapes_go_by_their_ratio),
        cmocka_unit_test(tiny_shapes_keep_their_scales),
        cmocka_unit_test(huge_shapes_leave_no_spread),
        cmocka_unit_test(a_dirichlets_shares_serve_as_shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
