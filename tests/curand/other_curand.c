/* A later release of cuRAND, made of the installed one. Like 10.4.5, it calls one of its own
 * functions through the dynamic linker. With OTHER_NORMALS set, its float normals differ in their
 * last bits. With SHORT_ARRAYS set, it leaves the last double normal on the host unwritten. */
#define _GNU_SOURCE
#include <curand.h>
#include <dlfcn.h>
#include <stdlib.h>

#define EXPORTED __attribute__((visibility("default")))

#define INSTALLED(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

static volatile int streams_set;

EXPORTED curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream) {
    streams_set++;
    return INSTALLED(curandSetStream)(generator, stream);
}

EXPORTED curandStatus_t curandGetVersion(int *version) {
    *version = 10999;
    return CURAND_STATUS_SUCCESS;
}

EXPORTED curandStatus_t curandGenerateNormal(curandGenerator_t generator, float *outputPtr,
                                             size_t n, float mean, float stddev) {
    const int before = streams_set;
    if (curandSetStream(generator, NULL) != CURAND_STATUS_SUCCESS || streams_set == before)
        return CURAND_STATUS_INTERNAL_ERROR;
    if (getenv("OTHER_NORMALS")) stddev *= 1 + 0x1p-23F;
    return INSTALLED(curandGenerateNormal)(generator, outputPtr, n, mean, stddev);
}

EXPORTED curandStatus_t curandGenerateNormalDouble(curandGenerator_t generator, double *outputPtr,
                                                   size_t n, double mean, double stddev) {
    double last = 0;
    const int keeps_last = getenv("SHORT_ARRAYS") != NULL;
    if (keeps_last) last = outputPtr[n - 1];
    const curandStatus_t status =
        INSTALLED(curandGenerateNormalDouble)(generator, outputPtr, n, mean, stddev);
    if (keeps_last) outputPtr[n - 1] = last;
    return status;
}
