/* One core of ours against oneMKL and against cuRAND's code for the CPU. */
#include "tests/bench/cpu.h"

#include <math.h>
#include <stdlib.h>

#if BENCH_HAS_MKL
#include <mkl_vsl.h>
#endif
#if BENCH_HAS_CURAND
#include <curand.h>
#endif

#define CALL_VALUES 65536

#if BENCH_HAS_MKL || BENCH_HAS_CURAND
static bench_cpu_call start_call(uint32_t generator, uint32_t mode, sbk_distribution distribution) {
    return (bench_cpu_call){bench_ready(bench_settings(SBK_DEVICE_CPU, generator, mode, 0)),
                            distribution, bench_cpu_alloc(CALL_VALUES * sizeof(double)),
                            CALL_VALUES};
}

static void end_call(bench_cpu_call *call, void *peer_out) {
    api->destroy(call->bank);
    free(call->out);
    free(peer_out);
}
#endif

#if BENCH_HAS_MKL
typedef struct mkl_case {
    bench_cpu_call ours;
    VSLStreamStatePtr stream;
    int method;
    void *out;
} mkl_case;

static double fill_with_mkl(void *context) {
    const mkl_case *c = context;
    double start = bench_clock_ms();
    int status = c->ours.distribution.kind == SBK_DIST_UNIFORM
                     ? vsRngUniform(c->method, c->stream, CALL_VALUES, c->out, 0, 1)
                 : c->ours.distribution.type == SBK_F32
                     ? vsRngGaussian(c->method, c->stream, CALL_VALUES, c->out, 0, 1)
                     : vdRngGaussian(c->method, c->stream, CALL_VALUES, c->out, 0, 1);
    double elapsed = bench_clock_ms() - start;
    bench_check(status == VSL_STATUS_OK, "oneMKL", "generates");
    return elapsed;
}

/* The two give different numbers, so each is held to the mean and variance, within 5 sigma. */
static void check_moments(const char *name, sbk_distribution d, const void *values) {
    double mean = d.kind == SBK_DIST_UNIFORM ? 0.5 : 0;
    double deviation = d.kind == SBK_DIST_UNIFORM ? sqrt(1.0 / 12) : 1, sum = 0, squares = 0;
    for (size_t i = 0; i < CALL_VALUES; i++) {
        double x = d.type == SBK_F32 ? ((const float *)values)[i] : ((const double *)values)[i];
        double z = (x - mean) / deviation;
        sum += z, squares += z * z;
    }
    bench_check(fabs(sum) < 5 * sqrt(CALL_VALUES), name, "the mean is right");
    bench_check(fabs(squares - CALL_VALUES) < 5 * sqrt(2 * CALL_VALUES), name,
                "the variance is right");
}

static void against_mkl(const char *name, uint32_t kind, uint32_t type) {
    if (!bench_wants(name)) return;
    const int uniform[] = {VSL_RNG_METHOD_UNIFORM_STD};
    const int gaussian[] = {VSL_RNG_METHOD_GAUSSIAN_BOXMULLER2, VSL_RNG_METHOD_GAUSSIAN_ICDF};
    sbk_distribution distribution = sbk_dist(kind, type, 0, 1);
    mkl_case c = {start_call(SBK_PHILOX, SBK_MODE_PORTABLE, distribution),
                  .out = bench_cpu_alloc(CALL_VALUES * sizeof(double))};
    bench_check(vslNewStream(&c.stream, VSL_BRNG_PHILOX4X32X10, 1234) == VSL_STATUS_OK, name,
                "oneMKL makes a stream");
    bench_times hardest = {1, INFINITY};
    for (int i = 0; i < (kind == SBK_DIST_UNIFORM ? 1 : 2); i++) {
        c.method = kind == SBK_DIST_UNIFORM ? uniform[i] : gaussian[i];
        bench_times times = bench_in_turn(bench_cpu_fill, fill_with_mkl, &c, 501);
        if (times.peer_ms / times.ours_ms < hardest.peer_ms / hardest.ours_ms) hardest = times;
        check_moments(name, distribution, c.ours.out);
        check_moments("oneMKL", distribution, c.out);
    }
    bench_print(name, hardest);
    vslDeleteStream(&c.stream);
    end_call(&c.ours, c.out);
}
#endif

