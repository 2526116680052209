/* cuRAND's mathematics as pure functions. Uniforms are its own bits everywhere. The rest calls the
 * toolkit's functions on a GPU, to get its bits, and ours on a CPU. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_CURAND_MATH_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_CURAND_MATH_H

#include "../../distributions/normal.h"

#if SBK_HAS_DOUBLES

#ifdef SBK_HAS_CUDA_MATH
#define SBK_GPU_OR_CPU(on_gpu, on_cpu) (on_gpu)
#else
#define SBK_GPU_OR_CPU(on_gpu, on_cpu) (on_cpu)
#endif

#define SBK_TWO_PI_F32 (4 * SBK_HALF_PI_F32)

/* In (0, 1]. */
SBK_INLINE float sbk_curand_uniform_from_word_f32(uint32_t word) {
    return sbk_fma_f32((float)word, SBK_POW2_M32_F32, SBK_POW2_M33_F32);
}

SBK_INLINE double sbk_curand_uniform_from_word_f64(uint32_t word) {
    return sbk_fma_f64((double)word, SBK_POW2_M32_F64, SBK_POW2_M32_F64);
}

/* From the top 53 bits of a 64-bit Sobol coordinate. */
SBK_INLINE double sbk_curand_uniform_from_u64_f64(uint64_t bits) {
    return sbk_fma_f64((double)(int64_t)(bits >> 11), SBK_POW2_M53_F64, SBK_POW2_M54_F64);
}

/* The two words overlap in 11 bits. */
SBK_INLINE double sbk_curand_uniform_from_pair_f64(uint32_t first, uint32_t second) {
    return sbk_curand_uniform_from_u64_f64((uint64_t)first << 11 ^ (uint64_t)second << 32);
}

/* From an output of MRG32k3a. */
SBK_INLINE double sbk_curand_uniform_from_mrg_f64(uint32_t output) {
    return sbk_mul_f64((double)output, 2.3283065498378288e-10);
}

SBK_INLINE float sbk_curand_uniform_from_mrg_f32(uint32_t output) {
    return sbk_narrow(sbk_curand_uniform_from_mrg_f64(output));
}

SBK_INLINE sbk_f32x2 sbk_curand_polar_f32(float uniform, float angle) {
    sbk_f32x2 unit;
#ifdef SBK_HAS_CUDA_MATH
    float radius = sqrtf(sbk_mul_f32(logf(uniform), -2));
    __sincosf(angle, &unit.x, &unit.y);
#else
    float radius = sbk_sqrt_f32(sbk_minus_two_log_f32(uniform, 0));
    unit = sbk_sincos_f32(angle);
#endif
    sbk_f32x2 z = {sbk_mul_f32(unit.x, radius), sbk_mul_f32(unit.y, radius)};
    return z;
}

SBK_INLINE sbk_f64x2 sbk_curand_polar_f64(double uniform, double turns) {
    sbk_f64x2 unit;
#ifdef SBK_HAS_CUDA_MATH
    double radius = sbk_sqrt_f64(sbk_mul_f64(log(uniform), -2));
    sincospi(sbk_mul_f64(turns, 2), &unit.x, &unit.y);
#else
    double radius = sbk_sqrt_f64(sbk_minus_two_log_f64(uniform, 0));
    unit = sbk_sincos_f64(sbk_mul_f64(turns, 4 * SBK_HALF_PI_F64));
#endif
    sbk_f64x2 z = {sbk_mul_f64(unit.x, radius), sbk_mul_f64(unit.y, radius)};
    return z;
}

/* Box-Muller for Philox and XORWOW. */
SBK_INLINE sbk_f32x2 sbk_curand_normal2_from_words_f32(uint32_t first, uint32_t second) {
    float angle = sbk_fma_f32((float)second, SBK_POW2_M32_F32 * SBK_TWO_PI_F32,
                              SBK_POW2_M33_F32 * SBK_TWO_PI_F32);
    return sbk_curand_polar_f32(sbk_curand_uniform_from_word_f32(first), angle);
}

