#include "tests/support/support.h"

#include <gsl/gsl_randist.h>
#include <seedbank_gsl.h>
#include <stdlib.h>

/* Random123's known answer for Philox4x32-10 with a zero key and counter. */
static void a_gsl_seed_is_a_philox_key(void **state) {
    (void)state;
    static const uint32_t expected[] = {0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8};
    gsl_rng *generator = gsl_rng_alloc(&sbk_gsl_type);
    gsl_rng_set(generator, 1UL << 63);
    assert_int_not_equal(gsl_rng_get(generator), expected[0]);
    gsl_rng_set(generator, 0);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(gsl_rng_get(generator), expected[i]);
    gsl_rng_free(generator);
}

static void gsl_draws_a_slot_and_the_bank_goes_on_from_there(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(kind) {
        sbk_settings settings = test_settings(kind, SBK_MODE_PORTABLE, 5, 3);
        sbk_bank *bank = ready_bank(&settings, NULL);
        sbk_distribution uniform = sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 0, 1);
        double *expected = draw_to_host(bank, uniform, 2);
        assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));

        sbk_view view = {.size = sizeof view};
        assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
        gsl_rng *generator = sbk_gsl_alloc(sbk_load(view, view.generator, 2));
        assert_true(gsl_rng_uniform(generator) == expected[2]);
        sbk_store(view, sbk_gsl_stream(generator));
        double *next = draw_to_host(bank, uniform, 1);
        assert_true(next[0] == expected[0] && next[2] == expected[3 + 2]);

        gsl_rng *clone = gsl_rng_clone(generator);
        assert_true(gsl_ran_tdist(clone, 3) == gsl_ran_tdist(generator, 3));
        gsl_rng_free(clone);
        gsl_rng_free(generator);
        free(next);
        free(expected);
        api->destroy(bank);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gsl_seed_is_a_philox_key),
        cmocka_unit_test(gsl_draws_a_slot_and_the_bank_goes_on_from_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
