/* Single calls in a simulator's kernel, beside cuRAND's device API. */
#include "tests/bench/gpu_calls.cuh"

namespace {

using Xorwow = curandStateXORWOW_t;
using Philox = curandStatePhilox4_32_10_t;

struct NormalF64 {
    using Sum = double;
    sbk_spare_f64 spare = SBK_NO_SPARE;
    double mean = 0, variance = 1;
    __device__ double ours(sbk_rng *rng) { return sbk_normal_with_spare_f64(rng, &spare); }
    __device__ double peer(Philox *state) { return curand_normal_double(state); }
};

struct UniformF32 {
    using Sum = float;
    double mean = 0.5, variance = 1.0 / 12;
    __device__ float ours(sbk_rng *rng) { return sbk_uniform_f32(rng); }
    __device__ float peer(Xorwow *state) { return curand_uniform(state); }
};

struct UniformF64 {
    using Sum = double;
    double mean = 0.5, variance = 1.0 / 12;
    __device__ double ours(sbk_rng *rng) { return sbk_uniform_f64(rng); }
    __device__ double peer(Xorwow *state) { return curand_uniform_double(state); }
};

/* The means of each warp spread from `least` to twice that. */
template <int least>
struct Poisson {
    using Sum = uint32_t;
    double mean, variance;
    __device__ Poisson()
        : mean(least * (1 + thread_index() * 397 % 1024 / 1024.0)), variance(mean) {}
    __device__ uint32_t ours(sbk_rng *rng) { return sbk_poisson(rng, mean); }
    __device__ uint32_t peer(Xorwow *state) { return curand_poisson(state, mean); }
};

__global__ void uniforms_of_any_generator(sbk_view bank, float *out) {
    SBK_WITH_GENERATOR(bank, generator, make_our_calls<generator, UniformF32>(bank, out));
}

/* The peer is our own kernel with a constant generator, on a twin of the bank. */
void time_any_generator(const char *name) {
    if (!bench_wants(name)) return;
    const sbk_settings settings =
        bench_settings(SBK_DEVICE_CUDA, SBK_XOSHIRO128, SBK_MODE_PORTABLE, threads);
    sbk_bank *bank = bench_ready(settings), *twin = bench_ready(settings);
    sbk_view any, named;
    bench_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &any, &bench_error));
    bench_ok(api->view(twin, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_XOSHIRO128), &named, &bench_error));
    DeviceArray<float> ours(threads), peers(threads);
    uint32_t blocks = blocks_for(threads);
    bench_times times = gpu_in_turn(
        [&] { uniforms_of_any_generator<<<blocks, block_threads>>>(any, ours.data); },
        [&] {
            our_calls<SBK_XOSHIRO128, UniformF32><<<blocks, block_threads>>>(named, peers.data);
        });
    check_moments(name, ours.data, threads, 0, 1);
    bench_check(to_host(ours.data, threads) == to_host(peers.data, threads), name, "the sums");
    bench_print(name, times);
    api->destroy(bank), api->destroy(twin);
}

template <uint32_t generator>
__global__ void our_first_words(uint64_t run_seed, uint32_t *out) {
    sbk_rng rng = sbk_init(generator, run_seed, thread_index(), 0);
    out[thread_index()] = sbk_bits_u32(&rng);
}

template <typename State>
__global__ void peer_first_words(uint64_t run_seed, uint32_t *out) {
    State state;
    curand_init(run_seed, thread_index(), 0, &state);
    out[thread_index()] = curand(&state);
}

/* The words must be cuRAND's or, for a generator that it lacks, those of the plugin's bank. */
template <uint32_t generator, typename State>
void time_init(const char *name) {
    if (!bench_wants(name)) return;
    DeviceArray<uint32_t> ours(threads), peers(threads);
    uint32_t blocks = blocks_for(threads);
    sbk_bank *bank =
        bench_ready(bench_settings(SBK_DEVICE_CUDA, generator, SBK_MODE_PORTABLE, threads));
    sbk_view view;
    bench_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(generator), &view, &bench_error));
    cuda_ok(cudaDeviceSynchronize());
    uint64_t run_seed = to_host(view.origin, 1)[0].seed;
    bench_times times = gpu_in_turn(
        [&] { our_first_words<generator><<<blocks, block_threads>>>(run_seed, ours.data); },
        [&] { peer_first_words<State><<<blocks, block_threads>>>(run_seed, peers.data); }, 7);
    if (generator == SBK_XOSHIRO128) {
        sbk_distribution bits = sbk_dist_bits(SBK_U32);
        bench_ok(api->draw(bank, &bits, peers.data, 1, nullptr, &bench_error));
    }
    bench_check(to_host(ours.data, threads) == to_host(peers.data, threads), name, "the words");
    bench_print(name, times);
    api->destroy(bank);
}

} // namespace

void bench_gpu_calls(void) {
    time_calls<SBK_XOSHIRO128, Xorwow, UniformF32>("gpu_call_xoshiro128_uniform_f32");
    time_calls<SBK_XOSHIRO128, Xorwow, NormalF32>("gpu_call_xoshiro128_normal_f32");
    time_any_generator("gpu_call_any_generator_uniform_f32");
    bench_gpu_calls_fast_math();
    time_calls<SBK_PHILOX, Philox, NormalF32>("gpu_call_philox_normal_f32");
    time_calls<SBK_PHILOX, Philox, NormalF64>("gpu_call_philox_normal_f64");
    time_calls<SBK_XORWOW, Xorwow, NormalF32>("gpu_call_xorwow_normal_f32");
    time_calls<SBK_XORWOW, Xorwow, UniformF64>("gpu_call_xorwow_uniform_f64");
    time_calls<SBK_XORWOW, Xorwow, Poisson<3>>("gpu_call_xorwow_poisson_3");
    time_calls<SBK_XORWOW, Xorwow, Poisson<200>>("gpu_call_xorwow_poisson_200");
    time_init<SBK_XORWOW, Xorwow>("gpu_call_xorwow_init");
    time_init<SBK_MRG32K3A, curandStateMRG32k3a_t>("gpu_call_mrg32k3a_init");
    time_init<SBK_XOSHIRO128, Xorwow>("gpu_call_xoshiro128_init");
}
