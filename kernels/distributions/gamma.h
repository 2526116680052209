/* The exponential and gamma distributions, and those made of gammas. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_GAMMA_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_GAMMA_H

#include "kernels/distributions/family.h"

/* Half the mean. */
typedef union sbk_exponential_parameters {
    float f32;
    double f64;
} sbk_exponential_parameters;

SBK_CHECK(exponential) {
    return sbk_check_reach(r, sbk_type_of(r).least_exponential / r->a,
                           sbk_type_of(r).most_exponential / r->a);
}

SBK_PREPARE(exponential) {
    if (r->type == SBK_F32) {
        p->f32 = sbk_div_f32(0.5F, sbk_narrow(r->a));
    } else {
        p->f64 = sbk_div_f64(0.5, r->a);
    }
}

SBK_SAMPLER(exponential_f32, exponential) {
    return sbk_one_f32(sbk_scaled_square_radius_f32(p->f32, w[0]));
}

SBK_SAMPLER(exponential_f64, exponential) {
    return sbk_one_f64(sbk_scaled_square_radius_f64(p->f64, sbk_pair_at(w, 0)));
}

SBK_SAMPLER(point_exponential_f32, exponential) {
    return sbk_one_f32(sbk_scaled_square_radius_f32(p->f32, ~w[0] >> 1));
}

SBK_SAMPLER(point_exponential_f64, exponential) {
    return sbk_one_f64(sbk_scaled_square_radius_f64(p->f64, ~sbk_pair_at(w, 0) >> 12));
}

typedef sbk_gamma sbk_gamma_parameters;

SBK_CHECK(gamma) {
    /* Most are settled here, which matters when each draw has its own. */
    if (r->a > 1e-10 && r->a < 1e10 && r->b > 1e-10 && r->b < 1e10) return sbk_require(true, NULL);
    sbk_gamma gamma = sbk_gamma_of(r->a, r->b);
    double root = sbk_fma_f64(gamma.c, sbk_type_of(r).most_normal, 1);
    /* Small values stop at the least normal number, which must be lost in the mean's rounding. */
    return sbk_check_reach(r, r->a * r->b * sbk_type_of(r).least_exponential,
                           root * root * root * gamma.d * r->b);
}

SBK_PREPARE(gamma) { *p = sbk_gamma_of(r->a, r->b); }

SBK_SAMPLER(gamma_f32, gamma) {
    float value;
    bool accepted = sbk_attempt_gamma_f32(p, sbk_four_words(w), &value);
    return sbk_attempt(accepted, sbk_pattern_of_f32(value), SBK_NAN_F32);
}

SBK_SAMPLER(gamma_f64, gamma) {
    double value;
    bool accepted = sbk_attempt_gamma_f64(p, sbk_four_words(w), sbk_four_words(w + 4), &value);
    return sbk_attempt(accepted, sbk_pattern_of_f64(value), SBK_NAN_F64);
}

SBK_PLANNED(chisquare, sbk_gamma, sbk_gamma_of(sbk_mul_f64(r->a, 0.5), 2))

SBK_PLANNED(beta, sbk_ratio_plan, sbk_plan_odds(r->a, r->b, true))
SBK_PLANNED(f, sbk_ratio_plan, sbk_plan_f(r->a, r->b))
SBK_REAL_METHOD(beta, ratio)

SBK_PLANNED(noncentral_chisquare, sbk_noncentral_chisquare_plan,
            sbk_plan_noncentral_chisquare(r->a, r->b))
SBK_REAL_METHOD(noncentral_chisquare, noncentral_chisquare)

SBK_PLANNED(noncentral_f, sbk_noncentral_f_plan, sbk_plan_noncentral_f(r->a, r->b, r->c))
SBK_REAL_METHOD(noncentral_f, noncentral_f)

/* clang-format off */
#define SBK_GAMMA_SAMPLERS(X, ANY, SAME) \
    SBK_REAL_ROWS(X, exponential, SBK_FOR_STREAMS, 1, SBK_OWN_KERNEL) \
    X(point_exponential_f32, exponential, SBK_F32, SBK_FOR_POINTS, 1, 1, 0) \
    X(point_exponential_f64, exponential, SBK_F64, SBK_FOR_POINTS, 2, 1, 0) \
    SBK_REAL_ROWS(X, gamma, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_OWN_KERNEL) \
    SBK_SAME_REALS(SAME, gamma, chisquare, SBK_FOR_STREAMS) \
    SBK_REAL_ROWS(X, beta, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_SAME_REALS(SAME, beta, f, SBK_FOR_STREAMS) \
    SBK_REAL_ROWS(X, noncentral_f, SBK_FOR_STREAMS, 8, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, noncentral_chisquare, SBK_FOR_STREAMS, 4, SBK_REJECTS)
/* clang-format on */

#endif
