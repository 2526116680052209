/* Normals and log-normals in cuRAND's mathematics. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_CURAND_NORMAL_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_CURAND_NORMAL_H

#include "kernels/distributions/normal.h"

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
    return sbk_two_f32(sbk_curand_lognormal2_of_f32(z, p->f32.mean, p->f32.deviation));
}

SBK_SAMPLER(curand_lognormal_f64, lognormal) {
    sbk_f64x2 z = sbk_curand_normal2_from_words_f64(sbk_four_words(w));
    return sbk_two_f64(sbk_curand_lognormal2_of_f64(z, p->f64.mean, p->f64.deviation));
}

SBK_SAMPLER(curand_mrg_lognormal_f32, lognormal) {
    sbk_f32x2 z = sbk_curand_normal2_from_mrg_f32(w[0], w[1]);
    return sbk_two_f32(sbk_curand_lognormal2_of_f32(z, p->f32.mean, p->f32.deviation));
}

SBK_SAMPLER(curand_mrg_lognormal_f64, lognormal) {
    sbk_f64x2 z = sbk_curand_normal2_from_mrg_f64(w[0], w[1]);
    return sbk_two_f64(sbk_curand_lognormal2_of_f64(z, p->f64.mean, p->f64.deviation));
}

SBK_SAMPLER(curand_word_lognormal_f32, lognormal) {
    float z = sbk_curand_normal_from_word_f32(w[0]);
    return sbk_one_f32(sbk_curand_lognormal_of_f32(z, p->f32.mean, p->f32.deviation));
}

SBK_SAMPLER(curand_word_lognormal_f64, lognormal) {
    double z = sbk_curand_normal_from_word_f64(w[0]);
    return sbk_one_f64(sbk_curand_lognormal_of_f64(z, p->f64.mean, p->f64.deviation));
}

SBK_SAMPLER(curand_point_lognormal_f64, lognormal) {
    double z = sbk_curand_normal_from_u64_f64(sbk_pair_at(w, 0));
    return sbk_one_f64(sbk_curand_lognormal_of_f64(z, p->f64.mean, p->f64.deviation));
}

/* clang-format off */
#define SBK_CURAND_NORMAL_SAMPLERS(X, ANY, SAME) \
    X(curand_normal_f32, normal, SBK_F32, SBK_FOR_CURAND_WORDS, 2, 2, SBK_FUSED_KERNELS) \
    X(curand_normal_f64, normal, SBK_F64, SBK_FOR_CURAND_WORDS, 4, 2, SBK_FUSED_KERNELS) \
    X(curand_mrg_normal_f32, normal, SBK_F32, SBK_FOR_CURAND_OUTPUTS, 2, 2, SBK_FUSED_KERNELS) \
    X(curand_mrg_normal_f64, normal, SBK_F64, SBK_FOR_CURAND_OUTPUTS, 2, 2, SBK_FUSED_KERNELS) \
    X(curand_word_normal_f32, normal, SBK_F32, SBK_FOR_CURAND_WORD_F32, 1, 1, SBK_FUSED_KERNELS) \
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
