/** @file
 * Normals, by Box-Muller or by the inverse CDF, and log-normals. */
#ifndef SEEDBANK_NORMAL_H
#define SEEDBANK_NORMAL_H

#include "distributions/lognormal.h"
#include "distributions/normal.h"
#include "distributions/normal_icdf.h"

#endif
