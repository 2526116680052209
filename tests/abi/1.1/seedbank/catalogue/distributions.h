/** @file
 * The catalogue of distributions. Their constants, the checks of their parameters, the bindings and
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

/** Shapes and degrees of freedom run from this to `SBK_MOST_SHAPE`. Every positive float lies
 * between the two, and products of three stay normal doubles. */
#define SBK_LEAST_SHAPE 1e-100
#define SBK_MOST_SHAPE 1e100
#define SBK_SHAPE SBK_FROM(SBK_LEAST_SHAPE, SBK_MOST_SHAPE)

/** The largest `mu` of a von Mises distribution, either way. */
#define SBK_MOST_ANGLE 1e9
/** The least probability of a geometric or negative binomial. */
#define SBK_LEAST_PROBABILITY 1e-14
/** The largest size of a permutation, or of a sample without replacement. */
#define SBK_MAX_SELECTION SBK_WIDE(2147483648)
/** The largest mean of a Poisson distribution. */
#define SBK_MAX_POISSON_MEAN 1e12
/** The most trials of a binomial or multinomial, and the most items of a colour in an urn. */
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
#define SBK_BETA_PARAMETERS(NEEDS, MAY) NEEDS(shape_a, a, SBK_SHAPE), NEEDS(shape_b, b, SBK_SHAPE)
#define SBK_TRIANGULAR_PARAMETERS(NEEDS, MAY) \
    NEEDS(left, a, SBK_FINITE), NEEDS(mode, b, SBK_FINITE), NEEDS(right, c, SBK_FINITE)
