#include "common/device.h"

#include <stdlib.h>
#include <string.h>

#if WITH_CUDA
#include <cuda_runtime_api.h>

static void check_cuda(cudaError_t status) {
    if (status != cudaSuccess) fail("CUDA: %s", cudaGetErrorString(status));
}

void check_launch(void) { check_cuda(cudaGetLastError()); }
#endif

bool gpu_is_chosen;
const char *device_name = "CPU";

sbk_bank *create_bank(const sbk_settings *settings, const sbk_stream_ids *ids, uint32_t devices) {
    sbk_bank_options options = sbk_default_bank_options(devices);
    options.ids = ids;
    sbk_bank *bank = NULL;
    check(api->create(settings, &options, &bank, &last_error));
#if WITH_CUDA
    sbk_bank_info info = info_of(bank);
    gpu_is_chosen = info.device == SBK_DEVICE_CUDA;
    if (ON_GPU) {
        check_cuda(cudaSetDevice(info.device_index));
        device_name = "GPU";
    }
#endif
    return bank;
}

void require_rng_generator(const sbk_settings *settings) {
    if (!(SBK_ONLY(settings->generator) & SBK_ALL_RNG_GENERATORS))
        fail("this example needs an sbk_rng; set generator = philox, xoshiro128 or mrg32k3a");
}

sbk_bank_info info_of(sbk_bank *bank) {
    sbk_bank_info info = sbk_default_bank_info();
    check(api->describe(bank, &info, NULL, NULL, &last_error));
    return info;
}

sbk_settings settings_of(sbk_bank *bank) {
    sbk_settings settings = sbk_default_settings();
    check(api->describe(bank, NULL, &settings, NULL, &last_error));
    return settings;
}

sbk_view view_of(sbk_bank *bank) {
    sbk_view view;
    check(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &last_error));
    return view;
}

void *memory_of(sbk_bank *bank, uint64_t *bytes) {
    void *memory = NULL;
    check(api->get_memory(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &memory, bytes,
                          &last_error));
    return memory;
}

void *device_array(uint64_t count, size_t element_bytes) {
#if WITH_CUDA
    if (ON_GPU) {
        void *array = NULL;
        size_t bytes = (count ? count : 1) * element_bytes;
        check_cuda(cudaMalloc(&array, bytes));
        check_cuda(cudaMemset(array, 0, bytes));
        return array;
    }
#endif
    return host_array(count, element_bytes);
}

void device_free(void *array) {
#if WITH_CUDA
    if (ON_GPU) {
        check_cuda(cudaFree(array));
        return;
    }
#endif
    free(array);
}

void device_copy(void *to, const void *from, uint64_t bytes) {
#if WITH_CUDA
    if (ON_GPU) {
        check_cuda(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
        return;
    }
#endif
    memcpy(to, from, bytes);
}
