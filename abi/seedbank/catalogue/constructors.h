/** @file
 * A function for each row of the catalogue, which describes that distribution for draw, fill and
 * points. It takes the type of the values, such as SBK_F32, and then the parameters. These are a
 * part of distribution.h. */
#ifndef SEEDBANK_CATALOGUE_CONSTRUCTORS_H
#define SEEDBANK_CATALOGUE_CONSTRUCTORS_H

#if SBK_HAS_DOUBLES

/* clang-format off */
/* begin generated functions, by tools/write_catalogues.py */

/** A distribution: the stream's own words. */
SBK_INLINE sbk_distribution sbk_dist_bits(uint32_t type) {
    sbk_distribution made = sbk_dist(SBK_DIST_BITS, type, 0, 0);
    return made;
}

/** A distribution: integers from 0 to bound - 1, all equally likely. */
SBK_INLINE sbk_distribution sbk_dist_below(uint32_t type, uint64_t the_bound) {
    sbk_distribution made = sbk_dist(SBK_DIST_BELOW, type, 0, 0);
    made.n = the_bound;
    return made;
}

/** A distribution: uniform, strictly between low and high. */
SBK_INLINE sbk_distribution sbk_dist_uniform(uint32_t type, double the_low, double the_high) {
    sbk_distribution made = sbk_dist(SBK_DIST_UNIFORM, type, 0, 0);
    made.a = the_low;
    made.b = the_high;
    return made;
}

/** A distribution: normal, by Box-Muller. */
SBK_INLINE sbk_distribution sbk_dist_normal(uint32_t type, double the_mean, double the_deviation) {
    sbk_distribution made = sbk_dist(SBK_DIST_NORMAL, type, 0, 0);
    made.a = the_mean;
    made.b = the_deviation;
    return made;
}

/** A distribution: normal, by the inverse CDF. */
SBK_INLINE sbk_distribution sbk_dist_normal_icdf(uint32_t type, double the_mean,
        double the_deviation) {
    sbk_distribution made = sbk_dist(SBK_DIST_NORMAL_ICDF, type, 0, 0);
    made.a = the_mean;
    made.b = the_deviation;
    return made;
}

/** A distribution: exp of a normal with mean mu and deviation sigma. */
SBK_INLINE sbk_distribution sbk_dist_lognormal(uint32_t type, double the_mu, double the_sigma) {
    sbk_distribution made = sbk_dist(SBK_DIST_LOGNORMAL, type, 0, 0);
    made.a = the_mu;
    made.b = the_sigma;
    return made;
}

/** A distribution: exponential, with mean 1 / rate. */
SBK_INLINE sbk_distribution sbk_dist_exponential(uint32_t type, double the_rate) {
    sbk_distribution made = sbk_dist(SBK_DIST_EXPONENTIAL, type, 0, 0);
    made.a = the_rate;
    return made;
}

/** A distribution: gamma, with mean shape * scale. */
SBK_INLINE sbk_distribution sbk_dist_gamma(uint32_t type, double the_shape, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_GAMMA, type, 0, 0);
    made.a = the_shape;
    made.b = the_scale;
    return made;
}

/** A distribution: Poisson counts. */
SBK_INLINE sbk_distribution sbk_dist_poisson(uint32_t type, double the_mean) {
    sbk_distribution made = sbk_dist(SBK_DIST_POISSON, type, 0, 0);
    made.a = the_mean;
    return made;
}

/** A distribution: the successes among independent trials. */
SBK_INLINE sbk_distribution sbk_dist_binomial(uint32_t type, uint64_t the_trials,
        double the_probability) {
    sbk_distribution made = sbk_dist(SBK_DIST_BINOMIAL, type, 0, 0);
    made.n = the_trials;
    made.a = the_probability;
    return made;
}

/** A distribution: x, y and z on the unit sphere. */
SBK_INLINE sbk_distribution sbk_dist_direction(uint32_t type) {
    sbk_distribution made = sbk_dist(SBK_DIST_DIRECTION, type, 0, 0);
    return made;
}

