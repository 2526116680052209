/* The inverse CDF of exp(-rate t), for t from 0 to a length. Nothing cancels as the rate goes to
 * 0. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_BOUNDED_EXPONENTIAL_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_BOUNDED_EXPONENTIAL_H

#include "../math/near_one.h"

#if SBK_HAS_DOUBLES

typedef struct sbk_bounded_exponential {
    double rate;
    double beyond,
        within; /* the shares of an endless exponential that lie past the length, and short of it */
} sbk_bounded_exponential;

SBK_INLINE sbk_bounded_exponential sbk_plan_bounded_exponential(double rate, double length) {
    /* A smaller rate would give the same doubles, but for the quotient of two zeros. */
    rate = rate < 1e-30 ? 1e-30 : rate;
    sbk_f64x2 end = sbk_exp_and_excess(sbk_mul_f64(-rate, length));
    sbk_bounded_exponential plan = {rate, end.x, -end.y};
    return plan;
}

SBK_INLINE double sbk_invert_bounded_exponential(const sbk_bounded_exponential *p, double u) {
    double above = sbk_fma_f64(u, p->beyond, sbk_sub_f64(1, u));
    return sbk_div_f64(-sbk_log_near_f64(above, sbk_mul_f64(-u, p->within)), p->rate);
}

#endif

#endif
