#include "nvidia.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static _Atomic(void *) curand;

bool is_switched_on(const char *variable) {
    const char *value = getenv(variable);
    return value && *value && strcmp(value, "0") != 0;
}

static any_function function_in(void *library, const char *name) {
    void *symbol = library ? dlsym(library, name) : NULL;
    any_function function; /* ISO C has no cast from data to function pointers */
    memcpy((void *)&function, (const void *)&symbol, sizeof function);
    return function;
}

void adopt_nvidia(void *library) {
    void *none = NULL;
    if (library && library != open_stand_in())
        atomic_compare_exchange_strong(&curand, &none, library);
}

bool has_nvidia(void) {
    if (is_switched_on("SEEDBANK_CURAND_ALONE")) return false;
    /* This name also finds a copy that the program was linked with. */
    if (!curand) adopt_nvidia(open_library("libcurand.so.10", RTLD_LAZY));
    return curand;
}

any_function nvidia_function(const char *name) { return function_in(curand, name); }

status generate_with_nvidia(void *theirs, const request *r) {
    static const char *const names[] = {[WORDS] = "curandGenerate",
                                        [LONG_WORDS] = "curandGenerateLongLong",
                                        [UNIFORM] = "curandGenerateUniform",
                                        [UNIFORM_DOUBLE] = "curandGenerateUniformDouble",
                                        [NORMAL] = "curandGenerateNormal",
                                        [NORMAL_DOUBLE] = "curandGenerateNormalDouble",
                                        [LOGNORMAL] = "curandGenerateLogNormal",
                                        [LOGNORMAL_DOUBLE] = "curandGenerateLogNormalDouble",
                                        [POISSON] = "curandGeneratePoisson",
                                        [POISSON_BY_METHOD] = "curandGeneratePoissonMethod"};
    const char *name = names[r->output];
    if (r->output == POISSON_BY_METHOD) {
        return ASK_NVIDIA(name, (void *, void *, size_t, double, int), theirs, r->out, r->count,
                          r->mean, r->method);
    }
    if (r->output == POISSON)
        return ASK_NVIDIA(name, (void *, void *, size_t, double), theirs, r->out, r->count,
                          r->mean);
    if (!is_normal(r->output))
        return ASK_NVIDIA(name, (void *, void *, size_t), theirs, r->out, r->count);
    if (is_wide(r->output)) {
        return ASK_NVIDIA(name, (void *, void *, size_t, double, double), theirs, r->out, r->count,
                          r->mean, r->deviation);
    }
    return ASK_NVIDIA(name, (void *, void *, size_t, float, float), theirs, r->out, r->count,
                      (float)r->mean, (float)r->deviation);
}

static int (*ask_if_capturing)(void *stream, int *state);

static void find_driver(void) {
    ask_if_capturing = (int (*)(void *, int *))function_in(open_library("libcuda.so.1", RTLD_LAZY),
                                                           "cuStreamIsCapturing");
}

bool is_capturing(void *stream) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!stream) return false;
    pthread_once(&once, find_driver);
    int state = 0;
    return ask_if_capturing && ask_if_capturing(stream, &state) == 0 && state != 0;
}
