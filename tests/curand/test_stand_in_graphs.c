/* The stand-in beside the live library, in a CUDA stream and in replayed graphs. */
#include "tests/curand/twins.h"

#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

static cudaStream_t stream;

static void assert_cuda(cudaError_t code) { assert_int_equal(code, cudaSuccess); }

static void create_in_stream(twins *t, curandRngType_t type) {
    create_twins(t, type);
    assert_cuda(cudaDeviceSynchronize());
    step_both(t, (step){STREAM, .number = (uintptr_t)stream});
}

static void step_in_stream(twins *t, step s) {
    assert_int_equal(take_step(t, OURS, s), take_step(t, THEIRS, s));
    assert_cuda(cudaStreamSynchronize(stream));
    compare_arrays(t, s);
}

static cudaGraphExec_t capture(twins *t, int side, const step *steps, size_t count) {
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    assert_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    for (size_t i = 0; i < count; i++)
        assert_int_equal(take_step(t, side, steps[i]), CURAND_STATUS_SUCCESS);
    assert_cuda(cudaStreamEndCapture(stream, &graph));
    assert_cuda(cudaGraphInstantiate(&runnable, graph, 0));
    assert_cuda(cudaGraphDestroy(graph));
    return runnable;
}

/* Direct calls come before the graph and between its replays. */
static void compare_replays(curandRngType_t type, const step *steps, size_t count,
                            uint64_t between) {
    twins t;
    create_in_stream(&t, type);
    step_in_stream(&t, (step){UNIFORM, .number = 1003});
    cudaGraphExec_t graphs[] = {capture(&t, OURS, steps, count), capture(&t, THEIRS, steps, count)};
    for (int replay = 0; replay < 4; replay++) {
        for (int side = OURS; side <= THEIRS; side++)
            assert_cuda(cudaGraphLaunch(graphs[side], stream));
        assert_cuda(cudaStreamSynchronize(stream));
        for (size_t i = 0; i < count; i++) compare_arrays(&t, steps[i]);
        if (replay % 2) step_in_stream(&t, (step){UNIFORM_DOUBLE, .number = between});
    }
    for (int side = OURS; side <= THEIRS; side++) assert_cuda(cudaGraphExecDestroy(graphs[side]));
    destroy_twins(&t);
}

TEST(replays_give_curands_values) {
    const curandRngType_t types[] = {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
                                     CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_PSEUDO_MTGP32,
                                     CURAND_RNG_QUASI_SOBOL32};
    const step steps[] = {
        {UNIFORM_DOUBLE, .number = 300001}, {NORMAL, 100002, 1, 2}, {WORDS, .number = 6}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        for (size_t first = 0; first < COUNT_OF(steps); first++)
            compare_replays(types[i], steps + first, COUNT_OF(steps) - first, 280001);
    }
}

TEST(a_graph_outlives_a_change_of_dimensions) {
    twins t;
    const step points = {UNIFORM, .number = 1000};
    create_in_stream(&t, CURAND_RNG_QUASI_SOBOL32);
    cudaGraphExec_t graphs[] = {capture(&t, OURS, &points, 1), capture(&t, THEIRS, &points, 1)};
    step_both(&t, (step){DIMENSIONS, .number = 5});
    step_in_stream(&t, points);
    for (int side = OURS; side <= THEIRS; side++)
        assert_cuda(cudaGraphLaunch(graphs[side], stream));
    assert_cuda(cudaStreamSynchronize(stream));
    compare_arrays(&t, points);
    for (int side = OURS; side <= THEIRS; side++) assert_cuda(cudaGraphExecDestroy(graphs[side]));
    destroy_twins(&t);
}