/** A distribution: i, with a chance in proportion to weight i. */
SBK_INLINE sbk_distribution sbk_dist_table(uint32_t type, const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_TABLE, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: beta, with mean shape_a / (shape_a + shape_b). */
SBK_INLINE sbk_distribution sbk_dist_beta(uint32_t type, double the_shape_a, double the_shape_b) {
    sbk_distribution made = sbk_dist(SBK_DIST_BETA, type, 0, 0);
    made.a = the_shape_a;
    made.b = the_shape_b;
    return made;
}

/** A distribution: strictly between left and right, with a peak at mode. */
SBK_INLINE sbk_distribution sbk_dist_triangular(uint32_t type, double the_left, double the_mode,
        double the_right) {
    sbk_distribution made = sbk_dist(SBK_DIST_TRIANGULAR, type, 0, 0);
    made.a = the_left;
    made.b = the_mode;
    made.c = the_right;
    return made;
}

/** A distribution: x, y and z inside the unit ball. */
SBK_INLINE sbk_distribution sbk_dist_ball(uint32_t type) {
    sbk_distribution made = sbk_dist(SBK_DIST_BALL, type, 0, 0);
    return made;
}

/** A distribution: integers from low to high - 1, all equally likely. */
SBK_INLINE sbk_distribution sbk_dist_integers(uint32_t type, int64_t the_low, int64_t the_high) {
    sbk_distribution made = sbk_dist(SBK_DIST_INTEGERS, type, 0, 0);
    made.i = the_low;
    made.j = the_high;
    return made;
}

/** A distribution: Laplace, or double exponential. */
SBK_INLINE sbk_distribution sbk_dist_laplace(uint32_t type, double the_loc, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_LAPLACE, type, 0, 0);
    made.a = the_loc;
    made.b = the_scale;
    return made;
}

/** A distribution: logistic. */
SBK_INLINE sbk_distribution sbk_dist_logistic(uint32_t type, double the_loc, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_LOGISTIC, type, 0, 0);
    made.a = the_loc;
    made.b = the_scale;
    return made;
}

/** A distribution: Cauchy, or Lorentzian, with half width scale. */
SBK_INLINE sbk_distribution sbk_dist_cauchy(uint32_t type, double the_loc, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_CAUCHY, type, 0, 0);
    made.a = the_loc;
    made.b = the_scale;
    return made;
}

/** A distribution: Gumbel, for maxima. */
SBK_INLINE sbk_distribution sbk_dist_gumbel(uint32_t type, double the_loc, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_GUMBEL, type, 0, 0);
    made.a = the_loc;
    made.b = the_scale;
    return made;
}

/** A distribution: the length of two normals of deviation scale. */
SBK_INLINE sbk_distribution sbk_dist_rayleigh(uint32_t type, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_RAYLEIGH, type, 0, 0);
    made.a = the_scale;
    return made;
}

/** A distribution: Weibull, with CDF 1 - exp(-x^shape). */
SBK_INLINE sbk_distribution sbk_dist_weibull(uint32_t type, double the_shape) {
    sbk_distribution made = sbk_dist(SBK_DIST_WEIBULL, type, 0, 0);
    made.a = the_shape;
    return made;
}

/** A distribution: Pareto less 1, with CDF 1 - (1 + x)^-shape. */
SBK_INLINE sbk_distribution sbk_dist_pareto(uint32_t type, double the_shape) {
    sbk_distribution made = sbk_dist(SBK_DIST_PARETO, type, 0, 0);
    made.a = the_shape;
    return made;
}

/** A distribution: between 0 and 1, with CDF x^shape. */
SBK_INLINE sbk_distribution sbk_dist_power(uint32_t type, double the_shape) {
    sbk_distribution made = sbk_dist(SBK_DIST_POWER, type, 0, 0);
    made.a = the_shape;
    return made;
}

/** A distribution: chi-square, with mean df. */
SBK_INLINE sbk_distribution sbk_dist_chisquare(uint32_t type, double the_df) {
    sbk_distribution made = sbk_dist(SBK_DIST_CHISQUARE, type, 0, 0);
    made.a = the_df;
    return made;
}

/** A distribution: noncentral chi-square, with mean df + noncentrality. */
SBK_INLINE sbk_distribution sbk_dist_noncentral_chisquare(uint32_t type, double the_df,
        double the_noncentrality) {
    sbk_distribution made = sbk_dist(SBK_DIST_NONCENTRAL_CHISQUARE, type, 0, 0);
    made.a = the_df;
    made.b = the_noncentrality;
    return made;
}

/** A distribution: Fisher's F. */
SBK_INLINE sbk_distribution sbk_dist_f(uint32_t type, double the_df1, double the_df2) {
    sbk_distribution made = sbk_dist(SBK_DIST_F, type, 0, 0);
    made.a = the_df1;
    made.b = the_df2;
    return made;
}

/** A distribution: noncentral F. */
SBK_INLINE sbk_distribution sbk_dist_noncentral_f(uint32_t type, double the_df1, double the_df2,
        double the_noncentrality) {
    sbk_distribution made = sbk_dist(SBK_DIST_NONCENTRAL_F, type, 0, 0);
    made.a = the_df1;
    made.b = the_df2;
    made.c = the_noncentrality;
    return made;
}

/** A distribution: Student's t. */
SBK_INLINE sbk_distribution sbk_dist_student_t(uint32_t type, double the_df) {
    sbk_distribution made = sbk_dist(SBK_DIST_STUDENT_T, type, 0, 0);
    made.a = the_df;
    return made;
}

