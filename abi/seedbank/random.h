/* All that a kernel or a CPU loop needs to draw from an sbk_rng. */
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
#include "normal.h"
#include "rng.h"
#include "spare.h"
#include "uniform.h"

#endif
