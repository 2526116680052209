/* One generator of the stand-in's in several streams, beside the live library in one. */
#include "tests/curand/twins.h"

enum { STREAMS = 3, CALLS = 8, DELAY_BYTES = 1 << 28 };

static void assert_cuda(cudaError_t code) { assert_int_equal(code, cudaSuccess); }

/* Every other call waits behind a long memset, so the next would overtake it. */
static void compare_calls(curandRngType_t type, uint64_t count, const cudaStream_t *streams,
                          void *delay) {
    twins t;
    create_twins(&t, type);
    const step words = {WORDS, .number = count};
    step_both(&t, words);
    void *const ours = t.out[OURS];
    uint32_t *found = device_alloc(test_device, CALLS * count * sizeof *found);
    assert_cuda(cudaDeviceSynchronize());
    for (size_t i = 0; i < CALLS; i++) {
        cudaStream_t stream = streams[i % STREAMS];
        if (i % 2 == 0) assert_cuda(cudaMemsetAsync(delay, 0, DELAY_BYTES, stream));
        t.out[OURS] = found + i * count;
        assert_int_equal(take_step(&t, OURS, (step){STREAM, .number = (uintptr_t)stream}), 0);
        assert_int_equal(take_step(&t, OURS, words), 0);
    }
    assert_cuda(cudaDeviceSynchronize());
    t.out[OURS] = ours;
    for (size_t i = 0; i < CALLS; i++) {
        assert_int_equal(take_step(&t, THEIRS, words), 0);
        device_copy(test_device, ours, found + i * count, count * sizeof *found);
        compare_arrays(&t, words);
    }
    device_free(test_device, found);
    destroy_twins(&t);
}

static void calls_keep_their_order_as_the_stream_changes(void **state) {
    (void)state;
    const curandRngType_t types[] = {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
                                     CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_PSEUDO_MTGP32,
                                     CURAND_RNG_QUASI_SOBOL32};
    cudaStream_t streams[STREAMS] = {NULL};
    for (size_t i = 1; i < STREAMS; i++)
        assert_cuda(cudaStreamCreateWithFlags(&streams[i], cudaStreamNonBlocking));
    void *delay = device_alloc(test_device, DELAY_BYTES);
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        compare_calls(types[i], 20000, streams, delay);
        compare_calls(types[i], 1000000, streams, delay);
    }
    device_free(test_device, delay);
    for (size_t i = 1; i < STREAMS; i++) assert_cuda(cudaStreamDestroy(streams[i]));
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    open_libraries();
    set_alone(true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calls_keep_their_order_as_the_stream_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
