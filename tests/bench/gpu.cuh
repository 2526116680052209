/* Device memory and event timing for the GPU cases. */
#ifndef SEEDBANK_TESTS_BENCH_GPU_CUH
#define SEEDBANK_TESTS_BENCH_GPU_CUH

#include "tests/bench/bench.h"

#include <cmath>
#include <vector>

constexpr uint32_t block_threads = 256;

inline void cuda_ok(cudaError_t code) {
    bench_check(code == cudaSuccess, "CUDA", cudaGetErrorString(code));
}

inline uint32_t blocks_for(uint64_t threads) {
    return (threads + block_threads - 1) / block_threads;
}

__device__ inline uint64_t thread_index() {
    return blockIdx.x * uint64_t{block_threads} + threadIdx.x;
}

/* Zeroed at first. */
template <typename T>
struct DeviceArray {
    T *data;
    explicit DeviceArray(uint64_t count) {
        cuda_ok(cudaMalloc(&data, count * sizeof(T)));
        cuda_ok(cudaMemset(data, 0, count * sizeof(T)));
    }
    DeviceArray(const DeviceArray &) = delete;
    ~DeviceArray() { cudaFree(data); }
};

template <typename T>
std::vector<T> to_host(const T *data, uint64_t count) {
    std::vector<T> host(count);
    cuda_ok(cudaMemcpy(host.data(), data, count * sizeof(T), cudaMemcpyDeviceToHost));
    return host;
}

/* The device is idle at the first event, so the time includes the call's own work on the host. */
template <typename Work>
double gpu_ms(Work work) {
    static cudaEvent_t start, stop;
    if (!start) cuda_ok(cudaEventCreate(&start)), cuda_ok(cudaEventCreate(&stop));
    cuda_ok(cudaDeviceSynchronize());
    cuda_ok(cudaEventRecord(start));
    work();
    cuda_ok(cudaEventRecord(stop));
    cuda_ok(cudaEventSynchronize(stop));
    cuda_ok(cudaGetLastError());
    float ms = 0;
    cuda_ok(cudaEventElapsedTime(&ms, start, stop));
    return ms;
}

/* Each contender returns its own time. */
template <typename Ours, typename Peer>
bench_times in_turn(Ours ours, Peer peer, int rounds) {
    struct Both {
        Ours &ours;
        Peer &peer;
    } both{ours, peer};
    return bench_in_turn([](void *p) { return static_cast<Both *>(p)->ours(); },
                         [](void *p) { return static_cast<Both *>(p)->peer(); }, &both, rounds);
}

template <typename Ours, typename Peer>
bench_times gpu_in_turn(Ours ours, Peer peer, int rounds = 21) {
    return in_turn([&] { return gpu_ms(ours); }, [&] { return gpu_ms(peer); }, rounds);
}

template <typename Work>
double gpu_median_ms(Work work, int rounds = 11) {
    return in_turn([&] { return gpu_ms(work); }, [] { return 0.0; }, rounds).ours_ms;
}

template <typename T>
__global__ void add_moments(const T *values, uint64_t count, double *sums) {
    double sum = 0, squares = 0;
    for (uint64_t i = thread_index(); i < count; i += gridDim.x * block_threads) {
        sum += values[i], squares += double(values[i]) * values[i];
    }
    atomicAdd(&sums[0], sum), atomicAdd(&sums[1], squares);
}

/* Within six standard errors, for distributions with tails no heavier than these cases have. */
template <typename T>
void check_moments(const char *name, const T *values, uint64_t count, double mean,
                   double variance) {
    DeviceArray<double> on_device(2);
    add_moments<<<256, block_threads>>>(values, count, on_device.data);
    std::vector<double> sums = to_host(on_device.data, 2);
    double found_mean = sums[0] / count, found_variance = sums[1] / count - found_mean * found_mean;
    bench_check(std::abs(found_mean - mean) < 6 * std::sqrt(variance / count), name, "the mean");
    bench_check(std::abs(found_variance / variance - 1) < 6 * std::sqrt(2.5 / count), name,
                "the variance");
}

#endif
