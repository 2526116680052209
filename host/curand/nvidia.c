#include "nvidia.h"

#include "switches.h"

#include <dlfcn.h>
#include <stdatomic.h>

static _Atomic(void *) curand;

void adopt_nvidia(void *library) {
    void *none = NULL;
    if (library && library != open_stand_in())
        atomic_compare_exchange_strong(&curand, &none, library);
}

static bool find_nvidia(void) {
    static _Atomic bool has_searched;
    /* This name also finds a copy that the program was linked with. */
    if (!curand && !has_searched) adopt_nvidia(open_library("libcurand.so.10", RTLD_LAZY));
    has_searched = true;
    return curand;
}

bool has_nvidia(void) { return !is_alone() && find_nvidia(); }

any_function nvidia_function(const char *name) { return function_in(curand, name); }

any_function callers_own_function(const char *name, const void *caller) {
    Dl_info info;
    void *library =
        dladdr(caller, &info) ? open_library(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    const any_function found = function_in(library, name);
    if (found && found != function_in(open_stand_in(), name)) return found;
    /* A function that ends in a jump does not show as the caller. */
    return find_nvidia() ? nvidia_function(name) : NULL;
}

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
