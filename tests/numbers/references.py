"""Each distribution's CDF from SciPy, or from its textbook density by SciPy's quadrature."""

import math
from itertools import pairwise

import numpy as np
from scipy import integrate, special, stats


def by_quadrature(density, scale):
    """For a density on (0, inf) with its mass near `scale`."""

    def cdf(x):
        ends = np.concatenate([[0], np.clip(np.ravel(x) / scale, 0, 1e3), [1e3]])
        knots = np.unique(np.concatenate([ends, np.geomspace(1e-3, 1e3, 200)]))
        areas = [
            integrate.quad(lambda t: density(t * scale), a, b, epsabs=0, epsrel=1e-8)[0]
            for a, b in pairwise(knots)
        ]
        sums = np.concatenate([[0], np.cumsum(areas)])
        return sums[np.searchsorted(knots, ends[1:-1])] / sums[-1]

    return cdf


def juttner_momentum(theta):
    def density(u):
        return (u / (theta + math.sqrt(theta))) ** 2 * math.exp(
            -u * u / (1 + math.hypot(1, u)) / theta
        )

    return by_quadrature(density, theta + math.sqrt(theta))


def juttner_speed(theta):
    return lambda v: juttner_momentum(theta)(v / np.sqrt(np.maximum((1 - v) * (1 + v), 1e-300)))


def watt(a, b):
    if b == 0:
        return stats.gamma(1.5, scale=a).cdf

    # exp(-e / a) sinh(sqrt(b e)), over a constant that keeps it in range.
    def density(e):
        peak = -((math.sqrt(e / a) - math.sqrt(a * b) / 2) ** 2)
        return math.exp(peak) * -math.expm1(-2 * math.sqrt(b * e))

    return by_quadrature(density, a * (1.5 + a * b / 4))


def vonmises(mu, kappa):
    if kappa == 0:
        return stats.uniform(-math.pi, math.tau).cdf
    # SciPy's CDF goes on rising by 1 a turn.
    turning = stats.vonmises(kappa, loc=math.remainder(mu, math.tau))
    return lambda x: turning.cdf(x) - turning.cdf(-math.pi)


def truncated_normal(mean, deviation, low, high):
    a, b = (low - mean) / deviation, (high - mean) / deviation
    if a > 1e5:  # beyond SciPy's digits, and exponential to 1e-10
        return stats.truncexpon(min(a * (high - low) / deviation, 1e3), low, deviation / a).cdf
    if b - a < 1e-9:
        return stats.uniform(low, high - low).cdf
    return stats.truncnorm(a, b, mean, deviation).cdf


def student_t(df):
    def cdf(t):
        # Where t^2 would overflow, the tail is a pure power.
        size = np.abs(t)
        tail = stats.t(df).sf(np.minimum(size, 1e100)) * (np.maximum(size, 1e100) / 1e100) ** -df
        return np.where(t < 0, tail, 1 - tail)

    return cdf


def f(df1, df2):
    def cdf(x):
        odds = x * (df1 / df2)
        lower = special.betainc(df1 / 2, df2 / 2, odds / (1 + odds))
        return np.where(odds < 1, lower, special.betaincc(df2 / 2, df1 / 2, 1 / (1 + odds)))

    return cdf


def hypergeometric(good, bad, sample):
    total = good + bad
    variance = sample * good * bad * (total - sample) / (total**2 * max(total - 1, 1))
    if variance > 1e10:  # normal to 1e-5
        return lambda k: special.ndtr(
            (k - sample * good // total + 0.5 - sample * good % total / total) / math.sqrt(variance)
        )
    if total > 1e12 and good < 1e4:  # binomial to 1e-8
        return stats.binom(good, sample / total).cdf
    return stats.hypergeom(total, good, sample).cdf


def logseries(p):
    def cdf(k):
        head = np.cumsum(stats.logser(p).pmf(np.arange(10_001)))
        # Past 10^4 the sum is its integral to 1e-9.
        tail = special.exp1(-math.log(p) * (np.maximum(k, 1e4) + 0.5)) / -math.log1p(-p)
        return np.where(k <= 10_000, head[np.clip(k, 0, 10_000).astype(int)], 1 - tail)

    return cdf


def piecewise_linear(knots, densities):
    def area(x):
        ends = [*(k for k in knots if k < x), min(x, knots[-1])]
        return sum(
            integrate.quad(np.interp, a, b, (knots, densities))[0] for a, b in pairwise(ends)
        )

    return lambda x: np.array([area(end) for end in x]) / area(knots[-1])


CDFS = {
    "uniform": lambda low, high: stats.uniform(low, high - low).cdf,
    "normal": lambda mean, deviation: stats.norm(mean, deviation).cdf,
    "lognormal": lambda mu, sigma: stats.lognorm(sigma, scale=math.exp(mu)).cdf,
    "exponential": lambda rate: stats.expon(scale=1 / rate).cdf,
    "gamma": lambda shape, scale: stats.gamma(shape, scale=scale).cdf,
    "poisson": lambda mean: stats.poisson(mean).cdf,
    "binomial": lambda trials, p: stats.binom(trials, p).cdf,
    "beta": lambda a, b: stats.beta(a, b).cdf,
    "triangular": lambda a, mode, b: stats.triang((mode - a) / (b - a), a, b - a).cdf,
    "integers": lambda low, high: lambda k: (k - float(low) + 1) / float(high - low),
    "laplace": lambda loc, scale: stats.laplace(loc, scale).cdf,
    "logistic": lambda loc, scale: stats.logistic(loc, scale).cdf,
    "cauchy": lambda loc, scale: stats.cauchy(loc, scale).cdf,
    "gumbel": lambda loc, scale: stats.gumbel_r(loc, scale).cdf,
    "rayleigh": lambda scale: stats.rayleigh(scale=scale).cdf,
    "weibull": lambda shape: stats.weibull_min(shape).cdf,
    "pareto": lambda shape: stats.lomax(shape).cdf,
    "power": lambda shape: stats.powerlaw(shape).cdf,
    "chisquare": lambda df: stats.chi2(df).cdf,
    "noncentral_chisquare": lambda df, nonc: stats.ncx2(df, nonc).cdf,
    "f": f,
    "noncentral_f": lambda df1, df2, nonc: stats.ncf(df1, df2, nonc).cdf,
    "student_t": student_t,
    "wald": lambda mean, scale: stats.invgauss(mean / scale, scale=scale).cdf,
    "vonmises": vonmises,
    "truncated_normal": truncated_normal,
    "maxwell": lambda scale: stats.maxwell(scale=scale).cdf,
    "maxwell_juttner": juttner_speed,
    "maxwell_juttner_momentum": juttner_momentum,
    "watt": watt,
    "geometric": lambda p: stats.geom(p).cdf,
    "negative_binomial": lambda n, p: stats.nbinom(n, p).cdf,
    "hypergeometric": hypergeometric,
    "logseries": logseries,
    "zipf": lambda a: lambda k: 1 - special.zeta(a, k + 1.0) / special.zeta(a),
    "histogram": lambda edges, weights: stats.rv_histogram((weights, edges), density=False).cdf,
    "piecewise_linear": piecewise_linear,
}
