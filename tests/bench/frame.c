#include "tests/bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MOST_ROUNDS 1001

const sbk_api *api;
sbk_error bench_error;

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

bench_times bench_in_turn(bench_run ours, bench_run peer, void *context, int rounds) {
    double ours_ms[MOST_ROUNDS + 1], peer_ms[MOST_ROUNDS + 1];
    bench_check(rounds >= 1 && rounds <= MOST_ROUNDS, "the frame", "takes 1 to 1001 rounds");
    for (int round = 0; round <= rounds; round++) {
        ours_ms[round] = ours(context);
        peer_ms[round] = peer ? peer(context) : 0;
    }
    return (bench_times){median(ours_ms + 1, rounds), median(peer_ms + 1, rounds)};
}

void bench_print(const char *name, bench_times times) {
    printf("%s,%.5g,%.5g,%.3f\n", name, times.ours_ms, times.peer_ms,
           times.peer_ms / times.ours_ms);
    fflush(stdout);
}

void bench_report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("# ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void bench_check(bool holds, const char *name, const char *what) {
    if (holds) return;
    fprintf(stderr, "seedbank-bench: %s: failed: %s\n", name, what);
    exit(EXIT_FAILURE);
}

void bench_ok(sbk_status status) {
    bench_check(status == SBK_OK, "the plugin", bench_error.message);
}

double bench_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

sbk_settings bench_settings(uint32_t device, uint32_t generator, uint32_t mode, uint64_t streams) {
    sbk_settings settings = sbk_default_settings();
    settings.device = device;
    settings.generator = generator;
    settings.mode = mode;
    settings.seed = 1234;
    settings.streams = streams;
    return settings;
}

sbk_bank *bench_create(sbk_settings settings) {
    sbk_bank_options options = sbk_default_bank_options(settings.device);
    sbk_bank *bank = NULL;
    bench_ok(api->create(&settings, &options, &bank, &bench_error));
    return bank;
}

sbk_bank *bench_ready(sbk_settings settings) {
    sbk_bank *bank = bench_create(settings);
    bench_ok(api->init(bank, NULL, NULL, NULL, &bench_error));
    return bank;
}
