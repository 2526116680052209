/* What the vector form of Poisson and binomial counts works out once for many attempts. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_WEIGHTS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_WEIGHTS_H

#include "kernels/distributions/sampler.h"

#define SBK_CPU_TABLED_COUNTS 1024
#define SBK_CPU_WEIGHT_TERMS 7

/* An estimated weight is within this share of sbk_count_weight, with a factor of 50 to spare. */
#define SBK_CPU_WEIGHT_MARGIN 0x1p-10

/* Estimates of sbk_count_weight. Place 0 is `reach` + 1 below the mean's whole part, and the last
 * is `reach` above it. A narrow distribution has a table of the places. For a wide one, the weight
 * is `peak` times the exponential of a series in the distance from the mean. */
typedef struct sbk_cpu_weights {
    uint64_t reach;
    bool is_tabled;
    double peak, series[SBK_CPU_WEIGHT_TERMS];
    double table[SBK_CPU_TABLED_COUNTS];
} sbk_cpu_weights;

/* Does nothing for a sampler that needs none. */
void sbk_cpu_prepare_weights(sbk_cpu_weights *weights, const sbk_sampler *sampler);

#endif