TEST(seeding_is_refused_in_a_capture_as_curand_refuses_it) {
    twins t;
    create_in_stream(&t, CURAND_RNG_PSEUDO_XORWOW);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        step_both(&t, (step){SEED, .number = seed});
        curandStatus_t statuses[2];
        for (int side = OURS; side <= THEIRS; side++) {
            cudaGraph_t graph;
            assert_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
            statuses[side] = take_step(&t, side, (step){WORDS, .number = 8});
            if (cudaStreamEndCapture(stream, &graph) == cudaSuccess)
                assert_cuda(cudaGraphDestroy(graph));
            cudaGetLastError();
        }
        assert_int_not_equal(statuses[OURS], CURAND_STATUS_SUCCESS);
        assert_int_equal(statuses[OURS], statuses[THEIRS]);
        assert_int_equal(take_step(&t, OURS, (step){WORDS, .number = 8}), CURAND_STATUS_SUCCESS);
        /* The failed capture leaves NVIDIA's runtime an error, which one call reports. */
        if (take_step(&t, THEIRS, (step){WORDS, .number = 8}) != CURAND_STATUS_SUCCESS)
            take_step(&t, THEIRS, (step){WORDS, .number = 8});
    }
    assert_cuda(cudaStreamSynchronize(stream));
    destroy_twins(&t);
}

TEST(nvidias_library_takes_over_in_the_same_stream) {
    set_alone(false);
    twins t;
    create_in_stream(&t, CURAND_RNG_PSEUDO_XORWOW);
    step_in_stream(&t, (step){NORMAL, 100002, 0, 1});
    step_in_stream(&t, (step){POISSON, 100001, 4, 0});
    step_in_stream(&t, (step){WORDS, .number = 100001});
    destroy_twins(&t);
    set_alone(true);
}

TEST(a_graph_is_served_beside_nvidias_library) {
    set_alone(false);
    compare_replays(CURAND_RNG_PSEUDO_XORWOW, &(step){NORMAL, 100002, 1, 2}, 1, 1001);
    compare_replays(CURAND_RNG_PSEUDO_MTGP32, &(step){NORMAL, 100002, 1, 2}, 1, 1001);
    set_alone(true);
}

/* Nobody knows how often it has been replayed. */
TEST(after_a_graph_it_refuses_rather_than_give_other_values) {
    set_alone(false);
    twins t;
    const step uniforms = {UNIFORM, .number = 1000};
    create_in_stream(&t, CURAND_RNG_PSEUDO_XORWOW);
    step_in_stream(&t, uniforms);
    for (int side = OURS; side <= THEIRS; side++)
        assert_cuda(cudaGraphExecDestroy(capture(&t, side, &uniforms, 1)));
    start_listening();
    const curandStatus_t counts = take_step(&t, OURS, (step){POISSON, 1000, 4, 0}),
                         order = take_step(&t, OURS,
                                           (step){ORDER, .number = CURAND_ORDERING_PSEUDO_SEEDED});
    assert_non_null(strstr(stop_listening(), "in a graph"));
    assert_int_equal(counts, CURAND_STATUS_INITIALIZATION_FAILED);
    assert_int_equal(order, CURAND_STATUS_INITIALIZATION_FAILED);
    step_in_stream(&t, uniforms);
    destroy_twins(&t);
    set_alone(true);
}

TEST(points_are_taken_over_after_a_graph) {
    set_alone(false);
    twins t;
    const step points = {UNIFORM, .number = 1000};
    create_in_stream(&t, CURAND_RNG_QUASI_SOBOL32);
    for (int side = OURS; side <= THEIRS; side++)
        assert_cuda(cudaGraphExecDestroy(capture(&t, side, &points, 1)));
    step_in_stream(&t, (step){POISSON, 1000, 4, 0});
    destroy_twins(&t);
    set_alone(true);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    open_libraries();
    set_alone(true);
    if (cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking) != cudaSuccess) return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_give_curands_values),
        cmocka_unit_test(a_graph_outlives_a_change_of_dimensions),
        cmocka_unit_test(nvidias_library_takes_over_in_the_same_stream),
        cmocka_unit_test(a_graph_is_served_beside_nvidias_library),
        cmocka_unit_test(after_a_graph_it_refuses_rather_than_give_other_values),
        cmocka_unit_test(points_are_taken_over_after_a_graph),
        cmocka_unit_test(seeding_is_refused_in_a_capture_as_curand_refuses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
