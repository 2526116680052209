/* The CPU back end with no peer: over bank shapes, distributions and threads. */
#include "tests/bench/cpu.h"

#include <seedbank/rng.h>

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const uint32_t generators[] = {SBK_PHILOX, SBK_XOSHIRO128, SBK_XORWOW, SBK_MRG32K3A,
                                      SBK_MTGP32};

#define NAME_OF(constant, number, name, ...) [constant] = #name,
static const char *const generator_names[] = {SBK_GENERATOR_ROWS(NAME_OF)};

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
    for (uint32_t g = 0; g < SBK_GENERATOR_COUNT; g++) {
        if (!(SBK_ONLY(g) & SBK_ALL_RNG_GENERATORS)) continue;
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            uint64_t slots = shapes[s], rows = slots > 1 << 18 ? 4 : (1 << 20) / slots;
            int rounds = slots > 1 << 18 ? 1 : 9;
            bench_cpu_call call = {ready_bank(g, slots, 1),
                                   sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), out, rows};
            double draw = rate_of(bench_cpu_draw, call, rows * slots, rounds);
            call.count *= slots;
            bench_report("cpu_shapes %-10s %8zu slots: fill %5.0f, draw %5.0f", generator_names[g],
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
        {"gamma f64", sbk_dist(SBK_DIST_GAMMA, SBK_F64, 2.5, 1)},
        {"gamma 0.5 f64", sbk_dist(SBK_DIST_GAMMA, SBK_F64, 0.5, 1)},
        {"poisson 3", sbk_dist(SBK_DIST_POISSON, SBK_U32, 3, 0)},
        {"poisson 100", sbk_dist(SBK_DIST_POISSON, SBK_U32, 100, 0)},
        {"poisson 1e6", sbk_dist(SBK_DIST_POISSON, SBK_U32, 1e6, 0)},
        {"binomial", sbk_dist_binomial(SBK_U32, 100, 0.3)},
    };
    const uint64_t count = 65536;
    void *out = bench_cpu_alloc(count * sizeof(double));
    bench_report("cpu_distributions: million values a second; fills of 65536 from default banks");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double rates[COUNT_OF(generators)];
        for (size_t g = 0; g < COUNT_OF(generators); g++) {
            bench_cpu_call call = {ready_bank(generators[g], 0, 1), cases[i].distribution, out,
                                   count};
            rates[g] = rate_of(bench_cpu_fill, call, count, 21);
            api->destroy(call.bank);
        }
        bench_report("cpu_distributions %-16s: philox %5.0f, xoshiro128 %5.0f, xorwow %5.0f, "
                     "mrg32k3a %5.0f, mtgp32 %5.0f",
                     cases[i].name, rates[0], rates[1], rates[2], rates[3], rates[4]);
    }
    free(out);
}

static void report_rejection(void) {
    if (!bench_wants("report_cpu_rejection")) return;
    const uint64_t count = 1 << 20, shapes[] = {1, 16, 64, 1000, 65536};
    const sbk_distribution cases[] = {sbk_dist_below(SBK_U32, 1000),
                                      sbk_dist(SBK_DIST_GAMMA, SBK_F64, 2.5, 1),
                                      sbk_dist(SBK_DIST_POISSON, SBK_U32, 100, 0)};
    void *out = bench_cpu_alloc(count * sizeof(double));
    bench_report("cpu_rejection: million values a second in fills of 2^20");
    for (size_t g = 0; g < 2; g++) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            double rates[COUNT_OF(cases)];
            for (size_t i = 0; i < COUNT_OF(cases); i++) {
                bench_cpu_call call = {ready_bank(generators[g], shapes[s], 1), cases[i], out,
                                       count};
                rates[i] = rate_of(bench_cpu_fill, call, count, 5);
                api->destroy(call.bank);
            }
            bench_report(
                "cpu_rejection %-10s %5zu slots: below %5.0f, gamma f64 %4.0f, poisson %4.0f",
                generator_names[generators[g]], (size_t)shapes[s], rates[0], rates[1], rates[2]);
        }
    }
    free(out);
}

/* Each slot is vacant with this chance, whatever its neighbours are. */
static sbk_bank *bank_with_vacancies(uint32_t generator, uint64_t slots, uint32_t percent) {
    uint64_t *list = bench_cpu_alloc(slots * sizeof *list);
    for (uint64_t i = 0; i < slots; i++) {
        list[i] = sbk_philox_block(1, i, 0).x % 100 < percent ? SBK_VACANT : i;
    }
    sbk_settings settings = bench_settings(SBK_DEVICE_CPU, generator, SBK_MODE_PORTABLE, slots);
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    sbk_bank *bank = NULL;
    options.ids = &ids;
    bench_ok(api->create(&settings, &options, &bank, &bench_error));
    bench_ok(api->init(bank, NULL, &ids, NULL, &bench_error));
    free(list);
    return bank;
}

static void report_vacancies(void) {
    if (!bench_wants("report_cpu_vacancies")) return;
    const uint64_t slots = 16384, rows = 4;
    const uint32_t percents[] = {0, 1, 10, 50};
    void *out = bench_cpu_alloc(slots * rows * sizeof(float));
    bench_report(
        "cpu_vacancies: million places a second; 4 float normals from each of 16384 slots");
    for (size_t g = 0; g < 3; g++) {
        for (size_t p = 0; p < COUNT_OF(percents); p++) {
            bench_cpu_call call = {bank_with_vacancies(generators[g], slots, percents[p]),
                                   sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), out, rows};
            double draw = rate_of(bench_cpu_draw, call, rows * slots, 51);
            call.count *= slots;
            bench_report("cpu_vacancies %-10s %2u%% vacant: fill %5.0f, draw %5.0f",
                         generator_names[generators[g]], percents[p],
                         rate_of(bench_cpu_fill, call, call.count, 51), draw);
            api->destroy(call.bank);
        }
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
    report_rejection();
    report_vacancies();
    report_threads();
}
