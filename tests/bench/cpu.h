/* What the CPU cases share. */
#ifndef SEEDBANK_TESTS_BENCH_CPU_H
#define SEEDBANK_TESTS_BENCH_CPU_H

#include "tests/bench/bench.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Aligned to a cache line, and touched. */
void *bench_cpu_alloc(size_t bytes);

/* The context of the runs below, or its first member. */
typedef struct bench_cpu_call {
    sbk_bank *bank;
    sbk_distribution distribution;
    void *out;
    uint64_t count;
} bench_cpu_call;

#define BENCH_CPU_VALUES 65536

/* A call for so many values from a default bank. */
bench_cpu_call bench_cpu_start(uint32_t generator, uint32_t mode, sbk_distribution distribution);
void bench_cpu_end(bench_cpu_call *call);

double bench_cpu_fill(void *call);
double bench_cpu_draw(void *call);
double bench_cpu_init(void *call);

void bench_cpu_mkl(void);

/* The CUDA toolkit's curand_init, compiled for the CPU, for streams 0 to count - 1. */
size_t bench_curand_state_bytes(void);
void bench_curand_init(void *states, uint64_t seed, uint64_t count);
uint32_t bench_curand_next(void *states, uint64_t index);

#ifdef __cplusplus
}
#endif

#endif
