/* The samplers that have a vector form. Each takes the words of several vectors of lanes and gives
 * its first values as x, and its second, if it has any, as y. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_SAMPLERS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_SAMPLERS_H

#include "kernels/backends/cpu/vector/functions.h"

#define SIGNATURE(name, type)                                                                      \
    void sample_##name(const sbk_sampler_parameters *p __attribute__((unused)), const uint32_t *w, \
                       type x[restrict], type y[restrict] __attribute__((unused)))
#define SHORT_SAMPLER(name, type) SBK_INLINE SIGNATURE(name, type)
/* Inside a loop, its many constants would be hoisted and then spilled, anew on each short call. */
#define LONG_SAMPLER(name, type) static __attribute__((noinline)) SIGNATURE(name, type)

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
    minus_two_log_f32(x, 0);
}

SBK_INLINE void square_radius_f64(f64v *x, const uint32_t *w) {
    EACH(i) { x[i] = one_to_two_f64(pair_at(w, 0, i)) - 0x1.fffffffffffffp-1; }
    minus_two_log_f64(x, 0);
}

SBK_INLINE void scale_pair_f32(const sbk_sampler_parameters *p, f32v *x, f32v *y) {
    EACH(i) {
        x[i] = affine_f32(x[i], p->normal.narrow.deviation, p->normal.narrow.mean);
        y[i] = affine_f32(y[i], p->normal.narrow.deviation, p->normal.narrow.mean);
    }
}

SHORT_SAMPLER(bits_u32, f32v) {
    EACH(i) { x[i] = (f32v)word_at(w, 0, i); }
}

SHORT_SAMPLER(bits_u64, f64v) {
    EACH(i) { x[i] = (f64v)pair_at(w, 0, i); }
}

SBK_INLINE f32v uniform_f32(u32v word) { return (f32v)(word >> 9 | SBK_ONE_F32) - 0x1.fffffep-1F; }

SHORT_SAMPLER(uniform_f32, f32v) {
    EACH(i) { x[i] = uniform_f32(word_at(w, 0, i)); }
    if (sbk_is_unit_range_f32(&p->uniform)) return;
    EACH(i) { x[i] = onto_range_f32(p->uniform.narrow, x[i]); }
}

SBK_INLINE f64v uniform_f64(u64v words) {
    return (f64v)(words >> 12 | SBK_ONE_F64) - 0x1.fffffffffffffp-1;
}

SHORT_SAMPLER(uniform_f64, f64v) {
    EACH(i) { x[i] = uniform_f64(pair_at(w, 0, i)); }
    if (p->uniform.wide.low == 0 && p->uniform.wide.width == 1) return;
    EACH(i) { x[i] = onto_range_f64(p->uniform.wide, x[i]); }
}

SBK_INLINE void standard_normals_f32(const uint32_t *w, f32v *x, f32v *y) {
    f32v radius[VECTORS_AT_ONCE];
    u32v second[VECTORS_AT_ONCE];
    square_radius_f32(radius, w);
    EACH(i) {
        radius[i] = flip_f32(sqrt_f32(radius[i]), word_at(w, 0, i));
        second[i] = word_at(w, 1, i);
        x[i] = affine_f32(one_to_two_f32(second[i]), SBK_HALF_PI_F32, -0x1.2d97c8p+1F);
    }
    small_sincos_f32(x, y, second);
    EACH(i) { x[i] *= radius[i], y[i] *= radius[i]; }
}

LONG_SAMPLER(normal_f32, f32v) {
    standard_normals_f32(w, x, y);
    if (p->normal.narrow.mean != 0 || p->normal.narrow.deviation != 1) scale_pair_f32(p, x, y);
}

