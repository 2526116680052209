/** @file
 * The exponential and gamma distributions, and those made of gammas. But for the exponential, which
 * always draws, parameters out of range draw nothing, and give NaN. */
#ifndef SEEDBANK_GAMMA_H
#define SEEDBANK_GAMMA_H

#include "distributions/beta.h"
#include "distributions/chisquare.h"
#include "distributions/exponential.h"
#include "distributions/f.h"
#include "distributions/gamma.h"
#include "distributions/noncentral_chisquare.h"
#include "distributions/noncentral_f.h"
#include "normal.h"
#include "uniform.h"

#endif
