/* The bound on a call's stack that api.h states. */
#include "tests/faults/whole_job.h"

#include <pthread.h>
#include <string.h>

/* The thread's stack has room for the job's own frames and the C library's data too. The room below
 * it would take an overflow, which could jump a guard page, and show it. */
enum { STATED_BYTES = 96 << 10, THREAD_BYTES = 128 << 10, BYTES_BELOW = 1 << 20 };

static uintptr_t top;

static void *run_from_here(void *job) {
    top = (uintptr_t)__builtin_frame_address(0);
    run_whole_job(job);
    return job;
}

static void every_call_fits_a_small_stack(void **state) {
    (void)state;
    static _Alignas(4096) unsigned char memory[BYTES_BELOW + THREAD_BYTES];
    memset(memory, UNWRITTEN, sizeof memory);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstack(&attributes, memory + BYTES_BELOW, THREAD_BYTES), 0);
    for (uint32_t threads = 1; threads <= 3; threads += 2) {
        whole_job job = {.threads = threads};
        pthread_t thread;
        start_whole_job(&job);
        assert_int_equal(pthread_create(&thread, &attributes, run_from_here, &job), 0);
        assert_int_equal(pthread_join(thread, NULL), 0);
        finish_whole_job(&job);
    }
    const unsigned char *deepest = memory;
    while (*deepest == UNWRITTEN) deepest++;
    size_t depth = top - (uintptr_t)deepest;
    print_message("the deepest call took %zu bytes\n", depth);
    assert_in_range(depth, 1, STATED_BYTES);
    pthread_attr_destroy(&attributes);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_call_fits_a_small_stack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
