/* One OpenCL device, with one kernel at a time that takes one buffer. */
#ifndef SEEDBANK_TESTS_TARGETS_OPENCL_DEVICE_H
#define SEEDBANK_TESTS_TARGETS_OPENCL_DEVICE_H

#include <stdbool.h>
#include <stddef.h>

/* Returns its name, or NULL if there is none. */
const char *open_opencl(bool wants_gpu);

/* Builds the kernel `run`. If that fails, opencl_log says why. */
bool build_opencl(const char *source, const char *flags);
extern char opencl_log[1 << 16];

void run_opencl(void *data, size_t bytes, size_t work_items);

#endif
