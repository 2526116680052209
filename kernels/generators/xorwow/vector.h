/* XORWOW across the lanes of a CPU's vectors. */
#ifndef SEEDBANK_KERNELS_GENERATORS_XORWOW_VECTOR_H
#define SEEDBANK_KERNELS_GENERATORS_XORWOW_VECTOR_H

#include "kernels/backends/cpu/vector/states.h"

#define XORWOW_DEGREE ((size_t)32 * SBK_XORWOW_BINARY_WORDS)

static inline void xorwow_shift(u32v *x) {
    u32v oldest = x[0] ^ x[0] >> 2;
    u32v newest = (oldest ^ (oldest + oldest) ^ x[4]) ^ x[4] << 4;
    x[0] = x[1], x[1] = x[2], x[2] = x[3], x[3] = x[4], x[4] = newest;
}

SBK_INLINE u32v xorwow_next(u32v *x) {
    xorwow_shift(x);
    x[SBK_XORWOW_COUNTER] += SBK_XORWOW_COUNTER_STEP;
    return x[4] + x[SBK_XORWOW_COUNTER];
}

SBK_INLINE u32v xorwow_word(u32v output) { return output; }

SBK_INLINE void xorwow_jump(u32v *x, const u32v *jump) {
    jump_binary(x, jump, SBK_XORWOW_BINARY_WORDS, xorwow_shift);
    x[SBK_XORWOW_COUNTER] += jump[SBK_XORWOW_COUNTER];
}

/* With one polynomial for all lanes, only its terms cost anything. The state after n steps is
 * words n to n + 4 of one sequence. */
static void xorwow_jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *jump) {
    u32v sequence[XORWOW_DEGREE + SBK_XORWOW_BINARY_WORDS];
    const u32v *terms[XORWOW_DEGREE];
    size_t term_count = 0;
    for (size_t power = 0; power < XORWOW_DEGREE; power++) {
        terms[term_count] = sequence + power;
        term_count += jump->word[power / 32] >> power % 32 & 1;
    }
    for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {
        u32v x[SBK_RECURRENCE_WORDS];
        load_state(SBK_XORWOW, lanes, lane, x);
        for (size_t n = 0; n < sizeof sequence / sizeof *sequence; n += SBK_XORWOW_BINARY_WORDS) {
            UNROLLED(i, SBK_XORWOW_BINARY_WORDS) { sequence[n + i] = x[0], xorwow_shift(x); }
        }
        UNROLLED(i, SBK_XORWOW_BINARY_WORDS) { x[i] = all_u32(0); }
        for (size_t term = 0; term < term_count; term++) {
            UNROLLED(i, SBK_XORWOW_BINARY_WORDS) { x[i] ^= terms[term][i]; }
        }
        x[SBK_XORWOW_COUNTER] += jump->word[SBK_XORWOW_COUNTER];
        store_state(SBK_XORWOW, lanes, lane, x);
    }
}

#endif
