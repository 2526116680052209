/* One branch on a bank's generator. */
#include "tests/bank/cases.h"

#include <seedbank/random.h>

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOTS = 5 };

static void every_generator_of_the_catalogue_gets_its_own_block(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, SLOTS);
        sbk_bank *bank = ready_bank(&settings, NULL), *twin = ready_bank(&settings, NULL);
        sbk_view view;
        assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
        uint32_t *expected = draw_to_host(twin, sbk_dist_bits(SBK_U32), 1), runs = 0;
        SBK_WITH_GENERATOR(view, generator, {
            assert_int_equal(generator, g);
            for (uint64_t slot = 0, end = view.slots; slot < end; slot++, runs++) {
                sbk_rng rng = sbk_load(view, generator, slot);
                assert_int_equal(sbk_bits_u32(&rng), expected[slot]);
                sbk_store(view, &rng);
            }
        });
        assert_int_equal(runs, SLOTS);
        assert_same_streams(bank, twin);
        free(expected), api->destroy(bank), api->destroy(twin);
    }
}

static uint32_t returned_from_the_block(sbk_view view) {
    SBK_WITH_GENERATOR(view, generator, return generator);
}

static void jumps_mean_what_they_would_outside(void **state) {
    (void)state;
    const sbk_view view = {.generator = SBK_XORWOW};
    int step = 0, finished = 0;
    for (; step < 10; step++) {
        SBK_WITH_GENERATOR(view, generator, {
            if (step == (int)generator) continue;
            if (step == 4) break;
        });
        finished++;
    }
    assert_int_equal(step, 4);
    assert_int_equal(finished, 3);
    assert_int_equal(returned_from_the_block(view), SBK_XORWOW);
}

static void a_generator_that_is_no_rng_stops_the_program(void **state) {
    (void)state;
    const pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGABRT, SIG_DFL), close(STDERR_FILENO);
        _exit((int)returned_from_the_block((sbk_view){.generator = SBK_SOBOL32}));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_of_the_catalogue_gets_its_own_block),
        cmocka_unit_test(jumps_mean_what_they_would_outside),
        cmocka_unit_test(a_generator_that_is_no_rng_stops_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
