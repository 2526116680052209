/* MPI_Init adds a launcher's variables to the environment of a program that had no launcher. */
#include "tests/support/support.h"

#include <mpi.h>

static void a_program_with_no_launcher_is_rank_0_of_1(void **state) {
    (void)state;
    sbk_settings_source source = sbk_default_settings_source();
    source.text = "[rng]\nseed = 5\nrank = auto\nranks = auto";
    sbk_settings settings = sbk_default_settings();
    assert_ok(api->read_settings(&source, &settings, &test_error));
    assert_true(settings.seed == 5 && settings.rank == 0 && settings.ranks == 1);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_program_with_no_launcher_is_rank_0_of_1)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    MPI_Finalize();
    return failures;
}
