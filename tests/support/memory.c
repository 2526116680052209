/* Tests use the shared CUDA runtime, as a simulator might, beside the plugin's private one. */
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

#if SEEDBANK_HAS_CUDA
#include <cuda_runtime_api.h>
#define CUDA_CALL(call) assert_int_equal(call, cudaSuccess)
#else
#define CUDA_CALL(call) fail_msg("%s", "built without CUDA")
#endif

void *host_alloc(size_t bytes) {
    void *memory = calloc(1, bytes + 1);
    if (!memory) abort();
    return memory;
}

void *device_alloc(uint32_t device, size_t bytes) {
    if (device == SBK_DEVICE_CPU) return host_alloc(bytes);
    void *memory = NULL;
    CUDA_CALL(cudaMalloc(&memory, bytes ? bytes : 1));
    return memory;
}

void device_free(uint32_t device, void *memory) {
    if (device == SBK_DEVICE_CPU) {
        free(memory);
    } else {
        CUDA_CALL(cudaDeviceSynchronize());
        CUDA_CALL(cudaFree(memory));
    }
}

void device_copy(uint32_t device, void *to, const void *from, size_t bytes) {
    if (device == SBK_DEVICE_CPU) {
        memcpy(to, from, bytes);
    } else {
        CUDA_CALL(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
        CUDA_CALL(cudaStreamSynchronize(NULL));
    }
}

void *device_clone(uint32_t device, const void *host, size_t bytes) {
    void *memory = device_alloc(device, bytes);
    device_copy(device, memory, host, bytes);
    return memory;
}

size_t device_free_bytes(void) {
    size_t free_and_total[2] = {0, 0};
    CUDA_CALL(cudaMemGetInfo(&free_and_total[0], &free_and_total[1]));
    return free_and_total[0];
}
