/** @file
 * Counts, exact for all parameters in range. Out of range, a call draws nothing and gives
 * SBK_NO_COUNT. */
#ifndef SEEDBANK_COUNTS_H
#define SEEDBANK_COUNTS_H

#include "distributions/bernoulli.h"
#include "distributions/binomial.h"
#include "distributions/geometric.h"
#include "distributions/hypergeometric.h"
#include "distributions/logseries.h"
#include "distributions/negative_binomial.h"
#include "distributions/poisson.h"
#include "distributions/zipf.h"
#include "normal.h"
#include "uniform.h"

#endif
