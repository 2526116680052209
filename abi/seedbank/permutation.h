/** @file
 * Orders and samples without replacement, in which every outcome is equally likely. */
#ifndef SEEDBANK_PERMUTATION_H
#define SEEDBANK_PERMUTATION_H

#include "counts.h"
#include "discrete.h"
#include "distributions/permutation.h"
#include "distributions/without_replacement.h"

#endif
