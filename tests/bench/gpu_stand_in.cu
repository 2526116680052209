/* The stand-in for libcurand beside the library, and the one-line init beside its kernel. */
#include "tests/bench/gpu.cuh"

#include <seedbank_curand.hpp>

#include <curand.h>
#include <curand_kernel.h>
#include <dlfcn.h>

#include <cstdio>
#include <string>

namespace {

constexpr uint64_t most_values = 1 << 28;

void curand_ok(curandStatus_t status) {
    bench_check(status == CURAND_STATUS_SUCCESS, "cuRAND", "a call");
}

/* A generator of either library, with no order set. */
struct Generator {
#define FUNCTION(name)                                                                             \
    decltype(&name) name##_ =                                                                      \
        library ? reinterpret_cast<decltype(&name)>(dlsym(library, #name)) : name
    void *library;
    FUNCTION(curandCreateGenerator);
    FUNCTION(curandDestroyGenerator);
    FUNCTION(curandGenerateUniform);
    FUNCTION(curandGenerateNormal);
    curandGenerator_t handle;

    Generator(void *library, curandRngType_t type) : library(library) {
        curand_ok(curandCreateGenerator_(&handle, type));
    }
    Generator(const Generator &) = delete;
    ~Generator() { curandDestroyGenerator_(handle); }

    void fill(bool is_normal, float *out, uint64_t count) const {
        curand_ok(is_normal ? curandGenerateNormal_(handle, out, count, 0, 1)
                            : curandGenerateUniform_(handle, out, count));
    }
};

__global__ void count_differences(const uint32_t *a, const uint32_t *b, uint32_t *differences) {
    if (a[thread_index()] != b[thread_index()]) atomicAdd(differences, 1);
}

void check_same(const char *name, const void *ours, const void *peers, uint64_t words) {
    DeviceArray<uint32_t> differences(1);
    count_differences<<<blocks_for(words), block_threads>>>(static_cast<const uint32_t *>(ours),
                                                            static_cast<const uint32_t *>(peers),
                                                            differences.data);
    bench_check(to_host(differences.data, 1)[0] == 0, name, "the same bits as cuRAND");
}

struct Fills {
    void *stand_in = dlopen("libseedbank_curand.so", RTLD_NOW);
    DeviceArray<float> ours{most_values}, peers{most_values};

    bench_times time(curandRngType_t type, bool is_normal, uint64_t count) {
        bench_check(stand_in, "the stand-in", "dlopen");
        const Generator our(stand_in, type), peer(nullptr, type);
        bench_times times = gpu_in_turn([&] { our.fill(is_normal, ours.data, count); },
                                        [&] { peer.fill(is_normal, peers.data, count); },
                                        count < 1 << 24 ? 101 : 11);
        check_same("the stand-in", ours.data, peers.data, count);
        return times;
    }

    /* Over float uniforms and normals, at every other power of two. */
    bench_times worst() {
        const std::pair<const char *, curandRngType_t> types[] = {
            {"XORWOW", CURAND_RNG_PSEUDO_XORWOW},        {"MRG32k3a", CURAND_RNG_PSEUDO_MRG32K3A},
            {"Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10}, {"MTGP32", CURAND_RNG_PSEUDO_MTGP32},
            {"Sobol32", CURAND_RNG_QUASI_SOBOL32},       {"Sobol64", CURAND_RNG_QUASI_SOBOL64}};
        bench_times worst = {0, 1};
        for (const auto &[name, type] : types) {
            for (bool is_normal : {false, true}) {
                std::string row;
                for (uint64_t count = 1 << 10; count <= most_values; count *= 4) {
                    const bench_times times = time(type, is_normal, count);
                    if (times.ours_ms / times.peer_ms > worst.ours_ms / worst.peer_ms)
                        worst = times;
                    char cell[64];
                    snprintf(cell, sizeof cell, " %.2f (%.1f us)", times.peer_ms / times.ours_ms,
                             1e3 * times.ours_ms);
                    row += cell;
                }
                bench_report("stand-in, %s %s:%s", name, is_normal ? "normal" : "uniform",
                             row.c_str());
            }
        }
        return worst;
    }
};

template <typename State>
__global__ void peer_init(State *states) {
    curand_init(1234, thread_index(), 0, &states[thread_index()]);
}

template <typename State>
void time_states(const char *name) {
    if (!bench_wants(name)) return;
    constexpr uint64_t count = 1 << 24;
    DeviceArray<State> ours(count), peers(count);
    bench_times times =
        gpu_in_turn([&] { sbk::init_curand_states(ours.data, count, 1234); },
                    [&] { peer_init<<<blocks_for(count), block_threads>>>(peers.data); }, 7);
    check_same(name, ours.data, peers.data, count * sizeof(State) / sizeof(uint32_t));
    bench_print(name, times);
}

} // namespace

void bench_gpu_stand_in(void) {
    /* So that NVIDIA's library is never timed in our name. */
    setenv("SEEDBANK_CURAND_ALONE", "1", 1);
    if (const char *name = "standin_xorwow_normal_f32"; bench_wants(name))
        bench_print(name, Fills().time(CURAND_RNG_PSEUDO_DEFAULT, true, most_values));
    if (const char *name = "standin_worst"; bench_wants(name)) bench_print(name, Fills().worst());
    time_states<curandStateXORWOW_t>("standin_states_xorwow_16m");
    time_states<curandStateMRG32k3a_t>("standin_states_mrg32k3a_16m");
    time_states<curandStatePhilox4_32_10_t>("standin_states_philox_16m");
}
