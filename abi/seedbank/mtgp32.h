/** @file
 * MTGP32, whose state belongs to a thread block. Every thread of the block makes each call here,
 * with the same arguments, as it would call __syncthreads. Outside CUDA and HIP kernels, each
 * thread is a block of one.
 *
 * The words go to the `_from_words` functions of the distributions. A bank of another generator, or
 * a slot past its end, stops the program as rng.h describes. */
#ifndef SEEDBANK_MTGP32_H
#define SEEDBANK_MTGP32_H

#include "detail/generators/mtgp32_ring.h"
#include "detail/misuse.h"

/** How many sets of parameters are built in. Stream s takes set s modulo this. */
#define SBK_MTGP32_STANDARD_SETS 200

/** A block's working copy of its state. Declare one as `__shared__` in a CUDA or HIP kernel, and as
 * a local variable elsewhere. Its fields are private. */
typedef struct sbk_mtgp32_memory {
    /** @privatesection */
    uint32_t terms[SBK_MTGP32_RING_WORDS];
    sbk_mtgp32_tables tables;
} sbk_mtgp32_memory;

/** A thread's handle on its block's state. Its fields are private. */
typedef struct sbk_mtgp32 {
    /** @privatesection */
    sbk_mtgp32_ring ring;
    uint64_t slot;
} sbk_mtgp32;

/** Reads a slot that is not vacant into `memory`, which the rng uses from then on. */
SBK_INLINE sbk_mtgp32 sbk_mtgp32_load(sbk_view bank, uint64_t slot, sbk_mtgp32_memory *memory) {
    sbk_mtgp32 rng = {sbk_mtgp32_ring_in(memory->terms, SBK_MTGP32_RING_WORDS), slot};
    if (sbk_insist_on_slot(bank, SBK_MTGP32, slot)) {
        sbk_mtgp32_read(&rng.ring, &memory->tables, sbk_mtgp32_slot(bank, slot));
    } else {
        rng.ring.tables = &memory->tables;
    }
    return rng;
}

/** Writes the state back to the slot that it came from. */
SBK_INLINE void sbk_mtgp32_store(sbk_view bank, const sbk_mtgp32 *rng) {
    if (sbk_insist_on_slot(bank, SBK_MTGP32, rng->slot))
        sbk_mtgp32_write(&rng->ring, sbk_mtgp32_slot(bank, rng->slot));
}

/** Deals the stream's next words to the threads in order, `count` in a row to each. The words of a
 * sample are thus the same for every block size, and the same as draw's. */
SBK_INLINE void sbk_mtgp32_words(sbk_mtgp32 *rng, uint32_t *words, uint32_t count) {
    sbk_mtgp32_ring *ring = &rng->ring;
    uint32_t total = ring->team * count;
    for (uint32_t done = 0; done < total; done += SBK_MTGP32_ROUND) {
        uint32_t round = total - done < SBK_MTGP32_ROUND ? total - done : SBK_MTGP32_ROUND;
        sbk_mtgp32_advance(ring, round);
#if SBK_ON_GPU
        /* Indices that are known when compiling keep `words` in registers. */
        for (uint32_t i = 0; i < count; i++) {
            uint32_t k = ring->rank * count + i - done;
            if (k < round) words[i] = sbk_mtgp32_passed(ring, round, k);
        }
#else
        for (uint32_t k = 0; k < round; k++) words[done + k] = sbk_mtgp32_passed(ring, round, k);
#endif
    }
}

/** One word for each thread. */
SBK_INLINE uint32_t sbk_mtgp32_bits_u32(sbk_mtgp32 *rng) {
    uint32_t word = 0;
    sbk_mtgp32_words(rng, &word, 1);
    return word;
}

/** Two words for each thread, the first as the low half. */
SBK_INLINE uint64_t sbk_mtgp32_bits_u64(sbk_mtgp32 *rng) {
    uint32_t words[2] = {0, 0};
    sbk_mtgp32_words(rng, words, 2);
    return sbk_join_words(words[0], words[1]);
}

/** Makes slot `to` go on as slot `from` does, parameters included. The banks may be the same, and
 * the slots keep their ids. No other block may use slot `to` or store to slot `from` meanwhile. */
SBK_INLINE void sbk_mtgp32_copy(sbk_view to_bank, uint64_t to, sbk_view from_bank, uint64_t from) {
    if (!sbk_insist_on_slot(to_bank, SBK_MTGP32, to) ||
        !sbk_insist_on_slot(from_bank, SBK_MTGP32, from))
        return;
    sbk_mtgp32_ring block = sbk_mtgp32_ring_in(NULL, 0);
    SBK_GLOBAL uint32_t *target = (SBK_GLOBAL uint32_t *)sbk_mtgp32_slot(to_bank, to);
    SBK_GLOBAL const uint32_t *source =
        (SBK_GLOBAL const uint32_t *)sbk_mtgp32_slot(from_bank, from);
    for (uint32_t k = block.rank; k < sizeof(sbk_mtgp32_state) / sizeof *source; k += block.team)
        target[k] = source[k];
    sbk_team_sync();
}

#endif
