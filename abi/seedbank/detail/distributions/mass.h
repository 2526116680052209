/* Poisson and binomial probabilities, in Loader's saddle-point form (2000). The usual
 * k log(mean) - mean - log(k!) would keep three digits at a mean of 1e12. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_MASS_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_MASS_H

#include "../../elementary.h"

#if SBK_HAS_DOUBLES

/* The chance of a whole k >= 0. `excess` is mean - k, which a caller may know more exactly. */
SBK_INLINE double sbk_poisson_mass(double k, double mean, double excess) {
    double factor = 1, divisor = 1, exponent = -mean;
    if (k < 16) {
        SBK_NO_UNROLL
        for (int i = (int)k; i > 0; i--) {
            factor = sbk_mul_f64(factor, mean);
            divisor = sbk_mul_f64(divisor, i);
        }
    } else {
        /* Stirling's series for log(k^k e^-k sqrt(2 pi k) / k!), which errs by 1e-16 at k = 16. */
        SBK_SERIES double stirling[] = {-0.08333333333333333, 0.002777777777777778,
                                        -0.0007936507936507937, 0.0005952380952380953,
                                        -0.0008417508417508417};
        double inverse = sbk_div_f64(1, k);
        double series =
            sbk_horner_f64(sbk_mul_f64(inverse, inverse), stirling, SBK_TERMS(stirling));
        double ratio =
            sbk_clamp_f64(sbk_mul_f64(excess, inverse), -SBK_BELOW_ONE_F64, SBK_POW2_64_F64);
        exponent = sbk_fma_f64(k, sbk_log_deficit(ratio), sbk_mul_f64(series, inverse));
        divisor = sbk_sqrt_f64(sbk_mul_f64(k, 4 * SBK_HALF_PI_F64));
    }
    /* No attempt accepts a chance as small as this, and its exponential could underflow. */
    if (exponent < -300) return 0;
    return sbk_div_f64(sbk_mul_f64(sbk_exp_f64(exponent), factor), divisor);
}

/* The chance of k successes, times a factor that depends on the number of trials alone: successes
 * and failures are two Poisson counts, given their sum. With `trials` of 0 it is Poisson's own. */
SBK_INLINE double sbk_count_weight(double k, double mean, double trials) {
    double weight = 1, excess = sbk_sub_f64(mean, k);
    SBK_NO_UNROLL
    for (int counts = trials == 0 ? 1 : 2; counts > 0; counts--) {
        weight = sbk_mul_f64(weight, sbk_poisson_mass(k, mean, excess));
        k = sbk_sub_f64(trials, k), mean = sbk_sub_f64(trials, mean), excess = -excess;
    }
    return weight;
}

#endif

#endif
