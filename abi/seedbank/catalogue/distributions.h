/** @file
 * The catalogue of distributions: a row for each, in the order of their numbers. The rest of what
 * there is to say of one stands in its header, such as distributions/wald.h. */
#ifndef SEEDBANK_CATALOGUE_DISTRIBUTIONS_H
#define SEEDBANK_CATALOGUE_DISTRIBUTIONS_H

#include "../base.h"
#include "generators.h"

/** Temperatures, energies and a truncated normal's deviation run from this to `SBK_MOST_SHAPE`.
 * Every positive float lies between the two, and products of three stay normal doubles. */
#define SBK_LEAST_SHAPE 1e-100
#define SBK_MOST_SHAPE 1e100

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

/* A parameter's range is its least and greatest finite number, and one of these. */
#define SBK_WITH_ENDS 0
#define SBK_WITHOUT_LEAST 1
#define SBK_FROM_INFINITY 2
#define SBK_TO_INFINITY 3

#define SBK_LARGEST_F64 1.7976931348623157e308
#define SBK_FROM(least, most) least, most, SBK_WITH_ENDS
#define SBK_ABOVE(least, most) least, most, SBK_WITHOUT_LEAST
#define SBK_AT_MOST(most) -SBK_LARGEST_F64, most, SBK_FROM_INFINITY
#define SBK_AT_LEAST(least) least, SBK_LARGEST_F64, SBK_TO_INFINITY
#define SBK_FINITE SBK_FROM(-SBK_LARGEST_F64, SBK_LARGEST_F64)
#define SBK_NOT_NEGATIVE SBK_FROM(0, SBK_LARGEST_F64)
#define SBK_POSITIVE SBK_ABOVE(0, SBK_LARGEST_F64)
#define SBK_MODERATE SBK_FROM(SBK_LEAST_SHAPE, SBK_MOST_SHAPE)
#define SBK_NO_RANGE SBK_FROM(0, 0)

/* Each row has a constant, a number, a name, the result types, the values in a draw, and a summary.
 * A PREPARED one takes a table as its last parameter. */
