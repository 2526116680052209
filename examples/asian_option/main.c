/* Quasi-Monte Carlo with an error bar: each value of `run` scrambles the same points anew. */
#include "common/device.h"
#include "common/options.h"
#include "common/results.h"
#include "option.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t paths = 16384, runs = 32;

static const example_option options[] = {
    {"paths", "in each run; best a power of two (16384)", &paths, 1, UINT64_C(1) << 32, NULL},
    {"runs", "independent replicas, from the settings' run on (32)", &runs, 2, 1 << 20, NULL},
    {0}};

static double normal_cdf(double x) { return erfc(-x / sqrt(2)) / 2; }

/* The log of the geometric mean is normal, so the Black-Scholes formula applies to it. */
static double exact_price(void) {
    const double n = DATES, mean = log(SPOT) + DRIFT * (n + 1) / (2 * n);
    double deviation = VOLATILITY * sqrt((n + 1) * (2 * n + 1) / (6 * n * n));
    double d = (mean - log(STRIKE)) / deviation;
    return exp(-RATE) * (exp(mean + deviation * deviation / 2) * normal_cdf(d + deviation) -
                         STRIKE * normal_cdf(d));
}

static sbk_bank *create_bank_for_paths(const sbk_settings *settings) {
    sbk_stream_ids one_each = sbk_strided_ids(paths, settings->first_stream, 1);
    if (SBK_ONLY(settings->generator) & SBK_ALL_RNG_GENERATORS)
        return create_bank(settings, &one_each, NATIVE_DEVICES);
    if (settings->scramble != SBK_SCRAMBLE_OWEN || settings->dimensions < DATES) {
        fail("set generator = philox, xoshiro128 or mrg32k3a, or take Sobol with "
             "scramble = owen and dimensions = %u",
             DATES);
    }
    uint64_t last = settings->generator == SBK_SOBOL32 ? UINT32_MAX : UINT64_MAX;
    if (settings->offset > last - (paths - 1))
        fail("the paths run past the last point; lower offset");
    return create_bank(settings, NULL, NATIVE_DEVICES);
}

static sbk_table *prepare_bridge(const sbk_bank *bank) {
    double times[DATES];
    for (uint32_t k = 0; k < DATES; k++) times[k] = (k + 1.0) / DATES;
    sbk_table *bridge = NULL;
    check(api->prepare_table(bank, SBK_DIST_BROWNIAN, times, DATES, NULL, 0, &bridge, &last_error));
    return bridge;
}

static batch price_once(sbk_bank *bank, const sbk_table *table, double *payoffs, double *on_host) {
    sbk_view view;
    check(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS | SBK_SOBOL_GENERATORS, &view,
                    &last_error));
    sbk_table_view bridge;
    check(api->table_view(table, SBK_VIEW_LAYOUT, &bridge, &last_error));
    if (ON_GPU) {
        price_on_gpu(view, bridge, payoffs, paths);
    } else {
        for (uint64_t path = 0; path < paths; path++)
            payoffs[path] = discounted_payoff(view, bridge, path);
    }
    device_copy(on_host, payoffs, paths * sizeof *payoffs);
    batch total = {.count = (double)paths};
    for (uint64_t path = 0; path < paths; path++) total.sum += on_host[path];
    return total;
}

int main(int argc, char **argv) {
    load_plugin();
    sbk_settings settings = read_command_line(
        argc, argv, "A geometric Asian option, from Sobol points or from streams.", options);
    sbk_bank *bank = create_bank_for_paths(&settings);
    sbk_table *bridge = prepare_bridge(bank);
    double *payoffs = device_array(paths, sizeof(double));
    double *on_host = host_array(paths, sizeof(double));
    batch *replicas = host_array(runs, sizeof(batch));
    print_setup(paths, "paths a run", &settings);

    double exact = exact_price(), squares = 0;
    for (uint64_t i = 0; i < runs; i++, settings.run++) {
        check(api->init(bank, &settings, NULL, NULL, &last_error));
        replicas[i] = price_once(bank, bridge, payoffs, on_host);
        squares += pow(mean_of(replicas[i]) - exact, 2);
        show_progress(i + 1, runs);
    }
    print_estimate("price", jackknife(mean_of, replicas, runs), exact);
    printf("root mean square error of one run: %.3g\n", sqrt(squares / (double)runs));
    print_hash(hash_of(replicas, runs * sizeof(batch)));

    free(replicas);
    free(on_host);
    device_free(payoffs);
    api->destroy_table(bridge);
    api->destroy(bank);
    return EXIT_SUCCESS;
}
