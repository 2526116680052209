/* One generator on several streams that do not wait for each other. */
#include "tests/curand/twins.h"

enum { STREAMS = 4, CALLS = 12, BALLAST_BYTES = 1 << 28 };

static void assert_cuda(cudaError_t code) { assert_int_equal(code, cudaSuccess); }

static void take(twins *t, int side, step s) {
    assert_int_equal(take_step(t, side, s), CURAND_STATUS_SUCCESS);
}

/* The earlier a call, the more work stands before it in its stream. Stream 0 is the default one,
 * and each other is destroyed as soon as its call is made. */
static void call_in_streams(twins *t, char *out, const step *steps) {
    void *ballast;
    assert_cuda(cudaMalloc(&ballast, BALLAST_BYTES));
    for (size_t i = 0; i < CALLS; i++) {
        cudaStream_t stream = NULL;
        if (i % STREAMS != 0)
            assert_cuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
        for (size_t j = i; j < CALLS; j++)
            assert_cuda(cudaMemsetAsync(ballast, 0, BALLAST_BYTES, stream));
        t->out[OURS] = out + i * steps[0].number * sizeof(float);
        take(t, OURS, (step){STREAM, .number = (uintptr_t)stream});
        take(t, OURS, steps[i]);
        if (stream) assert_cuda(cudaStreamDestroy(stream));
    }
    assert_cuda(cudaDeviceSynchronize());
    assert_cuda(cudaFree(ballast));
}

/* NVIDIA's generator makes the same calls in one stream. */
static void compare_calls(curandRngType_t type, uint64_t count, call last) {
    twins t;
    create_twins(&t, type);
    /* A kernel's first launch may wait for the device, which would hide a race. */
    step_both(&t, (step){UNIFORM, .number = count});
    step steps[CALLS];
    for (size_t i = 0; i < CALLS; i++)
        steps[i] = (step){i < CALLS - 1 ? UNIFORM : last, count, 4, 0};
    void *out[] = {t.out[OURS], t.out[THEIRS]};
    call_in_streams(&t, out[OURS], steps);
    for (size_t i = 0; i < CALLS; i++) {
        t.out[THEIRS] = (float *)out[THEIRS] + i * count;
        take(&t, THEIRS, steps[i]);
    }
    for (int side = OURS; side <= THEIRS; side++) t.out[side] = out[side];
    compare_arrays(&t, (step){UNIFORM, .number = CALLS * count});
    destroy_twins(&t);
}

static void the_arrays_are_curands(void **state) {
    const uint64_t counts[] = {1001, 100003, 49152};
    set_alone(true);
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        compare_calls(*(const curandRngType_t *)*state, counts[i], UNIFORM);
}

static void nvidias_library_takes_over_while_calls_are_waiting(void **state) {
    set_alone(false);
    compare_calls(*(const curandRngType_t *)*state, 100003, POISSON);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    open_libraries();
    curandRngType_t types[] = {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
                               CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_PHILOX4_32_10,
                               CURAND_RNG_QUASI_SOBOL32};
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(the_arrays_are_curands, &types[i]),
            cmocka_unit_test_prestate(nvidias_library_takes_over_while_calls_are_waiting,
                                      &types[i]),
        };
        print_message("type %d\n", types[i]);
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
