/* seedbank-bench [PREFIX...] runs the cases and reports whose names start with a prefix, or all. */
#include "tests/bench/bench.h"

#include "seedbank_loader.h"

#include <stdio.h>
#include <string.h>

static char **prefixes;

bool bench_wants(const char *name) {
    for (char **prefix = prefixes; *prefix; prefix++) {
        if (strncmp(name, *prefix, strlen(*prefix)) == 0) return true;
    }
    return !*prefixes;
}

/* Run before anything else has touched the device, so that it pays for the context too. */
static void report_first_number(uint32_t device, double load_ms) {
    if (!bench_wants("report_first_number")) return;
    double start = bench_clock_ms();
    sbk_bank *bank = bench_ready(bench_settings(device, SBK_PHILOX, SBK_MODE_PORTABLE, 0));
    uint32_t word = 0;
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    if (device == SBK_DEVICE_CPU) bench_ok(api->fill(bank, &bits, &word, 1, NULL, &bench_error));
#if BENCH_HAS_CURAND
    if (device == SBK_DEVICE_CUDA) word = bench_gpu_first_word(bank);
#endif
    bench_report("first_number %s: %.2f ms from dlopen to word %u",
                 device == SBK_DEVICE_CPU ? "cpu" : "gpu", load_ms + bench_clock_ms() - start,
                 word);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    (void)argc;
    prefixes = argv + 1;
    sbk_plugin plugin;
    double start = bench_clock_ms();
    bench_ok(sbk_plugin_open(NULL, &plugin, &bench_error));
    api = plugin.api;
    report_first_number(SBK_DEVICE_CPU, bench_clock_ms() - start);

    sbk_plugin_info info = sbk_default_plugin_info();
    bench_ok(api->plugin_info(&info, &bench_error));
    bench_report("Seedbank %s; CPU path: %s; GPU: %s", info.version, info.cpu_path,
                 info.gpu_status);
    puts("case,ours_ms,peer_ms,ratio");
#if BENCH_HAS_CURAND
    if (info.gpu_count != 0) {
        report_first_number(SBK_DEVICE_CUDA, bench_clock_ms() - start);
        bench_gpu_states();
        bench_gpu_calls();
        bench_gpu_arrays();
        bench_gpu_keyed();
        bench_gpu_moves();
        bench_gpu_stand_in();
    }
#endif
    bench_cpu_peers();
#if BENCH_HAS_CXX
    bench_cpu_calls();
#endif
    bench_cpu_reports();
    sbk_plugin_close(&plugin);
    return 0;
}
