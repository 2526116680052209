/* Init and skip of one MTGP32 slot, by a team on either back end. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_POSITIONS_H
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_POSITIONS_H

#include "kernels/backends/start.h"
#include "kernels/generators/mtgp32/jump.h"

typedef struct sbk_mtgp32_workspace {
    sbk_mtgp32_memory memory;
    sbk_mtgp32_scratch scratch;
} sbk_mtgp32_workspace;

/* The authors' seeding, with the 32-bit seed that cuRAND gives to block `id`. The id's high half,
 * which cuRAND does not have, enters at the third term. */
SBK_INLINE void sbk_mtgp32_seed_as_curand(sbk_mtgp32_state *state, uint64_t seed, uint64_t id) {
    uint32_t hidden = state->parameters.recursion[2] ^ state->parameters.recursion[3] << 16;
    uint32_t folded = hidden + (hidden >> 16);
    uint32_t background = ((folded + (folded >> 8)) & 0xFF) * 0x01010101U;
    uint32_t term = (uint32_t)(seed ^ seed >> 32) + (uint32_t)id + 1;
    state->term[0] = term & SBK_MTGP32_OLDEST_BITS;
    for (uint32_t k = 1; k < SBK_MTGP32_TERMS; k++) {
        uint32_t base = k == 1 ? hidden : k == 2 ? background ^ (uint32_t)(id >> 32) : background;
        state->term[k] = term = base ^ (1812433253U * (term ^ term >> 30) + k);
    }
}

/* Terms 4 * block onwards, from a part of the Philox stream (seed, id) that no bank reaches. */
SBK_INLINE void sbk_mtgp32_seed_block(sbk_mtgp32_state *state, uint64_t seed, uint64_t id,
                                      uint32_t block) {
    sbk_u32x4 words = sbk_philox_block(seed, id, (UINT64_C(3) << 62) + block);
    uint32_t *term = &state->term[(size_t)4 * block];
    term[0] = block == 0 ? words.x & SBK_MTGP32_OLDEST_BITS : words.x;
    term[1] = words.y, term[2] = words.z;
    if (4 * block + 3 < SBK_MTGP32_TERMS) term[3] = words.w;
}

SBK_INLINE void sbk_mtgp32_skip_slot(sbk_view view, uint64_t slot, uint64_t words,
                                     sbk_mtgp32_workspace *workspace) {
    if (words == 0 || sbk_is_vacant(view, slot)) return;
    sbk_mtgp32 rng = sbk_mtgp32_load(view, slot, &workspace->memory);
    sbk_mtgp32_skip(&rng.ring, &workspace->scratch, words);
    sbk_mtgp32_store(view, &rng);
}

SBK_INLINE void sbk_mtgp32_start_slot(sbk_view view, const sbk_init_job *job, uint64_t slot,
                                      const sbk_mtgp32_parameters *standard_sets,
                                      sbk_mtgp32_workspace *workspace) {
    const sbk_mtgp32_ring team = sbk_mtgp32_ring_in(NULL, 0);
    const bool as_curand = job->settings.mode == SBK_MODE_CURAND;
    sbk_mtgp32_state *state = sbk_mtgp32_slot(view, slot);
    if (view.ids && team.rank == 0) sbk_start_id(view, job, slot);
    sbk_team_sync();
    uint64_t id = view.ids ? view.ids[slot] : job->origin.first_id + slot * job->origin.id_stride;
    if (team.rank == 0) {
        state->readers = 0;
        if (!state->is_custom) state->parameters = standard_sets[id % SBK_MTGP32_STANDARD_SETS];
        if (as_curand) sbk_mtgp32_seed_as_curand(state, job->origin.seed, id);
    }
    if (!as_curand) {
        SBK_TEAM_FOR(block, (SBK_MTGP32_TERMS + 3) / 4, &team) {
            sbk_mtgp32_seed_block(state, job->origin.seed, id, block);
        }
    }
    /* The offsets are two jumps, since their sum may pass 2^64. */
    uint64_t filled = (job->rounds + (slot < job->next_slot)) * job->turn_words;
    SBK_NO_UNROLL
    for (int i = 0; i < 2; i++)
        sbk_mtgp32_skip_slot(view, slot, i == 0 ? job->origin.offset : filled, workspace);
}

#endif
