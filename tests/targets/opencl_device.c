#include "tests/targets/opencl_device.h"

#include "tests/support/support.h"

#include <CL/cl.h>

enum { MOST_PLATFORMS = 16 };

char opencl_log[1 << 16];

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_kernel kernel;

const char *open_opencl(bool wants_gpu) {
    static char name[256];
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    clGetPlatformIDs(MOST_PLATFORMS, platforms, &count);
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS && !device; i++) {
        clGetDeviceIDs(platforms[i], wants_gpu ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU, 1,
                       &device, NULL);
    }
    if (!device) return NULL;
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueue(context, device, 0, NULL);
    assert_non_null(queue);
    clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL);
    return name;
}

bool build_opencl(const char *source, const char *flags) {
    if (kernel) clReleaseKernel(kernel);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_int status = clBuildProgram(program, 1, &device, flags, NULL, NULL);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof opencl_log, opencl_log,
                          NULL);
    kernel = status == CL_SUCCESS ? clCreateKernel(program, "run", NULL) : NULL;
    clReleaseProgram(program);
    return kernel != NULL;
}

void run_opencl(void *data, size_t bytes, size_t work_items) {
    cl_mem copy = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, data, NULL);
    assert_false(clSetKernelArg(kernel, 0, sizeof(cl_mem), &copy));
    assert_false(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &work_items, NULL, 0, NULL, NULL));
    assert_false(clEnqueueReadBuffer(queue, copy, CL_TRUE, 0, bytes, data, 0, NULL, NULL));
    clReleaseMemObject(copy);
}
