#include "tests/bench/cpu.h"

#include <stdlib.h>
#include <string.h>

void *bench_cpu_alloc(size_t bytes) {
    void *memory = aligned_alloc(64, (bytes + 63) / 64 * 64);
    bench_check(memory != NULL, "the host", "has the memory");
    return memory ? memset(memory, 0xFF, bytes) : NULL;
}

bench_cpu_call bench_cpu_start(uint32_t generator, uint32_t mode, sbk_distribution distribution) {
    return (bench_cpu_call){bench_ready(bench_settings(SBK_DEVICE_CPU, generator, mode, 0)),
                            distribution, bench_cpu_alloc(BENCH_CPU_VALUES * sizeof(double)),
                            BENCH_CPU_VALUES};
}

void bench_cpu_end(bench_cpu_call *call) {
    api->destroy(call->bank);
    free(call->out);
}

static double time_array(const bench_cpu_call *c, bool is_fill) {
    double start = bench_clock_ms();
    bench_ok((is_fill ? api->fill : api->draw)(c->bank, &c->distribution, c->out, c->count, NULL,
                                               &bench_error));
    return bench_clock_ms() - start;
}

double bench_cpu_fill(void *call) { return time_array(call, true); }
double bench_cpu_draw(void *call) { return time_array(call, false); }

double bench_cpu_init(void *call) {
    double start = bench_clock_ms();
    bench_ok(api->init(((const bench_cpu_call *)call)->bank, NULL, NULL, NULL, &bench_error));
    return bench_clock_ms() - start;
}
