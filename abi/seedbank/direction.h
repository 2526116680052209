/** @file
 * Directions and rotations, and points in a disc or a ball. */
#ifndef SEEDBANK_DIRECTION_H
#define SEEDBANK_DIRECTION_H

#include "distributions/ball.h"
#include "distributions/direction.h"
#include "distributions/disc.h"
#include "distributions/rotation.h"
#include "uniform.h"

#endif
