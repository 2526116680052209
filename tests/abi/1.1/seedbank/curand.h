/** @file
 * cuRAND's values in a kernel, for checking a port against its old results. Uniforms lie in (0, 1]
 * and match bit for bit everywhere. Normals and log-normals do on a GPU, with the same toolkit and
 * default flags, and match within rounding on a CPU. */
#ifndef SEEDBANK_CURAND_H
#define SEEDBANK_CURAND_H

#include "detail/distributions/curand_math.h"
#include "spare.h"

#if SBK_HAS_DOUBLES

/** As `curand_uniform`. */
SBK_INLINE float sbk_curand_uniform_f32(sbk_rng *rng) {
    uint32_t output = sbk_output(rng);
    return rng->generator == SBK_MRG32K3A ? sbk_curand_uniform_from_mrg_f32(output)
                                          : sbk_curand_uniform_from_word_f32(output);
}

/** As `curandGenerateUniformDouble`, and each half of `curand_uniform2_double`. */
SBK_INLINE double sbk_curand_host_uniform_f64(sbk_rng *rng) {
    if (rng->generator == SBK_MRG32K3A) return sbk_curand_uniform_from_mrg_f64(sbk_output(rng));
    sbk_u32x2 w = sbk_bits2_u32(rng);
    return sbk_curand_uniform_from_pair_f64(w.x, w.y);
}

/** As `curand_uniform_double`, which takes only one word of Philox. */
SBK_INLINE double sbk_curand_uniform_f64(sbk_rng *rng) {
    if (rng->generator == SBK_PHILOX) return sbk_curand_uniform_from_word_f64(sbk_bits_u32(rng));
    return sbk_curand_host_uniform_f64(rng);
}

/** As `curand_normal2` and `curand_normal2_double`. */
SBK_INLINE sbk_f32x2 sbk_curand_normal2_f32(sbk_rng *rng) {
    if (rng->generator == SBK_MRG32K3A) {
        uint32_t first = sbk_output(rng);
        return sbk_curand_normal2_from_mrg_f32(first, sbk_output(rng));
    }
    sbk_u32x2 w = sbk_bits2_u32(rng);
    return sbk_curand_normal2_from_words_f32(w.x, w.y);
}

SBK_INLINE sbk_f64x2 sbk_curand_normal2_f64(sbk_rng *rng) {
    if (rng->generator == SBK_MRG32K3A) {
        uint32_t first = sbk_output(rng);
        return sbk_curand_normal2_from_mrg_f64(first, sbk_output(rng));
    }
    return sbk_curand_normal2_from_words_f64(sbk_bits4_u32(rng));
}

/** As `curand_log_normal2` and `curand_log_normal2_double`. */
SBK_INLINE sbk_f32x2 sbk_curand_lognormal2_f32(sbk_rng *rng, float mu, float sigma) {
    return sbk_curand_lognormal2_of_f32(sbk_curand_normal2_f32(rng), mu, sigma);
}

SBK_INLINE sbk_f64x2 sbk_curand_lognormal2_f64(sbk_rng *rng, double mu, double sigma) {
    return sbk_curand_lognormal2_of_f64(sbk_curand_normal2_f64(rng), mu, sigma);
}

/** As `curand_normal` and `curand_normal_double`. A cuRAND state has one spare of each type. */
SBK_INLINE float sbk_curand_normal_f32(sbk_rng *rng, sbk_spare_f32 *spare) {
    if (spare->holds == SBK_SPARE_NORMAL) return sbk_spare_take_f32(spare);
    return sbk_spare_keep_f32(spare, sbk_curand_normal2_f32(rng), SBK_SPARE_NORMAL);
}

SBK_INLINE double sbk_curand_normal_f64(sbk_rng *rng, sbk_spare_f64 *spare) {
    if (spare->holds == SBK_SPARE_NORMAL) return sbk_spare_take_f64(spare);
    return sbk_spare_keep_f64(spare, sbk_curand_normal2_f64(rng), SBK_SPARE_NORMAL);
}

/** As `curand_log_normal` and `curand_log_normal_double`. As there, the spare is a finished value
 * with the parameters of the call that drew it, and normals and log-normals drop each other's
 * spare. */
SBK_INLINE float sbk_curand_lognormal_f32(sbk_rng *rng, sbk_spare_f32 *spare, float mu,
                                          float sigma) {
    if (spare->holds == SBK_SPARE_CURAND_LOGNORMAL) return sbk_spare_take_f32(spare);
    return sbk_spare_keep_f32(spare, sbk_curand_lognormal2_f32(rng, mu, sigma),
                              SBK_SPARE_CURAND_LOGNORMAL);
}

SBK_INLINE double sbk_curand_lognormal_f64(sbk_rng *rng, sbk_spare_f64 *spare, double mu,
                                           double sigma) {
    if (spare->holds == SBK_SPARE_CURAND_LOGNORMAL) return sbk_spare_take_f64(spare);
    return sbk_spare_keep_f64(spare, sbk_curand_lognormal2_f64(rng, mu, sigma),
                              SBK_SPARE_CURAND_LOGNORMAL);
}

#endif

#endif
