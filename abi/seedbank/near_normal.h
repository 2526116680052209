/** @file
 * Relatives of the normal distribution. Parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_NEAR_NORMAL_H
#define SEEDBANK_NEAR_NORMAL_H

#include "distributions/student_t.h"
#include "distributions/truncated_normal.h"
#include "distributions/vonmises.h"
#include "distributions/wald.h"
#include "normal.h"
#include "uniform.h"

#endif
