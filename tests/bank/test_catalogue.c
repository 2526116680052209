/* The plugin does what its catalogues say of it. */
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double *real_field(sbk_distribution *d, uint32_t field) {
    double *const reals[] = {&d->a, &d->b, &d->c, &d->d};
    return field < COUNT_OF(reals) ? reals[field] : NULL;
}

static void released_rows_say_what_the_manual_of_their_release_did(void **state) {
    (void)state;
    sbk_generator_info mrg = sbk_default_generator_info();
    assert_ok(api->describe_generator(2, &mrg, &test_error));
    assert_string_equal(mrg.name, "mrg32k3a");
    assert_true(mrg.kind == SBK_KIND_RECURRENCE && mrg.streams == 4096 && mrg.state_bytes == 24 &&
                mrg.has_curand_mode);

    sbk_distribution_info gamma = info_of(7), direction = info_of(10), normal = info_of(3);
    assert_string_equal(gamma.name, "gamma");
    assert_true(gamma.word_rule == SBK_WORDS_PER_ATTEMPT && gamma.words[0] == 4 &&
                gamma.words[1] == 8 && !gamma.has_points);
    assert_true(direction.values == 3 && direction.draws == 1 && direction.parameter_count == 0);
    assert_true(normal.values == 1 && normal.draws == 2 && normal.has_points);

    sbk_parameter_info scale = parameter_of(7, 1), trials = parameter_of(9, 0);
    assert_string_equal(scale.name, "scale");
    assert_true(scale.field == SBK_FIELD_B && scale.least == 0 && scale.excludes_least &&
                scale.has_default && scale.default_value == 1);
    assert_true(trials.field == SBK_FIELD_N && trials.most == 1e15 && !trials.has_default);
}

static void the_first_number_past_the_end_is_refused(void **state) {
    (void)state;
    sbk_generator_info generator = sbk_default_generator_info();
    sbk_distribution_info distribution = sbk_default_distribution_info();
    sbk_parameter_info parameter = sbk_default_parameter_info();
    assert_refused(api->describe_generator(SBK_GENERATOR_COUNT, &generator, &test_error),
                   SBK_ERROR_UNSUPPORTED, "no generator");
    assert_refused(api->describe_distribution(SBK_DISTRIBUTION_COUNT, &distribution, &test_error),
                   SBK_ERROR_UNSUPPORTED, "no distribution");
    assert_refused(api->describe_parameter(SBK_DIST_GAMMA, 2, &parameter, &test_error),
                   SBK_ERROR_UNSUPPORTED, "no parameter");
    assert_refused(api->describe_parameter(SBK_DIST_GAMMA, 0, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "NULL");
}

static void a_generators_name_makes_the_bank_that_its_row_describes(void **state) {
    (void)state;
    for (uint32_t g = 0; g < SBK_GENERATOR_COUNT; g++) {
        sbk_generator_info info = sbk_default_generator_info();
        assert_ok(api->describe_generator(g, &info, &test_error));
        char choice[64];
        snprintf(choice, sizeof choice, "generator=%s", info.name);
        sbk_settings settings = sbk_default_settings();
        sbk_settings_source source = {sizeof source, 1, &settings,
                                      .overrides = (const char *[]){choice, "mode=curand"}};
        assert_ok(api->read_settings(&source, &settings, &test_error));
        assert_int_equal(settings.generator, g);

        settings.device = SBK_DEVICE_CPU;
        sbk_bank *bank = create_bank(&settings, NULL);
        assert_int_equal(bank_info(bank).slots, info.streams);
        assert_int_equal(bank_info(bank).record_bytes, sizeof(uint64_t) + info.state_bytes);
        api->destroy(bank);
        source.override_count = 2;
        assert_int_equal(api->read_settings(&source, &settings, NULL),
                         info.has_curand_mode ? SBK_OK : SBK_ERROR_SETTINGS);
    }
}

static void check_range_is_enforced(sbk_bank *bank, sbk_distribution sound, sbk_parameter_info p) {
    const double outside[] = {NAN, nextafter(p.most, INFINITY),
                              p.excludes_least ? p.least : nextafter(p.least, -INFINITY)};
    for (size_t i = 0; i < COUNT_OF(outside) && real_field(&sound, p.field); i++) {
        if (isinf(outside[i]) && (isinf(p.least) ? outside[i] < 0 : isinf(p.most))) continue;
        sbk_distribution d = sound;
        *real_field(&d, p.field) = outside[i];
        assert_refused(api->fill(bank, &d, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT, p.name);
    }
}

static void a_distribution_takes_what_its_row_describes(void **state) {
    (void)state;
    sbk_settings streams = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1),
                 points = test_settings(SBK_SOBOL64, SBK_MODE_PORTABLE, 0, 0);
    sbk_bank *bank = ready_bank(&streams, NULL);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        sbk_table *table = example_table(bank, d.kind);
        sbk_distribution_info info = info_of(d.kind);
        d.table = table, points.dimensions = (uint32_t)draw_values_of(d);
        sbk_bank *sobol = ready_bank(&points, NULL);
        assert_int_equal(api->points(sobol, &d, NULL, 0, 0, NULL, NULL),
                         info.has_points ? SBK_OK : SBK_ERROR_UNSUPPORTED);
        api->destroy(sobol);
        for (sbk_distribution typed = d; d.type % 2 && typed.type <= SBK_I64; typed.type += 2)
            assert_int_equal(api->fill(bank, &typed, NULL, 0, NULL, NULL) == SBK_OK,
                             info.types >> typed.type & 1);

        sbk_distribution rest = d;
        for (uint32_t i = 0; i < info.parameter_count; i++) {
            sbk_parameter_info p = parameter_of(d.kind, i);
            check_range_is_enforced(bank, d, p);
            if (real_field(&rest, p.field)) *real_field(&rest, p.field) = NAN;
        }
        for (uint32_t field = SBK_FIELD_A; field <= SBK_FIELD_D; field++) {
            if (isnan(*real_field(&rest, field))) continue;
            sbk_distribution stray = d;
            *real_field(&stray, field) = 1;
            assert_refused(api->fill(bank, &stray, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                           "must be 0");
        }
        api->destroy_table(table);
    }
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_rows_say_what_the_manual_of_their_release_did),
        cmocka_unit_test(the_first_number_past_the_end_is_refused),
        cmocka_unit_test(a_generators_name_makes_the_bank_that_its_row_describes),
        cmocka_unit_test(a_distribution_takes_what_its_row_describes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
