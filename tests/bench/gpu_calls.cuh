/* Times a kernel whose threads each load a state, make single calls, and store it. */
#ifndef SEEDBANK_TESTS_BENCH_GPU_CALLS_CUH
#define SEEDBANK_TESTS_BENCH_GPU_CALLS_CUH

#include "tests/bench/gpu.cuh"

#include <seedbank/random.h>

#include <curand_kernel.h>

/* Each file that includes this keeps kernels of its own, since their flags differ. */
namespace {

constexpr uint64_t seed = 1234, threads = 1 << 22;
constexpr int calls = 128;

/* A kind of call has both contenders, and the mean and variance of a thread's values. */
struct NormalF32 {
    using Sum = float;
    sbk_spare_f32 spare = SBK_NO_SPARE;
    double mean = 0, variance = 1;
    __device__ float ours(sbk_rng *rng) { return sbk_normal_with_spare_f32(rng, &spare); }
    template <typename State>
    __device__ float peer(State *state) {
        return curand_normal(state);
    }
};

template <typename Call>
__device__ float standardised(const Call &call, typename Call::Sum sum) {
    return (float(sum) - float(calls * call.mean)) * rsqrtf(float(calls * call.variance));
}

template <uint32_t generator, typename Call>
__device__ __forceinline__ void make_our_calls(sbk_view bank, float *out) {
    Call call;
    typename Call::Sum sum = 0;
    sbk_rng rng = sbk_load(bank, generator, thread_index());
    for (int i = 0; i < calls; i++) sum += call.ours(&rng);
    sbk_store(bank, &rng);
    out[thread_index()] = standardised(call, sum);
}

template <uint32_t generator, typename Call>
__global__ void our_calls(sbk_view bank, float *out) {
    make_our_calls<generator, Call>(bank, out);
}

template <typename State, typename Call>
__global__ void peer_calls(State *states, float *out) {
    Call call;
    typename Call::Sum sum = 0;
    State state = states[thread_index()];
    for (int i = 0; i < calls; i++) sum += call.peer(&state);
    states[thread_index()] = state;
    out[thread_index()] = standardised(call, sum);
}

template <typename State>
__global__ void start_peer(State *states) {
    State state;
    curand_init(seed, thread_index(), 0, &state);
    states[thread_index()] = state;
}

/* The peer's moments are checked on fewer threads, since curand_poisson only approximates. */
template <uint32_t generator, typename State, typename Call>
void time_calls(const char *name) {
    if (!bench_wants(name)) return;
    sbk_bank *bank =
        bench_ready(bench_settings(SBK_DEVICE_CUDA, generator, SBK_MODE_PORTABLE, threads));
    sbk_view view;
    bench_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(generator), &view, &bench_error));
    DeviceArray<State> states(threads);
    DeviceArray<float> ours(threads), peers(threads);
    uint32_t blocks = blocks_for(threads);
    start_peer<<<blocks, block_threads>>>(states.data);
    bench_times times = gpu_in_turn(
        [&] { our_calls<generator, Call><<<blocks, block_threads>>>(view, ours.data); },
        [&] { peer_calls<State, Call><<<blocks, block_threads>>>(states.data, peers.data); });
    check_moments(name, ours.data, threads, 0, 1);
    check_moments(name, peers.data, 1024, 0, 1);
    bench_print(name, times);
    api->destroy(bank);
}

} // namespace

#endif
