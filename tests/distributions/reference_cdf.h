/* Kinds 0 to 14 as GSL has them. */
#ifndef SEEDBANK_TESTS_DISTRIBUTIONS_REFERENCE_CDF_H
#define SEEDBANK_TESTS_DISTRIBUTIONS_REFERENCE_CDF_H

#include <seedbank/distribution.h>

/* The chance of at most x. For a direction or a ball, x is a projection on any axis. A table is
 * taken to be Poisson's with mean d->a, or if d->n is not 0, to have the weights 1 to n. */
double reference_cdf(const sbk_distribution *d, double x);

#endif
