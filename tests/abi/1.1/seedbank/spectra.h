/** @file
 * Thermal speeds and fission energies. Parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_SPECTRA_H
#define SEEDBANK_SPECTRA_H

#include "detail/distributions/thermal.h"

#if SBK_HAS_DOUBLES

/** The speed of a particle whose velocity has the deviation `scale`, sqrt(kT / m), on each axis. */
SBK_INLINE float sbk_maxwell_f32(sbk_rng *rng, float scale) {
    return sbk_narrow_finite(sbk_any_maxwell(rng, sbk_widen(scale), false));
}

SBK_INLINE double sbk_maxwell_f64(sbk_rng *rng, double scale) {
    return sbk_any_maxwell(rng, scale, true);
}

/** The speed v / c in a relativistic gas whose temperature is kT / mc^2. It stops at the last
 * number below 1. */
SBK_INLINE float sbk_maxwell_juttner_f32(sbk_rng *rng, float temperature) {
    return sbk_narrow_finite(sbk_any_maxwell_juttner(rng, sbk_widen(temperature), false));
}

SBK_INLINE double sbk_maxwell_juttner_f64(sbk_rng *rng, double temperature) {
    return sbk_any_maxwell_juttner(rng, temperature, true);
}

/** The same particle's p / mc, or gamma v / c, which keeps its digits in a hot gas. */
SBK_INLINE float sbk_maxwell_juttner_momentum_f32(sbk_rng *rng, float temperature) {
    return sbk_narrow_finite(sbk_any_maxwell_juttner_momentum(rng, sbk_widen(temperature), false));
}

SBK_INLINE double sbk_maxwell_juttner_momentum_f64(sbk_rng *rng, double temperature) {
    return sbk_any_maxwell_juttner_momentum(rng, temperature, true);
}

/** The energy of a fission neutron, with a density in proportion to exp(-E / a) sinh(sqrt(b E)). */
SBK_INLINE float sbk_watt_f32(sbk_rng *rng, float a, float b) {
    return sbk_narrow_finite(sbk_any_watt(rng, sbk_widen(a), sbk_widen(b), false));
}

SBK_INLINE double sbk_watt_f64(sbk_rng *rng, double a, double b) {
    return sbk_any_watt(rng, a, b, true);
}

#endif

#endif
