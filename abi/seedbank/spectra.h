/** @file
 * Thermal speeds and fission energies. Parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_SPECTRA_H
#define SEEDBANK_SPECTRA_H

#include "distributions/maxwell.h"
#include "distributions/maxwell_juttner.h"
#include "distributions/maxwell_juttner_momentum.h"
#include "distributions/watt.h"
#include "normal.h"
#include "uniform.h"

#endif
