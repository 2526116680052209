/* One core of ours against oneMKL. */
#include "tests/bench/cpu.h"

#include <math.h>
#include <mkl_vsl.h>
#include <stdlib.h>

/* Of a distribution. The last is the mean fourth power of a standardised value. */
typedef struct moments {
    double mean, variance, kurtosis;
} moments;

typedef struct mkl_case {
    bench_cpu_call ours;
    VSLStreamStatePtr stream;
    int method;
    void *out;
} mkl_case;

static int call_mkl(const mkl_case *c) {
    const sbk_distribution d = c->ours.distribution;
    const int count = BENCH_CPU_VALUES;
    switch (d.kind) {
    case SBK_DIST_UNIFORM:
        return vsRngUniform(VSL_RNG_METHOD_UNIFORM_STD, c->stream, count, c->out, 0, 1);
    case SBK_DIST_BELOW:
        return viRngUniform(VSL_RNG_METHOD_UNIFORM_STD, c->stream, count, c->out, 0, (int)d.n);
    case SBK_DIST_GAMMA:
        return vdRngGamma(VSL_RNG_METHOD_GAMMA_GNORM, c->stream, count, c->out, d.a, 0, d.b);
    case SBK_DIST_POISSON:
        /* Its other method only rounds a normal. */
        return viRngPoisson(VSL_RNG_METHOD_POISSON_PTPE, c->stream, count, c->out, d.a);
    case SBK_DIST_BINOMIAL:
        return viRngBinomial(VSL_RNG_METHOD_BINOMIAL_BTPE, c->stream, count, c->out, (int)d.n, d.a);
    default:
        return d.type == SBK_F32 ? vsRngGaussian(c->method, c->stream, count, c->out, 0, 1)
                                 : vdRngGaussian(c->method, c->stream, count, c->out, 0, 1);
    }
}

static double fill_with_mkl(void *context) {
    double start = bench_clock_ms();
    int status = call_mkl(context);
    double elapsed = bench_clock_ms() - start;
    bench_check(status == VSL_STATUS_OK, "oneMKL", "generates");
    return elapsed;
}

/* The two give different numbers, so each is held to the mean and variance, within 5 sigma. */
static void check_moments(const char *name, uint32_t type, moments expected, const void *values) {
    double sum = 0, squares = 0, count = BENCH_CPU_VALUES;
    for (size_t i = 0; i < BENCH_CPU_VALUES; i++) {
        double x = type == SBK_F64   ? ((const double *)values)[i]
                   : type == SBK_F32 ? (double)((const float *)values)[i]
                                     : (double)((const uint32_t *)values)[i];
        double z = (x - expected.mean) / sqrt(expected.variance);
        sum += z, squares += z * z;
    }
    bench_check(fabs(sum) < 5 * sqrt(count), name, "the mean is right");
    bench_check(fabs(squares - count) < 5 * sqrt((expected.kurtosis - 1) * count), name,
                "the variance is right");
}

/* Philox meets oneMKL's Philox, and another generator the faster of that and ARS5. Normals meet
 * the faster of two methods. */
static void against_mkl(const char *name, uint32_t generator, sbk_distribution distribution,
                        moments expected) {
    if (!bench_wants(name)) return;
    const int peers[] = {VSL_BRNG_PHILOX4X32X10, VSL_BRNG_ARS5};
    const int gaussian[] = {VSL_RNG_METHOD_GAUSSIAN_BOXMULLER2, VSL_RNG_METHOD_GAUSSIAN_ICDF};
    mkl_case c = {bench_cpu_start(generator, SBK_MODE_PORTABLE, distribution),
                  .out = bench_cpu_alloc(BENCH_CPU_VALUES * sizeof(double))};
    bench_times hardest = {1, INFINITY};
    for (int peer = 0; peer < (generator == SBK_PHILOX ? 1 : 2); peer++) {
        bench_check(vslNewStream(&c.stream, peers[peer], 1234) == VSL_STATUS_OK, name,
                    "oneMKL makes a stream");
        for (int i = 0; i < (distribution.kind == SBK_DIST_NORMAL ? 2 : 1); i++) {
            c.method = gaussian[i];
            bench_times times = bench_in_turn(bench_cpu_fill, fill_with_mkl, &c, 501);
            if (times.peer_ms / times.ours_ms < hardest.peer_ms / hardest.ours_ms) hardest = times;
            check_moments(name, distribution.type, expected, c.ours.out);
            check_moments("oneMKL", distribution.type, expected, c.out);
        }
        vslDeleteStream(&c.stream);
    }
    bench_print(name, hardest);
    bench_cpu_end(&c.ours);
    free(c.out);
}

void bench_cpu_mkl(void) {
    const sbk_distribution uniform = sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 0, 1);
    const sbk_distribution normal_f32 = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    const sbk_distribution normal_f64 = sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1);
    const moments flat = {0.5, 1.0 / 12, 1.8}, standard = {0, 1, 3};
    against_mkl("cpu_fill_philox_uniform_f32", SBK_PHILOX, uniform, flat);
    against_mkl("cpu_fill_philox_normal_f32", SBK_PHILOX, normal_f32, standard);
    against_mkl("cpu_fill_philox_normal_f64", SBK_PHILOX, normal_f64, standard);
    against_mkl("cpu_fill_philox_below", SBK_PHILOX, sbk_dist_below(SBK_U32, 1000),
                (moments){499.5, 999999.0 / 12, 1.8});
    against_mkl("cpu_fill_philox_gamma_f64", SBK_PHILOX, sbk_dist(SBK_DIST_GAMMA, SBK_F64, 2.5, 1),
                (moments){2.5, 2.5, 5.4});
    against_mkl("cpu_fill_philox_poisson", SBK_PHILOX, sbk_dist(SBK_DIST_POISSON, SBK_U32, 100, 0),
                (moments){100, 100, 3.01});
    against_mkl("cpu_fill_philox_binomial", SBK_PHILOX, sbk_dist_binomial(SBK_U32, 100, 0.3),
                (moments){30, 21, 2.99});
    against_mkl("cpu_fill_xoshiro128_uniform_f32", SBK_XOSHIRO128, uniform, flat);
    against_mkl("cpu_fill_xoshiro128_normal_f32", SBK_XOSHIRO128, normal_f32, standard);
    against_mkl("cpu_fill_xoshiro128_normal_f64", SBK_XOSHIRO128, normal_f64, standard);
}
