/* An OpenCL kernel, compiled from the plugin's header text, on a copy of the bank's memory. */
#include "stepper.h"

#include <CL/cl.h>
#include <stdlib.h>

enum { MOST_PLATFORMS = 16 };

static const char physics_text[] = {
#include "physics.inc"
    0};

static const char kernel_text[] =
    "__kernel void step_all(__global void *bank, __global particle *all, bath heat, float dt) {\n"
    "    step_particle(sbk_view_at(bank), all, get_global_id(0), heat, dt);\n"
    "}\n";

const uint32_t bank_devices = SBK_DEVICE_CPU;

static cl_context context;
static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem memory, particles;
static uint64_t bytes;

static void check_opencl(cl_int status) {
    if (status != CL_SUCCESS) fail("OpenCL: error %d", status);
}

static cl_device_id find_device(cl_device_type type) {
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    cl_device_id device = NULL;
    clGetPlatformIDs(MOST_PLATFORMS, platforms, &count);
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS && !device; i++)
        clGetDeviceIDs(platforms[i], type, 1, &device, NULL);
    return device;
}

static void build_kernel(cl_device_id device) {
    const char *texts[] = {NULL, physics_text, kernel_text};
    check(api->header_text(&texts[0], &last_error));
    cl_program program = clCreateProgramWithSource(context, 3, texts, NULL, NULL);
    if (clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS) {
        static char log[1 << 16];
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        fail("OpenCL: %s", log);
    }
    kernel = clCreateKernel(program, "step_all", NULL);
    clReleaseProgram(program);
}

static cl_mem pass_copy(cl_uint argument, void *data, size_t size) {
    cl_int status;
    cl_mem copy = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, data, &status);
    check_opencl(status);
    check_opencl(clSetKernelArg(kernel, argument, sizeof(cl_mem), &copy));
    return copy;
}

void open_stepper(const simulation *run) {
    bool may_use_gpu = settings_of(run->bank).device != SBK_DEVICE_CPU;
    cl_device_id gpu = may_use_gpu ? find_device(CL_DEVICE_TYPE_GPU) : NULL;
    cl_device_id device = gpu ? gpu : find_device(CL_DEVICE_TYPE_CPU);
    if (!device) fail("there is no OpenCL device; install a driver, such as PoCL");
    device_name = gpu ? "OpenCL GPU" : "OpenCL CPU";

    cl_int status;
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check_opencl(status);
    queue = clCreateCommandQueue(context, device, 0, NULL);
    build_kernel(device);
    void *bank = memory_of(run->bank, &bytes);
    memory = pass_copy(0, bank, bytes);
    particles = pass_copy(1, run->particles, run->count * sizeof(particle));
}

void advance(const simulation *run, bath heat, float dt) {
    size_t items = run->count;
    check_opencl(clSetKernelArg(kernel, 2, sizeof heat, &heat));
    check_opencl(clSetKernelArg(kernel, 3, sizeof dt, &dt));
    check_opencl(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL));
}

static void read_back(cl_mem buffer, void *data, size_t size) {
    check_opencl(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, data, 0, NULL, NULL));
}

void fetch(const simulation *run) {
    read_back(particles, run->particles, run->count * sizeof(particle));
    void *copy = host_array(bytes, 1);
    read_back(memory, copy, bytes);
    check(api->set_memory(run->bank, copy, bytes, NULL, &last_error));
    free(copy);
}

void close_stepper(void) {
    clReleaseMemObject(particles);
    clReleaseMemObject(memory);
    clReleaseKernel(kernel);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
}
