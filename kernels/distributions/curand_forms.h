/* Uniforms, normals and log-normals in cuRAND's mathematics. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_CURAND_FORMS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_CURAND_FORMS_H

#include "kernels/distributions/adapters.h"

SBK_INLINE sbk_sample sbk_in_range_f32(const sbk_uniform_plan *p, float uniform) {
    return sbk_one_f32(sbk_onto_range_f32(p->narrow, uniform));
}

SBK_INLINE sbk_sample sbk_in_range_f64(const sbk_uniform_plan *p, double uniform) {
    return sbk_one_f64(sbk_onto_range_f64(p->wide, uniform));
}

SBK_SAMPLER(curand_uniform_f32, uniform) {
    return sbk_in_range_f32(p, sbk_curand_uniform_from_word_f32(w[0]));
}

SBK_SAMPLER(curand_uniform_f64, uniform) {
    return sbk_in_range_f64(p, sbk_curand_uniform_from_pair_f64(w[0], w[1]));
}

SBK_SAMPLER(curand_mrg_uniform_f32, uniform) {
    return sbk_in_range_f32(p, sbk_curand_uniform_from_mrg_f32(w[0]));
}

SBK_SAMPLER(curand_mrg_uniform_f64, uniform) {
    return sbk_in_range_f64(p, sbk_curand_uniform_from_mrg_f64(w[0]));
}

SBK_SAMPLER(curand_word_uniform_f64, uniform) {
    return sbk_in_range_f64(p, sbk_curand_uniform_from_word_f64(w[0]));
}

SBK_SAMPLER(curand_point_uniform_f64, uniform) {
    return sbk_in_range_f64(p, sbk_curand_uniform_from_u64_f64(sbk_pair_at(w, 0)));
}

SBK_SAMPLER(curand_normal_f32, normal) {
    return sbk_two_f32(sbk_scaled_pair_f32(p, sbk_curand_normal2_from_words_f32(w[0], w[1])));
}

SBK_SAMPLER(curand_normal_f64, normal) {
    return sbk_two_f64(
        sbk_scaled_pair_f64(p, sbk_curand_normal2_from_words_f64(sbk_four_words(w))));
}

SBK_SAMPLER(curand_mrg_normal_f32, normal) {
    return sbk_two_f32(sbk_scaled_pair_f32(p, sbk_curand_normal2_from_mrg_f32(w[0], w[1])));
}

SBK_SAMPLER(curand_mrg_normal_f64, normal) {
    return sbk_two_f64(sbk_scaled_pair_f64(p, sbk_curand_normal2_from_mrg_f64(w[0], w[1])));
}

SBK_SAMPLER(curand_word_normal_f32, normal) {
    return sbk_one_f32(sbk_scaled_f32(p, sbk_curand_normal_from_word_f32(w[0])));
}

SBK_SAMPLER(curand_word_normal_f64, normal) {
    return sbk_one_f64(sbk_scaled_f64(p, sbk_curand_normal_from_word_f64(w[0])));
}

SBK_SAMPLER(curand_point_normal_f64, normal) {
    return sbk_one_f64(sbk_scaled_f64(p, sbk_curand_normal_from_u64_f64(sbk_pair_at(w, 0))));
}

SBK_SAMPLER(curand_lognormal_f32, lognormal) {
    sbk_f32x2 z = sbk_curand_normal2_from_words_f32(w[0], w[1]);
    return sbk_two_f32(sbk_curand_lognormal2_of_f32(z, p->narrow.mean, p->narrow.deviation));
}

SBK_SAMPLER(curand_lognormal_f64, lognormal) {
    sbk_f64x2 z = sbk_curand_normal2_from_words_f64(sbk_four_words(w));
    return sbk_two_f64(sbk_curand_lognormal2_of_f64(z, p->wide.mean, p->wide.deviation));
}

SBK_SAMPLER(curand_mrg_lognormal_f32, lognormal) {
    sbk_f32x2 z = sbk_curand_normal2_from_mrg_f32(w[0], w[1]);
    return sbk_two_f32(sbk_curand_lognormal2_of_f32(z, p->narrow.mean, p->narrow.deviation));
}

SBK_SAMPLER(curand_mrg_lognormal_f64, lognormal) {
    sbk_f64x2 z = sbk_curand_normal2_from_mrg_f64(w[0], w[1]);
    return sbk_two_f64(sbk_curand_lognormal2_of_f64(z, p->wide.mean, p->wide.deviation));
}

SBK_SAMPLER(curand_word_lognormal_f32, lognormal) {
    float z = sbk_curand_normal_from_word_f32(w[0]);
    return sbk_one_f32(sbk_curand_lognormal_of_f32(z, p->narrow.mean, p->narrow.deviation));
}

SBK_SAMPLER(curand_word_lognormal_f64, lognormal) {
    double z = sbk_curand_normal_from_word_f64(w[0]);
    return sbk_one_f64(sbk_curand_lognormal_of_f64(z, p->wide.mean, p->wide.deviation));
}

SBK_SAMPLER(curand_point_lognormal_f64, lognormal) {
    double z = sbk_curand_normal_from_u64_f64(sbk_pair_at(w, 0));
    return sbk_one_f64(sbk_curand_lognormal_of_f64(z, p->wide.mean, p->wide.deviation));
}

/* clang-format off */
#define SBK_CURAND_SAMPLERS(X) \
    X(curand_uniform_f32, uniform, SBK_F32, SBK_FOR_CURAND_WORDS | SBK_FOR_CURAND_WORD_F32, 1, 1, 0) \
    X(curand_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_WORDS, 2, 1, 0) \
    X(curand_mrg_uniform_f32, uniform, SBK_F32, SBK_FOR_CURAND_OUTPUTS, 1, 1, 0) \
    X(curand_mrg_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_OUTPUTS, 1, 1, 0) \
    X(curand_word_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_WORD_F64, 1, 1, 0) \
    X(curand_point_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_POINTS_64, 2, 1, 0) \
    X(curand_normal_f32, normal, SBK_F32, SBK_FOR_CURAND_WORDS, 2, 2, 0) \
    X(curand_normal_f64, normal, SBK_F64, SBK_FOR_CURAND_WORDS, 4, 2, 0) \
    X(curand_mrg_normal_f32, normal, SBK_F32, SBK_FOR_CURAND_OUTPUTS, 2, 2, 0) \
    X(curand_mrg_normal_f64, normal, SBK_F64, SBK_FOR_CURAND_OUTPUTS, 2, 2, 0) \
    X(curand_word_normal_f32, normal, SBK_F32, SBK_FOR_CURAND_WORD_F32, 1, 1, 0) \
    X(curand_word_normal_f64, normal, SBK_F64, SBK_FOR_CURAND_WORD_F64, 1, 1, 0) \
    X(curand_point_normal_f64, normal, SBK_F64, SBK_FOR_CURAND_POINTS_64, 2, 1, 0) \
    X(curand_lognormal_f32, lognormal, SBK_F32, SBK_FOR_CURAND_WORDS, 2, 2, 0) \
    X(curand_lognormal_f64, lognormal, SBK_F64, SBK_FOR_CURAND_WORDS, 4, 2, 0) \
    X(curand_mrg_lognormal_f32, lognormal, SBK_F32, SBK_FOR_CURAND_OUTPUTS, 2, 2, 0) \
    X(curand_mrg_lognormal_f64, lognormal, SBK_F64, SBK_FOR_CURAND_OUTPUTS, 2, 2, 0) \
    X(curand_word_lognormal_f32, lognormal, SBK_F32, SBK_FOR_CURAND_WORD_F32, 1, 1, 0) \
    X(curand_word_lognormal_f64, lognormal, SBK_F64, SBK_FOR_CURAND_WORD_F64, 1, 1, 0) \
    X(curand_point_lognormal_f64, lognormal, SBK_F64, SBK_FOR_CURAND_POINTS_64, 2, 1, 0)
/* clang-format on */

#endif
