/* Exponential, gamma and beta distributions. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_GAMMA_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_GAMMA_H

#include "kernels/distributions/family.h"

/* Half the mean. */
typedef union sbk_exponential_parameters {
    float f32;
    double f64;
} sbk_exponential_parameters;

SBK_PREPARE(exponential) {
    if (r->type == SBK_F32) {
        p->f32 = sbk_div_f32(0.5F, (float)r->a);
    } else {
        p->f64 = sbk_div_f64(0.5, r->a);
    }
    return sbk_check_reach(r, sbk_type_of(r)->least_exponential / r->a,
                           sbk_type_of(r)->most_exponential / r->a, error);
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

SBK_PREPARE(gamma) {
    *p = sbk_prepare_gamma(r->a, r->b);
    double root = sbk_fma_f64(p->c, sbk_type_of(r)->most_normal, 1);
    /* Small values stop at the least normal number, which must be lost in the mean's rounding. */
    return sbk_check_reach(r, r->a * r->b * sbk_type_of(r)->least_exponential,
                           root * root * root * p->d * r->b, error);
}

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

typedef struct sbk_beta_parameters {
    double a, b;
} sbk_beta_parameters;

SBK_PREPARE(beta) {
    p->a = r->a, p->b = r->b;
    /* As with gamma, the least normal number must be lost in the mean's rounding. */
    double least_mean = sbk_type_of(r)->least / sbk_type_of(r)->least_exponential;
    if (r->a / r->b >= least_mean) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "%s is too narrow for this beta distribution: values may underflow; %s"
                    "keep shape_a / shape_b above %.3g",
                    sbk_type_of(r)->name, r->type == SBK_F32 ? "use f64, or " : "", least_mean);
}

SBK_RNG_SAMPLER(beta_f32, beta, SBK_F32) {
    out[0] = sbk_beta_f32(rng, sbk_narrow(p->a), sbk_narrow(p->b));
}

SBK_RNG_SAMPLER(beta_f64, beta, SBK_F64) { out[0] = sbk_beta_f64(rng, p->a, p->b); }

/* clang-format off */
#define SBK_GAMMA_SAMPLERS(X, ANY) \
    X(exponential_f32, exponential, SBK_F32, SBK_FOR_STREAMS, 1, 1, 0) \
    X(exponential_f64, exponential, SBK_F64, SBK_FOR_STREAMS, 2, 1, 0) \
    X(point_exponential_f32, exponential, SBK_F32, SBK_FOR_POINTS, 1, 1, 0) \
    X(point_exponential_f64, exponential, SBK_F64, SBK_FOR_POINTS, 2, 1, 0) \
    X(gamma_f32, gamma, SBK_F32, SBK_FOR_STREAMS, 4, 1, SBK_REJECTS) \
    X(gamma_f64, gamma, SBK_F64, SBK_FOR_STREAMS, 8, 1, SBK_REJECTS) \
    ANY(beta_f32, beta, SBK_F32) \
    ANY(beta_f64, beta, SBK_F64)
/* clang-format on */

#endif
