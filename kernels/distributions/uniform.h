/* Uniform and triangular numbers in a range. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_UNIFORM_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_UNIFORM_H

#include "kernels/distributions/family.h"

typedef union sbk_uniform_parameters {
    sbk_range_f32 f32;
    sbk_range_f64 f64;
} sbk_uniform_parameters;

SBK_PREPARE(uniform) {
    double low = r->a, high = r->b;
    if (low > high || (low == high && r->type == SBK_F64)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the uniform distribution's low is %g, but must be below its high of %g",
                        low, high);
    }
    if (high - low > sbk_type_of(r)->most) return sbk_too_narrow(r, "its width overflows", error);

    double least;
    if (r->type == SBK_F32) {
        p->f32 = sbk_prepare_range_f32((float)low, (float)high);
        least = p->f32.least;
        if (r->as_curand) p->f32.most = (float)high;
    } else {
        p->f64 = sbk_prepare_range_f64(low, high);
        least = p->f64.least;
        if (r->as_curand) p->f64.most = high;
    }
    return least < high ? SBK_OK : sbk_too_narrow(r, "no number lies between its ends", error);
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

SBK_PREPARE(triangular) {
    double left = r->a, mode = r->b, right = r->c;
    if (left > mode || mode > right || (left == right && r->type == SBK_F64)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the triangular distribution's left, mode and right are %.16g, %.16g and "
                        "%.16g, but must be in that order, with left below right",
                        left, mode, right);
    }
    if (right - left > sbk_type_of(r)->most) return sbk_too_narrow(r, "its width overflows", error);

    bool is_sound;
    if (r->type == SBK_F32) {
        is_sound = sbk_is_triangle_f32((float)left, (float)mode, (float)right);
        p->f32 = sbk_triangle_of_f32((float)left, (float)mode, (float)right);
    } else {
        is_sound = sbk_is_triangle_f64(left, mode, right);
        p->f64 = sbk_triangle_of_f64(left, mode, right);
    }
    return is_sound ? SBK_OK : sbk_too_narrow(r, "no number lies between its ends", error);
}

SBK_SAMPLER(triangular_f32, triangular) {
    return sbk_one_f32(sbk_onto_triangle_f32(&p->f32, w[0]));
}

SBK_SAMPLER(triangular_f64, triangular) {
    return sbk_one_f64(sbk_onto_triangle_f64(&p->f64, sbk_pair_at(w, 0)));
}

/* clang-format off */
#define SBK_UNIFORM_SAMPLERS(X, ANY) \
    X(uniform_f32, uniform, SBK_F32, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, 1, SBK_FUSED_KERNELS) \
    X(uniform_f64, uniform, SBK_F64, SBK_FOR_STREAMS | SBK_FOR_POINTS, 2, 1, SBK_FUSED_KERNELS) \
    X(curand_uniform_f32, uniform, SBK_F32, SBK_FOR_CURAND_WORDS | SBK_FOR_CURAND_WORD_F32, 1, 1, \
    SBK_FUSED_KERNELS) \
    X(curand_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_WORDS, 2, 1, SBK_FUSED_KERNELS) \
    X(curand_mrg_uniform_f32, uniform, SBK_F32, SBK_FOR_CURAND_OUTPUTS, 1, 1, SBK_FUSED_KERNELS) \
    X(curand_mrg_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_OUTPUTS, 1, 1, SBK_FUSED_KERNELS) \
    X(curand_word_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_WORD_F64, 1, 1, 0) \
    X(curand_point_uniform_f64, uniform, SBK_F64, SBK_FOR_CURAND_POINTS_64, 2, 1, 0) \
    X(triangular_f32, triangular, SBK_F32, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, 1, 0) \
    X(triangular_f64, triangular, SBK_F64, SBK_FOR_STREAMS | SBK_FOR_POINTS, 2, 1, 0)
/* clang-format on */

#endif
