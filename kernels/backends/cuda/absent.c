/* Takes the CUDA back end's place in a build without a toolkit. */
#include "kernels/backends/backend.h"

#include <stdio.h>

int sbk_open_gpu(int32_t index, const sbk_backend **backend, sbk_device *device, char *text,
                 size_t capacity) {
    (void)index, (void)backend, (void)device;
    snprintf(text, capacity, "this plugin was built without CUDA");
    return -1;
}

int sbk_load_gpu_code(sbk_device device, char *text, size_t capacity) {
    return sbk_open_gpu(device.index, NULL, NULL, text, capacity);
}

void sbk_name_first_gpu(char *text, size_t capacity) {
    sbk_open_gpu(0, NULL, NULL, text, capacity);
}

uint32_t sbk_count_gpus(void) { return 0; }
