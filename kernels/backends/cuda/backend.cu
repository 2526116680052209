/* CUDA devices and their memory behind the back-end interface. */
#include "kernels/backends/cuda/context.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/id_search.cuh"
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/cuda/order.cuh"
#include "kernels/backends/records.h"
#include "kernels/backends/seek.h"

#include <stdio.h>

namespace seedbank {

/* Some virtual GPUs have none. */
static bool has_memory_pools() {
    int index = 0, has = 0;
    cudaGetDevice(&index);
    cudaDeviceGetAttribute(&has, cudaDevAttrMemoryPoolsSupported, index);
    return has != 0;
}

int borrow(uint64_t bytes, void **memory, void *queue) {
    if (!has_memory_pools()) return cudaMalloc(memory, bytes);
    return cudaMallocAsync(memory, bytes, static_cast<cudaStream_t>(queue));
}

int give_back_later(void *memory, void *queue) {
    return has_memory_pools() ? cudaFreeAsync(memory, static_cast<cudaStream_t>(queue))
                              : cudaFree(memory);
}

namespace {

sbk_status status_of(int code) {
    return code == cudaErrorMemoryAllocation ? SBK_ERROR_NO_MEMORY : SBK_ERROR_DEVICE;
}

const char *message_of(int code) {
    if (code != cudaErrorInitializationError)
        return cudaGetErrorString(static_cast<cudaError_t>(code));
    return "initialization error: CUDA does not work in a process that was forked after its parent "
           "used CUDA; start workers with spawn or exec, fork before any use of CUDA, or set "
           "device = cpu";
}

bool is_capturing(void *queue) {
    cudaStreamCaptureStatus status;
    return cudaStreamIsCapturing(static_cast<cudaStream_t>(queue), &status) == cudaSuccess &&
           status == cudaStreamCaptureStatusActive;
}

bool reaches(sbk_device device, const void *address, void *queue) {
    cudaPointerAttributes place;
    void *previous = nullptr;
    /* If these fail the device has failed, and the launch will say so. */
    if (enter(device, &previous) != 0) return true;
    int code = cudaPointerGetAttributes(&place, address);
    /* What a graph allocates for itself does not exist until it runs. */
    bool may_be_planned =
        code == 0 && place.type == cudaMemoryTypeUnregistered && is_capturing(queue);
    leave(previous);
    if (code != 0 || may_be_planned) return true;
    return place.type == cudaMemoryTypeManaged ||
           (place.type == cudaMemoryTypeHost && place.devicePointer == address) ||
           (place.type == cudaMemoryTypeDevice && place.device == device.index);
}

bool is_on_host(sbk_device device, const void *address) {
    cudaPointerAttributes place;
    void *previous = nullptr;
    if (enter(device, &previous) != 0) return false;
    int code = cudaPointerGetAttributes(&place, address);
    leave(previous);
    return code == 0 &&
           (place.type == cudaMemoryTypeUnregistered || place.type == cudaMemoryTypeHost);
}

int allocate(uint64_t bytes, void **memory) { return cudaMalloc(memory, bytes); }

/* cudaFree waits for every stream, and unlike cudaDeviceSynchronize it can spare captures. */
void release(void *memory) {
    const SparingCaptures sparing;
    cudaFree(memory);
}

int wait_for_device() { return cudaDeviceSynchronize(); }

int wait(void *queue) { return cudaStreamSynchronize(static_cast<cudaStream_t>(queue)); }

/* The wait is when the pool returns its memory to the device. */
int give_back(void *memory, void *queue) {
    int code = give_back_later(memory, queue);
    return code != 0 ? code : wait(queue);
}

int copy_later(void *to, const void *from, uint64_t bytes, void *queue) {
    return cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, static_cast<cudaStream_t>(queue));
}

int copy(void *to, const void *from, uint64_t bytes, void *queue) {
    int code = copy_later(to, from, bytes, queue);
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

__global__ void move_fill(sbk_view view, sbk_control *control, sbk_fill_position to) {
    if (threadIdx.x == 0) sbk_seek_fill(view, control, to);
}

int seek_fill(const sbk_storage *storage, sbk_fill_position to, void *queue) {
    return launch(move_fill, 1, queue, storage->view, storage->control, to);
}

const sbk_engine *engine_of(uint32_t generator) {
#define SBK_ENGINE_CASE(constant, number, name, ...)                                               \
    if (generator == constant) return &name##_engine;
    SBK_GENERATOR_ROWS(SBK_ENGINE_CASE)
    return nullptr;
}

const sbk_backend cuda_backend = {
    SBK_DEVICE_CUDA,
    status_of,
    message_of,
    reaches,
    is_on_host,
    enter,
    leave,
    allocate,
    release,
    borrow,
    give_back,
    copy,
    set,
    wait,
    seek_fill,
    copy_later,
    move<false>,
    move<true>,
    engine_of,
    &slot_engine,
    &long_selection_engine,
    shuffle,
    nullptr,
    find_id,
    write_keyed,
    scale_normals,
    put_running_sums,
    is_capturing,
    wait_for_device,
    &ordering,
};

bool means_no_code(int code) {
    return code == cudaErrorNoKernelImageForDevice || code == cudaErrorInvalidDeviceFunction ||
           code == cudaErrorUnsupportedPtxVersion || code == cudaErrorJitCompilerNotFound ||
           code == cudaErrorJitCompilationDisabled;
}

/* After a fork the runtime still gives its parent's count, and only the driver knows better. */
int find_gpus(int *count, int *current) {
    int code = cudaGetDeviceCount(count);
    return code != 0 ? code : current_device(current);
}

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
    int count = 0, current = 0;
    return seedbank::find_gpus(&count, &current) == 0 ? static_cast<uint32_t>(count) : 0;
}

int sbk_open_gpu(int32_t index, const sbk_backend **backend, sbk_device *device, char *text,
                 size_t capacity) {
    int count = 0, current = 0;
    int code = seedbank::find_gpus(&count, &current);
    if (code != 0) return seedbank::explain(code, text, capacity);
    if (index == SBK_CURRENT_DEVICE) index = current;
    if (index >= count) {
        snprintf(text, capacity, "there is no cuda:%d; the last GPU is cuda:%d", index, count - 1);
        return cudaErrorInvalidDevice;
    }

    int processors = 0;
    code = cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, index);
    if (code != 0) return seedbank::explain(code, text, capacity);
    *device = {index, static_cast<uint32_t>(processors), nullptr};
    *backend = &seedbank::cuda_backend;
    return 0;
}

