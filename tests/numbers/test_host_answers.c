/* Inline calls give the known answers under each host compiler and set of flags. */
#include "host_builds.h"
#include "tests/numbers/answer_file.h"

typedef void answer_build(answer_job *job);
#define DECLARE(name) answer_build name;
HOST_BUILDS(DECLARE)

static void call(const void *build, answer_job *job, size_t bytes) {
    (void)bytes;
    (*(answer_build *const *)build)(job);
}

static void build_gives_the_known_answers(void **state) {
    assert_build_gives_known_answers(call, *state);
}

#define TEST_OF(name)                                                                              \
    {#name "_gives_the_known_answers", build_gives_the_known_answers, NULL, NULL,                  \
     &(answer_build *){name}},

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {HOST_BUILDS(TEST_OF)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
