/* Student's t, Wald and von Mises values, each made from a normal. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_BENT_NORMAL_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_BENT_NORMAL_H

#include "method.h"

#if SBK_HAS_DOUBLES

typedef double sbk_student_t_plan;

/* Bailey's polar method (1994) stretches the pair's radius R to sqrt(df (exp(R^2 / df) - 1)). That
 * is taken in factors of g = exp(R^2 / 4df), so that it overflows no sooner than it must. */
SBK_INLINE bool sbk_try_student_t(const sbk_student_t_plan *df, const uint32_t *w, bool is_wide,
                                  double *value) {
    sbk_f64x2 z = sbk_normals_at(w, 0, is_wide);
    double spread = sbk_div_f64(sbk_fma_f64(z.x, z.x, sbk_mul_f64(z.y, z.y)), *df);
    sbk_f64x2 g = sbk_exp_and_excess(sbk_mul_f64(spread, 0.25));
    /* With n = 1 - 1 / g and m = 1 - 1 / g^2, 1 - 1 / g^4 is m (2 - m). */
    double n = sbk_div_f64(g.y, g.x), m = sbk_mul_f64(n, sbk_sub_f64(2, n));
    double stretch = sbk_sqrt_f64(sbk_div_f64(sbk_mul_f64(m, sbk_sub_f64(2, m)), spread));
    *value = sbk_finite_f64(sbk_mul_f64(sbk_mul_f64(sbk_mul_f64(z.x, stretch), g.x), g.x));
    return true;
}
SBK_DEFINE_REAL_DRAW(student_t, 2)

typedef struct sbk_wald_plan {
    double mean, spread;
} sbk_wald_plan;

SBK_INLINE sbk_wald_plan sbk_plan_wald(double mean, double scale) {
    sbk_wald_plan plan = {mean, sbk_mul_f64(sbk_sqrt_f64(sbk_div_f64(mean, scale)), 0.5)};
    return plan;
}

/* Michael, Schucany and Haas (1976): the two values that give one chi-square are the mean times and
 * over a ratio, which is a sum of positive terms in this form. */
SBK_INLINE bool sbk_try_wald(const sbk_wald_plan *p, const uint32_t *w, bool is_wide,
                             double *value) {
    double h = sbk_mul_f64(fabs(sbk_normals_at(w, 0, is_wide).x), p->spread);
    double root = sbk_add_f64(h, sbk_sqrt_f64(sbk_fma_f64(h, h, 1))),
           ratio = sbk_mul_f64(root, root);
    double u = sbk_uniform_at(w, 2, is_wide);
    double factor = sbk_fma_f64(u, ratio, u) < 1 ? ratio : sbk_div_f64(1, ratio);
    *value = sbk_held_positive(sbk_mul_f64(p->mean, factor), is_wide);
    return true;
}
SBK_DEFINE_REAL_DRAW(wald, 4)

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
SBK_INLINE bool sbk_try_vonmises(const sbk_vonmises_plan *p, const uint32_t *w, bool is_wide,
                                 double *value) {
    double z = 0, angle = sbk_fma_f64(sbk_uniform_at(w, 3, is_wide), 2 * SBK_PI_F64, -SBK_PI_F64);
    if (p->deviation != 0)
        z = sbk_normals_at(w, 0, is_wide).x, angle = sbk_mul_f64(z, p->deviation);
    sbk_f64x2 unit = sbk_small_sincos_f64(sbk_mul_f64(angle, 0.25));
    double sine = sbk_mul_f64(sbk_mul_f64(unit.x, unit.y), 4);
    double room = sbk_fma_f64(z, z, sbk_minus_two_log_f64(sbk_uniform_at(w, 2, is_wide), 0));
    double x = sbk_add_f64(p->mu, angle), most = is_wide ? SBK_PI_F64 : (double)3.1415925F;
    x = sbk_sub_f64(x, x > SBK_PI_F64 ? 2 * SBK_PI_F64 : x < -SBK_PI_F64 ? -2 * SBK_PI_F64 : 0);
    *value = sbk_clamp_f64(x, -most, most);
    return sbk_mul_f64(sbk_mul_f64(sine, sine), p->concentration) < room &&
           fabs(angle) <= SBK_PI_F64;
}
SBK_DEFINE_REAL_DRAW(vonmises, 4)

/* The inline calls of both widths. */
SBK_INLINE double sbk_any_student_t(sbk_rng *rng, double df, bool is_wide) {
    if (!sbk_is_shape_f64(df)) return SBK_NOT_A_NUMBER;
    return sbk_draw_student_t(rng, df, is_wide);
}

SBK_INLINE double sbk_any_wald(sbk_rng *rng, double mean, double scale, bool is_wide) {
    if (!(sbk_is_shape_f64(mean) && sbk_is_shape_f64(scale))) return SBK_NOT_A_NUMBER;
    return sbk_draw_wald(rng, sbk_plan_wald(mean, scale), is_wide);
}

SBK_INLINE double sbk_any_vonmises(sbk_rng *rng, double mu, double concentration, bool is_wide) {
    if (!(sbk_is_within(mu, SBK_MOST_ANGLE) && sbk_is_from_zero_to(concentration, SBK_MOST_SHAPE)))
        return SBK_NOT_A_NUMBER;
    return sbk_draw_vonmises(rng, sbk_plan_vonmises(mu, concentration), is_wide);
}

#endif

#endif
