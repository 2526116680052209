/* The plugin refuses bad distributions and tables by name, and the bank stays as it was. */
#include "tests/support/support.h"

#include <seedbank/random.h>

#include <stdlib.h>

static sbk_bank *bank;
static void *out;

static int make_bank(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    bank = ready_bank(&settings, NULL);
    out = device_alloc(test_device, sizeof(uint64_t));
    return 0;
}

static int free_bank(void **state) {
    (void)state;
    device_free(test_device, out);
    api->destroy(bank);
    return 0;
}

static uint64_t next_value(sbk_bank *from, sbk_distribution d) {
    uint64_t *array = draw_to_host(from, d, 1), value = *array;
    free(array);
    return value;
}

static void assert_bad(sbk_distribution d, const char *words) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *untouched = ready_bank(&settings, NULL);
    assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
    assert_refused(api->draw(bank, &d, out, 1, NULL, &test_error), SBK_ERROR_ARGUMENT, words);
    assert_refused(api->fill(bank, &d, out, 1, NULL, &test_error), SBK_ERROR_ARGUMENT, words);
    assert_int_equal(next_value(bank, sbk_dist_bits(SBK_U64)),
                     next_value(untouched, sbk_dist_bits(SBK_U64)));
    api->destroy(untouched);
}

static void negative_and_nan_parameters_are_refused(void **state) {
    (void)state;
    const double bad[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
            assert_bad(sbk_dist(SBK_DIST_UNIFORM, type, 0, bad[i]), "high");
            assert_bad(sbk_dist(SBK_DIST_NORMAL, type, 0, bad[i]), "deviation is");
            assert_bad(sbk_dist(SBK_DIST_NORMAL_ICDF, type, 0, bad[i]), "deviation is");
            assert_bad(sbk_dist(SBK_DIST_LOGNORMAL, type, 0, bad[i]), "sigma is");
            assert_bad(sbk_dist(SBK_DIST_EXPONENTIAL, type, bad[i], 0), "rate is");
            assert_bad(sbk_dist(SBK_DIST_GAMMA, type, bad[i], 1), "shape is");
            assert_bad(sbk_dist(SBK_DIST_GAMMA, type, 1, bad[i]), "scale is");
        }
        assert_bad(sbk_dist(SBK_DIST_POISSON, SBK_U64, bad[i], 0), "mean is");
        assert_bad(sbk_dist_binomial(SBK_U64, 5, bad[i]), "probability is");
    }
    assert_bad(sbk_dist(SBK_DIST_NORMAL, SBK_F64, NAN, 1), "mean is nan");
}

static void parameters_past_their_limits_are_refused(void **state) {
    (void)state;
    assert_bad(sbk_dist_below(SBK_U32, 0), "at least 1");
    assert_bad(sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 2, 2), "must be below");
    assert_bad(sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F64, 0, 0), "above 0");
    assert_bad(sbk_dist(SBK_DIST_POISSON, SBK_U64, 1e12 + 1, 0),
               "1000000000001, but must be from 0 to 1e+12");
    assert_bad(sbk_dist_binomial(SBK_U64, SBK_MAX_TRIALS + 1, 0.5),
               "1000000000000001, but must be from 0 to 1e+15");
    assert_bad(triangular(SBK_F32, 0, 2, 1), "left = 0, mode = 2 and right = 1, but");
    assert_bad(triangular(SBK_F64, 0, -1, 1), "in that order");
    assert_bad(triangular(SBK_F64, 1, 1, 1), "left below right");
    assert_bad(triangular(SBK_F64, -1e308, 0, 1e308), "width overflows");
    assert_bad(sbk_dist(SBK_DISTRIBUTION_COUNT, SBK_F64, 0, 1), "no distribution of kind");
    assert_bad(sbk_dist_bits(6), "type 6");
    assert_bad(sbk_dist_bits(SBK_F32), "u32 or u64");
    assert_bad(sbk_dist(SBK_DIST_NORMAL, SBK_U32, 0, 1), "f32 or f64");
    assert_bad(sbk_dist_table(SBK_U32, NULL), "table is NULL");
}

static void a_parameter_in_an_unused_field_is_refused(void **state) {
    (void)state;
    assert_bad(sbk_dist(SBK_DIST_BINOMIAL, SBK_U32, 1, 0.5), "does not use the field b");
    assert_bad(sbk_dist(SBK_DIST_BELOW, SBK_U32, 6, 0), "field a");
    assert_bad(sbk_dist(SBK_DIST_BITS, SBK_U32, 0, 10), "field b");
    assert_bad(sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F64, 1, NAN), "field b");
    assert_bad(sbk_dist(SBK_DIST_POISSON, SBK_U32, 1, -1), "field b");
    assert_bad(sbk_dist(SBK_DIST_DIRECTION, SBK_F32, 2, 0), "field a");
    sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    normal.n = 5;
    assert_bad(normal, "field n");
    normal.n = 0, normal.table = out;
    assert_bad(normal, "field table");
}

