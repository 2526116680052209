/* Uniform and triangular numbers in a range. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_UNIFORM_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_UNIFORM_H

#include "kernels/distributions/family.h"

typedef union sbk_uniform_parameters {
    sbk_range_f32 f32;
    sbk_range_f64 f64;
} sbk_uniform_parameters;

SBK_CHECK(uniform) {
    double low = r->a, high = r->b;
    if (low > high || (low == high && r->type == SBK_F64))
        return sbk_require(false, "low must be below high");
    if (high - low > sbk_type_of(r).most) return sbk_require_room(false, "its width overflows");
    double least = r->type == SBK_F32
                       ? sbk_widen(sbk_least_above_f32(sbk_narrow(low), sbk_narrow(high)))
                       : sbk_least_above_f64(low, high);
    return sbk_require_room(least < high, "no number lies between its ends");
}

SBK_PREPARE(uniform) {
    if (r->type == SBK_F32) {
        p->f32 = sbk_prepare_range_f32(sbk_narrow(r->a), sbk_narrow(r->b));
        if (r->as_curand) p->f32.most = sbk_narrow(r->b);
    } else {
        p->f64 = sbk_prepare_range_f64(r->a, r->b);
        if (r->as_curand) p->f64.most = r->b;
    }
}

/* The usual range, (0, 1), leaves every uniform as it is. */
SBK_INLINE bool sbk_is_unit_range_f32(const sbk_uniform_parameters *p) {
    return p->f32.low == 0 && p->f32.width == 1;
}

SBK_INLINE sbk_sample sbk_in_range_f32(const sbk_uniform_parameters *p, float uniform) {
    return sbk_one_f32(sbk_onto_range_f32(p->f32, uniform));
}

SBK_INLINE sbk_sample sbk_in_range_f64(const sbk_uniform_parameters *p, double uniform) {
    return sbk_one_f64(sbk_onto_range_f64(p->f64, uniform));
}

SBK_SAMPLER(uniform_f32, uniform) { return sbk_in_range_f32(p, sbk_uniform_from_words_f32(w[0])); }

SBK_SAMPLER(uniform_f64, uniform) {
    return sbk_in_range_f64(p, sbk_uniform_from_words_f64(sbk_pair_at(w, 0)));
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

typedef union sbk_triangular_parameters {
    sbk_triangle_f32 f32;
    sbk_triangle_f64 f64;
} sbk_triangular_parameters;

SBK_CHECK(triangular) {
    double left = r->a, mode = r->b, right = r->c;
    if (left > mode || mode > right || (left == right && r->type == SBK_F64))
        return sbk_require(false, "they must be in that order, with left below right");
    if (right - left > sbk_type_of(r).most) return sbk_require_room(false, "its width overflows");
    bool is_sound = r->type == SBK_F32
                        ? sbk_is_triangle_f32(sbk_narrow(left), sbk_narrow(mode), sbk_narrow(right))
                        : sbk_is_triangle_f64(left, mode, right);
    return sbk_require_room(is_sound, "no number lies between its ends");
}

SBK_PREPARE(triangular) {
    if (r->type == SBK_F32) {
        p->f32 = sbk_triangle_of_f32(sbk_narrow(r->a), sbk_narrow(r->b), sbk_narrow(r->c));
    } else {
        p->f64 = sbk_triangle_of_f64(r->a, r->b, r->c);
    }
}

SBK_SAMPLER(triangular_f32, triangular) {
    return sbk_one_f32(sbk_onto_triangle_f32(&p->f32, w[0]));
}

SBK_SAMPLER(triangular_f64, triangular) {
    return sbk_one_f64(sbk_onto_triangle_f64(&p->f64, sbk_pair_at(w, 0)));
}

/* clang-format off */
#define SBK_UNIFORM_SAMPLERS(X, ANY, SAME) \
    X(uniform_f32, uniform, SBK_F32, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, 1, SBK_FUSED_KERNELS) \
    X(uniform_f64, uniform, SBK_F64, SBK_FOR_STREAMS | SBK_FOR_POINTS, 2, 1, SBK_FUSED_KERNELS) \
    X(curand_uniform_f32, uniform, SBK_F32, SBK_FOR_CURAND_WORDS | SBK_FOR_CURAND_WORD_F32, 1, 1, \
    SBK_FUSED_KERNELS) \
    X(curand_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_WORDS, 2, 1, SBK_FUSED_KERNELS) \
    X(curand_mrg_uniform_f32, uniform, SBK_F32, SBK_FOR_CURAND_OUTPUTS, 1, 1, SBK_FUSED_KERNELS) \
    X(curand_mrg_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_OUTPUTS, 1, 1, SBK_FUSED_KERNELS) \
    X(curand_word_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_WORD_F64, 1, 1, 0) \
    X(curand_point_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_POINTS_64, 2, 1, 0) \
    SBK_REAL_ROWS(X, triangular, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_STRAIGHT)
/* clang-format on */

#endif
