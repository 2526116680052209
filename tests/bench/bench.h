/* The benchmark's frame. Cases go to standard output as CSV, and reports to standard error. */
#ifndef SEEDBANK_TESTS_BENCH_H
#define SEEDBANK_TESTS_BENCH_H

#include <seedbank/api.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const sbk_api *api;
extern sbk_error bench_error;

/* Whether the command line asks for this case or report. */
bool bench_wants(const char *name);

/* Runs a contender once, and returns the milliseconds that it took. */
typedef double (*bench_run)(void *context);

typedef struct bench_times {
    double ours_ms, peer_ms;
} bench_times;

/* Medians of `rounds` runs of each in turn, after one that is not counted. `peer` may be NULL. */
bench_times bench_in_turn(bench_run ours, bench_run peer, void *context, int rounds);

void bench_print(const char *name, bench_times times);
__attribute__((format(printf, 1, 2))) void bench_report(const char *format, ...);

/* These end the benchmark, since a wrong result has no speed. Pass &bench_error to the call. */
void bench_check(bool holds, const char *name, const char *what);
void bench_ok(sbk_status status);

double bench_clock_ms(void);

/* With seed 1234, and not yet initialised. `streams` may be 0 for the generator's default. */
sbk_settings bench_settings(uint32_t device, uint32_t generator, uint32_t mode, uint64_t streams);
sbk_bank *bench_create(sbk_settings settings);
sbk_bank *bench_ready(sbk_settings settings);

void bench_cpu_peers(void);
void bench_cpu_calls(void);
void bench_cpu_reports(void);

uint32_t bench_gpu_first_word(sbk_bank *bank);
void bench_gpu_states(void);
void bench_gpu_calls(void);
void bench_gpu_calls_fast_math(void);
void bench_gpu_arrays(void);
void bench_gpu_keyed(void);
void bench_gpu_moves(void);
void bench_gpu_stand_in(void);

#ifdef __cplusplus
}
#endif

#endif
