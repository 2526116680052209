/* A target gives the known answers. The arguments are cpu, gpu or default, and the runner's
 * library. */
#include "tests/numbers/answer_file.h"
#include "tests/targets/runner.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static __typeof__(open_device) *open_runner;
static __typeof__(run_job) *run;

static void call(const void *build, answer_job *job, size_t bytes) {
    (void)build;
    assert_true(run(job, bytes));
}

static void target_gives_the_known_answers(void **state) {
    assert_build_gives_known_answers(call, *state);
}

int main(int argc, char **argv) {
    if (argc != 3) return EXIT_FAILURE;
    void *runner = dlopen(argv[2], RTLD_NOW);
    if (!runner) return puts(dlerror()), EXIT_FAILURE;
    *(void **)&open_runner = dlsym(runner, "open_device");
    *(void **)&run = dlsym(runner, "run_job");
    const char *device = open_runner(strcmp(argv[1], "gpu") == 0);
    printf("device: %s\n", device ? device : "none");
    if (!device) return TEST_SKIPPED;
    start_tests(1, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(target_gives_the_known_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
