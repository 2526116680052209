/* Which CUDA context a call runs in, and leaving the caller's as it was. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_CONTEXT_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_CONTEXT_CUH

#include "kernels/backends/backend.h"

namespace seedbank {

/* These need the driver, which a cudaGetDeviceCount that succeeds has loaded. */

/* The device of the thread's context, or 0 if it has none. It makes no context. */
int current_device(int *index);

/* Stays in the caller's context if that is on the device. Otherwise takes the one that owns the
 * device's `memory`, or else the primary one. */
int enter(sbk_device device, void **previous);
void leave(void *previous);

} // namespace seedbank

#endif
