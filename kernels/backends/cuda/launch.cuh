/* Launching kernels. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_LAUNCH_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_LAUNCH_CUH

#include "kernels/backends/backend.h"

#include <cuda_runtime.h>

namespace seedbank {

constexpr uint32_t warp_threads = 32, block_threads = 256;

__host__ __device__ constexpr uint64_t divide_up(uint64_t a, uint64_t b) { return (a + b - 1) / b; }

__device__ __forceinline__ uint64_t thread_index() {
    return blockIdx.x * uint64_t{block_threads} + threadIdx.x;
}

__device__ __forceinline__ void let_next_kernel_start() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

__device__ __forceinline__ void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

inline bool is_hopper(sbk_device device) {
    int major = 0;
    return cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device.index) ==
               cudaSuccess &&
           major == 9;
}

struct Shape {
    uint64_t threads;
    uint32_t shared_bytes;
    /* On Hopper, lets the kernel start once the one before it has called let_next_kernel_start. */
    bool starts_early = false;
    uint32_t block = block_threads; /* fewer only for a kernel that reads blockDim */
    Shape(uint64_t threads, uint32_t shared_bytes = 0)
        : threads(threads), shared_bytes(shared_bytes) {}
};

/* Runs at least the shape's threads, in one block or more. The result is this launch's alone, where
 * cudaGetLastError would also report an earlier call's. */
template <typename... Arguments>
int launch(void (*kernel)(Arguments...), Shape shape, void *queue, Arguments... arguments) {
    uint64_t blocks = shape.threads ? divide_up(shape.threads, shape.block) : 1;
    if (blocks > INT32_MAX) return cudaErrorInvalidConfiguration;
    void *pointers[] = {&arguments...};
    cudaLaunchAttribute early = {};
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    early.val.programmaticStreamSerializationAllowed = 1;
    cudaLaunchConfig_t config = {dim3(static_cast<uint32_t>(blocks)),
                                 dim3(shape.block),
                                 shape.shared_bytes,
                                 static_cast<cudaStream_t>(queue),
                                 &early,
                                 shape.starts_early};
    return cudaLaunchKernelExC(&config, reinterpret_cast<const void *>(kernel), pointers);
}

} // namespace seedbank

#endif
