/* The speeds and energies of particles in thermal motion. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_THERMAL_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_THERMAL_H

#include "method.h"

#if SBK_HAS_DOUBLES

/* The square of a normal vector in space, whose mean has the length `drift`. */
typedef struct sbk_maxwell_plan {
    double drift, scale;
    bool is_speed;
} sbk_maxwell_plan;

SBK_INLINE sbk_maxwell_plan sbk_plan_maxwell(double scale) {
    sbk_maxwell_plan plan = {0, scale, true};
    return plan;
}

/* Watt's spectrum is the energy of a Maxwellian that moves. */
SBK_INLINE sbk_maxwell_plan sbk_plan_watt(double a, double b) {
    double energy_scale = sbk_mul_f64(a, 0.5);
    sbk_maxwell_plan plan = {sbk_sqrt_f64(sbk_mul_f64(energy_scale, b)), energy_scale, false};
    return plan;
}

SBK_INLINE bool sbk_try_maxwell(const sbk_maxwell_plan *p, const uint32_t *w, bool is_wide,
                                double *value) {
    double along = sbk_add_f64(sbk_normals_at(w, 0, is_wide).x, p->drift);
    double square =
        sbk_fma_f64(along, along, sbk_minus_two_log_f64(sbk_uniform_at(w, 2, is_wide), 0));
    *value = sbk_finite_f64(sbk_mul_f64(p->is_speed ? sbk_sqrt_f64(square) : square, p->scale));
    return true;
}
SBK_DEFINE_REAL_DRAW(maxwell, 4)

/* Canfield, Howard and Liang (1987): the kinetic energy x has the density (1 + x) sqrt(x (x + 2))
 * exp(-x / temperature). With sqrt(x) + sqrt(2) for sqrt(x + 2), that is a mixture of gammas of
 * shapes 3/2, 2, 5/2 and 3. `ends` are the running sums of their weights. */
typedef struct sbk_juttner_plan {
    double temperature, ends[4];
    bool is_speed;
} sbk_juttner_plan;

SBK_INLINE sbk_juttner_plan sbk_plan_juttner(double temperature, bool is_speed) {
    double first = sbk_sqrt_f64(SBK_HALF_PI_F64), root = sbk_sqrt_f64(temperature);
    double second = sbk_add_f64(first, root),
           third_end = sbk_fma_f64(sbk_mul_f64(first, 1.5), temperature, second);
    sbk_juttner_plan plan = {
        temperature,
        {first, second, third_end, sbk_fma_f64(sbk_mul_f64(root, 2), temperature, third_end)},
        is_speed};
    return plan;
}

SBK_INLINE bool sbk_try_juttner(const sbk_juttner_plan *p, const uint32_t *w, bool is_wide,
                                double *value) {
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
    *value = p->is_speed ? sbk_held_below_one(sbk_div_f64(momentum, sbk_add_f64(1, x)), is_wide)
                         : momentum;
    return sbk_mul_f64(sbk_uniform_at(w, 5, is_wide), sbk_add_f64(root, SBK_ROOT_TWO_F64)) <=
           raised;
}
SBK_DEFINE_REAL_DRAW(juttner, 8)

/* The inline calls of both widths. */
SBK_INLINE double sbk_any_maxwell(sbk_rng *rng, double scale, bool is_wide) {
    if (!sbk_is_placed_f64(0, scale)) return SBK_NOT_A_NUMBER;
    return sbk_draw_maxwell(rng, sbk_plan_maxwell(scale), is_wide);
}

SBK_INLINE double sbk_any_maxwell_juttner(sbk_rng *rng, double temperature, bool is_wide) {
    if (!sbk_is_shape_f64(temperature)) return SBK_NOT_A_NUMBER;
    return sbk_draw_juttner(rng, sbk_plan_juttner(temperature, true), is_wide);
}

SBK_INLINE double sbk_any_maxwell_juttner_momentum(sbk_rng *rng, double temperature, bool is_wide) {
    if (!sbk_is_shape_f64(temperature)) return SBK_NOT_A_NUMBER;
    return sbk_draw_juttner(rng, sbk_plan_juttner(temperature, false), is_wide);
}

SBK_INLINE double sbk_any_watt(sbk_rng *rng, double a, double b, bool is_wide) {
    if (!(sbk_is_shape_f64(a) && sbk_is_from_zero_to(b, SBK_MOST_SHAPE))) return SBK_NOT_A_NUMBER;
    return sbk_draw_maxwell(rng, sbk_plan_watt(a, b), is_wide);
}

#endif

#endif
