/* The stochastic heat equation, du/dt = div(grad u + sqrt(2) noise), by Euler steps on a periodic
 * grid. Heat is conserved only if both sides of a face see the same noise, even on two ranks. */
#ifndef HEAT_PHYSICS_H
#define HEAT_PHYSICS_H

#include <seedbank/random.h>

#define TIME_STEP 0.125F
#define NOISE_DEVIATION 0.5 /* sqrt(2 TIME_STEP) */

/* A rank's arrays cover its box, whose outermost sites are the halo. The noise has three values a
 * site, for its upper faces: that of dimension d is noise[d * sites + site]. */
SBK_INLINE void update_site(const sbk_tile *box, const float *u, const float *noise, float *next,
                            uint64_t site) {
    const uint64_t strides[3] = {box->size[1] * box->size[2], box->size[2], 1};
    float sum = u[site];
    for (int d = 0; d < 3; d++, noise += box->size[0] * strides[0]) {
        const uint64_t along = site / strides[d] % box->size[d];
        if (along == 0 || along == box->size[d] - 1) return;
        const uint64_t below = site - strides[d], above = site + strides[d];
        const float in = sbk_fma_f32(TIME_STEP, sbk_sub_f32(u[below], u[site]), noise[below]);
        const float out = sbk_fma_f32(TIME_STEP, sbk_sub_f32(u[site], u[above]), noise[site]);
        sum = sbk_add_f32(sum, sbk_sub_f32(in, out));
    }
    next[site] = sum;
}

#ifdef __cplusplus
extern "C" {
#endif
void update_on_gpu(const sbk_tile *box, const float *u, const float *noise, float *next);
#ifdef __cplusplus
}
#endif

#endif
