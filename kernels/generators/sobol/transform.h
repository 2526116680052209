/* The distributions of Sobol points: rising functions of one coordinate, which keep its strata. */
#ifndef SEEDBANK_KERNELS_GENERATORS_SOBOL_TRANSFORM_H
#define SEEDBANK_KERNELS_GENERATORS_SOBOL_TRANSFORM_H

#include "kernels/sample.h"

#include <seedbank/sobol.h>

/* X(name, bits of the coordinate, bits of the value, the value from coordinate x and parameters p)
 * With 32 bits, &x serves a sampler of one word. */
#define SBK_TRANSFORMS(X)                                                                          \
    X(bits_u32, 32, 32, sbk_one_value(x))                                                          \
    X(bits_u64, 64, 64, sbk_one_value(x))                                                          \
    X(uniform_f32, 32, 32, sbk_sample_uniform_f32(p, &x))                                          \
    X(uniform_f64, 64, 64, sbk_in_range_f64(p, sbk_uniform_from_words_f64(x)))                     \
    X(normal_f32, 32, 32, sbk_sample_normal_icdf_f32(p, &x))                                       \
    X(normal_f64, 64, 64, sbk_one_normal_f64(p, sbk_normal_icdf_from_words_f64(x)))                \
    X(lognormal_f32, 32, 32, sbk_exp_of_sample_f32(sbk_transform_normal_f32(p, x)))                \
    X(lognormal_f64, 64, 64, sbk_exp_of_sample_f64(sbk_transform_normal_f64(p, x)))                \
    X(exponential_f32, 32, 32,                                                                     \
      sbk_one_f32(sbk_scaled_square_radius_f32(p->half_mean_f32, ~x >> 1)))                        \
    X(exponential_f64, 64, 64,                                                                     \
      sbk_one_f64(sbk_scaled_square_radius_f64(p->half_mean_f64, ~x >> 12)))                       \
    X(curand_uniform_f32, 32, 32, sbk_sample_curand_uniform_f32(p, &x))                            \
    X(curand_normal_f32, 32, 32, sbk_sample_curand_mtgp_normal_f32(p, &x))                         \
    X(curand_lognormal_f32, 32, 32, sbk_sample_curand_mtgp_lognormal_f32(p, &x))                   \
    X(curand_word_uniform_f64, 32, 64, sbk_sample_curand_mtgp_uniform_f64(p, &x))                  \
    X(curand_word_normal_f64, 32, 64, sbk_sample_curand_mtgp_normal_f64(p, &x))                    \
    X(curand_word_lognormal_f64, 32, 64, sbk_sample_curand_mtgp_lognormal_f64(p, &x))              \
    X(curand_uniform_f64, 64, 64, sbk_in_range_f64(p, sbk_curand_uniform_from_u64_f64(x)))         \
    X(curand_normal_f64, 64, 64, sbk_one_normal_f64(p, sbk_curand_normal_from_u64_f64(x)))         \
    X(curand_lognormal_f64, 64, 64,                                                                \
      sbk_one_f64(sbk_curand_lognormal_of_f64(sbk_curand_normal_from_u64_f64(x),                   \
                                              p->normal_f64.mean, p->normal_f64.deviation)))

#define SBK_TRANSFORM_ID(name, ...) SBK_TRANSFORM_##name,
enum { SBK_NO_TRANSFORM, SBK_TRANSFORMS(SBK_TRANSFORM_ID) };
#undef SBK_TRANSFORM_ID

SBK_INLINE sbk_sample sbk_in_range_f64(const sbk_sampler_parameters *p, double uniform) {
    return sbk_one_f64(sbk_onto_range_f64(p->range_f64, uniform));
}

SBK_INLINE sbk_sample sbk_exp_of_sample_f32(uint32_t pattern) {
    return sbk_one_f32(sbk_exp_f32(sbk_f32_of_pattern(pattern)));
}

SBK_INLINE sbk_sample sbk_exp_of_sample_f64(uint64_t pattern) {
    return sbk_one_f64(sbk_exp_f64(sbk_f64_of_pattern(pattern)));
}

/* Each gives the value's bit pattern. */
#define SBK_DEFINE_TRANSFORM(name, coordinate_bits, value_bits, sample)                            \
    SBK_INLINE uint##value_bits##_t sbk_transform_##name(                                          \
        const sbk_sampler_parameters *p __attribute__((unused)), uint##coordinate_bits##_t x) {    \
        return (uint##value_bits##_t)(sample).value[0];                                            \
    }
SBK_TRANSFORMS(SBK_DEFINE_TRANSFORM)
#undef SBK_DEFINE_TRANSFORM

#endif
