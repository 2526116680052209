/** @file
 * Watt's spectrum: the energy of a fission neutron.
 *
 *     f(E) is in proportion to exp(-E / a) sinh(sqrt(b E)),  E > 0
 *
 * Method: the energy of a particle in a Maxwellian gas that drifts. */
#ifndef SEEDBANK_DISTRIBUTIONS_WATT_H
#define SEEDBANK_DISTRIBUTIONS_WATT_H

#include "maxwell.h"

#define SBK_PARAMETERS_OF_watt(NEEDS, MAY)                                                         \
    NEEDS(a, a, SBK_MODERATE), NEEDS(b, b, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_RULES_OF_watt(RULE, FITS)
#define SBK_METHOD_OF_watt SBK_SAME_AS(maxwell)

#if SBK_HAS_DOUBLES

typedef sbk_maxwell_plan sbk_watt_plan;

SBK_INLINE sbk_watt_plan sbk_plan_watt(double a, double b) {
    double energy_scale = sbk_mul_f64(a, 0.5);
    sbk_watt_plan plan = {sbk_sqrt_f64(sbk_mul_f64(energy_scale, b)), energy_scale, false};
    return plan;
}

SBK_DEFINE_DRAW(watt)

/** An energy, for a positive `a`, and `b` from 0 up. */
SBK_INLINE float sbk_watt_f32(sbk_rng *rng, float a, float b) {
    return sbk_f32_of_sample(sbk_draw_watt(rng, sbk_widen(a), sbk_widen(b), false));
}

SBK_INLINE double sbk_watt_f64(sbk_rng *rng, double a, double b) {
    return sbk_f64_of_sample(sbk_draw_watt(rng, a, b, true));
}

#endif

#endif
