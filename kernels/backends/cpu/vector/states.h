/* What a recurrence's vector form is written in. Its folder's vector.h restates the inline header
 * across lanes, for the name in its row:
 *
 *   u32v NAME_next(u32v *x)                    steps, and gives the generator's own outputs
 *   u32v NAME_word(u32v output)
 *   void NAME_jump(u32v *x, const u32v *jump)  moves each lane by its own jump
 *   void NAME_jump_all(const sbk_cpu_lanes *, const sbk_jump *)  moves all lanes alike */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_STATES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_STATES_H

#include "kernels/backends/cpu/vector/types.h"

SBK_INLINE void load_state(uint32_t generator, const sbk_cpu_lanes *lanes, size_t lane, u32v *x) {
    UNROLLED(i, (size_t)sbk_recurrence_words(generator)) {
        x[i] = load((uint32_t *)lanes->states + i * lanes->pitch + lane);
    }
}

SBK_INLINE void store_state(uint32_t generator, const sbk_cpu_lanes *lanes, size_t lane,
                            const u32v *x) {
    UNROLLED(i, (size_t)sbk_recurrence_words(generator)) {
        store((uint32_t *)lanes->states + i * lanes->pitch + lane, x[i]);
    }
}

/* A NAME_jump for `words` words that are linear over GF(2). */
SBK_INLINE void jump_binary(u32v *x, const u32v *jump, size_t words, void (*step)(u32v *)) {
    u32v sum[SBK_RECURRENCE_WORDS] = {{0}};
    for (size_t word = 0; word < words; word++) {
        UNROLLED(bit, 32) {
            u32v chosen = (u32v)((i32v)(jump[word] << (31 - bit)) >> 31);
            UNROLLED(i, words) { sum[i] ^= x[i] & chosen; }
            step(x);
        }
    }
    UNROLLED(i, words) { x[i] = sum[i]; }
}

/* A NAME_jump_all for a generator that has no faster way than NAME_jump. */
SBK_INLINE void jump_all_by(uint32_t generator, const sbk_cpu_lanes *lanes, const sbk_jump *shared,
                            void (*move)(u32v *, const u32v *)) {
    u32v x[SBK_RECURRENCE_WORDS], jump[SBK_RECURRENCE_WORDS];
    UNROLLED(i, SBK_RECURRENCE_WORDS) { jump[i] = all_u32(shared->word[i]); }
    for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {
        load_state(generator, lanes, lane, x);
        move(x, jump);
        store_state(generator, lanes, lane, x);
    }
}

#endif