/* clang-format off */
#define SBK_ROW_LIST(PLAIN, PREPARED, X) \
    PLAIN(X, SBK_DIST_BITS, 0, bits, SBK_INTEGER_TYPES, 1, \
        "the stream's own words") \
    PLAIN(X, SBK_DIST_BELOW, 1, below, SBK_INTEGER_TYPES, 1, \
        "integers from 0 to bound - 1, all equally likely") \
    PLAIN(X, SBK_DIST_UNIFORM, 2, uniform, SBK_REAL_TYPES, 1, \
        "uniform, strictly between low and high") \
    PLAIN(X, SBK_DIST_NORMAL, 3, normal, SBK_REAL_TYPES, 1, \
        "normal, by Box-Muller") \
    PLAIN(X, SBK_DIST_NORMAL_ICDF, 4, normal_icdf, SBK_REAL_TYPES, 1, \
        "normal, by the inverse CDF") \
    PLAIN(X, SBK_DIST_LOGNORMAL, 5, lognormal, SBK_REAL_TYPES, 1, \
        "exp of a normal with mean mu and deviation sigma") \
    PLAIN(X, SBK_DIST_EXPONENTIAL, 6, exponential, SBK_REAL_TYPES, 1, \
        "exponential, with mean 1 / rate") \
    PLAIN(X, SBK_DIST_GAMMA, 7, gamma, SBK_REAL_TYPES, 1, \
        "gamma, with mean shape * scale") \
    PLAIN(X, SBK_DIST_POISSON, 8, poisson, SBK_INTEGER_TYPES, 1, \
        "Poisson counts") \
    PLAIN(X, SBK_DIST_BINOMIAL, 9, binomial, SBK_INTEGER_TYPES, 1, \
        "the successes among independent trials") \
    PLAIN(X, SBK_DIST_DIRECTION, 10, direction, SBK_REAL_TYPES, 3, \
        "x, y and z on the unit sphere") \
    PREPARED(X, SBK_DIST_TABLE, 11, table, SBK_INTEGER_TYPES, 1, \
        "i, with a chance in proportion to weight i") \
    PLAIN(X, SBK_DIST_BETA, 12, beta, SBK_REAL_TYPES, 1, \
        "beta, with mean shape_a / (shape_a + shape_b)") \
    PLAIN(X, SBK_DIST_TRIANGULAR, 13, triangular, SBK_REAL_TYPES, 1, \
        "strictly between left and right, with a peak at mode") \
    PLAIN(X, SBK_DIST_BALL, 14, ball, SBK_REAL_TYPES, 3, \
        "x, y and z inside the unit ball") \
    PLAIN(X, SBK_DIST_INTEGERS, 15, integers, SBK_SIGNED_TYPES, 1, \
        "integers from low to high - 1, all equally likely") \
    PLAIN(X, SBK_DIST_LAPLACE, 16, laplace, SBK_REAL_TYPES, 1, \
        "Laplace, or double exponential") \
    PLAIN(X, SBK_DIST_LOGISTIC, 17, logistic, SBK_REAL_TYPES, 1, \
        "logistic") \
    PLAIN(X, SBK_DIST_CAUCHY, 18, cauchy, SBK_REAL_TYPES, 1, \
        "Cauchy, or Lorentzian, with half width scale") \
    PLAIN(X, SBK_DIST_GUMBEL, 19, gumbel, SBK_REAL_TYPES, 1, \
        "Gumbel, for maxima") \
    PLAIN(X, SBK_DIST_RAYLEIGH, 20, rayleigh, SBK_REAL_TYPES, 1, \
        "the length of two normals of deviation scale") \
    PLAIN(X, SBK_DIST_WEIBULL, 21, weibull, SBK_REAL_TYPES, 1, \
        "Weibull, with CDF 1 - exp(-x^shape)") \
    PLAIN(X, SBK_DIST_PARETO, 22, pareto, SBK_REAL_TYPES, 1, \
        "Pareto less 1, with CDF 1 - (1 + x)^-shape") \
    PLAIN(X, SBK_DIST_POWER, 23, power, SBK_REAL_TYPES, 1, \
        "between 0 and 1, with CDF x^shape") \
    PLAIN(X, SBK_DIST_CHISQUARE, 24, chisquare, SBK_REAL_TYPES, 1, \
        "chi-square, with mean df") \
    PLAIN(X, SBK_DIST_NONCENTRAL_CHISQUARE, 25, noncentral_chisquare, SBK_REAL_TYPES, 1, \
        "noncentral chi-square, with mean df + noncentrality") \
    PLAIN(X, SBK_DIST_F, 26, f, SBK_REAL_TYPES, 1, \
        "Fisher's F") \
    PLAIN(X, SBK_DIST_NONCENTRAL_F, 27, noncentral_f, SBK_REAL_TYPES, 1, \
        "noncentral F") \
    PLAIN(X, SBK_DIST_STUDENT_T, 28, student_t, SBK_REAL_TYPES, 1, \
        "Student's t") \
    PLAIN(X, SBK_DIST_WALD, 29, wald, SBK_REAL_TYPES, 1, \
        "inverse Gaussian, with variance mean^3 / scale") \
    PLAIN(X, SBK_DIST_VONMISES, 30, vonmises, SBK_REAL_TYPES, 1, \
        "von Mises angles, from -pi to pi") \
    PLAIN(X, SBK_DIST_TRUNCATED_NORMAL, 31, truncated_normal, SBK_REAL_TYPES, 1, \
        "a normal, given that it lies from low to high") \
    PLAIN(X, SBK_DIST_MAXWELL, 32, maxwell, SBK_REAL_TYPES, 1, \
        "the length of three normals of deviation scale") \
    PLAIN(X, SBK_DIST_MAXWELL_JUTTNER, 33, maxwell_juttner, SBK_REAL_TYPES, 1, \
        "the speed v / c in a gas at theta = kT / mc^2") \
    PLAIN(X, SBK_DIST_MAXWELL_JUTTNER_MOMENTUM, 34, maxwell_juttner_momentum, SBK_REAL_TYPES, 1, \
        "the momentum p / mc in that gas") \
    PLAIN(X, SBK_DIST_WATT, 35, watt, SBK_REAL_TYPES, 1, \
        "fission energies, as exp(-E / a) sinh(sqrt(b E))") \
    PLAIN(X, SBK_DIST_GEOMETRIC, 36, geometric, SBK_INTEGER_TYPES, 1, \
        "the trials up to and including the first success") \
    PLAIN(X, SBK_DIST_NEGATIVE_BINOMIAL, 37, negative_binomial, SBK_INTEGER_TYPES, 1, \
        "the failures before so many successes") \
    PLAIN(X, SBK_DIST_HYPERGEOMETRIC, 38, hypergeometric, SBK_INTEGER_TYPES, 1, \
        "the good items in a sample without replacement") \
    PLAIN(X, SBK_DIST_LOGSERIES, 39, logseries, SBK_INTEGER_TYPES, 1, \
        "k from 1 up, as probability^k / k") \
    PLAIN(X, SBK_DIST_ZIPF, 40, zipf, SBK_INTEGER_TYPES, 1, \
        "k from 1 up, as k^-exponent") \
    PLAIN(X, SBK_DIST_DISC, 41, disc, SBK_REAL_TYPES, 2, \
        "x and y inside the unit disc") \
    PLAIN(X, SBK_DIST_ROTATION, 42, rotation, SBK_REAL_TYPES, 4, \
        "a uniform rotation, as a unit quaternion") \
    PLAIN(X, SBK_DIST_PERMUTATION, 43, permutation, SBK_INTEGER_TYPES, 0, \
        "the integers below size, in random order") \
    PLAIN(X, SBK_DIST_WITHOUT_REPLACEMENT, 44, without_replacement, SBK_INTEGER_TYPES, 0, \
        "size different integers below population, in random order") \
    PREPARED(X, SBK_DIST_HISTOGRAM, 45, histogram, SBK_REAL_TYPES, 1, \
        "uniform within each bin, which has a chance as its weight") \
    PREPARED(X, SBK_DIST_PIECEWISE_LINEAR, 46, piecewise_linear, SBK_REAL_TYPES, 1, \
        "a density that is linear between its knots") \
    PREPARED(X, SBK_DIST_MULTIVARIATE_NORMAL, 47, multivariate_normal, SBK_REAL_TYPES, 0, \
        "normals with a covariance, which may be semidefinite") \
    PREPARED(X, SBK_DIST_BROWNIAN, 48, brownian, SBK_REAL_TYPES, 0, \
        "a standard Brownian motion at given times, by a bridge") \
    PREPARED(X, SBK_DIST_DIRICHLET, 49, dirichlet, SBK_REAL_TYPES, 0, \
        "shares that sum to 1") \
    PREPARED(X, SBK_DIST_MULTINOMIAL, 50, multinomial, SBK_INTEGER_TYPES, 0, \
        "how many trials fall in each category") \
    PREPARED(X, SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, 51, multivariate_hypergeometric, SBK_INTEGER_TYPES, 0, \
        "how many of each colour are in a sample without replacement") \
    PLAIN(X, SBK_DIST_BERNOULLI, 52, bernoulli, SBK_INTEGER_TYPES, 1, \
        "1 with a probability, and otherwise 0") \
    PLAIN(X, SBK_DIST_CONE, 53, cone, SBK_REAL_TYPES, 3, \
        "a unit vector, uniform over the cone where z is at least min_cosine") \
    PLAIN(X, SBK_DIST_COSINE_LAW, 54, cosine_law, SBK_REAL_TYPES, 3, \
        "a unit vector about +z, by Lambert's cosine law") \
    PLAIN(X, SBK_DIST_HENYEY_GREENSTEIN, 55, henyey_greenstein, SBK_REAL_TYPES, 3, \
        "a unit vector about +z, scattered with the mean cosine g") \
    PLAIN(X, SBK_DIST_VONMISES_FISHER, 56, vonmises_fisher, SBK_REAL_TYPES, 3, \
        "a unit vector about +z, as exp(kappa z)") \
    PREPARED(X, SBK_DIST_CATEGORICAL, 57, categorical, SBK_INTEGER_TYPES, 1, \
        "i, with a chance in proportion to weight i, for weights that change") \
    PLAIN(X, SBK_DIST_POWER_LAW, 58, power_law, SBK_REAL_TYPES, 1, \
        "strictly between low and high, as x^-index")

