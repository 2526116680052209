/* Launching kernels. */
#ifndef SEEDBANK_KERNELS_CUDA_LAUNCH_CUH
#define SEEDBANK_KERNELS_CUDA_LAUNCH_CUH

#include "kernels/backend.h"

#include <cuda_runtime.h>

namespace seedbank {

constexpr uint32_t block_threads = 256;

__host__ __device__ constexpr uint64_t divide_up(uint64_t a, uint64_t b) { return (a + b - 1) / b; }

__device__ __forceinline__ uint64_t thread_index() {
    return blockIdx.x * uint64_t{block_threads} + threadIdx.x;
}

struct Shape {
    uint64_t threads;
    uint32_t shared_bytes;
    Shape(uint64_t threads, uint32_t shared_bytes = 0)
        : threads(threads), shared_bytes(shared_bytes) {}
};

/* Runs at least the shape's threads, in one block or more. The result is this launch's alone, where
 * cudaGetLastError would also report an earlier call's. */
template <typename... Arguments>
int launch(void (*kernel)(Arguments...), Shape shape, void *queue, Arguments... arguments) {
    uint64_t blocks = shape.threads ? divide_up(shape.threads, block_threads) : 1;
    if (blocks > INT32_MAX) return cudaErrorInvalidConfiguration;
    void *pointers[] = {&arguments...};
    return cudaLaunchKernel(reinterpret_cast<const void *>(kernel),
                            dim3(static_cast<uint32_t>(blocks)), dim3(block_threads), pointers,
                            shape.shared_bytes, static_cast<cudaStream_t>(queue));
}

} // namespace seedbank

#endif