/* Square roots queue for one slow unit, so half of them wait until after the polynomials. */
SBK_INLINE void standard_normals_f64(const uint32_t *w, f64v *x, f64v *y) {
    f64v radius[VECTORS_AT_ONCE];
    u64v second[VECTORS_AT_ONCE];
    square_radius_f64(radius, w);
    EACH(i) {
        if (i < VECTORS_AT_ONCE / 2) radius[i] = sqrt_f64(radius[i]);
        second[i] = pair_at(w, 1, i);
        x[i] = affine_f64(one_to_two_f64(second[i]), SBK_HALF_PI_F64, -0x1.2d97c7f3321d2p+1);
    }
    small_sincos_f64(x, y, second);
    EACH(i) {
        if (i >= VECTORS_AT_ONCE / 2) radius[i] = sqrt_f64(after(x, radius[i]));
        radius[i] = flip_f64(radius[i], pair_at(w, 0, i));
    }
    EACH(i) {
        x[i] = fma_f64(x[i], radius[i], all_f64(0)), y[i] = fma_f64(y[i], radius[i], all_f64(0));
    }
}

LONG_SAMPLER(normal_f64, f64v) {
    standard_normals_f64(w, x, y);
    if (p->normal.wide.mean == 0 && p->normal.wide.deviation == 1) return;
    EACH(i) {
        x[i] = affine_f64(x[i], p->normal.wide.deviation, p->normal.wide.mean);
        y[i] = affine_f64(y[i], p->normal.wide.deviation, p->normal.wide.mean);
    }
}

/* The rare lanes in the tails are left to the scalar function. */
LONG_SAMPLER(normal_icdf_f32, f32v) {
    EACH(i) {
        u32v word = word_at(w, 0, i);
        x[i] = affine_f32(f32_of_signed(word ^ -(word >> 31)), 0x1p-32F, 0x1p-33F);
    }
    central_quantile_f32(x, y);
    EACH(i) { x[i] = flip_f32(x[i], word_at(w, 0, i)); }
    SBK_NO_UNROLL
    for (size_t i = 0; i < VECTORS_AT_ONCE; i++) {
        size_t searched = has_any_bit((u64v)(y[i] >= 12), all_u64(UINT64_MAX)) ? LANES_32 : 0;
        SBK_NO_UNROLL
        for (size_t k = 0; k < searched; k++) {
            if (y[i][k] >= 12) x[i][k] = sbk_normal_icdf_from_words_f32(w[i * LANES_32 + k]);
        }
        x[i] = affine_f32(x[i], p->normal.narrow.deviation, p->normal.narrow.mean);
    }
}

LONG_SAMPLER(normal_icdf_f64, f64v) {
    EACH(i) {
        u64v words = pair_at(w, 0, i);
        x[i] = affine_f64(f64_of_small((words ^ -(words >> 63)) >> 11), 0x1p-53, 0x1p-54);
    }
    central_quantile_f64(x, y);
    EACH(i) { x[i] = flip_f64(x[i], pair_at(w, 0, i)); }
    SBK_NO_UNROLL
    for (size_t i = 0; i < VECTORS_AT_ONCE; i++) {
        size_t searched = has_any_bit((u64v)(y[i] >= 12), all_u64(UINT64_MAX)) ? LANES_64 : 0;
        SBK_NO_UNROLL
        for (size_t k = 0; k < searched; k++) {
            if (y[i][k] >= 12) x[i][k] = sbk_normal_icdf_from_words_f64(pair_at(w, 0, i)[k]);
        }
        x[i] = affine_f64(x[i], p->normal.wide.deviation, p->normal.wide.mean);
    }
}

LONG_SAMPLER(lognormal_f32, f32v) { sample_normal_f32(p, w, x, y), exp_f32(x), exp_f32(y); }
LONG_SAMPLER(lognormal_f64, f64v) { sample_normal_f64(p, w, x, y), exp_f64(x), exp_f64(y); }

LONG_SAMPLER(exponential_f32, f32v) {
    square_radius_f32(x, w);
    EACH(i) { x[i] *= p->exponential.narrow; }
}

LONG_SAMPLER(exponential_f64, f64v) {
    square_radius_f64(x, w);
    EACH(i) { x[i] *= p->exponential.wide; }
}

