/* Several threads against one, which test_cpu_paths.c holds to the inline header. */
#define _GNU_SOURCE
#include "tests/support/support.h"

#include <fenv.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define VALUES 1400003

/* Folds every 32 bits in order. */
static uint64_t hash_and_free(uint64_t hash, uint32_t *words, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof *words; i++) hash = (hash ^ words[i]) * 0x100000001B3U;
    free(words);
    return hash;
}

/* All that a bank gives over an init, a fill, a skip and a draw. */
static uint64_t run(uint32_t generator, uint64_t slots, uint32_t threads, sbk_distribution d,
                    uint64_t values) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, 11, slots);
    settings.threads = threads, settings.fill_offset = 2 * slots + slots / 2;
    sbk_bank *bank = ready_bank(&settings, NULL);
    size_t width = type_bytes(d.type), rows = values / slots | 1;
    uint64_t hash = hash_and_free(0, fill_to_host(bank, d, values), values * width);
    assert_ok((api->skip)(bank, 1001, NULL, &test_error));
    hash = hash_and_free(hash, draw_to_host(bank, d, rows), rows * slots * width);
    hash = hash_and_free(hash, draw_to_host(bank, d, 1), slots * width);
    api->destroy(bank);
    return hash;
}

static uint64_t run_normals(uint32_t generator, uint64_t slots, uint32_t threads) {
    return run(generator, slots, threads, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), VALUES);
}

static void any_number_of_threads_gives_the_same_bits(void **state) {
    (void)state;
    const uint64_t shapes[] = {1, 5, 270, 1000, 100001};
    FOR_EACH_RNG_GENERATOR(g) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            uint32_t threads = (uint32_t[]){2, 5, 64}[(g + s) % 3];
            assert_int_equal(run_normals(g, shapes[s], threads), run_normals(g, shapes[s], 1));
        }
    }
    assert_int_equal(run_normals(SBK_PHILOX, 600000, 2), run_normals(SBK_PHILOX, 600000, 1));
}

static void threads_share_a_rejection_sampler_by_slots(void **state) {
    (void)state;
    sbk_distribution d = sbk_dist_below(SBK_U32, 3ULL << 30);
    for (uint64_t slots = 3; slots <= 3000; slots *= 10) {
        assert_int_equal(run(SBK_XORWOW, slots, 4, d, 150000),
                         run(SBK_XORWOW, slots, 1, d, 150000));
    }
}

static void workers_round_to_nearest_whatever_their_caller_does(void **state) {
    (void)state;
    fesetround(FE_UPWARD);
    uint64_t shared = run_normals(SBK_PHILOX, 4096, 4);
    fesetround(FE_TONEAREST);
    assert_int_equal(shared, run_normals(SBK_PHILOX, 4096, 1));
}

static void threads_work_after_fork(void **state) {
    (void)state;
    uint64_t expected = run_normals(SBK_XORWOW, 4096, 4);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) _exit(run_normals(SBK_XORWOW, 4096, 4) != expected);
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void *do_nothing(void *argument) { return argument; }

static void the_caller_works_alone_if_no_thread_can_start(void **state) {
    (void)state;
    pthread_attr_t usual, impossible;
    pthread_getattr_default_np(&usual);
    pthread_attr_init(&impossible);
    pthread_attr_setstacksize(&impossible, (size_t)1 << 60);
    pthread_setattr_default_np(&impossible);
    pthread_t thread;
    int failure = pthread_create(&thread, NULL, do_nothing, NULL);
    uint64_t alone = run_normals(SBK_XORWOW, 1, 4);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&impossible);
    assert_int_not_equal(failure, 0);
    assert_int_equal(alone, run_normals(SBK_XORWOW, 1, 1));
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_same_bits),
        cmocka_unit_test(threads_share_a_rejection_sampler_by_slots),
        cmocka_unit_test(workers_round_to_nearest_whatever_their_caller_does),
        cmocka_unit_test(threads_work_after_fork),
        cmocka_unit_test(the_caller_works_alone_if_no_thread_can_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
