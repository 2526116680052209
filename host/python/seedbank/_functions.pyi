# For type checkers and editors, which cannot ask the plugin.
from numpy.typing import ArrayLike

from ._distributions import Distribution

# begin generated functions, by tools/write_catalogues.py
def bits() -> Distribution:
    """A distribution: the stream's own words."""

def below(bound: ArrayLike) -> Distribution:
    """A distribution: integers from 0 to bound - 1, all equally likely."""

def uniform(low: ArrayLike = 0, high: ArrayLike = 1) -> Distribution:
    """A distribution: uniform, strictly between low and high."""

def normal(mean: ArrayLike = 0, deviation: ArrayLike = 1) -> Distribution:
    """A distribution: normal, by Box-Muller."""

def normal_icdf(mean: ArrayLike = 0, deviation: ArrayLike = 1) -> Distribution:
    """A distribution: normal, by the inverse CDF."""

def lognormal(mu: ArrayLike = 0, sigma: ArrayLike = 1) -> Distribution:
    """A distribution: exp of a normal with mean mu and deviation sigma."""

def exponential(rate: ArrayLike = 1) -> Distribution:
    """A distribution: exponential, with mean 1 / rate."""

def gamma(shape: ArrayLike, scale: ArrayLike = 1) -> Distribution:
    """A distribution: gamma, with mean shape * scale."""

def poisson(mean: ArrayLike) -> Distribution:
    """A distribution: Poisson counts."""

def binomial(trials: ArrayLike, probability: ArrayLike) -> Distribution:
    """A distribution: the successes among independent trials."""

def direction() -> Distribution:
    """A distribution: x, y and z on the unit sphere."""

def table(weights: ArrayLike) -> Distribution:
    """A distribution: i, with a chance in proportion to weight i."""

def beta(shape_a: ArrayLike, shape_b: ArrayLike) -> Distribution:
    """A distribution: beta, with mean shape_a / (shape_a + shape_b)."""

def triangular(left: ArrayLike, mode: ArrayLike, right: ArrayLike) -> Distribution:
    """A distribution: strictly between left and right, with a peak at mode."""

def ball() -> Distribution:
    """A distribution: x, y and z inside the unit ball."""

def integers(low: ArrayLike, high: ArrayLike) -> Distribution:
    """A distribution: integers from low to high - 1, all equally likely."""

def laplace(loc: ArrayLike = 0, scale: ArrayLike = 1) -> Distribution:
    """A distribution: Laplace, or double exponential."""

def logistic(loc: ArrayLike = 0, scale: ArrayLike = 1) -> Distribution:
    """A distribution: logistic."""

def cauchy(loc: ArrayLike = 0, scale: ArrayLike = 1) -> Distribution:
    """A distribution: Cauchy, or Lorentzian, with half width scale."""

def gumbel(loc: ArrayLike = 0, scale: ArrayLike = 1) -> Distribution:
    """A distribution: Gumbel, for maxima."""

def rayleigh(scale: ArrayLike = 1) -> Distribution:
    """A distribution: the length of two normals of deviation scale."""

def weibull(shape: ArrayLike) -> Distribution:
    """A distribution: Weibull, with CDF 1 - exp(-x^shape)."""

def pareto(shape: ArrayLike) -> Distribution:
    """A distribution: Pareto less 1, with CDF 1 - (1 + x)^-shape."""

def power(shape: ArrayLike) -> Distribution:
    """A distribution: between 0 and 1, with CDF x^shape."""

def chisquare(df: ArrayLike) -> Distribution:
    """A distribution: chi-square, with mean df."""

def noncentral_chisquare(df: ArrayLike, noncentrality: ArrayLike) -> Distribution:
    """A distribution: noncentral chi-square, with mean df + noncentrality."""

def f(df1: ArrayLike, df2: ArrayLike) -> Distribution:
    """A distribution: Fisher's F."""

def noncentral_f(df1: ArrayLike, df2: ArrayLike, noncentrality: ArrayLike) -> Distribution:
    """A distribution: noncentral F."""

def student_t(df: ArrayLike) -> Distribution:
    """A distribution: Student's t."""

