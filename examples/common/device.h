/* Banks and arrays on the device that the settings choose: the CPU, or one GPU. */
#ifndef EXAMPLES_DEVICE_H
#define EXAMPLES_DEVICE_H

#include "common/example.h"

#ifdef __cplusplus
extern "C" {
#endif

#define NATIVE_DEVICES (SBK_DEVICE_CPU | (WITH_CUDA ? SBK_DEVICE_CUDA : 0))

extern bool gpu_is_chosen;
extern const char *device_name;

/* A constant without CUDA, so that calls to the kernels drop out of the build. */
#define ON_GPU (WITH_CUDA && gpu_is_chosen)

/* Creates a bank on one of `devices`, and makes that the program's. NULL takes the ids from the
 * settings. */
sbk_bank *create_bank(const sbk_settings *settings, const sbk_stream_ids *ids, uint32_t devices);

/* Fails for MTGP32 and Sobol. */
void require_rng_generator(const sbk_settings *settings);

sbk_bank_info info_of(sbk_bank *bank);

/* After a restore with seed = random, these hold the checkpoint's seed. */
sbk_settings settings_of(sbk_bank *bank);

/* For kernels that take the generator from the view. */
sbk_view view_of(sbk_bank *bank);
void *memory_of(sbk_bank *bank, uint64_t *bytes);

/* Zeroed memory, for device_free(). */
void *device_array(uint64_t count, size_t element_bytes);
void device_free(void *array);

/* Copies to or from the device, once the kernels before it have finished. */
void device_copy(void *to, const void *from, uint64_t bytes);

/* Fails if the last kernel could not start. */
void check_launch(void);

#ifdef __cplusplus
}
#endif

#ifdef __CUDACC__
inline __device__ uint64_t thread_index() {
    return blockIdx.x * (uint64_t)blockDim.x + threadIdx.x;
}

/* CUDA refuses an empty grid. */
inline unsigned blocks_for(uint64_t threads, unsigned block) {
    return threads ? (unsigned)((threads + block - 1) / block) : 1;
}
#endif

#endif
