/* Distributions with a closed inverse CDF. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_QUANTILE_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_QUANTILE_H

#include "kernels/distributions/family.h"

/* The fields a and b, in both widths. */
typedef struct sbk_inversion {
    sbk_f32x2 f32;
    sbk_f64x2 f64;
} sbk_inversion;

SBK_INLINE sbk_inversion sbk_inversion_of(const sbk_request *r) {
    sbk_inversion both = {{sbk_narrow(r->a), sbk_narrow(r->b)}, {r->a, r->b}};
    return both;
}

#define SBK_FIRST(pair) (pair).x
#define SBK_BOTH(pair) (pair).x, (pair).y
#define SBK_INVERTED(name, PARAMETERS)                                                             \
    SBK_PLANNED(name, sbk_inversion, sbk_inversion_of(r))                                          \
    SBK_SAMPLER(name##_f32, name) {                                                                \
        return sbk_one_f32(sbk_invert_##name##_f32(PARAMETERS(p->f32), w[0]));                     \
    }                                                                                              \
    SBK_SAMPLER(name##_f64, name) {                                                                \
        return sbk_one_f64(sbk_invert_##name##_f64(PARAMETERS(p->f64), sbk_pair_at(w, 0)));        \
    }

SBK_INVERTED(laplace, SBK_BOTH)
SBK_INVERTED(logistic, SBK_BOTH)
SBK_INVERTED(cauchy, SBK_BOTH)
SBK_INVERTED(gumbel, SBK_BOTH)
SBK_INVERTED(rayleigh, SBK_FIRST)
SBK_INVERTED(weibull, SBK_FIRST)
SBK_INVERTED(pareto, SBK_FIRST)
SBK_INVERTED(power, SBK_FIRST)

/* clang-format off */
#define SBK_QUANTILE_SAMPLERS(X, ANY, SAME) \
    SBK_REAL_ROWS(X, laplace, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, logistic, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, cauchy, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, gumbel, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, rayleigh, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, weibull, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, pareto, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, power, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT)
/* clang-format on */

#endif
