#include "tests/distributions/reference_cdf.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>

/* GSL's series do not converge for larger parameters. There the first term of Edgeworth's series
 * takes over, whose error, of the order of 1 / variance, no test here can resolve. */
#define LARGE 1e5

static double edgeworth(double from_mean, double variance, double third_cumulant) {
    double z = from_mean / sqrt(variance), skewness = third_cumulant / variance / sqrt(variance);
    if (fabs(z) > 8) return z > 0;
    return gsl_cdf_ugaussian_P(z) - skewness / 6 * (z * z - 1) * gsl_ran_ugaussian_pdf(z);
}

static double gamma_cdf(double shape, double x) {
    if (x <= 0 || x > 1e3 * (shape + 1)) return x > 0;
    return shape > LARGE ? edgeworth(x - shape, shape, 2 * shape) : gsl_cdf_gamma_P(x, shape, 1);
}

static double poisson_cdf(double mean, double k) {
    if (k < 0 || k > 1e3 * (mean + 1)) return k >= 0;
    return mean > LARGE ? edgeworth(k + 0.5 - mean, mean, mean)
                        : gsl_cdf_poisson_P((unsigned)k, mean);
}

static double binomial_cdf(double n, double p, double k) {
    if (k < 0 || k >= n) return k >= 0;
    if (n <= LARGE) return gsl_cdf_binomial_P((unsigned)k, p, (unsigned)n);
    if (p < 1e-8) return poisson_cdf(n * p, k);
    double variance = n * p * (1 - p);
    return edgeworth(k + 0.5 - n * p, variance, variance * (1 - 2 * p));
}

/* With one large shape, the other's gamma is left, to within their ratio. */
static double beta_cdf(double a, double b, double x) {
    if (a > LARGE && b > LARGE) {
        double mean = a / (a + b), variance = mean * (1 - mean) / (a + b + 1);
        return edgeworth(x - mean, variance, 2 * variance * (1 - 2 * mean) / (a + b + 2));
    }
    if (b > LARGE) return gamma_cdf(a, b * x / (1 - x));
    return a > LARGE ? 1 - gamma_cdf(b, a * (1 - x) / x) : gsl_cdf_beta_P(x, a, b);
}

/* Its sides are the betas (2, 1) and (1, 2). */
static double triangular_cdf(double left, double mode, double right, double x) {
    if (x <= left || x >= right) return x > left;
    double rising = (mode - left) / (right - left);
    if (x < mode) return rising * gsl_cdf_beta_P((x - left) / (mode - left), 2, 1);
    return rising + (1 - rising) * gsl_cdf_beta_P((x - mode) / (right - mode), 1, 2);
}

double reference_cdf(const sbk_distribution *d, double x) {
    double n = (double)d->n, k = floor(x);
    switch (d->kind) {
    case SBK_DIST_BITS:
        return gsl_cdf_flat_P(k + 1, 0, d->type == SBK_U32 ? 0x1p32 : 0x1p64);
    case SBK_DIST_BELOW:
        return gsl_cdf_flat_P(k + 1, 0, n);
    case SBK_DIST_UNIFORM:
        return gsl_cdf_flat_P(x, d->a, d->b);
    case SBK_DIST_NORMAL:
    case SBK_DIST_NORMAL_ICDF:
        return gsl_cdf_gaussian_P(x - d->a, d->b);
    case SBK_DIST_LOGNORMAL:
        return x > 0 ? gsl_cdf_lognormal_P(x, d->a, d->b) : 0;
    case SBK_DIST_EXPONENTIAL:
        return gsl_cdf_exponential_P(x, 1 / d->a);
    case SBK_DIST_GAMMA:
        return gamma_cdf(d->a, x / d->b);
    case SBK_DIST_BINOMIAL:
        return binomial_cdf(n, d->a, k);
    case SBK_DIST_DIRECTION:
        return gsl_cdf_flat_P(x, -1, 1);
    case SBK_DIST_BETA:
        /* Values stop at the last number below 1. */
        if (x <= 0 || x >= 1 - (d->type == SBK_F32 ? 0x1p-24 : 0x1p-53)) return x > 0;
        return beta_cdf(d->a, d->b, x);
    case SBK_DIST_TRIANGULAR:
        return triangular_cdf(d->a, d->b, d->c, x);
    case SBK_DIST_BALL:
        return fabs(x) >= 1 ? x > 0 : gsl_cdf_beta_P((x + 1) / 2, 2, 2);
    case SBK_DIST_POISSON:
    case SBK_DIST_TABLE:
        if (d->n == 0) return poisson_cdf(d->a, k);
        return k < 0 ? 0 : fmin(1, (k + 1) * (k + 2) / (n * (n + 1)));
    default:
        return NAN;
    }
}
