/* What one MTGP32 slot gives to a draw or a fill, and where its values go.
 *
 * A lane is a slot in the order visited. In both calls it gives a run of turns. A turn is a round
 * of 256 words, or one value of a sampler that rejects. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_LANE_H
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_LANE_H

#include "kernels/backends/backend.h"

#include <seedbank/mtgp32.h>

/* After this many rejected words in a row, the slot holds no sound state and is left alone. */
#define SBK_MTGP32_PATIENCE (1U << 16)

typedef struct sbk_mtgp32_lane {
    uint64_t slot;
    uint64_t amount; /* the words to take, or the values if the sampler rejects */
    /* Value v of turn t goes to first + t * turn_step + v * value_step, if that is below `end`.
     * A place before the start has wrapped round, and so is not. */
    uint64_t first, turn_step, value_step, end;
    bool ends_fill;
} sbk_mtgp32_lane;

SBK_INLINE uint32_t sbk_mtgp32_turn_values(const sbk_sampler *sampler) {
    return sampler->rejects ? 1 : SBK_MTGP32_ROUND / sampler->words * sampler->values;
}

SBK_INLINE sbk_mtgp32_lane sbk_mtgp32_draw_lane(const sbk_array_job *job, uint64_t slots,
                                                uint64_t lane) {
    const sbk_sampler *sampler = &job->sampler;
    uint64_t samples = (job->count + sampler->values - 1) / sampler->values;
    sbk_mtgp32_lane result = {lane,  sampler->rejects ? samples : samples * sampler->words,
                              lane,  sbk_mtgp32_turn_values(sampler) * slots,
                              slots, job->count * slots,
                              false};
    return result;
}

SBK_INLINE sbk_mtgp32_lane sbk_mtgp32_fill_lane(const sbk_array_job *job, sbk_fill_plan plan,
                                                uint64_t slots, uint64_t lane) {
    uint32_t turn_values = sbk_mtgp32_turn_values(&job->sampler);
    uint64_t turns = (plan.turns + slots - 1 - lane) / slots;
    sbk_mtgp32_lane result = {(plan.first_slot + lane) % slots,
                              job->sampler.rejects ? turns : turns * SBK_MTGP32_ROUND,
                              lane * turn_values + (uint64_t)(int64_t)plan.shift,
                              turn_values * slots,
                              1,
                              job->count,
                              turns != 0 && (turns - 1) * slots + lane + 1 == plan.turns};
    return result;
}

/* The rest of an unfinished turn, as a lane whose later turns lie past its end. */
SBK_INLINE sbk_mtgp32_lane sbk_mtgp32_head_lane(sbk_fill_plan plan) {
    sbk_mtgp32_lane result = {
        0, SBK_MTGP32_ROUND, 0 - (uint64_t)plan.head_start, UINT32_MAX, 1, plan.head, false};
    return result;
}

#endif
