/* MTGP32 with period 2^11213 - 1 (Saito and Matsumoto, 2013), run in a ring of words by a team:
 * a thread block in CUDA and HIP, and one thread elsewhere.
 *
 * Term n + 351 follows from terms n, n + 1 and n + position. With a position of at most 95, the
 * next 256 terms need only terms that are already there, and so can be made at once. */
#ifndef SEEDBANK_DETAIL_GENERATORS_MTGP32_RING_H
#define SEEDBANK_DETAIL_GENERATORS_MTGP32_RING_H

#include "../../mtgp32_parameters.h"
#include "../../view.h"

#define SBK_MTGP32_TERMS 351U
#define SBK_MTGP32_ROUND 256U
#define SBK_MTGP32_RING_WORDS 1024U

/* The bits of the oldest term that belong to the state: 11213 = 350 * 32 + 13. */
#define SBK_MTGP32_OLDEST_BITS 0xFFF80000U

SBK_INLINE bool sbk_mtgp32_parameters_are_usable(const sbk_mtgp32_parameters *set) {
    return set->position >= 2 && set->position <= SBK_MTGP32_TERMS - SBK_MTGP32_ROUND &&
           set->shift1 >= 1 && set->shift1 <= 31 && set->shift2 >= 1 && set->shift2 <= 31;
}

/* A slot. Equal streams have equal bytes: the oldest term comes first, with its other bits zero. */
typedef struct sbk_mtgp32_state {
    uint32_t term[SBK_MTGP32_TERMS];
    uint32_t readers; /* for the plugin's kernels; 0 at rest */
    sbk_mtgp32_parameters parameters;
    uint32_t is_custom; /* 1 if init keeps the parameters */
} sbk_mtgp32_state;

typedef struct sbk_mtgp32_tables {
    uint32_t recursion[16], tempering[16];
} sbk_mtgp32_tables;

/* Each member of the team has its own copy, which differs only in `rank`. */
typedef struct sbk_mtgp32_ring {
    uint32_t *term;
    const sbk_mtgp32_tables *tables;
    uint32_t mask; /* its length, a power of two from SBK_MTGP32_RING_WORDS, less one */
    uint32_t oldest;
    uint32_t position, shift1, shift2;
    uint32_t rank, team;
} sbk_mtgp32_ring;

/* A ring for the calling team, with nothing in it yet. */
SBK_INLINE sbk_mtgp32_ring sbk_mtgp32_ring_in(uint32_t *terms, uint32_t length) {
    sbk_mtgp32_ring ring = {NULL, NULL, length - 1, 0, 0, 0, 0, sbk_team_rank(), sbk_team_size()};
    ring.term = terms;
    return ring;
}

/* Term k, counted from the oldest. */
SBK_INLINE uint32_t *sbk_mtgp32_term(const sbk_mtgp32_ring *ring, uint32_t k) {
    return &ring->term[(ring->oldest + k) & ring->mask];
}

SBK_INLINE uint32_t sbk_mtgp32_sum_of_rows(SBK_GLOBAL const uint32_t *rows, uint32_t chosen) {
    uint32_t sum = 0;
    SBK_UNROLL
    for (uint32_t row = 0; row < 4; row++) sum ^= chosen >> row & 1 ? rows[row] : 0;
    return sum;
}

/* Held in range, so that even a damaged state cannot make a round read what it writes. */
SBK_INLINE uint32_t sbk_mtgp32_position(SBK_GLOBAL const sbk_mtgp32_state *state) {
    const uint32_t most = SBK_MTGP32_TERMS - SBK_MTGP32_ROUND, given = state->parameters.position;
    return given - 1 < most ? given : most;
}

SBK_INLINE void sbk_mtgp32_read(sbk_mtgp32_ring *ring, sbk_mtgp32_tables *tables,
                                SBK_GLOBAL const sbk_mtgp32_state *state) {
    SBK_GLOBAL const sbk_mtgp32_parameters *set = &state->parameters;
    sbk_team_sync();
    ring->tables = tables;
    ring->oldest = 0;
    ring->position = sbk_mtgp32_position(state);
    ring->shift1 = set->shift1 & 31;
    ring->shift2 = set->shift2 & 31;
    for (uint32_t k = ring->rank; k < 16; k += ring->team) {
        tables->recursion[k] = sbk_mtgp32_sum_of_rows(set->recursion, k);
        tables->tempering[k] = sbk_mtgp32_sum_of_rows(set->tempering, k);
    }
    for (uint32_t k = ring->rank; k < SBK_MTGP32_TERMS; k += ring->team)
        ring->term[k] = state->term[k];
    sbk_team_sync();
}

SBK_INLINE void sbk_mtgp32_write(const sbk_mtgp32_ring *ring, SBK_GLOBAL sbk_mtgp32_state *state) {
    for (uint32_t k = ring->rank; k < SBK_MTGP32_TERMS; k += ring->team)
        state->term[k] = *sbk_mtgp32_term(ring, k) & (k == 0 ? SBK_MTGP32_OLDEST_BITS : ~0U);
    sbk_team_sync();
}

/* The new term, before its low four bits choose rows of the recursion to add to it. */
SBK_INLINE uint32_t sbk_mtgp32_mix(uint32_t oldest, uint32_t second, uint32_t at_position,
                                   uint32_t shift1, uint32_t shift2) {
    uint32_t x = (oldest & SBK_MTGP32_OLDEST_BITS) ^ second;
    return x ^ x << shift1 ^ at_position >> shift2;
}

/* Four bits of a term, which choose the rows that temper a word. */
SBK_INLINE uint32_t sbk_mtgp32_fold(uint32_t term) {
    term ^= term >> 16;
    return (term ^ term >> 8) & 15;
}

/* What the recurrence gives for term 351 + k. */
SBK_INLINE uint32_t sbk_mtgp32_recur(const sbk_mtgp32_ring *ring, uint32_t k) {
    uint32_t y =
        sbk_mtgp32_mix(*sbk_mtgp32_term(ring, k), *sbk_mtgp32_term(ring, k + 1),
                       *sbk_mtgp32_term(ring, k + ring->position), ring->shift1, ring->shift2);
    return y ^ ring->tables->recursion[y & 15];
}

/* Moves on by at most a round. The ring is long enough for one member to begin the next round
 * while another still reads this one's words, so one barrier will do. */
SBK_INLINE void sbk_mtgp32_advance(sbk_mtgp32_ring *ring, uint32_t words) {
    for (uint32_t k = ring->rank; k < words; k += ring->team) {
        *sbk_mtgp32_term(ring, SBK_MTGP32_TERMS + k) = sbk_mtgp32_recur(ring, k);
        /* A team whose size is known when compiling then has no loop. */
        if (ring->team >= SBK_MTGP32_ROUND) break;
    }
    ring->oldest += words;
    sbk_team_sync();
}

/* Word k of the last `words` that the ring has passed. */
SBK_INLINE uint32_t sbk_mtgp32_passed(const sbk_mtgp32_ring *ring, uint32_t words, uint32_t k) {
    uint32_t rows = sbk_mtgp32_fold(*sbk_mtgp32_term(ring, k - words + ring->position - 1));
    return *sbk_mtgp32_term(ring, k - words + SBK_MTGP32_TERMS) ^ ring->tables->tempering[rows];
}

SBK_INLINE SBK_GLOBAL sbk_mtgp32_state *sbk_mtgp32_slot(sbk_view bank, uint64_t slot) {
    return (SBK_GLOBAL sbk_mtgp32_state *)bank.states + slot;
}

#endif
