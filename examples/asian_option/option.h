/* A call on the geometric mean of a Black-Scholes share price at 16 dates over one year. The CUDA
 * kernel and the C loop both compile this text. */
#ifndef ASIAN_OPTION_H
#define ASIAN_OPTION_H

#include <seedbank/random.h>
#include <seedbank/sobol.h>

#define DATES 16U
#define SPOT 100.0
#define STRIKE 100.0
#define RATE 0.05
#define VOLATILITY 0.2
#define DRIFT 0.03 /* of the log price: RATE - VOLATILITY^2 / 2 */

/* A Sobol point has a dimension for each normal. Other generators have a stream for each path. */
SBK_INLINE void draw_normals(sbk_view bank, uint64_t path, double *z) {
    if (SBK_ONLY(bank.generator) & SBK_SOBOL_GENERATORS) {
        for (uint32_t k = 0; k < DATES; k++) z[k] = sbk_sobol_normal_f64(bank, path, k);
    } else {
        SBK_WITH_GENERATOR(bank, generator, {
            sbk_rng rng = sbk_load(bank, generator, path);
            for (uint32_t k = 0; k < DATES; k++) z[k] = sbk_normal_icdf_f64(&rng);
            sbk_store(bank, &rng);
        });
    }
}

/* A Brownian bridge makes the path's end first, and then the middle of each gap. The first
 * dimensions, where Sobol points are most even, thus settle most of the payoff. */
SBK_INLINE double discounted_payoff(sbk_view bank, sbk_table_view bridge, uint64_t path) {
    double motion[DATES], sum = 0;
    draw_normals(bank, path, motion);
    sbk_bridge_f64(bridge, motion);
    for (uint32_t k = 0; k < DATES; k++) sum = sbk_add_f64(sum, motion[k]);
    double growth =
        sbk_exp_f64(sbk_fma_f64(VOLATILITY / DATES, sum, DRIFT * (DATES + 1) / (2 * DATES)));
    double gain = sbk_fma_f64(SPOT, growth, -STRIKE);
    return gain > 0 ? sbk_mul_f64(gain, sbk_exp_f64(-RATE)) : 0;
}

#ifdef __cplusplus
extern "C" {
#endif

void price_on_gpu(sbk_view bank, sbk_table_view bridge, double *payoffs, uint64_t paths);

#ifdef __cplusplus
}
#endif

#endif
