#include "common/results.h"

#include "common/device.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

double mean_of(batch all) { return all.sum / all.count; }

static batch combine(batch a, double sign, batch b) {
    return (batch){a.count + sign * b.count, a.sum + sign * b.sum,
                   a.sum_of_squares + sign * b.sum_of_squares};
}

estimate jackknife(double (*function)(batch all), const batch *batches, uint64_t count) {
    batch all = {0};
    for (uint64_t i = 0; i < count; i++) all = combine(all, 1, batches[i]);
    double value = function(all), squares = 0;
    for (uint64_t i = 0; i < count; i++) {
        squares += pow(function(combine(all, -1, batches[i])) - value, 2);
    }
    return (estimate){value, sqrt(squares * (double)(count - 1) / (double)count)};
}

uint64_t hash_of(const void *data, uint64_t bytes) { return XXH3_64bits(data, bytes); }

void show_progress(uint64_t done, uint64_t total) {
    static int shown = -1;
    int percent = (int)(100 * (double)done / (double)total);
    if (percent == shown) return;
    shown = percent;
    if (isatty(STDERR_FILENO)) fprintf(stderr, done < total ? "%3d%%\r" : "    \r", percent);
}

void print_setup(uint64_t count, const char *things, const sbk_settings *settings) {
    printf("%s: %" PRIu64 " on the %s, seed %" PRIu64 "\n", things, count, device_name,
           settings->seed);
    fflush(stdout);
}

void print_estimate(const char *name, estimate result, double exact) {
    printf("%s: %.6f +- %.6f (exact %.6f, off by %.2f standard errors)\n", name, result.value,
           result.standard_error, exact, fabs(result.value - exact) / result.standard_error);
}

void print_hash(uint64_t hash) { printf("hash: %016" PRIx64 "\n", hash); }
