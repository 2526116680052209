/** @file
 * All that a kernel or a CPU loop needs to draw from an sbk_rng. */
#ifndef SEEDBANK_RANDOM_H
#define SEEDBANK_RANDOM_H

#include "counts.h"
#include "curand.h"
#include "direction.h"
#include "discrete.h"
#include "elementary.h"
#include "exact.h"
#include "gamma.h"
#include "keyed.h"
#include "memory.h"
#include "near_normal.h"
#include "normal.h"
#include "permutation.h"
#include "prepared.h"
#include "quantile.h"
#include "rng.h"
#include "spare.h"
#include "spectra.h"
#include "uniform.h"
#include "with_generator.h"

#endif
