/* The CPU back end with no peer: over bank shapes, distributions and threads. */
#include "tests/bench/cpu.h"

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const char *const generator_names[] = {"philox", "xorwow", "mrg32k3a"};

static sbk_bank *ready_bank(uint32_t generator, uint64_t slots, uint32_t threads) {
    sbk_settings settings = bench_settings(SBK_DEVICE_CPU, generator, SBK_MODE_PORTABLE, slots);
    settings.threads = threads;
    return bench_ready(settings);
}

/* In millions a second. */
static double rate_of(bench_run run, bench_cpu_call call, uint64_t items, int rounds) {
    return (double)items / 1e3 / bench_in_turn(run, NULL, &call, rounds).ours_ms;
}

static void report_shapes(void) {
    if (!bench_wants("report_cpu_shapes")) return;
    const uint64_t shapes[] = {1, 3, 16, 40, 64, 1000, 4096, 65536, 1 << 24};
    void *out = bench_cpu_alloc(sizeof(float) << 26);
    bench_report("cpu_shapes: million float normals a second; 2^20 a call, or 4 from each slot");
    for (uint32_t g = 0; g < COUNT_OF(generator_names); g++) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            uint64_t slots = shapes[s], rows = slots > 1 << 18 ? 4 : (1 << 20) / slots;
            int rounds = slots > 1 << 18 ? 1 : 9;
            bench_cpu_call call = {ready_bank(g, slots, 1),
                                   sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), out, rows};
            double draw = rate_of(bench_cpu_draw, call, rows * slots, rounds);
            call.count *= slots;
            bench_report("cpu_shapes %-8s %8zu slots: fill %5.0f, draw %5.0f", generator_names[g],
                         (size_t)slots, rate_of(bench_cpu_fill, call, call.count, rounds), draw);
            api->destroy(call.bank);
        }
    }
    free(out);
}

static void report_distributions(void) {
    if (!bench_wants("report_cpu_distributions")) return;
    const struct {
        const char *name;
        sbk_distribution distribution;
    } cases[] = {
        {"bits u32", sbk_dist_bits(SBK_U32)},
        {"below u32", sbk_dist_below(SBK_U32, 1000)},
        {"uniform f32", sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 0, 1)},
        {"uniform f64", sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 0, 1)},
        {"normal f32", sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1)},
        {"normal f64", sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1)},
        {"normal icdf f32", sbk_dist(SBK_DIST_NORMAL_ICDF, SBK_F32, 0, 1)},
        {"lognormal f32", sbk_dist(SBK_DIST_LOGNORMAL, SBK_F32, 0, 1)},
        {"exponential f32", sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F32, 1, 0)},
        {"direction f32", sbk_dist(SBK_DIST_DIRECTION, SBK_F32, 0, 0)},
        {"gamma f32", sbk_dist(SBK_DIST_GAMMA, SBK_F32, 2.5, 1)},
        {"poisson u32", sbk_dist(SBK_DIST_POISSON, SBK_U32, 100, 0)},
    };
    const uint64_t count = 65536;
    void *out = bench_cpu_alloc(count * sizeof(double));
    bench_report("cpu_distributions: million values a second; fills of 65536 from default banks");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double rates[COUNT_OF(generator_names)];
        for (uint32_t g = 0; g < COUNT_OF(generator_names); g++) {
            bench_cpu_call call = {ready_bank(g, 0, 1), cases[i].distribution, out, count};
            rates[g] = rate_of(bench_cpu_fill, call, count, 21);
            api->destroy(call.bank);
        }
        bench_report("cpu_distributions %-16s: philox %5.0f, xorwow %5.0f, mrg32k3a %5.0f",
                     cases[i].name, rates[0], rates[1], rates[2]);
    }
    free(out);
}

static void report_threads(void) {
    if (!bench_wants("report_cpu_threads")) return;
    const uint64_t count = 1 << 25, shapes[] = {1, 4096, 1 << 22};
    float *out = bench_cpu_alloc(count * sizeof *out),
          *alone = bench_cpu_alloc(count * sizeof *out);
    bench_report("cpu_threads: million float normals a second in fills of 2^25, and million slots "
                 "a second in init, with 1, 2, 4, 8 and 16 threads");
    for (uint32_t g = SBK_PHILOX; g <= SBK_XORWOW; g++) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            double fill[5], init[5];
            for (size_t t = 0; t < COUNT_OF(fill); t++) {
                bench_cpu_call call = {ready_bank(g, shapes[s], 1U << t),
                                       sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), t ? out : alone,
                                       count};
                init[t] = rate_of(bench_cpu_init, call, shapes[s], 3);
                fill[t] = rate_of(bench_cpu_fill, call, count, 3);
                bench_check(
                    memcmp((const void *)call.out, (const void *)alone, count * sizeof *out) == 0,
                    "report_cpu_threads", "the bits are those of one thread");
                api->destroy(call.bank);
            }
            bench_report("cpu_threads %s %7zu slots: fill %5.0f %5.0f %5.0f %5.0f %5.0f",
                         generator_names[g], (size_t)shapes[s], fill[0], fill[1], fill[2], fill[3],
                         fill[4]);
            if (s + 1 < COUNT_OF(shapes)) continue;
            bench_report("cpu_threads %s %7zu slots: init %5.0f %5.0f %5.0f %5.0f %5.0f",
                         generator_names[g], (size_t)shapes[s], init[0], init[1], init[2], init[3],
                         init[4]);
        }
    }
    free(out);
    free(alone);
}

void bench_cpu_reports(void) {
    report_distributions();
    report_shapes();
    report_threads();
}
