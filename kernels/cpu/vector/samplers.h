/* The samplers that have a vector form. Each takes the words of a bundle of lanes and gives its
 * first values as x, and its second as y. */
#ifndef SEEDBANK_KERNELS_CPU_VECTOR_SAMPLERS_H
#define SEEDBANK_KERNELS_CPU_VECTOR_SAMPLERS_H

#include "kernels/cpu/vector/functions.h"

#define VECTOR_SAMPLERS_F32(X)                                                                     \
    X(bits_u32)                                                                                    \
    X(uniform_f32)                                                                                 \
    X(normal_f32)                                                                                  \
    X(lognormal_f32)                                                                               \
    X(exponential_f32)                                                                             \
    X(curand_uniform_f32)                                                                          \
    X(curand_normal_f32)                                                                           \
    X(curand_lognormal_f32)

#define VECTOR_SAMPLERS_F64(X)                                                                     \
    X(bits_u64)                                                                                    \
    X(uniform_f64)                                                                                 \
    X(normal_f64)                                                                                  \
    X(lognormal_f64)                                                                               \
    X(exponential_f64)                                                                             \
    X(curand_uniform_f64)

#define VECTOR_SAMPLER(name, type)                                                                 \
    SBK_INLINE void sample_##name(const sbk_sampler_parameters *p __attribute__((unused)),         \
                                  const uint32_t *w, type x[], type y[] __attribute__((unused)))

/* Word `k`, or pair `k`, of the lanes of vector `i`. */
SBK_INLINE u32v word_at(const uint32_t *w, size_t k, size_t i) {
    return load(w + k * SBK_CPU_TILE + i * LANES_32);
}

SBK_INLINE u64v pair_at(const uint32_t *w, size_t k, size_t i) {
    w += 2 * k * SBK_CPU_TILE + i * LANES_64;
    return load_joined(w, w + SBK_CPU_TILE);
}

SBK_INLINE f32v onto_range_f32(sbk_range_f32 range, f32v uniform) {
    return clamp_f32(affine_f32(uniform, range.width, range.low), all_f32(range.least),
                     all_f32(range.most));
}

SBK_INLINE f64v onto_range_f64(sbk_range_f64 range, f64v uniform) {
    return clamp_f64(affine_f64(uniform, range.width, range.low), all_f64(range.least),
                     all_f64(range.most));
}

SBK_INLINE void square_radius_f32(f32v *x, const uint32_t *w) {
    EACH(i) {
        f32v magnitude = (f32v)((u32v)f32_of_signed(word_at(w, 0, i)) & ~SBK_SIGN_F32);
        x[i] = affine_f32(magnitude, 0x1.fffffep-32F, 0x1p-33F);
    }
    minus_two_log_f32(x);
}

SBK_INLINE void square_radius_f64(f64v *x, const uint32_t *w) {
    EACH(i) { x[i] = one_to_two_f64(pair_at(w, 0, i)) - 0x1.fffffffffffffp-1; }
    minus_two_log_f64(x);
}

SBK_INLINE void scale_pair_f32(const sbk_sampler_parameters *p, const f32v *radius, f32v *x,
                               f32v *y) {
    EACH(i) {
        x[i] = affine_f32(radius[i] * x[i], p->normal_f32.deviation, p->normal_f32.mean);
        y[i] = affine_f32(radius[i] * y[i], p->normal_f32.deviation, p->normal_f32.mean);
    }
}

VECTOR_SAMPLER(bits_u32, f32v) {
    EACH(i) { x[i] = (f32v)word_at(w, 0, i); }
}

VECTOR_SAMPLER(bits_u64, f64v) {
    EACH(i) { x[i] = (f64v)pair_at(w, 0, i); }
}

VECTOR_SAMPLER(uniform_f32, f32v) {
    EACH(i) {
        f32v uniform = (f32v)(word_at(w, 0, i) >> 9 | SBK_ONE_F32) - 0x1.fffffep-1F;
        x[i] = onto_range_f32(p->range_f32, uniform);
    }
}

VECTOR_SAMPLER(uniform_f64, f64v) {
    EACH(i) {
        f64v uniform = (f64v)(pair_at(w, 0, i) >> 12 | SBK_ONE_F64) - 0x1.fffffffffffffp-1;
        x[i] = onto_range_f64(p->range_f64, uniform);
    }
}

VECTOR_SAMPLER(normal_f32, f32v) {
    f32v radius[BUNDLE];
    u32v second[BUNDLE];
    square_radius_f32(radius, w);
    EACH(i) {
        radius[i] = flip_f32(sqrt_f32(radius[i]), word_at(w, 0, i));
        second[i] = word_at(w, 1, i);
        x[i] = affine_f32(one_to_two_f32(second[i]), SBK_HALF_PI_F32, -0x1.2d97c8p+1F);
    }
    small_sincos_f32(x, y, second);
    scale_pair_f32(p, radius, x, y);
}

