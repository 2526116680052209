/** @file
 * The momentum p / mc of a particle in a relativistic gas, at the temperature theta = kT / mc^2.
 * It keeps its digits in a hot gas.
 *
 *     f(p) is in proportion to p^2 exp(-sqrt(1 + p^2) / theta),  p > 0
 *
 * Method: that of maxwell_juttner, so the same words give the same particle. */
#ifndef SEEDBANK_DISTRIBUTIONS_MAXWELL_JUTTNER_MOMENTUM_H
#define SEEDBANK_DISTRIBUTIONS_MAXWELL_JUTTNER_MOMENTUM_H

#include "maxwell_juttner.h"

#define SBK_PARAMETERS_OF_maxwell_juttner_momentum(NEEDS, MAY)                                     \
    SBK_PARAMETERS_OF_maxwell_juttner(NEEDS, MAY)
#define SBK_RULES_OF_maxwell_juttner_momentum(RULE, FITS)
#define SBK_METHOD_OF_maxwell_juttner_momentum SBK_SAME_AS(maxwell_juttner)

#if SBK_HAS_DOUBLES

typedef sbk_maxwell_juttner_plan sbk_maxwell_juttner_momentum_plan;

SBK_INLINE sbk_maxwell_juttner_momentum_plan sbk_plan_maxwell_juttner_momentum(double temperature) {
    sbk_maxwell_juttner_momentum_plan plan = sbk_plan_maxwell_juttner(temperature);
    plan.is_speed = false;
    return plan;
}

SBK_DEFINE_DRAW(maxwell_juttner_momentum)

/** A momentum, for a positive temperature theta. */
SBK_INLINE float sbk_maxwell_juttner_momentum_f32(sbk_rng *rng, float temperature) {
    return sbk_f32_of_sample(sbk_draw_maxwell_juttner_momentum(rng, sbk_widen(temperature), false));
}

SBK_INLINE double sbk_maxwell_juttner_momentum_f64(sbk_rng *rng, double temperature) {
    return sbk_f64_of_sample(sbk_draw_maxwell_juttner_momentum(rng, temperature, true));
}

#endif

#endif
