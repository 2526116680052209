/** @file
 * The von Mises distribution of angles about a mean direction mu.
 *
 *     f(x) is in proportion to exp(kappa cos(x - mu)),  -pi < x < pi
 *
 * Method: rejection from a normal, or from a uniform up to a kappa of 0.375. */
#ifndef SEEDBANK_DISTRIBUTIONS_VONMISES_H
#define SEEDBANK_DISTRIBUTIONS_VONMISES_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_vonmises(NEEDS, MAY)                                                     \
    NEEDS(mu, a, SBK_FROM(-SBK_MOST_ANGLE, SBK_MOST_ANGLE)),                                       \
        NEEDS(kappa, b, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_RULES_OF_vonmises(RULE, FITS)
#define SBK_METHOD_OF_vonmises SBK_BY_ATTEMPTS(4, 8, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

typedef struct sbk_vonmises_plan {
    double mu, concentration;
    double deviation; /* of the proposals, or 0 if they are uniform */
} sbk_vonmises_plan;

SBK_INLINE sbk_vonmises_plan sbk_plan_vonmises(double mu, double concentration) {
    double turns = sbk_floor(sbk_fma_f64(mu, SBK_TWO_OVER_PI_F64 / 4, 0.5));
    mu = sbk_fma_f64(turns, -4 * SBK_HALF_PI_REST_F64, sbk_fma_f64(turns, -2 * SBK_PI_F64, mu));
    sbk_vonmises_plan plan = {mu, concentration, 0};
    if (concentration > 0.375)
        plan.deviation = sbk_div_f64(SBK_HALF_PI_F64, sbk_sqrt_f64(concentration));
    return plan;
}

/* The density is exp(-2 concentration sin^2(angle / 2)), and sin(angle / 2) is at least angle / pi.
 * So a normal lies above it, and nothing cancels at any concentration. */
SBK_INLINE sbk_sample sbk_try_vonmises(const sbk_vonmises_plan *p, const uint32_t *w,
                                       bool is_wide) {
    double z = 0, angle = sbk_fma_f64(sbk_uniform_at(w, 3, is_wide), 2 * SBK_PI_F64, -SBK_PI_F64);
    if (p->deviation != 0)
        z = sbk_normals_at(w, 0, is_wide).x, angle = sbk_mul_f64(z, p->deviation);
    sbk_f64x2 unit = sbk_small_sincos_f64(sbk_mul_f64(angle, 0.25));
    double sine = sbk_mul_f64(sbk_mul_f64(unit.x, unit.y), 4);
    double room = sbk_fma_f64(z, z, sbk_minus_two_log_f64(sbk_uniform_at(w, 2, is_wide), 0));
    double x = sbk_add_f64(p->mu, angle), most = is_wide ? SBK_PI_F64 : (double)3.1415925F;
    x = sbk_sub_f64(x, x > SBK_PI_F64 ? 2 * SBK_PI_F64 : x < -SBK_PI_F64 ? -2 * SBK_PI_F64 : 0);
    double value = sbk_clamp_f64(x, -most, most);
    return sbk_real_if(sbk_mul_f64(sbk_mul_f64(sine, sine), p->concentration) < room &&
                           fabs(angle) <= SBK_PI_F64,
                       value, is_wide);
}

SBK_DEFINE_DRAW(vonmises)

/** An angle from -pi to pi. The concentration is kappa, from 0 up. */
SBK_INLINE float sbk_vonmises_f32(sbk_rng *rng, float mu, float concentration) {
    return sbk_f32_of_sample(
        sbk_draw_vonmises(rng, sbk_widen(mu), sbk_widen(concentration), false));
}

SBK_INLINE double sbk_vonmises_f64(sbk_rng *rng, double mu, double concentration) {
    return sbk_f64_of_sample(sbk_draw_vonmises(rng, mu, concentration, true));
}

#endif

#endif
