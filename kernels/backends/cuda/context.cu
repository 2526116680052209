#include "kernels/backends/cuda/context.cuh"

#include <cuda.h>
#include <cuda_runtime.h>
#include <dlfcn.h>
#include <pthread.h>

namespace seedbank {
namespace {

/* The runtime can only go back to a device's primary context. That would replace a context that the
 * caller made, and would make one on device 0, taking memory there, for a thread that had none. */
decltype(&cuCtxGetCurrent) get_context;
decltype(&cuCtxSetCurrent) set_context;
decltype(&cuCtxGetId) get_context_id;
decltype(&cuPointerGetAttribute) get_pointer_attribute;

void find_driver_calls() {
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY);
    get_context = reinterpret_cast<decltype(get_context)>(dlsym(driver, "cuCtxGetCurrent"));
    set_context = reinterpret_cast<decltype(set_context)>(dlsym(driver, "cuCtxSetCurrent"));
    get_context_id = reinterpret_cast<decltype(get_context_id)>(dlsym(driver, "cuCtxGetId"));
    get_pointer_attribute =
        reinterpret_cast<decltype(get_pointer_attribute)>(dlsym(driver, "cuPointerGetAttribute"));
}

/* The driver's codes for these calls are the runtime's too. */
int find_current(CUcontext *context, int *index) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_driver_calls);
    *index = 0;
    int code = get_context(context);
    return code == 0 && *context ? static_cast<int>(cudaGetDevice(index)) : code;
}

/* Asked each time and never kept, since the caller may destroy a context before a bank. */
CUcontext owner_of(const void *memory) {
    CUcontext owner = nullptr;
    if (memory) {
        get_pointer_attribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT,
                              reinterpret_cast<CUdeviceptr>(memory));
    }
    return owner;
}

} // namespace

int current_device(int *index) {
    CUcontext context = nullptr;
    return find_current(&context, index);
}

int enter(sbk_device device, void **previous) {
    CUcontext context = nullptr;
    int index = 0;
    int code = find_current(&context, &index);
    *previous = context;
    if (code != 0 || (context && index == device.index)) return code;

    /* Pinned and managed memory may have come from another GPU's context. */
    CUcontext owner = owner_of(device.memory);
    if (owner && set_context(owner) == 0 && cudaGetDevice(&index) == 0 && index == device.index)
        return 0;
    code = cudaSetDevice(device.index);
    if (code != 0) leave(context);
    return code;
}

void leave(void *previous) {
    if (current_context() != previous) set_context(static_cast<CUcontext>(previous));
}

void *current_context() {
    CUcontext context = nullptr;
    get_context(&context);
    return context;
}

int describe_current_context(Context *context) {
    context->handle = current_context();
    return get_context_id(nullptr, &context->id);
}

bool return_to(Context context, const void *memory) {
    if (current_context() != context.handle && owner_of(memory) != context.handle) return false;
    leave(context.handle);
    Context found = {};
    return describe_current_context(&found) == 0 && found.id == context.id;
}

} // namespace seedbank