#if BENCH_HAS_CURAND
typedef struct curand_case {
    bench_cpu_call ours;
    curandGenerator_t generator;
    void *out;
} curand_case;

static double fill_with_curand(void *context) {
    const curand_case *c = context;
    double start = bench_clock_ms();
    curandStatus_t status = curandGenerateNormal(c->generator, c->out, CALL_VALUES, 0, 1);
    double elapsed = bench_clock_ms() - start;
    bench_check(status == CURAND_STATUS_SUCCESS, "cuRAND", "generates");
    return elapsed;
}

/* In curand mode, so that both give the same values within rounding. */
static void against_curand_normals(const char *name) {
    if (!bench_wants(name)) return;
    curand_case c = {
        start_call(SBK_XORWOW, SBK_MODE_CURAND, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1)),
        .out = bench_cpu_alloc(CALL_VALUES * sizeof(float))};
    bench_check(!curandCreateGeneratorHost(&c.generator, CURAND_RNG_PSEUDO_XORWOW) &&
                    !curandSetGeneratorOrdering(c.generator, CURAND_ORDERING_PSEUDO_LEGACY) &&
                    !curandSetPseudoRandomGeneratorSeed(c.generator, 1234),
                name, "cuRAND makes a generator");
    bench_times times = bench_in_turn(bench_cpu_fill, fill_with_curand, &c, 101);
    const float *ours = c.ours.out, *theirs = c.out;
    for (size_t i = 0; i < CALL_VALUES; i++) {
        bench_check(fabsf(ours[i] - theirs[i]) < 1e-5F, name, "the values are cuRAND's");
    }
    bench_print(name, times);
    curandDestroyGenerator(c.generator);
    end_call(&c.ours, c.out);
}

static double init_with_curand(void *context) {
    const curand_case *c = context;
    double start = bench_clock_ms();
    bench_curand_init(c->out, 1234, c->ours.count);
    return bench_clock_ms() - start;
}

/* The peer takes seconds and has nothing to warm up, so it runs once. */
static void against_curand_init(const char *name, uint64_t slots) {
    if (!bench_wants(name)) return;
    curand_case c = {
        {bench_create(bench_settings(SBK_DEVICE_CPU, SBK_XORWOW, SBK_MODE_CURAND, slots)),
         sbk_dist_bits(SBK_U32), bench_cpu_alloc(slots * sizeof(uint32_t)), slots},
        .out = bench_cpu_alloc(slots * bench_curand_state_bytes())};
    bench_times times = bench_in_turn(bench_cpu_init, NULL, &c, 5);
    times.peer_ms = init_with_curand(&c);
    for (int word = 0; word < 6; word++) {
        bench_cpu_fill(&c);
        for (uint64_t i = 0; i < slots; i++) {
            bench_check(((const uint32_t *)c.ours.out)[i] == bench_curand_next(c.out, i), name,
                        "the streams are cuRAND's");
        }
    }
    bench_print(name, times);
    end_call(&c.ours, c.out);
}
#endif

void bench_cpu_peers(void) {
#if BENCH_HAS_MKL
    against_mkl("cpu_fill_philox_uniform_f32", SBK_DIST_UNIFORM, SBK_F32);
    against_mkl("cpu_fill_philox_normal_f32", SBK_DIST_NORMAL, SBK_F32);
    against_mkl("cpu_fill_philox_normal_f64", SBK_DIST_NORMAL, SBK_F64);
#endif
#if BENCH_HAS_CURAND
    against_curand_normals("cpu_fill_xorwow_normal_f32");
    against_curand_init("cpu_init_xorwow_1m", 1 << 20);
#endif
}