void sbk_name_first_gpu(char *text, size_t capacity) {
    int count = 0, current = 0;
    cudaDeviceProp properties;
    int code = seedbank::find_gpus(&count, &current);
    if (code == 0) code = cudaGetDeviceProperties(&properties, 0);
    if (code == 0) {
        snprintf(text, capacity, "%s", properties.name);
    } else {
        seedbank::explain(code, text, capacity);
    }
}

/* Every kernel is built for the same GPUs, so one stands for all. Loading a kernel waits for the
 * whole device, so it loads those that save, restore, gather and scatter launch. */
int sbk_load_gpu_code(sbk_device device, char *text, size_t capacity) {
    void *previous = nullptr;
    int code = seedbank::enter(device, &previous);
    if (code == 0) {
        cudaFuncAttributes attributes;
        code = cudaFuncGetAttributes(&attributes, seedbank::move_records);
        if (code == 0) code = seedbank::load_id_search();
        seedbank::leave(previous);
    }
    if (!seedbank::means_no_code(code)) return 0;
    int major = 0, minor = 0;
    cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device.index);
    cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device.index);
    snprintf(text, capacity,
             "this plugin has no code that cuda:%d can run (%s); build it with "
             "CMAKE_CUDA_ARCHITECTURES=%d%d",
             device.index, seedbank::message_of(code), major, minor);
    return code;
}
