/* Banks beside arrays of cuRAND states: init, and a simulator's step. */
#include "tests/bench/gpu.cuh"

#include <seedbank/random.h>

#include <curand_kernel.h>

#include <type_traits>

#if BENCH_HAS_CURANDDX
#include <curanddx.hpp>
#endif

namespace {

constexpr uint64_t seed = 1234, many = 1 << 24;

/* A generator that cuRAND lacks is set beside its default, XORWOW. */
template <uint32_t generator>
using PeerState = std::conditional_t<
    generator == SBK_PHILOX, curandStatePhilox4_32_10_t,
    std::conditional_t<generator == SBK_MRG32K3A, curandStateMRG32k3a_t, curandStateXORWOW_t>>;

template <typename State>
__global__ void peer_init(State *states) {
    State state;
    curand_init(seed, thread_index(), 0, &state);
    states[thread_index()] = state;
}

template <typename State>
__global__ void count_differences(sbk_view bank, const State *states, uint32_t *differences) {
    sbk_rng rng = sbk_load(bank, bank.generator, thread_index());
    State state = states[thread_index()];
    for (int i = 0; i < 6; i++) {
        if (sbk_bits_u32(&rng) != curand(&state)) atomicAdd(differences, 1);
    }
}

template <int normals>
__device__ __forceinline__ float add_ours(float x, sbk_rng &rng) {
    for (int i = 0; i < normals; i += 4) {
        sbk_f32x4 z = sbk_normal4_f32(&rng);
        x += z.x + z.y + z.z + z.w;
    }
    return x;
}

template <int normals, typename State>
__device__ __forceinline__ float add_peers(float x, State &state) {
    for (int i = 0; i < normals; i += 4) {
        if constexpr (std::is_same_v<State, curandStatePhilox4_32_10_t>) {
            float4 z = curand_normal4(&state);
            x += z.x + z.y + z.z + z.w;
        } else {
            float2 a = curand_normal2(&state), b = curand_normal2(&state);
            x += a.x + a.y + b.x + b.y;
        }
    }
    return x;
}

template <uint32_t generator, int normals>
__global__ void our_step(sbk_view bank, float *x) {
    uint64_t i = thread_index();
    float start = x[i];
    sbk_rng rng = sbk_load(bank, generator, i);
    x[i] = add_ours<normals>(start, rng);
    sbk_store(bank, &rng);
}

template <typename State, int normals>
__global__ void peer_step(State *states, float *x) {
    uint64_t i = thread_index();
    float start = x[i];
    State state = states[i];
    x[i] = add_peers<normals>(start, state);
    states[i] = state;
}

template <int normals>
__global__ void our_keyed_step(sbk_key key, uint64_t step, float *x) {
    sbk_rng rng = sbk_keyed(key, thread_index(), step);
    x[thread_index()] = add_ours<normals>(x[thread_index()], rng);
}

/* The offset is visibly a multiple of four, which lets the compiler drop cuRAND's shuffling. */
template <int normals>
__global__ void peer_keyed_step(uint64_t key, uint64_t step, float *x) {
    curandStatePhilox4_32_10_t state;
    curand_init(key, thread_index(), step * normals, &state);
    x[thread_index()] = add_peers<normals>(x[thread_index()], state);
}

#if BENCH_HAS_CURANDDX
template <int normals>
__global__ void curanddx_keyed_step(uint64_t key, uint64_t step, float *x) {
    using Generator =
        decltype(curanddx::Generator<curanddx::philox4_32>() + curanddx::PhiloxRounds<10>() +
                 curanddx::SM<900>() + curanddx::Thread());
    Generator generator(key, thread_index(), step * (normals / 4));
    curanddx::normal<float, curanddx::box_muller> normal(0, 1);
    float sum = x[thread_index()];
    for (int i = 0; i < normals; i += 4) {
        float4 z = normal.generate4(generator);
        sum += z.x + z.y + z.z + z.w;
    }
    x[thread_index()] = sum;
}
#endif

sbk_view view_of(sbk_bank *bank) {
    sbk_view view;
    bench_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &bench_error));
    return view;
}