#define SBK_INTEGERS_PARAMETERS(NEEDS, MAY) NEEDS(low, i, SBK_FINITE), NEEDS(high, j, SBK_FINITE)
#define SBK_PLACE_PARAMETERS(NEEDS, MAY) MAY(loc, a, SBK_FINITE, 0), MAY(scale, b, SBK_NOT_NEGATIVE, 1)
#define SBK_SCALE_PARAMETERS(NEEDS, MAY) MAY(scale, a, SBK_NOT_NEGATIVE, 1)
#define SBK_SHAPE_PARAMETERS(NEEDS, MAY) NEEDS(shape, a, SBK_SHAPE)
#define SBK_DF_PARAMETERS(NEEDS, MAY) NEEDS(df, a, SBK_SHAPE)
#define SBK_F_PARAMETERS(NEEDS, MAY) NEEDS(df1, a, SBK_SHAPE), NEEDS(df2, b, SBK_SHAPE)
#define SBK_NONCENTRAL_CHISQUARE_PARAMETERS(NEEDS, MAY) \
    NEEDS(df, a, SBK_SHAPE), NEEDS(noncentrality, b, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_NONCENTRAL_F_PARAMETERS(NEEDS, MAY) \
    SBK_F_PARAMETERS(NEEDS, MAY), NEEDS(noncentrality, c, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_WALD_PARAMETERS(NEEDS, MAY) NEEDS(mean, a, SBK_SHAPE), NEEDS(scale, b, SBK_SHAPE)
#define SBK_VONMISES_PARAMETERS(NEEDS, MAY) \
    NEEDS(mu, a, SBK_FROM(-SBK_MOST_ANGLE, SBK_MOST_ANGLE)), \
    NEEDS(kappa, b, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_TRUNCATED_NORMAL_PARAMETERS(NEEDS, MAY) \
    NEEDS(mean, a, SBK_FROM(-SBK_MOST_SHAPE, SBK_MOST_SHAPE)), NEEDS(deviation, b, SBK_SHAPE), \
    NEEDS(low, c, SBK_FROM(-HUGE_VAL, SBK_MOST_SHAPE)), \
    NEEDS(high, d, SBK_FROM(-SBK_MOST_SHAPE, HUGE_VAL))
#define SBK_THETA_PARAMETERS(NEEDS, MAY) NEEDS(theta, a, SBK_SHAPE)
#define SBK_WATT_PARAMETERS(NEEDS, MAY) \
    NEEDS(a, a, SBK_SHAPE), NEEDS(b, b, SBK_FROM(0, SBK_MOST_SHAPE))
#define SBK_GEOMETRIC_PARAMETERS(NEEDS, MAY) \
    NEEDS(probability, a, SBK_FROM(SBK_LEAST_PROBABILITY, 1))
#define SBK_NEGATIVE_BINOMIAL_PARAMETERS(NEEDS, MAY) \
    NEEDS(successes, a, SBK_SHAPE), NEEDS(probability, b, SBK_FROM(SBK_LEAST_PROBABILITY, 1))
#define SBK_HYPERGEOMETRIC_PARAMETERS(NEEDS, MAY) \
    NEEDS(good, i, SBK_FROM(0, SBK_MAX_TRIALS)), NEEDS(bad, j, SBK_FROM(0, SBK_MAX_TRIALS)), \
    NEEDS(sample, n, SBK_NOT_NEGATIVE)
#define SBK_LOGSERIES_PARAMETERS(NEEDS, MAY) NEEDS(probability, a, SBK_FROM(0, 0.9999999999999999))
#define SBK_ZIPF_PARAMETERS(NEEDS, MAY) NEEDS(exponent, a, SBK_ABOVE(1, SBK_MOST_SHAPE))
#define SBK_PERMUTATION_PARAMETERS(NEEDS, MAY) NEEDS(size, n, SBK_FROM(1, SBK_MAX_SELECTION))
#define SBK_WITHOUT_REPLACEMENT_PARAMETERS(NEEDS, MAY) \
    NEEDS(population, i, SBK_FROM(1, SBK_LARGEST_F64)), SBK_PERMUTATION_PARAMETERS(NEEDS, MAY)
#define SBK_MULTINOMIAL_PARAMETERS(NEEDS, MAY) \
    NEEDS(trials, n, SBK_FROM(0, SBK_MAX_TRIALS)), SBK_TABLE_PARAMETERS(NEEDS, MAY)
#define SBK_MULTIVARIATE_HYPERGEOMETRIC_PARAMETERS(NEEDS, MAY) \
    NEEDS(sample, n, SBK_FROM(0, SBK_MAX_TRIALS)), SBK_TABLE_PARAMETERS(NEEDS, MAY)

/** X(constant, number, name, result types, values a draw, parameters, summary) for each
 * distribution that needs no table. Where the values are 0, a draw has as many as the field n says
 * or, with a table, as its first list has. */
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
      "x, y and z inside the unit ball") \
    X(SBK_DIST_INTEGERS, 15, integers, SBK_SIGNED_TYPES, 1, SBK_INTEGERS_PARAMETERS, \
      "integers from low to high - 1, all equally likely") \
    X(SBK_DIST_LAPLACE, 16, laplace, SBK_REAL_TYPES, 1, SBK_PLACE_PARAMETERS, \
      "Laplace, or double exponential") \
    X(SBK_DIST_LOGISTIC, 17, logistic, SBK_REAL_TYPES, 1, SBK_PLACE_PARAMETERS, \
      "logistic") \
    X(SBK_DIST_CAUCHY, 18, cauchy, SBK_REAL_TYPES, 1, SBK_PLACE_PARAMETERS, \
      "Cauchy, or Lorentzian, with half width scale") \
    X(SBK_DIST_GUMBEL, 19, gumbel, SBK_REAL_TYPES, 1, SBK_PLACE_PARAMETERS, \
      "Gumbel, for maxima") \
    X(SBK_DIST_RAYLEIGH, 20, rayleigh, SBK_REAL_TYPES, 1, SBK_SCALE_PARAMETERS, \
      "the length of two normals of deviation scale") \
    X(SBK_DIST_WEIBULL, 21, weibull, SBK_REAL_TYPES, 1, SBK_SHAPE_PARAMETERS, \
      "Weibull, with CDF 1 - exp(-x^shape)") \
    X(SBK_DIST_PARETO, 22, pareto, SBK_REAL_TYPES, 1, SBK_SHAPE_PARAMETERS, \
      "Pareto less 1, with CDF 1 - (1 + x)^-shape") \
    X(SBK_DIST_POWER, 23, power, SBK_REAL_TYPES, 1, SBK_SHAPE_PARAMETERS, \
      "between 0 and 1, with CDF x^shape") \
    X(SBK_DIST_CHISQUARE, 24, chisquare, SBK_REAL_TYPES, 1, SBK_DF_PARAMETERS, \
      "chi-square, with mean df") \
    X(SBK_DIST_NONCENTRAL_CHISQUARE, 25, noncentral_chisquare, SBK_REAL_TYPES, 1, \
      SBK_NONCENTRAL_CHISQUARE_PARAMETERS, \
      "noncentral chi-square, with mean df + noncentrality") \
    X(SBK_DIST_F, 26, f, SBK_REAL_TYPES, 1, SBK_F_PARAMETERS, \
      "Fisher's F") \
    X(SBK_DIST_NONCENTRAL_F, 27, noncentral_f, SBK_REAL_TYPES, 1, SBK_NONCENTRAL_F_PARAMETERS, \
      "noncentral F") \
    X(SBK_DIST_STUDENT_T, 28, student_t, SBK_REAL_TYPES, 1, SBK_DF_PARAMETERS, \
      "Student's t") \
    X(SBK_DIST_WALD, 29, wald, SBK_REAL_TYPES, 1, SBK_WALD_PARAMETERS, \
      "inverse Gaussian, with variance mean^3 / scale") \
    X(SBK_DIST_VONMISES, 30, vonmises, SBK_REAL_TYPES, 1, SBK_VONMISES_PARAMETERS, \
      "von Mises angles, from -pi to pi") \
    X(SBK_DIST_TRUNCATED_NORMAL, 31, truncated_normal, SBK_REAL_TYPES, 1, \
      SBK_TRUNCATED_NORMAL_PARAMETERS, \
      "a normal, given that it lies from low to high") \
    X(SBK_DIST_MAXWELL, 32, maxwell, SBK_REAL_TYPES, 1, SBK_SCALE_PARAMETERS, \
      "the length of three normals of deviation scale") \
    X(SBK_DIST_MAXWELL_JUTTNER, 33, maxwell_juttner, SBK_REAL_TYPES, 1, SBK_THETA_PARAMETERS, \
      "the speed v / c in a gas at theta = kT / mc^2") \
    X(SBK_DIST_MAXWELL_JUTTNER_MOMENTUM, 34, maxwell_juttner_momentum, SBK_REAL_TYPES, 1, \
      SBK_THETA_PARAMETERS, \
      "the momentum p / mc in that gas") \
    X(SBK_DIST_WATT, 35, watt, SBK_REAL_TYPES, 1, SBK_WATT_PARAMETERS, \
      "fission energies, as exp(-E / a) sinh(sqrt(b E))") \
    X(SBK_DIST_GEOMETRIC, 36, geometric, SBK_INTEGER_TYPES, 1, SBK_GEOMETRIC_PARAMETERS, \
      "the trials up to and including the first success") \
    X(SBK_DIST_NEGATIVE_BINOMIAL, 37, negative_binomial, SBK_INTEGER_TYPES, 1, \
      SBK_NEGATIVE_BINOMIAL_PARAMETERS, \
      "the failures before so many successes") \
    X(SBK_DIST_HYPERGEOMETRIC, 38, hypergeometric, SBK_INTEGER_TYPES, 1, \
      SBK_HYPERGEOMETRIC_PARAMETERS, \
      "the good items in a sample without replacement") \
    X(SBK_DIST_LOGSERIES, 39, logseries, SBK_INTEGER_TYPES, 1, SBK_LOGSERIES_PARAMETERS, \
      "k from 1 up, as probability^k / k") \
    X(SBK_DIST_ZIPF, 40, zipf, SBK_INTEGER_TYPES, 1, SBK_ZIPF_PARAMETERS, \
      "k from 1 up, as k^-exponent") \
    X(SBK_DIST_DISC, 41, disc, SBK_REAL_TYPES, 2, SBK_NO_PARAMETERS, \
      "x and y inside the unit disc") \
    X(SBK_DIST_ROTATION, 42, rotation, SBK_REAL_TYPES, 4, SBK_NO_PARAMETERS, \
      "a uniform rotation, as a unit quaternion") \
    X(SBK_DIST_PERMUTATION, 43, permutation, SBK_INTEGER_TYPES, 0, SBK_PERMUTATION_PARAMETERS, \
      "the integers below size, in random order") \
    X(SBK_DIST_WITHOUT_REPLACEMENT, 44, without_replacement, SBK_INTEGER_TYPES, 0, \
      SBK_WITHOUT_REPLACEMENT_PARAMETERS, \
      "size different integers below population, in random order")

/** The same rows for those whose last parameter is an sbk_table. */
#define SBK_PREPARED_DISTRIBUTION_ROWS(X) \
    X(SBK_DIST_TABLE, 11, table, SBK_INTEGER_TYPES, 1, SBK_TABLE_PARAMETERS, \
      "i, with a chance in proportion to weight i") \
    X(SBK_DIST_HISTOGRAM, 45, histogram, SBK_REAL_TYPES, 1, SBK_TABLE_PARAMETERS, \
      "uniform within each bin, which has a chance as its weight") \
    X(SBK_DIST_PIECEWISE_LINEAR, 46, piecewise_linear, SBK_REAL_TYPES, 1, SBK_TABLE_PARAMETERS, \
      "a density that is linear between its knots") \
    X(SBK_DIST_MULTIVARIATE_NORMAL, 47, multivariate_normal, SBK_REAL_TYPES, 0, \
      SBK_TABLE_PARAMETERS, \
      "normals with a covariance, which may be semidefinite") \
    X(SBK_DIST_BROWNIAN, 48, brownian, SBK_REAL_TYPES, 0, SBK_TABLE_PARAMETERS, \
      "a standard Brownian motion at given times, by a bridge") \
    X(SBK_DIST_DIRICHLET, 49, dirichlet, SBK_REAL_TYPES, 0, SBK_TABLE_PARAMETERS, \
      "shares that sum to 1") \
    X(SBK_DIST_MULTINOMIAL, 50, multinomial, SBK_INTEGER_TYPES, 0, SBK_MULTINOMIAL_PARAMETERS, \
      "how many trials fall in each category") \
    X(SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, 51, multivariate_hypergeometric, SBK_INTEGER_TYPES, 0, \
      SBK_MULTIVARIATE_HYPERGEOMETRIC_PARAMETERS, \
      "how many of each colour are in a sample without replacement")

/** X(constant, first list, second list): what prepare_table makes each of those from. */
#define SBK_TABLE_LIST_ROWS(X) \
    X(SBK_DIST_TABLE, "weights", NULL) \
    X(SBK_DIST_HISTOGRAM, "edges", "weights") \
    X(SBK_DIST_PIECEWISE_LINEAR, "knots", "densities") \
    X(SBK_DIST_MULTIVARIATE_NORMAL, "mean", "covariance") \
    X(SBK_DIST_BROWNIAN, "times", NULL) \
    X(SBK_DIST_DIRICHLET, "shapes", NULL) \
    X(SBK_DIST_MULTINOMIAL, "weights", NULL) \
    X(SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, "colours", NULL)
/* clang-format on */

/** The rows of every distribution. */
#define SBK_DISTRIBUTION_ROWS(X) SBK_PLAIN_DISTRIBUTION_ROWS(X) SBK_PREPARED_DISTRIBUTION_ROWS(X)

/** The kinds of distribution, for sbk_dist. */
enum { SBK_DISTRIBUTION_ROWS(SBK_ROW_CONSTANT) };

/** How many distributions these headers know. Numbers run from 0 with no gaps. */
#define SBK_DISTRIBUTION_COUNT (0 SBK_DISTRIBUTION_ROWS(SBK_ROW_COUNTED))

#endif