/** A distribution: inverse Gaussian, with variance mean^3 / scale. */
SBK_INLINE sbk_distribution sbk_dist_wald(uint32_t type, double the_mean, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_WALD, type, 0, 0);
    made.a = the_mean;
    made.b = the_scale;
    return made;
}

/** A distribution: von Mises angles, from -pi to pi. */
SBK_INLINE sbk_distribution sbk_dist_vonmises(uint32_t type, double the_mu, double the_kappa) {
    sbk_distribution made = sbk_dist(SBK_DIST_VONMISES, type, 0, 0);
    made.a = the_mu;
    made.b = the_kappa;
    return made;
}

/** A distribution: a normal, given that it lies from low to high. */
SBK_INLINE sbk_distribution sbk_dist_truncated_normal(uint32_t type, double the_mean,
        double the_deviation, double the_low, double the_high) {
    sbk_distribution made = sbk_dist(SBK_DIST_TRUNCATED_NORMAL, type, 0, 0);
    made.a = the_mean;
    made.b = the_deviation;
    made.c = the_low;
    made.d = the_high;
    return made;
}

/** A distribution: the length of three normals of deviation scale. */
SBK_INLINE sbk_distribution sbk_dist_maxwell(uint32_t type, double the_scale) {
    sbk_distribution made = sbk_dist(SBK_DIST_MAXWELL, type, 0, 0);
    made.a = the_scale;
    return made;
}

/** A distribution: the speed v / c in a gas at theta = kT / mc^2. */
SBK_INLINE sbk_distribution sbk_dist_maxwell_juttner(uint32_t type, double the_theta) {
    sbk_distribution made = sbk_dist(SBK_DIST_MAXWELL_JUTTNER, type, 0, 0);
    made.a = the_theta;
    return made;
}

/** A distribution: the momentum p / mc in that gas. */
SBK_INLINE sbk_distribution sbk_dist_maxwell_juttner_momentum(uint32_t type, double the_theta) {
    sbk_distribution made = sbk_dist(SBK_DIST_MAXWELL_JUTTNER_MOMENTUM, type, 0, 0);
    made.a = the_theta;
    return made;
}

/** A distribution: fission energies, as exp(-E / a) sinh(sqrt(b E)). */
SBK_INLINE sbk_distribution sbk_dist_watt(uint32_t type, double the_a, double the_b) {
    sbk_distribution made = sbk_dist(SBK_DIST_WATT, type, 0, 0);
    made.a = the_a;
    made.b = the_b;
    return made;
}

/** A distribution: the trials up to and including the first success. */
SBK_INLINE sbk_distribution sbk_dist_geometric(uint32_t type, double the_probability) {
    sbk_distribution made = sbk_dist(SBK_DIST_GEOMETRIC, type, 0, 0);
    made.a = the_probability;
    return made;
}

/** A distribution: the failures before so many successes. */
SBK_INLINE sbk_distribution sbk_dist_negative_binomial(uint32_t type, double the_successes,
        double the_probability) {
    sbk_distribution made = sbk_dist(SBK_DIST_NEGATIVE_BINOMIAL, type, 0, 0);
    made.a = the_successes;
    made.b = the_probability;
    return made;
}

/** A distribution: the good items in a sample without replacement. */
SBK_INLINE sbk_distribution sbk_dist_hypergeometric(uint32_t type, int64_t the_good,
        int64_t the_bad, uint64_t the_sample) {
    sbk_distribution made = sbk_dist(SBK_DIST_HYPERGEOMETRIC, type, 0, 0);
    made.i = the_good;
    made.j = the_bad;
    made.n = the_sample;
    return made;
}

/** A distribution: k from 1 up, as probability^k / k. */
SBK_INLINE sbk_distribution sbk_dist_logseries(uint32_t type, double the_probability) {
    sbk_distribution made = sbk_dist(SBK_DIST_LOGSERIES, type, 0, 0);
    made.a = the_probability;
    return made;
}

/** A distribution: k from 1 up, as k^-exponent. */
SBK_INLINE sbk_distribution sbk_dist_zipf(uint32_t type, double the_exponent) {
    sbk_distribution made = sbk_dist(SBK_DIST_ZIPF, type, 0, 0);
    made.a = the_exponent;
    return made;
}

/** A distribution: x and y inside the unit disc. */
SBK_INLINE sbk_distribution sbk_dist_disc(uint32_t type) {
    sbk_distribution made = sbk_dist(SBK_DIST_DISC, type, 0, 0);
    return made;
}