template <uint32_t generator>
void time_init(const char *name, uint64_t slots) {
    if (!bench_wants(name)) return;
    sbk_bank *bank =
        bench_create(bench_settings(SBK_DEVICE_CUDA, generator, SBK_MODE_CURAND, slots));
    DeviceArray<PeerState<generator>> states(slots);
    bench_times times =
        gpu_in_turn([&] { bench_ok(api->init(bank, nullptr, nullptr, nullptr, &bench_error)); },
                    [&] { peer_init<<<blocks_for(slots), block_threads>>>(states.data); }, 7);
    DeviceArray<uint32_t> differences(1);
    count_differences<<<blocks_for(slots), block_threads>>>(view_of(bank), states.data,
                                                            differences.data);
    bench_check(to_host(differences.data, 1)[0] == 0, name, "the same streams as cuRAND");
    bench_print(name, times);
    api->destroy(bank);
}

/* Each step adds independent normals, so the sums' variance counts them all. */
template <int normals, typename Ours, typename Peer>
void time_walks(const char *name, Ours ours, Peer peer) {
    DeviceArray<float> our_x(many), peer_x(many);
    uint64_t our_steps = 0, peer_steps = 0;
    bench_times times = gpu_in_turn([&] { ours(our_steps++, our_x.data); },
                                    [&] { peer(peer_steps++, peer_x.data); });
    check_moments(name, our_x.data, many, 0, double(normals) * our_steps);
    check_moments(name, peer_x.data, many, 0, double(normals) * peer_steps);
    bench_print(name, times);
}

template <uint32_t generator, int normals>
void time_step(const char *name) {
    if (!bench_wants(name)) return;
    using State = PeerState<generator>;
    sbk_bank *bank =
        bench_ready(bench_settings(SBK_DEVICE_CUDA, generator, SBK_MODE_PORTABLE, many));
    sbk_view view = view_of(bank);
    DeviceArray<State> states(many);
    peer_init<<<blocks_for(many), block_threads>>>(states.data);
    time_walks<normals>(
        name,
        [&](uint64_t, float *x) {
            our_step<generator, normals><<<blocks_for(many), block_threads>>>(view, x);
        },
        [&](uint64_t, float *x) {
            peer_step<State, normals><<<blocks_for(many), block_threads>>>(states.data, x);
        });
    api->destroy(bank);
}

template <int normals>
void time_keyed_step(const char *name, void (*peer)(uint64_t, uint64_t, float *)) {
    if (!bench_wants(name)) return;
    sbk_settings settings = bench_settings(SBK_DEVICE_CUDA, SBK_PHILOX, SBK_MODE_PORTABLE, 0);
    sbk_key key;
    bench_ok(api->derive_key(&settings, "step", &key, &bench_error));
    time_walks<normals>(
        name,
        [&](uint64_t step, float *x) {
            our_keyed_step<normals><<<blocks_for(many), block_threads>>>(key, step, x);
        },
        [&](uint64_t step, float *x) { peer<<<blocks_for(many), block_threads>>>(seed, step, x); });
}

} // namespace

void bench_gpu_states(void) {
    time_init<SBK_XORWOW>("gpu_init_xorwow_16m", many);
    time_init<SBK_XORWOW>("gpu_init_xorwow_1m", 1 << 20);
    time_init<SBK_MRG32K3A>("gpu_init_mrg32k3a_16m", many);
    time_init<SBK_PHILOX>("gpu_init_philox_16m", many);
    time_step<SBK_XORWOW, 4>("gpu_step_xorwow_4");
    time_step<SBK_MRG32K3A, 4>("gpu_step_mrg32k3a_4");
    time_step<SBK_XOSHIRO128, 4>("gpu_step_xoshiro128_4");
    time_step<SBK_PHILOX, 4>("gpu_step_philox_4");
    time_step<SBK_PHILOX, 64>("gpu_step_philox_64");
    time_keyed_step<4>("gpu_step_keyed_4", peer_keyed_step<4>);
    time_keyed_step<64>("gpu_step_keyed_64", peer_keyed_step<64>);
#if BENCH_HAS_CURANDDX
    time_keyed_step<4>("gpu_step_keyed_4_curanddx", curanddx_keyed_step<4>);
    time_keyed_step<64>("gpu_step_keyed_64_curanddx", curanddx_keyed_step<64>);
#endif
}