SBK_INLINE f32v curand_uniform_f32(u32v word) {
    return affine_f32(f32_of_unsigned(word), 0x1p-32F, 0x1p-33F);
}

SHORT_SAMPLER(curand_uniform_f32, f32v) {
    EACH(i) { x[i] = onto_range_f32(p->uniform.narrow, curand_uniform_f32(word_at(w, 0, i))); }
}

SHORT_SAMPLER(curand_uniform_f64, f64v) {
    EACH(i) {
        u64v pair = pair_at(w, 0, i), cell = (pair & UINT32_MAX) ^ (pair >> 32 << 21);
        f64v exact = fma_f64(f64_of_small(cell >> 1), all_f64(2), f64_of_small(cell & 1));
        x[i] = onto_range_f64(p->uniform.wide, affine_f64(exact, 0x1p-53, 0x1p-54));
    }
}

LONG_SAMPLER(curand_normal_f32, f32v) {
    f32v radius[VECTORS_AT_ONCE];
    EACH(i) { radius[i] = curand_uniform_f32(word_at(w, 0, i)); }
    minus_two_log_f32(radius, 0);
    EACH(i) {
        radius[i] = sqrt_f32(radius[i]);
        x[i] = affine_f32(f32_of_unsigned(word_at(w, 1, i)), 0x1p-32F * SBK_TWO_PI_F32,
                          0x1p-33F * SBK_TWO_PI_F32);
    }
    sincos_f32(x, y);
    EACH(i) { x[i] *= radius[i], y[i] *= radius[i]; }
    scale_pair_f32(p, x, y);
}

LONG_SAMPLER(curand_lognormal_f32, f32v) {
    sample_curand_normal_f32(p, w, x, y), exp_f32(x), exp_f32(y);
}

/* X(name, vector type, values) */
#define VECTOR_SAMPLERS(X)                                                                         \
    X(bits_u32, f32v, 1)                                                                           \
    X(bits_u64, f64v, 1)                                                                           \
    X(uniform_f32, f32v, 1)                                                                        \
    X(uniform_f64, f64v, 1)                                                                        \
    X(normal_f32, f32v, 2)                                                                         \
    X(normal_f64, f64v, 2)                                                                         \
    X(normal_icdf_f32, f32v, 1)                                                                    \
    X(normal_icdf_f64, f64v, 1)                                                                    \
    X(lognormal_f32, f32v, 2)                                                                      \
    X(lognormal_f64, f64v, 2)                                                                      \
    X(exponential_f32, f32v, 1)                                                                    \
    X(exponential_f64, f64v, 1)                                                                    \
    X(curand_uniform_f32, f32v, 1)                                                                 \
    X(curand_uniform_f64, f64v, 1)                                                                 \
    X(curand_normal_f32, f32v, 2)                                                                  \
    X(curand_lognormal_f32, f32v, 2)

/* A sampler that gives bit patterns, so that one loop stores every type. */
typedef void vector_form(const sbk_sampler_parameters *p, const uint32_t *w,
                         u32v (*values)[VECTORS_AT_ONCE]);

#define DEFINE_FORM(name, type, value_count)                                                       \
    static inline void form_of_##name(const sbk_sampler_parameters *p, const uint32_t *w,          \
                                      u32v(*values)[VECTORS_AT_ONCE]) {                            \
        type x[VECTORS_AT_ONCE], y[VECTORS_AT_ONCE];                                               \
        sample_##name(p, w, x, y);                                                                 \
        UNROLLED(v, value_count) {                                                                 \
            EACH(i) { values[v][i] = (u32v)(v ? y[i] : x[i]); }                                    \
        }                                                                                          \
    }
VECTOR_SAMPLERS(DEFINE_FORM)

/* It is only read at constant places, so the calls are direct. */
#define LIST_FORM(name, ...) [SBK_SAMPLER_##name] = form_of_##name,
static vector_form *const vector_forms[SBK_SAMPLER_COUNT] = {VECTOR_SAMPLERS(LIST_FORM)};

#endif
