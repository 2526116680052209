#include "tests/curand/twins.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GUARD_BYTES = 64 };

static void *libraries[2];

typedef void (*any_function)(void);

static any_function function_of(int side, const char *name) {
    void *symbol = dlsym(libraries[side], name);
    assert_non_null(symbol);
    any_function function;
    memcpy((void *)&function, (const void *)&symbol, sizeof function);
    return function;
}

/* With the type that NVIDIA's header gives it. */
#define CALL(side, name, ...) ((__typeof__(&(name)))function_of(side, #name))(__VA_ARGS__)

void open_libraries(void) {
    setenv("SEEDBANK_PLUGIN", PLUGIN_PATH, 0);
    libraries[THEIRS] = dlopen(NVIDIA_PATH, RTLD_NOW);
    libraries[OURS] = dlopen(STAND_IN_PATH, RTLD_NOW);
    if (libraries[THEIRS] && libraries[OURS] && libraries[THEIRS] != libraries[OURS]) return;
    fprintf(stderr, "cannot open both libraries\n");
    exit(1);
}

void set_alone(bool is_alone) { setenv("SEEDBANK_CURAND_ALONE", is_alone ? "1" : "0", 1); }

void create_twins(twins *t, curandRngType_t type) {
    *t = (twins){.tolerance = 0};
    snprintf(t->steps, sizeof t->steps, "type %d:", type);
    for (int side = OURS; side <= THEIRS; side++) {
        curandStatus_t created =
            test_device == SBK_DEVICE_CPU
                ? CALL(side, curandCreateGeneratorHost, &t->generator[side], type)
                : CALL(side, curandCreateGenerator, &t->generator[side], type);
        assert_int_equal(created, CURAND_STATUS_SUCCESS);
        const size_t bytes = MOST_VALUES * sizeof(double) + GUARD_BYTES;
        void *zeros = host_alloc(bytes);
        t->out[side] = device_clone(test_device, zeros, bytes);
        free(zeros);
    }
}

void destroy_twins(twins *t) {
    for (int side = OURS; side <= THEIRS; side++) {
        assert_int_equal(CALL(side, curandDestroyGenerator, t->generator[side]),
                         CURAND_STATUS_SUCCESS);
        device_free(test_device, t->out[side]);
    }
}

curandStatus_t take_step(twins *t, int side, step s) {
    static const char *const names[] = {"words",    "long",  "uniform",    "uniform64", "normal",
                                        "normal64", "log",   "log64",      "poisson",   "seed",
                                        "offset",   "order", "dimensions", "stream",    "seeds"};
    size_t length = strlen(t->steps);
    if (side == OURS)
        snprintf(t->steps + length, sizeof t->steps - length, " %s %llu", names[s.call],
                 (unsigned long long)s.number);
    curandGenerator_t g = t->generator[side];
    void *out = t->out[side];
    switch (s.call) {
    case WORDS:
        return CALL(side, curandGenerate, g, out, s.number);
    case LONG_WORDS:
        return CALL(side, curandGenerateLongLong, g, out, s.number);
    case UNIFORM:
        return CALL(side, curandGenerateUniform, g, out, s.number);
    case UNIFORM_DOUBLE:
        return CALL(side, curandGenerateUniformDouble, g, out, s.number);
    case NORMAL:
        return CALL(side, curandGenerateNormal, g, out, s.number, (float)s.mean,
                    (float)s.deviation);
    case NORMAL_DOUBLE:
        return CALL(side, curandGenerateNormalDouble, g, out, s.number, s.mean, s.deviation);
    case LOGNORMAL:
        return CALL(side, curandGenerateLogNormal, g, out, s.number, (float)s.mean,
                    (float)s.deviation);
    case LOGNORMAL_DOUBLE:
        return CALL(side, curandGenerateLogNormalDouble, g, out, s.number, s.mean, s.deviation);
    case POISSON:
        return CALL(side, curandGeneratePoisson, g, out, s.number, s.mean);
    case SEED:
        return CALL(side, curandSetPseudoRandomGeneratorSeed, g, s.number);
    case OFFSET:
        return CALL(side, curandSetGeneratorOffset, g, s.number);
    case ORDER:
        return CALL(side, curandSetGeneratorOrdering, g, (curandOrdering_t)s.number);
    case DIMENSIONS:
        return CALL(side, curandSetQuasiRandomGeneratorDimensions, g, (unsigned)s.number);
    case STREAM: /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        return CALL(side, curandSetStream, g, (cudaStream_t)s.number);
    default:
        return CALL(side, curandGenerateSeeds, g);
    }
}

static double value_at(const char *place, size_t width) {
    return width == 4 ? *(const float *)place : *(const double *)place;
}

void compare_arrays(twins *t, step s) {
    const size_t width = s.call % 2 ? 8 : 4, bytes = s.number * width + GUARD_BYTES;
    const bool is_normal = s.call >= NORMAL && s.call <= LOGNORMAL_DOUBLE;
    char *found[] = {host_alloc(bytes), host_alloc(bytes)};
    for (int side = OURS; side <= THEIRS; side++)
        device_copy(test_device, found[side], t->out[side], bytes);
    for (size_t at = 0; at < bytes; at += width) {
        if (memcmp(found[OURS] + at, found[THEIRS] + at, width) == 0) continue;
        double ours = value_at(found[OURS] + at, width),
               theirs = value_at(found[THEIRS] + at, width);
        if (is_normal && fabs(ours - theirs) < t->tolerance * (1 + fabs(theirs))) continue;
        fail_msg("%s; value %zu is %a, but cuRAND gives %a", t->steps, at / width, ours, theirs);
    }
    if (t->tolerance != 0) device_copy(test_device, t->out[OURS], found[THEIRS], bytes);
    free(found[OURS]);
    free(found[THEIRS]);
}

curandStatus_t step_both(twins *t, step s) {
    curandStatus_t ours = take_step(t, OURS, s), theirs = take_step(t, THEIRS, s);
    if (ours != theirs)
        fail_msg("%s; the status is %d, but cuRAND gives %d", t->steps, ours, theirs);
    if (s.call <= POISSON) compare_arrays(t, s);
    return ours;
}

static FILE *heard;
static int real_errors = -1;

void start_listening(void) {
    heard = tmpfile();
    assert_non_null(heard);
    real_errors = dup(STDERR_FILENO);
    dup2(fileno(heard), STDERR_FILENO);
}

const char *stop_listening(void) {
    static char text[4096];
    dup2(real_errors, STDERR_FILENO);
    close(real_errors);
    ssize_t length = pread(fileno(heard), text, sizeof text - 1, 0);
    text[length > 0 ? length : 0] = 0;
    fclose(heard);
    return text;
}
