/* Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). Block b of a stream is the cipher of the
 * counter (b, stream id) under the seed. */
#ifndef SEEDBANK_DETAIL_GENERATORS_PHILOX_H
#define SEEDBANK_DETAIL_GENERATORS_PHILOX_H

#include "../../base.h"

#define SBK_PHILOX_ROUNDS 10
#define SBK_PHILOX_MULTIPLIER_0 0xD2511F53U
#define SBK_PHILOX_MULTIPLIER_1 0xCD9E8D57U
#define SBK_PHILOX_KEY_STEP_0 0x9E3779B9U
#define SBK_PHILOX_KEY_STEP_1 0xBB67AE85U

/* The unused words of the last block wait in a queue that shifts, because indexing an array with
 * a variable would move the state from registers to local memory. */
typedef struct sbk_philox {
    uint64_t key;
    uint64_t stream;
    uint64_t next_block;
    uint32_t waiting;
    uint32_t queue[3];
} sbk_philox;

SBK_INLINE sbk_u32x2 sbk_wide_product(uint32_t a, uint32_t b) {
    sbk_u32x2 halves;
    sbk_multiply_wide(a, b, &halves.x, &halves.y);
    return halves;
}

/* Finishes a round, given the products p of c.x and q of c.z. */
SBK_INLINE sbk_u32x4 sbk_philox_mix(sbk_u32x4 c, sbk_u32x2 p, sbk_u32x2 q, uint64_t key,
                                    uint32_t round) {
    uint32_t key_0 = (uint32_t)key + round * SBK_PHILOX_KEY_STEP_0;
    uint32_t key_1 = (uint32_t)(key >> 32) + round * SBK_PHILOX_KEY_STEP_1;
    sbk_u32x4 mixed = {q.y ^ c.y ^ key_0, q.x, p.y ^ c.w ^ key_1, p.x};
    return mixed;
}

SBK_INLINE sbk_u32x4 sbk_philox_rounds(sbk_u32x4 c, uint64_t key, uint32_t first_round) {
    SBK_UNROLL
    for (uint32_t round = first_round; round < SBK_PHILOX_ROUNDS; round++) {
        c = sbk_philox_mix(c, sbk_wide_product(c.x, SBK_PHILOX_MULTIPLIER_0),
                           sbk_wide_product(c.z, SBK_PHILOX_MULTIPLIER_1), key, round);
    }
    return c;
}

SBK_INLINE sbk_u32x4 sbk_philox_block(uint64_t key, uint64_t stream, uint64_t block) {
    sbk_u32x4 c = {(uint32_t)block, (uint32_t)(block >> 32), (uint32_t)stream,
                   (uint32_t)(stream >> 32)};
    return sbk_philox_rounds(c, key, 0);
}

SBK_INLINE sbk_u32x4 sbk_philox_advance(sbk_philox *state) {
    return sbk_philox_block(state->key, state->stream, state->next_block++);
}

/* The stream at word `word` (0 to 3) of `block`. */
SBK_INLINE sbk_philox sbk_philox_at(uint64_t key, uint64_t stream, uint64_t block, uint32_t word) {
    sbk_philox state = {key, stream, block, 0, {0, 0, 0}};
    if (word != 0) {
        sbk_u32x4 b = sbk_philox_advance(&state);
        state.waiting = 4 - word;
        state.queue[0] = word == 1 ? b.y : word == 2 ? b.z : b.w;
        state.queue[1] = word == 1 ? b.z : b.w;
        state.queue[2] = b.w;
    }
    return state;
}

/* Words from the start of the stream, modulo 2^64. */
SBK_INLINE uint64_t sbk_philox_position(const sbk_philox *state) {
    return state->next_block * 4 - state->waiting;
}

/* A stream only moves forward, so a position below the bank's offset has passed word 2^64. */
SBK_INLINE sbk_philox sbk_philox_resume(uint64_t key, uint64_t stream, uint64_t offset,
                                        uint64_t position) {
    uint64_t block = position >> 2 | (uint64_t)(position < offset) << 62;
    return sbk_philox_at(key, stream, block, (uint32_t)position & 3);
}

SBK_INLINE void sbk_philox_skip(sbk_philox *state, uint64_t words) {
    uint32_t past_last_block = 4 - state->waiting + ((uint32_t)words & 3);
    uint64_t block = state->next_block - 1 + (words >> 2) + (past_last_block >> 2);
    *state = sbk_philox_at(state->key, state->stream, block, past_last_block & 3);
}

SBK_INLINE uint32_t sbk_philox_next(sbk_philox *state) {
    uint32_t *queue = state->queue;
    sbk_u32x4 b = {queue[0], queue[1], queue[2], 0};
    if (state->waiting == 0) b = sbk_philox_advance(state);
    state->waiting = (state->waiting - 1) & 3;
    queue[0] = b.y, queue[1] = b.z, queue[2] = b.w;
    return b.x;
}

SBK_INLINE sbk_u32x2 sbk_philox_next2(sbk_philox *state) {
    uint32_t *queue = state->queue;
    sbk_u32x2 words = {queue[0], queue[1]};
    if (state->waiting >= 2) {
        queue[0] = queue[2];
    } else {
        sbk_u32x4 b = sbk_philox_advance(state);
        if (state->waiting == 0) {
            words.x = b.x, words.y = b.y;
            queue[0] = b.z, queue[1] = b.w;
        } else {
            words.y = b.x;
            queue[0] = b.y, queue[1] = b.z, queue[2] = b.w;
        }
    }
    state->waiting ^= 2;
    return words;
}

SBK_INLINE sbk_u32x4 sbk_philox_next4(sbk_philox *state) {
    uint32_t *queue = state->queue;
    sbk_u32x4 b = sbk_philox_advance(state);
    if (SBK_LIKELY(state->waiting == 0)) return b;

    bool one_waits = state->waiting == 1, two_wait = state->waiting == 2;
    sbk_u32x4 words = {queue[0], one_waits ? b.x : queue[1],
                       one_waits  ? b.y
                       : two_wait ? b.x
                                  : queue[2],
                       one_waits  ? b.z
                       : two_wait ? b.y
                                  : b.x};
    queue[0] = one_waits ? b.w : two_wait ? b.z : b.y;
    queue[1] = two_wait ? b.w : b.z;
    queue[2] = b.w;
    return words;
}

#endif
