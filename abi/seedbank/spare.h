/** @file
 * Single normals at half the cost: the second of each pair waits in a spare, which the caller keeps
 * beside its rng. Banks and checkpoints hold no spare, so let it end where you store the rng, or
 * save its flat bytes with your own data. */
#ifndef SEEDBANK_SPARE_H
#define SEEDBANK_SPARE_H

#include "detail/distributions/spare_state.h"
#include "normal.h"

/** Initialises an empty sbk_spare_f32 or sbk_spare_f64. So does zeroed memory. */
/* clang-format off */
#define SBK_NO_SPARE {0, SBK_SPARE_EMPTY}
/* clang-format on */

/** A standard normal: the values of sbk_normal2_f32 or sbk_normal2_f64, in order. A call that finds
 * a spare draws nothing. */
SBK_HOT float sbk_normal_with_spare_f32(sbk_rng *rng, sbk_spare_f32 *spare) {
    if (spare->holds == SBK_SPARE_NORMAL) return sbk_spare_take_f32(spare);
    return sbk_spare_keep_f32(spare, sbk_normal2_f32(rng), SBK_SPARE_NORMAL);
}

/** exp(mu + sigma z) for the next of those normals, so the parameters may differ in every call. */
SBK_INLINE float sbk_lognormal_with_spare_f32(sbk_rng *rng, sbk_spare_f32 *spare, float mu,
                                              float sigma) {
    return sbk_exp_f32(sbk_fma_f32(sbk_normal_with_spare_f32(rng, spare), sigma, mu));
}

#if SBK_HAS_DOUBLES

SBK_HOT double sbk_normal_with_spare_f64(sbk_rng *rng, sbk_spare_f64 *spare) {
    if (spare->holds == SBK_SPARE_NORMAL) return sbk_spare_take_f64(spare);
    return sbk_spare_keep_f64(spare, sbk_normal2_f64(rng), SBK_SPARE_NORMAL);
}

SBK_INLINE double sbk_lognormal_with_spare_f64(sbk_rng *rng, sbk_spare_f64 *spare, double mu,
                                               double sigma) {
    return sbk_exp_f64(sbk_fma_f64(sbk_normal_with_spare_f64(rng, spare), sigma, mu));
}

#endif

#endif
