/* The catalogue of distributions. Their constants, the checks of their parameters, the bindings and
 * what the API's describe_distribution says all follow from these rows. */
#ifndef SEEDBANK_CATALOGUE_DISTRIBUTIONS_H
#define SEEDBANK_CATALOGUE_DISTRIBUTIONS_H

#include "../base.h"
#include "generators.h"

/* A range is its least and greatest number, and whether the least is left out. */
#define SBK_LARGEST_F64 1.7976931348623157e308
#define SBK_FROM(least, most) least, most, 0
#define SBK_ABOVE(least, most) least, most, 1
#define SBK_FINITE SBK_FROM(-SBK_LARGEST_F64, SBK_LARGEST_F64)
#define SBK_NOT_NEGATIVE SBK_FROM(0, SBK_LARGEST_F64)
#define SBK_POSITIVE SBK_ABOVE(0, SBK_LARGEST_F64)

#define SBK_MAX_POISSON_MEAN 1e12
#define SBK_MAX_TRIALS SBK_WIDE(1000000000000000)

/* Parameters, in the order in which people give them: NEEDS(name, field, range), and after those
 * any MAY(name, field, range, default). The field is sbk_distribution's. */
/* clang-format off */
#define SBK_NO_PARAMETERS(NEEDS, MAY)
#define SBK_BELOW_PARAMETERS(NEEDS, MAY) NEEDS(bound, n, SBK_FROM(1, SBK_LARGEST_F64))
#define SBK_UNIFORM_PARAMETERS(NEEDS, MAY) MAY(low, a, SBK_FINITE, 0), MAY(high, b, SBK_FINITE, 1)
#define SBK_NORMAL_PARAMETERS(NEEDS, MAY) \
    MAY(mean, a, SBK_FINITE, 0), MAY(deviation, b, SBK_NOT_NEGATIVE, 1)
#define SBK_LOGNORMAL_PARAMETERS(NEEDS, MAY) \
    MAY(mu, a, SBK_FINITE, 0), MAY(sigma, b, SBK_NOT_NEGATIVE, 1)
#define SBK_EXPONENTIAL_PARAMETERS(NEEDS, MAY) MAY(rate, a, SBK_POSITIVE, 1)
#define SBK_GAMMA_PARAMETERS(NEEDS, MAY) \
    NEEDS(shape, a, SBK_POSITIVE), MAY(scale, b, SBK_POSITIVE, 1)
#define SBK_POISSON_PARAMETERS(NEEDS, MAY) NEEDS(mean, a, SBK_FROM(0, SBK_MAX_POISSON_MEAN))
#define SBK_BINOMIAL_PARAMETERS(NEEDS, MAY) \
    NEEDS(trials, n, SBK_FROM(0, SBK_MAX_TRIALS)), NEEDS(probability, a, SBK_FROM(0, 1))
#define SBK_TABLE_PARAMETERS(NEEDS, MAY) NEEDS(table, table, SBK_FROM(0, 0))
#define SBK_BETA_PARAMETERS(NEEDS, MAY) \
    NEEDS(shape_a, a, SBK_POSITIVE), NEEDS(shape_b, b, SBK_POSITIVE)
#define SBK_TRIANGULAR_PARAMETERS(NEEDS, MAY) \
    NEEDS(left, a, SBK_FINITE), NEEDS(mode, b, SBK_FINITE), NEEDS(right, c, SBK_FINITE)

/* X(constant, number, name, result types, values a draw, parameters, summary) */
#define SBK_PLAIN_DISTRIBUTION_ROWS(X) \
    X(SBK_DIST_BITS, 0, bits, SBK_INTEGER_TYPES, 1, SBK_NO_PARAMETERS, \
      "the stream's own words") \
    X(SBK_DIST_BELOW, 1, below, SBK_INTEGER_TYPES, 1, SBK_BELOW_PARAMETERS, \
      "integers from 0 to bound - 1, all equally likely") \
    X(SBK_DIST_UNIFORM, 2, uniform, SBK_REAL_TYPES, 1, SBK_UNIFORM_PARAMETERS, \
      "uniform, strictly between low and high") \
    X(SBK_DIST_NORMAL, 3, normal, SBK_REAL_TYPES, 1, SBK_NORMAL_PARAMETERS, \
      "normal, by Box-Muller") \
    X(SBK_DIST_NORMAL_ICDF, 4, normal_icdf, SBK_REAL_TYPES, 1, SBK_NORMAL_PARAMETERS, \
      "normal, by the inverse CDF") \
    X(SBK_DIST_LOGNORMAL, 5, lognormal, SBK_REAL_TYPES, 1, SBK_LOGNORMAL_PARAMETERS, \
      "exp of a normal with mean mu and deviation sigma") \
    X(SBK_DIST_EXPONENTIAL, 6, exponential, SBK_REAL_TYPES, 1, SBK_EXPONENTIAL_PARAMETERS, \
      "exponential, with mean 1 / rate") \
    X(SBK_DIST_GAMMA, 7, gamma, SBK_REAL_TYPES, 1, SBK_GAMMA_PARAMETERS, \
      "gamma, with mean shape * scale") \
    X(SBK_DIST_POISSON, 8, poisson, SBK_INTEGER_TYPES, 1, SBK_POISSON_PARAMETERS, \
      "Poisson counts") \
    X(SBK_DIST_BINOMIAL, 9, binomial, SBK_INTEGER_TYPES, 1, SBK_BINOMIAL_PARAMETERS, \
      "the successes among independent trials") \
    X(SBK_DIST_DIRECTION, 10, direction, SBK_REAL_TYPES, 3, SBK_NO_PARAMETERS, \
      "x, y and z on the unit sphere") \
    X(SBK_DIST_BETA, 12, beta, SBK_REAL_TYPES, 1, SBK_BETA_PARAMETERS, \
      "beta, with mean shape_a / (shape_a + shape_b)") \
    X(SBK_DIST_TRIANGULAR, 13, triangular, SBK_REAL_TYPES, 1, SBK_TRIANGULAR_PARAMETERS, \
      "strictly between left and right, with a peak at mode") \
    X(SBK_DIST_BALL, 14, ball, SBK_REAL_TYPES, 3, SBK_NO_PARAMETERS, \
      "x, y and z inside the unit ball")

/* Those whose parameter is an sbk_table. */
#define SBK_PREPARED_DISTRIBUTION_ROWS(X) \
    X(SBK_DIST_TABLE, 11, table, SBK_INTEGER_TYPES, 1, SBK_TABLE_PARAMETERS, \
      "the values of a prepared table")
/* clang-format on */

#define SBK_DISTRIBUTION_ROWS(X) SBK_PLAIN_DISTRIBUTION_ROWS(X) SBK_PREPARED_DISTRIBUTION_ROWS(X)

enum { SBK_DISTRIBUTION_ROWS(SBK_ROW_CONSTANT) };

/* Numbers run from 0 with no gaps. */
#define SBK_DISTRIBUTION_COUNT (0 SBK_DISTRIBUTION_ROWS(SBK_ROW_COUNTED))

#endif