SBK_INLINE sbk_f64x2 sbk_curand_normal2_from_words_f64(sbk_u32x4 w) {
    return sbk_curand_polar_f64(sbk_curand_uniform_from_pair_f64(w.x, w.y),
                                sbk_curand_uniform_from_pair_f64(w.z, w.w));
}

/* Box-Muller from two outputs of MRG32k3a. */
SBK_INLINE sbk_f32x2 sbk_curand_normal2_from_mrg_f32(uint32_t first, uint32_t second) {
    float angle = sbk_mul_f32(sbk_curand_uniform_from_mrg_f32(second), SBK_TWO_PI_F32);
    return sbk_curand_polar_f32(sbk_curand_uniform_from_mrg_f32(first), angle);
}

SBK_INLINE sbk_f64x2 sbk_curand_normal2_from_mrg_f64(uint32_t first, uint32_t second) {
    return sbk_curand_polar_f64(sbk_curand_uniform_from_mrg_f64(first),
                                sbk_curand_uniform_from_mrg_f64(second));
}

/* The inverse CDF, for MTGP32 and Sobol. cuRAND mirrors the words above the middle one. */
SBK_INLINE float sbk_curand_normal_from_word_f32(uint32_t word) {
    bool upper = word > SBK_SIGN_F32;
    float p = sbk_curand_uniform_from_word_f32(upper ? ~word : word);
    float z = SBK_GPU_OR_CPU(sbk_mul_f32(erfcinvf(sbk_mul_f32(p, 2)), -SBK_ROOT_TWO_F32),
                             sbk_normal_quantile_f32(p));
    return sbk_flip_f32(z, upper ? SBK_SIGN_F32 : 0);
}

SBK_INLINE double sbk_curand_quantile_f64(double p, bool upper) {
    double z = SBK_GPU_OR_CPU(sbk_mul_f64(erfcinv(sbk_mul_f64(p, 2)), -SBK_ROOT_TWO_F64),
                              sbk_normal_quantile_f64(p));
    return sbk_flip_f64(z, upper ? SBK_SIGN_F64 : 0);
}

SBK_INLINE double sbk_curand_normal_from_word_f64(uint32_t word) {
    bool upper = word > SBK_SIGN_F32;
    return sbk_curand_quantile_f64(
        sbk_fma_f64(upper ? ~word : word, SBK_POW2_M32_F64, SBK_POW2_M33_F64), upper);
}

SBK_INLINE double sbk_curand_normal_from_u64_f64(uint64_t bits) {
    bool upper = bits >> 11 > SBK_SIGN_F64 >> 11;
    return sbk_curand_quantile_f64(sbk_curand_uniform_from_u64_f64(upper ? ~bits : bits), upper);
}

/* The log-normal of a standard normal z. */
SBK_INLINE float sbk_curand_lognormal_of_f32(float z, float mu, float sigma) {
    float x = sbk_fma_f32(z, sigma, mu);
    return SBK_GPU_OR_CPU(expf(x), sbk_exp_f32(x));
}

SBK_INLINE double sbk_curand_lognormal_of_f64(double z, double mu, double sigma) {
    double x = sbk_fma_f64(z, sigma, mu);
    return SBK_GPU_OR_CPU(exp(x), sbk_exp_f64(x));
}

SBK_INLINE sbk_f32x2 sbk_curand_lognormal2_of_f32(sbk_f32x2 z, float mu, float sigma) {
    sbk_f32x2 pair = {sbk_curand_lognormal_of_f32(z.x, mu, sigma),
                      sbk_curand_lognormal_of_f32(z.y, mu, sigma)};
    return pair;
}

SBK_INLINE sbk_f64x2 sbk_curand_lognormal2_of_f64(sbk_f64x2 z, double mu, double sigma) {
    sbk_f64x2 pair = {sbk_curand_lognormal_of_f64(z.x, mu, sigma),
                      sbk_curand_lognormal_of_f64(z.y, mu, sigma)};
    return pair;
}

#endif

#endif
