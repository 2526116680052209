/* Normals and log-normals. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_NORMAL_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_NORMAL_H

#include "kernels/distributions/family.h"

typedef union sbk_normal_parameters {
    struct {
        float mean, deviation;
        bool nears_underflow; /* of a log-normal */
    } f32;
    struct {
        double mean, deviation;
    } f64;
} sbk_normal_parameters, sbk_normal_icdf_parameters, sbk_lognormal_parameters;

/* The least normal value as x, and the greatest as y. */
SBK_INLINE sbk_f64x2 sbk_normal_ends(const sbk_request *r) {
    double most = sbk_type_of(r).most_normal;
    sbk_f64x2 ends = {sbk_fma_f64(-most, r->b, r->a), sbk_fma_f64(most, r->b, r->a)};
    return ends;
}

SBK_CHECK(normal) {
    sbk_f64x2 ends = sbk_normal_ends(r);
    return sbk_require_room(ends.x >= -sbk_type_of(r).most && ends.y <= sbk_type_of(r).most,
                            "values may overflow");
}

SBK_PREPARE(normal) {
    if (r->type == SBK_F32) {
        p->f32.mean = sbk_narrow(r->a), p->f32.deviation = sbk_narrow(r->b);
        p->f32.nears_underflow = sbk_normal_ends(r).x < -87;
    } else {
        p->f64.mean = r->a, p->f64.deviation = r->b;
    }
}

SBK_CHECK(normal_icdf) { return sbk_check_normal_request(r); }
SBK_PREPARE(normal_icdf) { sbk_prepare_normal_parameters(r, p); }

SBK_CHECK(lognormal) {
    sbk_f64x2 ends = sbk_normal_ends(r);
    if (ends.x > -87 && ends.y < 87) return sbk_require(true, NULL);
    /* The margin covers the rounding of mu + sigma z to a float. */
    return sbk_check_reach(r, sbk_exp_f64(ends.x), sbk_exp_f64(ends.y + 1e-4));
}

SBK_PREPARE(lognormal) { sbk_prepare_normal_parameters(r, p); }

SBK_INLINE float sbk_scaled_f32(const sbk_normal_parameters *p, float z) {
    return sbk_fma_f32(z, p->f32.deviation, p->f32.mean);
}

SBK_INLINE double sbk_scaled_f64(const sbk_normal_parameters *p, double z) {
    return sbk_fma_f64(z, p->f64.deviation, p->f64.mean);
}

SBK_INLINE sbk_f32x2 sbk_scaled_pair_f32(const sbk_normal_parameters *p, sbk_f32x2 z) {
    return sbk_scale_pair_f32(z, p->f32.mean, p->f32.deviation);
}

SBK_INLINE sbk_f64x2 sbk_scaled_pair_f64(const sbk_normal_parameters *p, sbk_f64x2 z) {
    return sbk_scale_pair_f64(z, p->f64.mean, p->f64.deviation);
}

SBK_SAMPLER(normal_f32, normal) {
    return sbk_two_f32(sbk_scaled_pair_f32(p, sbk_normal2_from_words_f32(w[0], w[1])));
}

SBK_SAMPLER(normal_f64, normal) {
    sbk_f64x2 z = sbk_normal2_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1));
    return sbk_two_f64(sbk_scaled_pair_f64(p, z));
}

SBK_SAMPLER(normal_icdf_f32, normal_icdf) {
    return sbk_one_f32(sbk_scaled_f32(p, sbk_mirrored_quantile_f32(w[0])));
}

SBK_SAMPLER(normal_icdf_f64, normal_icdf) {
    return sbk_one_f64(sbk_scaled_f64(p, sbk_normal_icdf_from_words_f64(sbk_pair_at(w, 0))));
}

SBK_SAMPLER(lognormal_f32, lognormal) {
    sbk_f32x2 x = sbk_scaled_pair_f32(p, sbk_normal2_from_words_f32(w[0], w[1]));
    if (__builtin_expect(p->f32.nears_underflow, 0)) return sbk_two_f32(sbk_exp_pair_f32(x));
    sbk_f32x2 pair = {sbk_moderate_exp_f32(x.x), sbk_moderate_exp_f32(x.y)};
    return sbk_two_f32(pair);
}

SBK_SAMPLER(lognormal_f64, lognormal) {
    sbk_f64x2 z = sbk_normal2_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1));
    return sbk_two_f64(sbk_exp_pair_f64(sbk_scaled_pair_f64(p, z)));
}

SBK_SAMPLER(point_lognormal_f32, lognormal) {
    return sbk_one_f32(sbk_exp_f32(sbk_scaled_f32(p, sbk_mirrored_quantile_f32(w[0]))));
}

SBK_SAMPLER(point_lognormal_f64, lognormal) {
    double z = sbk_normal_icdf_from_words_f64(sbk_pair_at(w, 0));
    return sbk_one_f64(sbk_exp_f64(sbk_scaled_f64(p, z)));
}

/* clang-format off */
#define SBK_NORMAL_SAMPLERS(X, ANY, SAME) \
    X(normal_f32, normal, SBK_F32, SBK_FOR_STREAMS, 2, 2, SBK_FUSED_KERNELS) \
    X(normal_f64, normal, SBK_F64, SBK_FOR_STREAMS, 4, 2, SBK_FUSED_KERNELS) \
    SBK_REAL_ROWS(X, normal_icdf, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, SBK_OWN_KERNEL) \
    SBK_SAME_REALS(SAME, normal_icdf, normal, SBK_FOR_POINTS) \
    X(lognormal_f32, lognormal, SBK_F32, SBK_FOR_STREAMS, 2, 2, SBK_FUSED_KERNELS) \
    X(lognormal_f64, lognormal, SBK_F64, SBK_FOR_STREAMS, 4, 2, 0) \
    X(point_lognormal_f32, lognormal, SBK_F32, SBK_FOR_POINTS, 1, 1, 0) \
    X(point_lognormal_f64, lognormal, SBK_F64, SBK_FOR_POINTS, 2, 1, 0)
/* clang-format on */

#endif
