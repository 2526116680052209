/* Compiled with --use_fast_math, which changes cuRAND's normals and leaves ours alone. */
#include "tests/bench/gpu_calls.cuh"

void bench_gpu_calls_fast_math(void) {
    time_calls<SBK_XOSHIRO128, curandStateXORWOW_t, NormalF32>(
        "gpu_call_xoshiro128_normal_f32_fast_math");
}