def wald(mean: ArrayLike, scale: ArrayLike) -> Distribution:
    """A distribution: inverse Gaussian, with variance mean^3 / scale."""

def vonmises(mu: ArrayLike, kappa: ArrayLike) -> Distribution:
    """A distribution: von Mises angles, from -pi to pi."""

def truncated_normal(
    mean: ArrayLike,
    deviation: ArrayLike,
    low: ArrayLike,
    high: ArrayLike,
) -> Distribution:
    """A distribution: a normal, given that it lies from low to high."""

def maxwell(scale: ArrayLike = 1) -> Distribution:
    """A distribution: the length of three normals of deviation scale."""

def maxwell_juttner(theta: ArrayLike) -> Distribution:
    """A distribution: the speed v / c in a gas at theta = kT / mc^2."""

def maxwell_juttner_momentum(theta: ArrayLike) -> Distribution:
    """A distribution: the momentum p / mc in that gas."""

def watt(a: ArrayLike, b: ArrayLike) -> Distribution:
    """A distribution: fission energies, as exp(-E / a) sinh(sqrt(b E))."""

def geometric(probability: ArrayLike) -> Distribution:
    """A distribution: the trials up to and including the first success."""

def negative_binomial(successes: ArrayLike, probability: ArrayLike) -> Distribution:
    """A distribution: the failures before so many successes."""

def hypergeometric(good: ArrayLike, bad: ArrayLike, sample: ArrayLike) -> Distribution:
    """A distribution: the good items in a sample without replacement."""

def logseries(probability: ArrayLike) -> Distribution:
    """A distribution: k from 1 up, as probability^k / k."""

def zipf(exponent: ArrayLike) -> Distribution:
    """A distribution: k from 1 up, as k^-exponent."""

def disc() -> Distribution:
    """A distribution: x and y inside the unit disc."""

def rotation() -> Distribution:
    """A distribution: a uniform rotation, as a unit quaternion."""

def permutation(size: ArrayLike) -> Distribution:
    """A distribution: the integers below size, in random order."""

def without_replacement(population: ArrayLike, size: ArrayLike) -> Distribution:
    """A distribution: size different integers below population, in random order."""

def histogram(edges: ArrayLike, weights: ArrayLike) -> Distribution:
    """A distribution: uniform within each bin, which has a chance as its weight."""

def piecewise_linear(knots: ArrayLike, densities: ArrayLike) -> Distribution:
    """A distribution: a density that is linear between its knots."""

def multivariate_normal(mean: ArrayLike, covariance: ArrayLike) -> Distribution:
    """A distribution: normals with a covariance, which may be semidefinite."""

def brownian(times: ArrayLike) -> Distribution:
    """A distribution: a standard Brownian motion at given times, by a bridge."""

def dirichlet(shapes: ArrayLike) -> Distribution:
    """A distribution: shares that sum to 1."""

def multinomial(trials: ArrayLike, weights: ArrayLike) -> Distribution:
    """A distribution: how many trials fall in each category."""

def multivariate_hypergeometric(sample: ArrayLike, colours: ArrayLike) -> Distribution:
    """A distribution: how many of each colour are in a sample without replacement."""

def bernoulli(probability: ArrayLike) -> Distribution:
    """A distribution: 1 with a probability, and otherwise 0."""

def cone(min_cosine: ArrayLike) -> Distribution:
    """A distribution: a unit vector, uniform over the cone where z is at least min_cosine."""

def cosine_law() -> Distribution:
    """A distribution: a unit vector about +z, by Lambert's cosine law."""

def henyey_greenstein(g: ArrayLike) -> Distribution:
    """A distribution: a unit vector about +z, scattered with the mean cosine g."""

def vonmises_fisher(kappa: ArrayLike) -> Distribution:
    """A distribution: a unit vector about +z, as exp(kappa z)."""

def categorical(weights: ArrayLike) -> Distribution:
    """A distribution: i, with a chance in proportion to weight i, for weights that change."""

def power_law(index: ArrayLike, low: ArrayLike, high: ArrayLike) -> Distribution:
    """A distribution: strictly between low and high, as x^-index."""

# end generated functions
