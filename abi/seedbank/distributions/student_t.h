/** @file
 * Student's t distribution.
 *
 *     f(x) is in proportion to (1 + x^2 / df)^(-(df + 1) / 2)
 *
 * Method: Bailey's polar method (1994), from a pair of normals. */
#ifndef SEEDBANK_DISTRIBUTIONS_STUDENT_T_H
#define SEEDBANK_DISTRIBUTIONS_STUDENT_T_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_student_t(NEEDS, MAY) NEEDS(df, a, SBK_POSITIVE)
#define SBK_RULES_OF_student_t(RULE, FITS)
#define SBK_METHOD_OF_student_t SBK_BY_ATTEMPTS(2, 4, SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

typedef double sbk_student_t_plan;

SBK_INLINE sbk_student_t_plan sbk_plan_student_t(double df) { return sbk_moderate(df); }

/* It stretches the pair's radius R to sqrt(df (exp(R^2 / df) - 1)). That
 * is taken in factors of g = exp(R^2 / 4df), so that it overflows no sooner than it must. */
SBK_INLINE sbk_sample sbk_try_student_t(const sbk_student_t_plan *df, const uint32_t *w,
                                        bool is_wide) {
    sbk_f64x2 z = sbk_normals_at(w, 0, is_wide);
    double spread = sbk_div_f64(sbk_fma_f64(z.x, z.x, sbk_mul_f64(z.y, z.y)), *df);
    sbk_f64x2 g = sbk_exp_and_excess(sbk_mul_f64(spread, 0.25));
    /* With n = 1 - 1 / g and m = 1 - 1 / g^2, 1 - 1 / g^4 is m (2 - m). */
    double n = sbk_div_f64(g.y, g.x), m = sbk_mul_f64(n, sbk_sub_f64(2, n));
    double stretch = sbk_sqrt_f64(sbk_div_f64(sbk_mul_f64(m, sbk_sub_f64(2, m)), spread));
    double value = sbk_finite_f64(sbk_mul_f64(sbk_mul_f64(sbk_mul_f64(z.x, stretch), g.x), g.x));
    return sbk_one_real(value, is_wide);
}

SBK_DEFINE_DRAW(student_t)

/** Student's t, with df > 0 degrees of freedom. */
SBK_INLINE float sbk_student_t_f32(sbk_rng *rng, float df) {
    return sbk_f32_of_sample(sbk_draw_student_t(rng, sbk_widen(df), false));
}

SBK_INLINE double sbk_student_t_f64(sbk_rng *rng, double df) {
    return sbk_f64_of_sample(sbk_draw_student_t(rng, df, true));
}

#endif

#endif