/** X(constant, first list, second list): what prepare_table makes each of those from. */
#define SBK_TABLE_LIST_ROWS(X) \
    X(SBK_DIST_TABLE, "weights", NULL) \
    X(SBK_DIST_HISTOGRAM, "edges", "weights") \
    X(SBK_DIST_PIECEWISE_LINEAR, "knots", "densities") \
    X(SBK_DIST_MULTIVARIATE_NORMAL, "mean", "covariance") \
    X(SBK_DIST_BROWNIAN, "times", NULL) \
    X(SBK_DIST_DIRICHLET, "shapes", NULL) \
    X(SBK_DIST_MULTINOMIAL, "weights", NULL) \
    X(SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, "colours", NULL) \
    X(SBK_DIST_CATEGORICAL, "weights", NULL)
/* clang-format on */

#define SBK_ROW_GIVEN(X, constant, number, name, types, values, summary)                           \
    X(constant, number, name, types, values, SBK_PARAMETERS_OF_##name, summary)
#define SBK_ROW_LEFT_OUT(X, constant, number, name, types, values, summary)

/** X(constant, number, name, result types, values a draw, parameters, summary) for each
 * distribution. Where the values are 0, a draw has as many as the field n says or, with a table, as
 * its first list has. */
#define SBK_DISTRIBUTION_ROWS(X) SBK_ROW_LIST(SBK_ROW_GIVEN, SBK_ROW_GIVEN, X)
/** The same rows for those that need no table. */
#define SBK_PLAIN_DISTRIBUTION_ROWS(X) SBK_ROW_LIST(SBK_ROW_GIVEN, SBK_ROW_LEFT_OUT, X)
/** The same rows for those whose last parameter is an sbk_table. */
#define SBK_PREPARED_DISTRIBUTION_ROWS(X) SBK_ROW_LIST(SBK_ROW_LEFT_OUT, SBK_ROW_GIVEN, X)

/** The kinds of distribution, for sbk_dist. */
enum { SBK_DISTRIBUTION_ROWS(SBK_ROW_CONSTANT) };

/** How many distributions these headers know. Numbers run from 0 with no gaps. */
#define SBK_DISTRIBUTION_COUNT (0 SBK_DISTRIBUTION_ROWS(SBK_ROW_COUNTED))

#endif
