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

/* A later context may get the same handle, but never the same id. */
struct Context {
    void *handle;
    unsigned long long id;
};

/* These need an earlier `enter`. The first gives NULL if the thread has none. */
void *current_context();
int describe_current_context(Context *context);

/* Makes it current, if it is so already or owns the memory. Otherwise it may be dead. */
bool return_to(Context context, const void *memory);

} // namespace seedbank

#endif
