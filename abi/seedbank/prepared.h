/** @file
 * Distributions that the API's prepare_table works out once. Each call takes the view of a table
 * of its own kind. */
#ifndef SEEDBANK_PREPARED_H
#define SEEDBANK_PREPARED_H

#include "counts.h"
#include "distributions/brownian.h"
#include "distributions/categorical.h"
#include "distributions/dirichlet.h"
#include "distributions/histogram.h"
#include "distributions/multinomial.h"
#include "distributions/multivariate_hypergeometric.h"
#include "distributions/multivariate_normal.h"
#include "distributions/piecewise_linear.h"

#endif
