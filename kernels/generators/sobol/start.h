/* Init of a Sobol bank, and where its points begin, on either back end. */
#ifndef SEEDBANK_KERNELS_GENERATORS_SOBOL_START_H
#define SEEDBANK_KERNELS_GENERATORS_SOBOL_START_H

#include "kernels/backends/start.h"

#include <seedbank/sobol.h>

/* The keys come from a part of the Philox stream (seed, dimension) that no bank reaches. */
SBK_INLINE void sbk_sobol_start_dimension(sbk_view view, const sbk_init_job *job, uint32_t bits,
                                          uint32_t dimension) {
    sbk_sobol_scramble *scramble = &((sbk_sobol_dimension *)view.states)[dimension].scramble;
    scramble->is_owen = job->settings.scramble == SBK_SCRAMBLE_OWEN;
    scramble->bits = bits;
    for (uint32_t round = 0; round < SBK_OWEN_ROUNDS; round++) {
        sbk_u32x4 w = sbk_philox_block(job->origin.seed, dimension, (UINT64_C(7) << 61) + round);
        scramble->factor[round] = sbk_join_words(w.x, w.y) | 1;
        scramble->addend[round] = sbk_join_words(w.z, w.w);
    }
}

SBK_INLINE uint64_t sbk_sobol_first_point(const sbk_control *control, const sbk_points_job *job) {
    return control->origin.offset + control->settings.fill_offset + job->first_index;
}

#endif
