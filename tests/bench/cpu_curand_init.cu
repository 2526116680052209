/* cuRAND's device API is a header, and this makes its functions run on the host too. */
#define QUALIFIERS static __forceinline__ __host__ __device__
#include <curand_kernel.h>

#include "tests/bench/cpu.h"

size_t bench_curand_state_bytes(void) { return sizeof(curandStateXORWOW); }

void bench_curand_init(void *states, uint64_t seed, uint64_t count) {
    for (uint64_t i = 0; i < count; i++) {
        curand_init(seed, i, 0, static_cast<curandStateXORWOW *>(states) + i);
    }
}

uint32_t bench_curand_next(void *states, uint64_t index) {
    return curand(static_cast<curandStateXORWOW *>(states) + index);
}
