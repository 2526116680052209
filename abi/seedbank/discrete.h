/** @file
 * Integers in a range, and values from a prepared table.
 *
 * Here and in the other distributions, an `_attempt_` function is one round of a rejection
 * sampler. It always writes a value, and says whether that is accepted. */
#ifndef SEEDBANK_DISCRETE_H
#define SEEDBANK_DISCRETE_H

#include "distributions/below.h"
#include "distributions/bits.h"
#include "distributions/integers.h"
#include "distributions/table.h"

/** The most weights that a table takes. A Poisson mean of 1e12 needs a quarter of them. */
#define SBK_MAX_TABLE_WEIGHTS (1U << 26)

/** The most numbers that any other list takes. */
#define SBK_MAX_LIST (1U << 24)
/** The most values of a multivariate normal. */
#define SBK_MAX_CORRELATED 8192

#endif
