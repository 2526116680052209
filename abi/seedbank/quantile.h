/** @file
 * Distributions with a closed inverse CDF. Parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_QUANTILE_H
#define SEEDBANK_QUANTILE_H

#include "distributions/cauchy.h"
#include "distributions/gumbel.h"
#include "distributions/laplace.h"
#include "distributions/logistic.h"
#include "distributions/pareto.h"
#include "distributions/power.h"
#include "distributions/power_law.h"
#include "distributions/rayleigh.h"
#include "distributions/weibull.h"

#endif
