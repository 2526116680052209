/* The plugin as a guest in someone else's process: threads, unloading, fork, exit, no memory. */
#include "seedbank_loader.h"
#include "tests/bank/cases.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#if SEEDBANK_HAS_CUDA
#include <cuda_runtime_api.h>
#endif

enum { THREADS = 8, VALUES = 50001, CALLS = 20 };

typedef struct worker {
    sbk_settings settings;
    float *out;
    void *queue;
    sbk_status status;
} worker;

/* A whole life of a bank. It only records its status, because cmocka is not thread-safe. */
static void *work(void *argument) {
    worker *w = argument;
    sbk_bank_options options = sbk_default_bank_options(test_device);
    sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    sbk_bank *bank = NULL;
    w->status = api->create(&w->settings, &options, &bank, NULL);
    if (w->status == SBK_OK) w->status = api->init(bank, NULL, NULL, w->queue, NULL);
    for (int call = 0; call < CALLS && w->status == SBK_OK; call++) {
        w->status = api->fill(bank, &normal, w->out, VALUES, w->queue, NULL);
    }
    if (w->status == SBK_OK) w->status = api->describe(bank, NULL, NULL, w->queue, NULL);
    api->destroy(bank);
    return NULL;
}

static worker make_worker(uint32_t index) {
    return (worker){test_settings(index % 4, SBK_MODE_PORTABLE, index, 50),
                    device_alloc(test_device, VALUES * sizeof(float)), NULL, SBK_OK};
}

static float *result_of(worker *w) {
    assert_int_equal(w->status, SBK_OK);
    float *host = host_alloc(VALUES * sizeof(float));
    device_copy(test_device, host, w->out, VALUES * sizeof(float));
    device_free(test_device, w->out);
    return host;
}

static float *serial_result(uint32_t index) {
    worker alone = make_worker(index);
    work(&alone);
    return result_of(&alone);
}

static void eight_threads_with_a_bank_and_a_queue_each_equal_the_serial_run(void **state) {
    (void)state;
    worker workers[THREADS];
    pthread_t threads[THREADS];
    for (uint32_t t = 0; t < THREADS; t++) {
        workers[t] = make_worker(t);
#if SEEDBANK_HAS_CUDA
        if (test_device == SBK_DEVICE_CUDA)
            assert_int_equal(
                cudaStreamCreateWithFlags((cudaStream_t *)&workers[t].queue, cudaStreamNonBlocking),
                0);
#endif
    }
    for (uint32_t t = 0; t < THREADS; t++)
        assert_int_equal(pthread_create(&threads[t], NULL, work, &workers[t]), 0);
    for (uint32_t t = 0; t < THREADS; t++) assert_int_equal(pthread_join(threads[t], NULL), 0);
    for (uint32_t t = 0; t < THREADS; t++) {
        assert_same_and_free(result_of(&workers[t]), serial_result(t), VALUES * sizeof(float));
#if SEEDBANK_HAS_CUDA
        if (workers[t].queue) assert_int_equal(cudaStreamDestroy(workers[t].queue), 0);
#endif
    }
}

/* The allocations and copies round each call are the host's own CUDA work. */
static void the_plugin_survives_200_rounds_of_unloading(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_CURAND, 1, 4);
    uint32_t first[8];
    for (int round = 0; round < 200; round++) {
        reload_plugin();
        sbk_bank *bank = ready_bank(&settings, NULL);
        uint32_t *words = fill_to_host(bank, sbk_dist_bits(SBK_U32), COUNT_OF(first));
        for (size_t i = 0; i < COUNT_OF(first); i++) {
            if (round == 0) first[i] = words[i];
            assert_int_equal(words[i], first[i]);
        }
        free(words);
        api->destroy(bank);
    }
}

static void a_cpu_bank_goes_on_in_both_halves_of_a_fork(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, 0);
    settings.device = SBK_DEVICE_CPU;
    settings.threads = 3;
    const size_t count = 1 << 21;
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    sbk_bank *bank = ready_bank(&settings, NULL);
    uint32_t *words = fill_to_host(bank, bits, count), childs_last = 0;
    int ends[2], status = 0;
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    bool filled = api->fill(bank, &bits, words, count, NULL, NULL) == SBK_OK;
    if (child == 0)
        _exit(!filled || write(ends[1], &words[count - 1], sizeof *words) != sizeof *words);

    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(filled && status == 0);
    assert_int_equal(read(ends[0], &childs_last, sizeof childs_last), sizeof childs_last);
    assert_int_equal(childs_last, words[count - 1]);
    close(ends[0]), close(ends[1]);
    free(words);
    api->destroy(bank);
}

static void running_out_of_memory_harms_neither_bank_nor_host(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, 5), huge = settings;
    huge.streams = UINT64_C(1) << 44;
    sbk_bank *before = ready_bank(&settings, NULL), *none = NULL;
    sbk_bank_options options = sbk_default_bank_options(test_device);
    assert_refused(api->create(&huge, &options, &none, &test_error), SBK_ERROR_NO_MEMORY,
                   "cannot allocate");
#if SEEDBANK_HAS_CUDA
    if (test_device == SBK_DEVICE_CUDA) assert_int_equal(cudaGetLastError(), cudaSuccess);
#endif
    sbk_bank *after = ready_bank(&settings, NULL);
    assert_same_streams(before, after);
    api->destroy(before);
    api->destroy(after);
}

/* The exit status tests these: one is never destroyed, and the other only after CUDA has shut down.
 */
static sbk_bank *volatile live_bank;
static sbk_bank *late_bank;
static void destroy_late_bank(void) { api->destroy(late_bank); }

int main(int argc, char **argv) {
    atexit(destroy_late_bank);
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cpu_bank_goes_on_in_both_halves_of_a_fork),
        cmocka_unit_test(eight_threads_with_a_bank_and_a_queue_each_equal_the_serial_run),
        cmocka_unit_test(the_plugin_survives_200_rounds_of_unloading),
        cmocka_unit_test(running_out_of_memory_harms_neither_bank_nor_host),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, 1 << 20);
    late_bank = ready_bank(&settings, NULL);
    live_bank = ready_bank(&settings, NULL);
    return failures;
}
