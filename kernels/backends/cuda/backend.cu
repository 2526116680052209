/* CUDA devices and their memory behind the back-end interface. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/records.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

namespace seedbank {
namespace {

sbk_status status_of(int code) {
    return code == cudaErrorMemoryAllocation ? SBK_ERROR_NO_MEMORY : SBK_ERROR_DEVICE;
}

const char *message_of(int code) { return cudaGetErrorString(static_cast<cudaError_t>(code)); }

/* Setting a device makes its context. So a thread that had none is left with none: going back to
 * device 0 would take memory there from every rank. Only the driver can do that, and by now the
 * runtime has loaded it. */
constexpr int no_context = -1;
int (*get_context)(void **);
int (*set_context)(void *);

void find_context_calls() {
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY);
    get_context = reinterpret_cast<decltype(get_context)>(dlsym(driver, "cuCtxGetCurrent"));
    set_context = reinterpret_cast<decltype(set_context)>(dlsym(driver, "cuCtxSetCurrent"));
}

int current_device(int *device) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_context_calls);
    void *context = nullptr;
    get_context(&context);
    *device = no_context;
    return context ? cudaGetDevice(device) : 0;
}

int enter(sbk_device device, int *previous) {
    int code = current_device(previous);
    return code != 0 || *previous == device.index ? code : cudaSetDevice(device.index);
}

void leave(sbk_device device, int previous) {
    if (previous == no_context) {
        set_context(nullptr);
    } else if (previous != device.index) {
        cudaSetDevice(previous);
    }
}

int allocate(uint64_t bytes, void **memory) { return cudaMalloc(memory, bytes); }

void release(void *memory) { cudaFree(memory); }

bool is_capturing(void *queue) {
    cudaStreamCaptureStatus status;
    return cudaStreamIsCapturing(static_cast<cudaStream_t>(queue), &status) == cudaSuccess &&
           status == cudaStreamCaptureStatusActive;
}

bool reaches(sbk_device device, const void *address, void *queue) {
    cudaPointerAttributes place;
    int previous = 0;
    /* If these fail the device has failed, and the launch will say so. */
    if (enter(device, &previous) != 0) return true;
    int code = cudaPointerGetAttributes(&place, address);
    /* What a graph allocates for itself does not exist until it runs. */
    bool may_be_planned =
        code == 0 && place.type == cudaMemoryTypeUnregistered && is_capturing(queue);
    leave(device, previous);
    if (code != 0 || may_be_planned) return true;
    return place.type == cudaMemoryTypeManaged ||
           (place.type == cudaMemoryTypeDevice && place.device == device.index);
}

int wait(void *queue) { return cudaStreamSynchronize(static_cast<cudaStream_t>(queue)); }

int copy(void *to, const void *from, uint64_t bytes, void *queue) {
    int code =
        cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, static_cast<cudaStream_t>(queue));
    return code != 0 ? code : wait(queue);
}

int set(void *to, uint8_t value, uint64_t bytes, void *queue) {
    int code = cudaMemsetAsync(to, value, bytes, static_cast<cudaStream_t>(queue));
    return code != 0 ? code : wait(queue);
}

__global__ void move_records(sbk_move move, bool into_bank) {
    if (thread_index() < move.job.count) sbk_move_record(&move, thread_index(), into_bank);
}

template <bool into_bank>
int move(const sbk_storage *storage, const sbk_move_job *job, void *queue) {
    return launch(move_records, job->count, queue, sbk_plan_move(storage, job), into_bank);
}

const sbk_backend cuda_backend = {
    SBK_DEVICE_CUDA,
    status_of,
    message_of,
    enter,
    leave,
    allocate,
    release,
    reaches,
    copy,
    set,
    wait,
    move<false>,
    move<true>,
    {&philox_engine, &xorwow_engine, &mrg32k3a_engine, &mtgp32_engine, &sobol_engine,
     &sobol_engine},
};

int explain(int code, char *text, size_t capacity) {
    int driver = 0;
    cudaDriverGetVersion(&driver);
    snprintf(text, capacity, "%s",
             driver == 0 ? "no NVIDIA driver is installed" : message_of(code));
    return code;
}

} // namespace
} // namespace seedbank

uint32_t sbk_count_gpus(void) {
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess ? static_cast<uint32_t>(count) : 0;
}

int sbk_open_gpu(int32_t index, const sbk_backend **backend, sbk_device *device, char *text,
                 size_t capacity) {
    int count = 0;
    int code = cudaGetDeviceCount(&count);
    if (code == 0 && index == SBK_CURRENT_DEVICE) code = seedbank::current_device(&index);
    if (index == seedbank::no_context) index = 0;
    if (code != 0) return seedbank::explain(code, text, capacity);
    if (index >= count) {
        snprintf(text, capacity, "there is no cuda:%d; the last GPU is cuda:%d", index, count - 1);
        return cudaErrorInvalidDevice;
    }

    cudaDeviceProp properties;
    code = cudaGetDeviceProperties(&properties, index);
    if (code != 0) return seedbank::explain(code, text, capacity);
    snprintf(text, capacity, "%s", properties.name);
    *device = {index, static_cast<uint32_t>(properties.multiProcessorCount)};
    *backend = &seedbank::cuda_backend;
    return 0;
}
