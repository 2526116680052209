/** @file
 * The speed v / c of a particle in a relativistic gas, at the temperature theta = kT / mc^2.
 *
 *     f(v) is in proportion to g^5 v^2 exp(-g / theta),  g = 1 / sqrt(1 - v^2),  0 < v < 1
 *
 * In a hot gas the speed rounds to the last number below 1, so take the momentum there.
 *
 * Method: Canfield, Howard and Liang (1987), by rejection from a mixture of gammas. */
#ifndef SEEDBANK_DISTRIBUTIONS_MAXWELL_JUTTNER_H
#define SEEDBANK_DISTRIBUTIONS_MAXWELL_JUTTNER_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_maxwell_juttner(NEEDS, MAY) NEEDS(theta, a, SBK_MODERATE)
#define SBK_RULES_OF_maxwell_juttner(RULE, FITS)
#define SBK_METHOD_OF_maxwell_juttner SBK_BY_ATTEMPTS(8, 16, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

/* The kinetic energy x has the density (1 + x) sqrt(x (x + 2))
 * exp(-x / temperature). With sqrt(x) + sqrt(2) for sqrt(x + 2), that is a mixture of gammas of
 * shapes 3/2, 2, 5/2 and 3. `ends` are the running sums of their weights. */
typedef struct sbk_maxwell_juttner_plan {
    double temperature, ends[4];
    bool is_speed;
} sbk_maxwell_juttner_plan;

SBK_INLINE sbk_maxwell_juttner_plan sbk_plan_maxwell_juttner(double temperature) {
    double first = sbk_sqrt_f64(SBK_HALF_PI_F64), root = sbk_sqrt_f64(temperature);
    double second = sbk_add_f64(first, root),
           third_end = sbk_fma_f64(sbk_mul_f64(first, 1.5), temperature, second);
    sbk_maxwell_juttner_plan plan = {
        temperature,
        {first, second, third_end, sbk_fma_f64(sbk_mul_f64(root, 2), temperature, third_end)},
        true};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_maxwell_juttner(const sbk_maxwell_juttner_plan *p, const uint32_t *w,
                                              bool is_wide) {
    sbk_f64x2 z = sbk_normals_at(w, 0, is_wide);
    double choice = sbk_mul_f64(sbk_uniform_at(w, 4, is_wide), p->ends[3]);
    double first = p->ends[0], third_end = p->ends[2];
    bool is_large = choice > p->ends[1], is_whole = choice > (is_large ? third_end : first);
    double product =
        sbk_mul_f64(sbk_uniform_at(w, 2, is_wide), is_large ? sbk_uniform_at(w, 3, is_wide) : 1);
    double twice = sbk_fma_f64(
        z.x, z.x, sbk_fma_f64(z.y, is_whole ? z.y : 0, sbk_minus_two_log_f64(product, 0)));
    double x = sbk_mul_f64(sbk_mul_f64(twice, 0.5), p->temperature);
    double root = sbk_sqrt_f64(x), raised = sbk_sqrt_f64(sbk_add_f64(x, 2));
    double momentum = sbk_mul_f64(root, raised);
    double value = p->is_speed
                       ? sbk_held_below_one(sbk_div_f64(momentum, sbk_add_f64(1, x)), is_wide)
                       : momentum;
    return sbk_real_if(
        sbk_mul_f64(sbk_uniform_at(w, 5, is_wide), sbk_add_f64(root, SBK_ROOT_TWO_F64)) <= raised,
        value, is_wide);
}

SBK_DEFINE_DRAW(maxwell_juttner)

/** A speed, for a positive temperature theta. */
SBK_INLINE float sbk_maxwell_juttner_f32(sbk_rng *rng, float temperature) {
    return sbk_f32_of_sample(sbk_draw_maxwell_juttner(rng, sbk_widen(temperature), false));
}

SBK_INLINE double sbk_maxwell_juttner_f64(sbk_rng *rng, double temperature) {
    return sbk_f64_of_sample(sbk_draw_maxwell_juttner(rng, temperature, true));
}

#endif

#endif
