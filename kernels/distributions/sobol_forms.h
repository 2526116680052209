/* The samplers of Sobol points, where a distribution's own attempt does not rise with one input. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_SOBOL_FORMS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_SOBOL_FORMS_H

#include "kernels/distributions/adapters.h"

SBK_SAMPLER(point_exponential_f32, exponential) {
    return sbk_one_f32(sbk_scaled_square_radius_f32(p->narrow, ~w[0] >> 1));
}

SBK_SAMPLER(point_exponential_f64, exponential) {
    return sbk_one_f64(sbk_scaled_square_radius_f64(p->wide, ~sbk_pair_at(w, 0) >> 12));
}

SBK_SAMPLER(point_lognormal_f32, lognormal) {
    return sbk_one_f32(sbk_exp_f32(sbk_scaled_f32(p, sbk_mirrored_quantile_f32(w[0]))));
}

SBK_SAMPLER(point_lognormal_f64, lognormal) {
    double z = sbk_normal_icdf_from_words_f64(sbk_pair_at(w, 0));
    return sbk_one_f64(sbk_exp_f64(sbk_scaled_f64(p, z)));
}

/* SAME(sampler, NAME, type, uses) gives a sampler one more use. */
/* clang-format off */
#define SBK_SOBOL_SAMPLERS(X, SAME) \
    X(point_exponential_f32, exponential, SBK_F32, SBK_FOR_POINTS, 1, 1, 0) \
    X(point_exponential_f64, exponential, SBK_F64, SBK_FOR_POINTS, 2, 1, 0) \
    X(point_lognormal_f32, lognormal, SBK_F32, SBK_FOR_POINTS, 1, 1, 0) \
    X(point_lognormal_f64, lognormal, SBK_F64, SBK_FOR_POINTS, 2, 1, 0) \
    SAME(normal_icdf_f32, normal, SBK_F32, SBK_FOR_POINTS) \
    SAME(normal_icdf_f64, normal, SBK_F64, SBK_FOR_POINTS) \
    SAME(multivariate_normal, multivariate_normal, SBK_EITHER_WIDTH, SBK_FOR_POINTS)
/* clang-format on */

#endif
