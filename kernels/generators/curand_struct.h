/* cuRAND's three structs for a thread's state, as words. Each ends with its spare normals, which
 * a new state has as zeros. */
#ifndef SEEDBANK_KERNELS_GENERATORS_CURAND_STRUCT_H
#define SEEDBANK_KERNELS_GENERATORS_CURAND_STRUCT_H

#include <seedbank/rng.h>

enum {
    SBK_CURAND_RECURRENCE_WORDS = 12, /* opens with six words of state */
    SBK_CURAND_COUNTER_WORDS = 16,    /* opens with the counter, its block and the key */
    SBK_CURAND_WORDS_USED_AT = 10     /* and then how many of the block's words have gone */
};

SBK_INLINE void sbk_recurrence_as_curand(uint32_t generator, sbk_recurrence state,
                                         uint32_t *words) {
    /* XORWOW's Weyl counter comes first there, and last here. */
    const int shift = generator == SBK_XORWOW;
    SBK_UNROLL
    for (int i = 0; i < SBK_RECURRENCE_WORDS; i++) {
        words[(i + shift) % SBK_RECURRENCE_WORDS] = state.word[i];
        words[i + SBK_RECURRENCE_WORDS] = 0;
    }
}

SBK_INLINE void sbk_counter_as_curand(uint64_t key, uint64_t stream, uint64_t position,
                                      uint32_t *words) {
    const uint64_t block = position / 4;
    const sbk_u32x4 b = sbk_philox_block(key, stream, block);
    const uint32_t all[SBK_CURAND_COUNTER_WORDS] = {(uint32_t)block,
                                                    (uint32_t)(block >> 32),
                                                    (uint32_t)stream,
                                                    (uint32_t)(stream >> 32),
                                                    b.x,
                                                    b.y,
                                                    b.z,
                                                    b.w,
                                                    (uint32_t)key,
                                                    (uint32_t)(key >> 32),
                                                    (uint32_t)(position % 4)};
    SBK_UNROLL
    for (int i = 0; i < SBK_CURAND_COUNTER_WORDS; i++) words[i] = all[i];
}

#endif
