/* A simulator's use of mtgp32.h and sobol.h, as one text for C loops and for NVRTC. */
#ifndef SEEDBANK_TESTS_GENERATORS_OWN_KERNELS_H
#define SEEDBANK_TESTS_GENERATORS_OWN_KERNELS_H

#include <seedbank/mtgp32.h>
#include <seedbank/sobol.h>

enum { DRAW_WORDS, DRAW_PAIRS, DRAW_NORMALS, COPY_SLOT, SOBOL_WORDS, SOBOL_FLOATS, SOBOL_DOUBLES };

typedef struct task {
    sbk_view bank;
    void *out;
    uint64_t count;
    uint32_t kind;
} task;

/* Lays `count` values out as draw does. The block's size divides that count. */
SBK_INLINE void draw_from_slot(task t, uint64_t slot, uint32_t thread, uint32_t threads,
                               sbk_mtgp32_memory *memory) {
    sbk_mtgp32 rng = sbk_mtgp32_load(t.bank, slot, memory);
    for (uint64_t j = thread; j < t.count; j += threads) {
        uint64_t place = j * t.bank.slots + slot;
        if (t.kind == DRAW_WORDS) {
            ((uint32_t *)t.out)[place] = sbk_mtgp32_bits_u32(&rng);
        } else if (t.kind == DRAW_PAIRS) {
            ((uint64_t *)t.out)[place] = sbk_mtgp32_bits_u64(&rng);
        } else {
            ((double *)t.out)[place] = sbk_normal_icdf_from_words_f64(sbk_mtgp32_bits_u64(&rng));
        }
    }
    sbk_mtgp32_store(t.bank, &rng);
}

/* Uniforms at even indices and normals at odd ones, laid out as points does. */
SBK_INLINE void write_point(task t, uint64_t i, uint32_t d) {
    uint64_t place = d * t.count + i;
    if (t.kind == SOBOL_WORDS) {
        ((uint32_t *)t.out)[place] = sbk_sobol_bits_u32(t.bank, i, d);
    } else if (t.kind == SOBOL_FLOATS) {
        ((float *)t.out)[place] =
            i % 2 ? sbk_sobol_normal_f32(t.bank, i, d) : sbk_sobol_uniform_f32(t.bank, i, d);
    } else {
        ((double *)t.out)[place] =
            i % 2 ? sbk_sobol_normal_f64(t.bank, i, d) : sbk_sobol_uniform_f64(t.bank, i, d);
    }
}

SBK_INLINE void run_thread(task t, uint32_t block, uint32_t thread, uint32_t threads,
                           sbk_mtgp32_memory *memory) {
    if (t.kind < COPY_SLOT) {
        draw_from_slot(t, block, thread, threads, memory);
    } else if (t.kind == COPY_SLOT) {
        sbk_mtgp32_copy(t.bank, block + 1, t.bank, 0);
    } else {
        for (uint64_t i = thread; i < t.count; i += threads) write_point(t, i, block);
    }
}

#ifdef __CUDACC_RTC__
extern "C" __global__ void __launch_bounds__(1024) run_blocks(task t) {
    __shared__ sbk_mtgp32_memory memory;
    run_thread(t, blockIdx.x, threadIdx.x + blockDim.x * threadIdx.y, blockDim.x * blockDim.y,
               &memory);
}
#else
/* Returns PTX to free, and fails on any warning. */
char *compile_own_kernels(void);
void run_on_gpu(task t, uint32_t blocks, uint32_t threads);
#endif

#endif
