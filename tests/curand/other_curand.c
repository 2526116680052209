/* A later release of cuRAND, made of the installed one. Like 10.4.5, it calls one of its own
 * functions through the dynamic linker. With OTHER_NORMALS set, its float normals differ in their
 * last bits. */
#define _GNU_SOURCE
#include <curand.h>
#include <dlfcn.h>
#include <stdlib.h>

#define EXPORTED __attribute__((visibility("default")))

EXPORTED curandStatus_t curandGetVersion(int *version) {
    *version = 10999;
    return CURAND_STATUS_SUCCESS;
}

EXPORTED curandStatus_t curandGenerateNormal(curandGenerator_t generator, float *outputPtr,
                                             size_t n, float mean, float stddev) {
    const curandStatus_t set = curandSetStream(generator, NULL);
    if (set != CURAND_STATUS_SUCCESS) return set;
    if (getenv("OTHER_NORMALS")) stddev *= 1 + 0x1p-23F;
    return (__extension__(__typeof__(&curandGenerateNormal))
                dlsym(RTLD_NEXT, __func__))(generator, outputPtr, n, mean, stddev);
}
