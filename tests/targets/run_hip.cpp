#include <hip/hip_runtime.h>

#include "tests/numbers/answers.h"
#include "tests/targets/runner.h"

static __global__ void answer(answer_job *job) {
    __shared__ sbk_mtgp32_memory memory;
    answer_column(job, blockIdx.x, &memory);
}

const char *open_device(bool) {
    static hipDeviceProp_t device;
    return hipGetDeviceProperties(&device, 0) == hipSuccess ? device.name : nullptr;
}

bool run_job(answer_job *job, size_t bytes) {
    answer_job *copy = nullptr;
    if (hipMalloc(&copy, bytes) != hipSuccess ||
        hipMemcpy(copy, job, bytes, hipMemcpyHostToDevice) != hipSuccess)
        return false;
    hipLaunchKernelGGL(answer, dim3(ANSWER_STREAMS), dim3(1), 0, nullptr, copy);
    return hipMemcpy(job, copy, bytes, hipMemcpyDeviceToHost) == hipSuccess &&
           hipFree(copy) == hipSuccess;
}
