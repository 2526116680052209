/** @file
 * Directions and rotations, and points in a disc or a ball. Parameters out of range draw nothing,
 * and give NaN. */
#ifndef SEEDBANK_DIRECTION_H
#define SEEDBANK_DIRECTION_H

#include "axis.h"
#include "distributions/ball.h"
#include "distributions/cone.h"
#include "distributions/cosine_law.h"
#include "distributions/direction.h"
#include "distributions/disc.h"
#include "distributions/henyey_greenstein.h"
#include "distributions/rotation.h"
#include "distributions/vonmises_fisher.h"
#include "uniform.h"

#endif
