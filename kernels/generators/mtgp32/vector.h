/* One MTGP32 stream, with neighbouring terms in the lanes of a CPU's vectors. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_VECTOR_H
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_VECTOR_H

#include "kernels/backends/cpu/vector/types.h"

SBK_INLINE u32v mtgp32_add_rows(u32v x, const uint32_t *rows, u32v chosen) {
    UNROLLED(row, 4) { x ^= (u32v)((i32v)(chosen << (31 - row)) >> 31) & rows[row]; }
    return x;
}

static void mtgp32_words(sbk_mtgp32_state *state, uint32_t count, uint32_t *words) {
    const sbk_mtgp32_parameters set = state->parameters;
    const size_t position = sbk_mtgp32_position(state);
    uint32_t terms[SBK_MTGP32_TERMS + SBK_CPU_STREAM_WORDS];
    memcpy(terms, state->term, sizeof state->term);
    for (size_t k = 0; k < count; k += LANES_32) {
        const uint32_t *oldest = terms + k;
        u32v x = (load(oldest) & SBK_MTGP32_OLDEST_BITS) ^ load(oldest + 1);
        x ^= x << (set.shift1 & 31) ^ load(oldest + position) >> (set.shift2 & 31);
        x = mtgp32_add_rows(x, set.recursion, x);
        store(terms + SBK_MTGP32_TERMS + k, x);
        u32v folded = load(oldest + position - 1);
        folded ^= folded >> 16;
        store(words + k, mtgp32_add_rows(x, set.tempering, folded ^ folded >> 8));
    }
    memcpy(state->term, terms + count, sizeof state->term);
    state->term[0] &= SBK_MTGP32_OLDEST_BITS;
}

#endif