/* Each of these works in the wider type, which is the next one. */
static void a_type_too_narrow_is_refused(void **state) {
    (void)state;
    sbk_table *table = NULL;
    assert_ok(api->create_poisson_table(bank, 0x1p32, &table, &test_error));
    const sbk_distribution cases[] = {
        sbk_dist_below(SBK_U32, (1ULL << 32) + 1),
        sbk_dist(SBK_DIST_POISSON, SBK_U32, 4.2949e9, 0),
        sbk_dist_binomial(SBK_U32, 1ULL << 32, 0.5),
        sbk_dist_table(SBK_U32, table),
        sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 1, 1 + 1e-7),
        sbk_dist(SBK_DIST_UNIFORM, SBK_F32, -3e38, 3e38),
        sbk_dist(SBK_DIST_NORMAL, SBK_F32, 1e39, 1),
        sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1e38),
        sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1e-50),
        sbk_dist(SBK_DIST_LOGNORMAL, SBK_F32, 85, 1),
        sbk_dist(SBK_DIST_LOGNORMAL, SBK_F32, -85, 1),
        sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F32, 2e-38, 0),
        sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F32, 1e35, 0),
        sbk_dist(SBK_DIST_GAMMA, SBK_F32, 1e20, 1e20),
        sbk_dist(SBK_DIST_GAMMA, SBK_F32, 1, 1e-39),
        sbk_dist(SBK_DIST_GAMMA, SBK_F32, 2, 1e-38),
        sbk_dist(SBK_DIST_GAMMA, SBK_F32, 1e-10, 1e-30),
        sbk_dist(SBK_DIST_BETA, SBK_F32, 1e-50, 1e-50),
        triangular(SBK_F32, 1, 1, 1 + 1e-7),
        triangular(SBK_F32, 1, 1, 1 + 1e-9),
        triangular(SBK_F32, -3e38, 0, 3e38),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sbk_distribution d = cases[i];
        assert_bad(d, "32 is too narrow");
        d.type++;
        assert_int_not_equal(next_value(bank, d), 0);
    }
    api->destroy_table(table);
}

static void bad_tables_are_refused(void **state) {
    (void)state;
    sbk_table *table = NULL;
    const double weights[] = {0, 1, -2, NAN};
    const struct {
        const double *weights;
        uint64_t count;
        const char *words;
    } cases[] = {
        {weights, 0, "1 to 67108864 numbers"},
        {weights, SBK_MAX_TABLE_WEIGHTS + 1ULL, "1 to 67108864 numbers"},
        {NULL, 1, "weights is NULL"},
        {weights, 1, "all weights are 0"},
        {weights, 3, "weights[2] is -2"},
        {weights + 3, 1, "weights[0] is nan"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(
            api->create_table(bank, cases[i].weights, cases[i].count, &table, &test_error),
            SBK_ERROR_ARGUMENT, cases[i].words);
    }
    assert_refused(api->create_poisson_table(bank, NAN, &table, &test_error), SBK_ERROR_ARGUMENT,
                   "mean is nan");
    assert_refused(api->create_poisson_table(NULL, 1, &table, &test_error), SBK_ERROR_ARGUMENT,
                   "bank is NULL");
    assert_null(table);
}

static void a_table_outlives_its_bank_but_keeps_to_its_device(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, 1);
    settings.device = SBK_DEVICE_CPU;
    sbk_bank *on_cpu = create_bank(&settings, NULL);
    sbk_table *table = NULL;
    assert_ok(api->create_table(on_cpu, (double[]){0, 0, 1}, 3, &table, &test_error));
    api->destroy(on_cpu);
    if (test_device == SBK_DEVICE_CPU) {
        assert_int_equal(next_value(bank, sbk_dist_table(SBK_U64, table)), 2);
    } else {
        assert_bad(sbk_dist_table(SBK_U64, table), "another device");
    }
    sbk_table_view view;
    assert_refused(api->table_view(table, SBK_VIEW_LAYOUT + 1, &view, &test_error),
                   SBK_ERROR_VERSION, "layout");
    api->destroy_table(table);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(negative_and_nan_parameters_are_refused),
        cmocka_unit_test(parameters_past_their_limits_are_refused),
        cmocka_unit_test(a_parameter_in_an_unused_field_is_refused),
        cmocka_unit_test(a_type_too_narrow_is_refused),
        cmocka_unit_test(bad_tables_are_refused),
        cmocka_unit_test(a_table_outlives_its_bank_but_keeps_to_its_device),
    };
    return cmocka_run_group_tests(tests, make_bank, free_bank);
}
