/* xoshiro128++ across lanes. */
#ifndef SEEDBANK_KERNELS_GENERATORS_XOSHIRO128_VECTOR_H
#define SEEDBANK_KERNELS_GENERATORS_XOSHIRO128_VECTOR_H

#include "kernels/backends/cpu/vector/states.h"

SBK_INLINE u32v rotate_left(u32v x, int bits) { return x << bits | x >> (32 - bits); }

SBK_INLINE void xoshiro128_step(u32v *x) {
    u32v odd = x[1] ^ x[3], shifted = x[1] << 9;
    x[1] = xor_three(x[1], x[0], x[2]);
    x[2] = xor_three(x[2], x[0], shifted);
    x[0] ^= odd;
    x[3] = rotate_left(odd, 11);
}

SBK_INLINE u32v xoshiro128_next(u32v *x) {
    u32v output = x[0] + rotate_left(x[0] + x[3], 7);
    xoshiro128_step(x);
    return output;
}

SBK_INLINE u32v xoshiro128_word(u32v output) { return output; }

SBK_INLINE void xoshiro128_jump(u32v *x, const u32v *jump) {
    jump_binary(x, jump, SBK_XOSHIRO128_BINARY_WORDS, xoshiro128_step);
}

/* All lanes share the polynomial, so it adds only at its terms, and stops at the last. */
static void xoshiro128_jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *jump) {
    enum { words = SBK_XOSHIRO128_BINARY_WORDS };
    for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {
        u32v x[words], sum[words] = {{0}};
        load_state(SBK_XOSHIRO128, lanes, lane, x);
        int steps = 0;
        for (int word = 0; word < words; word++) {
            for (uint32_t terms = jump->word[word]; terms != 0; terms &= terms - 1) {
                for (; steps < 32 * word + __builtin_ctz(terms); steps++) xoshiro128_step(x);
                UNROLLED(i, words) { sum[i] ^= x[i]; }
            }
        }
        store_state(SBK_XOSHIRO128, lanes, lane, sum);
    }
}

#endif