VECTOR_SAMPLER(normal_f64, f64v) {
    f64v radius[BUNDLE];
    u64v second[BUNDLE];
    square_radius_f64(radius, w);
    EACH(i) {
        radius[i] = flip_f64(sqrt_f64(radius[i]), pair_at(w, 0, i));
        second[i] = pair_at(w, 1, i);
        x[i] = affine_f64(one_to_two_f64(second[i]), SBK_HALF_PI_F64, -0x1.2d97c7f3321d2p+1);
    }
    small_sincos_f64(x, y, second);
    EACH(i) {
        x[i] = affine_f64(radius[i] * x[i], p->normal_f64.deviation, p->normal_f64.mean);
        y[i] = affine_f64(radius[i] * y[i], p->normal_f64.deviation, p->normal_f64.mean);
    }
}

VECTOR_SAMPLER(lognormal_f32, f32v) { sample_normal_f32(p, w, x, y), exp_f32(x), exp_f32(y); }
VECTOR_SAMPLER(lognormal_f64, f64v) { sample_normal_f64(p, w, x, y), exp_f64(x), exp_f64(y); }

VECTOR_SAMPLER(exponential_f32, f32v) {
    square_radius_f32(x, w);
    EACH(i) { x[i] *= p->half_mean_f32; }
}

VECTOR_SAMPLER(exponential_f64, f64v) {
    square_radius_f64(x, w);
    EACH(i) { x[i] *= p->half_mean_f64; }
}

SBK_INLINE f32v curand_uniform_f32(u32v word) {
    return affine_f32(f32_of_unsigned(word), 0x1p-32F, 0x1p-33F);
}

VECTOR_SAMPLER(curand_uniform_f32, f32v) {
    EACH(i) { x[i] = onto_range_f32(p->range_f32, curand_uniform_f32(word_at(w, 0, i))); }
}

VECTOR_SAMPLER(curand_uniform_f64, f64v) {
    EACH(i) {
        u64v pair = pair_at(w, 0, i), cell = (pair & UINT32_MAX) ^ (pair >> 32 << 21);
        f64v exact = fma_f64(f64_of_small(cell >> 1), all_f64(2), f64_of_small(cell & 1));
        x[i] = onto_range_f64(p->range_f64, affine_f64(exact, 0x1p-53, 0x1p-54));
    }
}

VECTOR_SAMPLER(curand_normal_f32, f32v) {
    f32v radius[BUNDLE];
    EACH(i) { radius[i] = curand_uniform_f32(word_at(w, 0, i)); }
    minus_two_log_f32(radius);
    EACH(i) {
        radius[i] = sqrt_f32(radius[i]);
        x[i] = affine_f32(f32_of_unsigned(word_at(w, 1, i)), 0x1p-32F * SBK_TWO_PI_F32,
                          0x1p-33F * SBK_TWO_PI_F32);
    }
    sincos_f32(x, y);
    scale_pair_f32(p, radius, x, y);
}

VECTOR_SAMPLER(curand_lognormal_f32, f32v) {
    sample_curand_normal_f32(p, w, x, y), exp_f32(x), exp_f32(y);
}

/* The sampler's id is a constant in these two, so one case is left of each switch. */
#define CASE_OF(name) case SBK_SAMPLER_##name:

SBK_INLINE bool has_vector_form(uint32_t id) {
    switch (id) {
        VECTOR_SAMPLERS_F32(CASE_OF) VECTOR_SAMPLERS_F64(CASE_OF) return true;
    default:
        return false;
    }
}

#define SAMPLE_AS(name, type)                                                                      \
    CASE_OF(name) {                                                                                \
        type x[BUNDLE], y[BUNDLE] = {{0}};                                                         \
        sample_##name(p, w, x, y);                                                                 \
        EACH(i) { values[0][i] = (u32v)x[i], values[1][i] = (u32v)y[i]; }                          \
        return;                                                                                    \
    }
#define SAMPLE_AS_F32(name) SAMPLE_AS(name, f32v)
#define SAMPLE_AS_F64(name) SAMPLE_AS(name, f64v)

SBK_INLINE void sample_bundle(uint32_t id, const sbk_sampler_parameters *p, const uint32_t *w,
                              u32v (*values)[BUNDLE]) {
    switch (id) {
        VECTOR_SAMPLERS_F32(SAMPLE_AS_F32)
        VECTOR_SAMPLERS_F64(SAMPLE_AS_F64)
    default:
        __builtin_unreachable();
    }
}

#endif