/** A distribution: a uniform rotation, as a unit quaternion. */
SBK_INLINE sbk_distribution sbk_dist_rotation(uint32_t type) {
    sbk_distribution made = sbk_dist(SBK_DIST_ROTATION, type, 0, 0);
    return made;
}

/** A distribution: the integers below size, in random order. */
SBK_INLINE sbk_distribution sbk_dist_permutation(uint32_t type, uint64_t the_size) {
    sbk_distribution made = sbk_dist(SBK_DIST_PERMUTATION, type, 0, 0);
    made.n = the_size;
    return made;
}

/** A distribution: size different integers below population, in random order. */
SBK_INLINE sbk_distribution sbk_dist_without_replacement(uint32_t type, int64_t the_population,
        uint64_t the_size) {
    sbk_distribution made = sbk_dist(SBK_DIST_WITHOUT_REPLACEMENT, type, 0, 0);
    made.i = the_population;
    made.n = the_size;
    return made;
}

/** A distribution: uniform within each bin, which has a chance as its weight. */
SBK_INLINE sbk_distribution sbk_dist_histogram(uint32_t type, const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_HISTOGRAM, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: a density that is linear between its knots. */
SBK_INLINE sbk_distribution sbk_dist_piecewise_linear(uint32_t type, const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_PIECEWISE_LINEAR, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: normals with a covariance, which may be semidefinite. */
SBK_INLINE sbk_distribution sbk_dist_multivariate_normal(uint32_t type,
        const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_MULTIVARIATE_NORMAL, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: a standard Brownian motion at given times, by a bridge. */
SBK_INLINE sbk_distribution sbk_dist_brownian(uint32_t type, const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_BROWNIAN, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: shares that sum to 1. */
SBK_INLINE sbk_distribution sbk_dist_dirichlet(uint32_t type, const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_DIRICHLET, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: how many trials fall in each category. */
SBK_INLINE sbk_distribution sbk_dist_multinomial(uint32_t type, uint64_t the_trials,
        const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_MULTINOMIAL, type, 0, 0);
    made.n = the_trials;
    made.table = the_table;
    return made;
}

/** A distribution: how many of each colour are in a sample without replacement. */
SBK_INLINE sbk_distribution sbk_dist_multivariate_hypergeometric(uint32_t type, uint64_t the_sample,
        const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, type, 0, 0);
    made.n = the_sample;
    made.table = the_table;
    return made;
}

/** A distribution: 1 with a probability, and otherwise 0. */
SBK_INLINE sbk_distribution sbk_dist_bernoulli(uint32_t type, double the_probability) {
    sbk_distribution made = sbk_dist(SBK_DIST_BERNOULLI, type, 0, 0);
    made.a = the_probability;
    return made;
}

/** A distribution: a unit vector, uniform over the cone where z is at least min_cosine. */
SBK_INLINE sbk_distribution sbk_dist_cone(uint32_t type, double the_min_cosine) {
    sbk_distribution made = sbk_dist(SBK_DIST_CONE, type, 0, 0);
    made.a = the_min_cosine;
    return made;
}

/** A distribution: a unit vector about +z, by Lambert's cosine law. */
SBK_INLINE sbk_distribution sbk_dist_cosine_law(uint32_t type) {
    sbk_distribution made = sbk_dist(SBK_DIST_COSINE_LAW, type, 0, 0);
    return made;
}

/** A distribution: a unit vector about +z, scattered with the mean cosine g. */
SBK_INLINE sbk_distribution sbk_dist_henyey_greenstein(uint32_t type, double the_g) {
    sbk_distribution made = sbk_dist(SBK_DIST_HENYEY_GREENSTEIN, type, 0, 0);
    made.a = the_g;
    return made;
}

/** A distribution: a unit vector about +z, as exp(kappa z). */
SBK_INLINE sbk_distribution sbk_dist_vonmises_fisher(uint32_t type, double the_kappa) {
    sbk_distribution made = sbk_dist(SBK_DIST_VONMISES_FISHER, type, 0, 0);
    made.a = the_kappa;
    return made;
}

/** A distribution: i, with a chance in proportion to weight i, for weights that change. */
SBK_INLINE sbk_distribution sbk_dist_categorical(uint32_t type, const sbk_table *the_table) {
    sbk_distribution made = sbk_dist(SBK_DIST_CATEGORICAL, type, 0, 0);
    made.table = the_table;
    return made;
}

/** A distribution: strictly between low and high, as x^-index. */
SBK_INLINE sbk_distribution sbk_dist_power_law(uint32_t type, double the_index, double the_low,
        double the_high) {
    sbk_distribution made = sbk_dist(SBK_DIST_POWER_LAW, type, 0, 0);
    made.a = the_index;
    made.b = the_low;
    made.c = the_high;
    return made;
}

/* end generated functions */
/* clang-format on */

#endif

#endif
