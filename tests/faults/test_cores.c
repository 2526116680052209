/* Which cores the plugin's threads may run on. An OpenMP runtime binds once, as it loads, so
 * each case is a child. It replaces pthread_create to ask each new thread. */
#define _GNU_SOURCE
#include "tests/support/support.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef void *thread_function(void *);

static thread_function *work;
static cpu_set_t workers_cores;

static void *look_and_work(void *argument) {
    sched_getaffinity(0, sizeof workers_cores, &workers_cores);
    return work(argument);
}

__attribute__((visibility("default"))) int pthread_create(pthread_t *thread,
                                                          const pthread_attr_t *attributes,
                                                          thread_function *start, void *argument) {
    __typeof__(pthread_create) *real;
    *(void **)&real = dlsym(RTLD_NEXT, "pthread_create");
    work = start;
    return real(thread, attributes, look_and_work, argument);
}

/* The first two cores that this test may use. A set of them is written as a mask. */
static size_t cores[2];
enum { FIRST = 1, SECOND = 2, BOTH = 3, OTHERS = 4, CALLER_MOVED = 8 };

static void bind_to(int mask) {
    cpu_set_t set;
    CPU_ZERO(&set);
    if (mask & FIRST) CPU_SET(cores[0], &set);
    if (mask & SECOND) CPU_SET(cores[1], &set);
    if (sched_setaffinity(0, sizeof set, &set) != 0) abort();
}

static int mask_of(const cpu_set_t *set) {
    int first = CPU_ISSET(cores[0], set) != 0, second = CPU_ISSET(cores[1], set) != 0;
    return first * FIRST | second * SECOND | (CPU_COUNT(set) > first + second) * OTHERS;
}

static int fill_on_two_threads(void) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 4096);
    settings.threads = 2;
    cpu_set_t before, after;
    sched_getaffinity(0, sizeof before, &before);
    sbk_bank *bank = ready_bank(&settings, NULL);
    free(fill_to_host(bank, sbk_dist_bits(SBK_U32), 1 << 20));
    api->destroy(bank);
    sched_getaffinity(0, sizeof after, &after);
    return mask_of(&workers_cores) | !CPU_EQUAL(&before, &after) * CALLER_MOVED;
}

/* A job that was given `given`, loads OpenMP with `binding` and then, unless `own` is 0, binds
 * itself. It loads the runtime privately, as Python does. */
static int workers_cores_in(int given, const char *binding, const char *places, int own) {
    pid_t child = fork();
    if (child == 0) {
        bind_to(given);
        unsetenv("OMP_PLACES"), unsetenv("GOMP_CPU_AFFINITY");
        setenv("OMP_PROC_BIND", binding, 1);
        if (places) setenv("OMP_PLACES", places, 1);
        if (!dlopen("libgomp.so.1", RTLD_NOW | RTLD_LOCAL)) abort();
        if (own) bind_to(own);
        _exit(fill_on_two_threads());
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void threads_use_the_jobs_cores_when_openmp_binds_the_caller(void **state) {
    (void)state;
    assert_int_equal(workers_cores_in(BOTH, "true", NULL, 0), BOTH);
    assert_int_equal(workers_cores_in(BOTH, "spread", "threads", 0), BOTH);
}

static void threads_never_leave_the_jobs_cores(void **state) {
    (void)state;
    char both[64];
    snprintf(both, sizeof both, "{%zu},{%zu}", cores[0], cores[1]);
    assert_int_equal(workers_cores_in(FIRST, "true", NULL, 0), FIRST);
    assert_int_equal(workers_cores_in(SECOND, "true", both, 0), SECOND);
    assert_int_equal(workers_cores_in(SECOND, "false", NULL, 0), SECOND);
}

static void threads_keep_to_a_binding_that_is_not_openmps(void **state) {
    (void)state;
    char as_one[64];
    snprintf(as_one, sizeof as_one, "{%zu,%zu}", cores[0], cores[1]);
    assert_int_equal(workers_cores_in(BOTH, "false", NULL, SECOND), SECOND);
    assert_int_equal(workers_cores_in(BOTH, "true", as_one, SECOND), SECOND);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) < 2) {
        puts("skipped: needs two cores");
        return TEST_SKIPPED;
    }
    for (size_t core = 0, found = 0; found < 2; core++) {
        if (CPU_ISSET(core, &allowed)) cores[found++] = core;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_use_the_jobs_cores_when_openmp_binds_the_caller),
        cmocka_unit_test(threads_never_leave_the_jobs_cores),
        cmocka_unit_test(threads_keep_to_a_binding_that_is_not_openmps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
