/* One core of ours against cuRAND's code for the CPU, and the other peers that the build has found.
 */
#include "tests/bench/cpu.h"

#include <math.h>
#include <stdlib.h>

#if BENCH_HAS_CURAND
#include <curand.h>

typedef struct curand_case {
    bench_cpu_call ours;
    curandGenerator_t generator;
    void *out;
} curand_case;

static double fill_with_curand(void *context) {
    const curand_case *c = context;
    double start = bench_clock_ms();
    curandStatus_t status = curandGenerateNormal(c->generator, c->out, BENCH_CPU_VALUES, 0, 1);
    double elapsed = bench_clock_ms() - start;
    bench_check(status == CURAND_STATUS_SUCCESS, "cuRAND", "generates");
    return elapsed;
}

/* In curand mode, so that both give the same values within rounding. */
static void against_curand_normals(const char *name) {
    if (!bench_wants(name)) return;
    curand_case c = {
        bench_cpu_start(SBK_XORWOW, SBK_MODE_CURAND, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1)),
        .out = bench_cpu_alloc(BENCH_CPU_VALUES * sizeof(float))};
    bench_check(!curandCreateGeneratorHost(&c.generator, CURAND_RNG_PSEUDO_XORWOW) &&
                    !curandSetGeneratorOrdering(c.generator, CURAND_ORDERING_PSEUDO_LEGACY) &&
                    !curandSetPseudoRandomGeneratorSeed(c.generator, 1234),
                name, "cuRAND makes a generator");
    bench_times times = bench_in_turn(bench_cpu_fill, fill_with_curand, &c, 101);
    const float *ours = c.ours.out, *theirs = c.out;
    for (size_t i = 0; i < BENCH_CPU_VALUES; i++) {
        bench_check(fabsf(ours[i] - theirs[i]) < 1e-5F, name, "the values are cuRAND's");
    }
    bench_print(name, times);
    curandDestroyGenerator(c.generator);
    bench_cpu_end(&c.ours);
    free(c.out);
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
    bench_cpu_end(&c.ours);
    free(c.out);
}
#endif

void bench_cpu_peers(void) {
#if BENCH_HAS_MKL
    bench_cpu_mkl();
#endif
#if BENCH_HAS_CURAND
    against_curand_normals("cpu_fill_xorwow_normal_f32");
    against_curand_init("cpu_init_xorwow_1m", 1 << 20);
#endif
}
