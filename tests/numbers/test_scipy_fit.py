"""Distributions fit SciPy's CDFs at ordinary and extreme parameters, and a planted bias does not.

The argument is cpu or cuda. A GPU, which needs CuPy, takes four times as many values.
"""

import itertools
import math
import sys
import unittest
import warnings

import numpy as np
from references import CDFS
from scipy import stats

import seedbank

DEVICE = sys.argv[1]
COUNT = 2**19 if DEVICE == "cpu" else 2**21
LEAST_P = 1e-6
INF = math.inf

# These are rounded to floats, so that both types have the same distribution.
REALS = {
    "beta": [(2.5, 1.25), (0.5, 40), (0.001, 0.001), (0.01, 3), (1, 1), (1e6, 2e6), (0.5, 1e9)],
    "laplace": [(0, 1), (-3, 1e-3), (1e37, 1e38)],
    "logistic": [(0, 1), (0, 1e-30)],
    "cauchy": [(0, 1), (-2, 1e35)],
    "gumbel": [(0, 1), (1e3, 40)],
    "rayleigh": [(1,), (1e-30,), (1e38,)],
    "weibull": [(1.5,), (0.001,), (0.05,), (50,)],
    "pareto": [(3,), (0.001,), (0.05,), (1e30,)],
    "power": [(3,), (0.001,), (0.05,), (50,)],
    "chisquare": [(5,), (1,), (0.002,), (1e6,)],
    "noncentral_chisquare": [
        (3, 2),
        (0.5, 1),
        (0.002, 3),
        (1, 0),
        (1.001, 0.1),
        (2, 1e5),
        (1e5, 0.25),
    ],
    "f": [(5, 7), (1, 1), (0.004, 0.002), (1e6, 3), (0.5, 1e6)],
    "noncentral_f": [(5, 7, 2), (0.5, 1, 3), (2, 0.25, 1e3), (0.02, 100, 0.5)],
    "student_t": [(5,), (1,), (0.002,), (0.25,), (1e12,), (1e38,)],
    "wald": [(1, 3), (1, 1e-9), (1e-9, 1e-5), (1e20, 1)],
    "vonmises": [(0, 1), (0, 0), (0, 1e-9), (0, 1e9), (3, 0.375), (-3, 0.4), (1e9, 4), (0, 30)],
    "truncated_normal": [
        *(
            (0, 1, *ends)
            for ends in ((30, 31), (-31, -30), (-1, 2), (-INF, INF), (0, INF), (-INF, -5))
        ),
        *((0, 1, *ends) for ends in ((0.25, 0.5), (-0.01, 8), (1e-20, 2e-20))),
        (5, 2, 1, 6),
        (-1e15, 1, 0, INF),
    ],
    "maxwell": [(1,), (1e-30,), (1e38,)],
    "maxwell_juttner": [(1,), (1e-12,), (0.1,), (5,)],
    "maxwell_juttner_momentum": [(1,), (1e-30,), (0.1,), (10,), (1e30,)],
    "watt": [(0.988, 2.249), (1, 0), (1e6, 1e-12), (2, 500)],
    "histogram": [([-1, 0, 0.5, 4, 5], [1, 0, 7, 2]), ([0, 1e-30, 1e30], [1e-3, 1])],
    "piecewise_linear": [([-1, 0, 2, 3, 4], [0, 3, 0, 0, 1]), ([0, 1], [1, 1 + 2**-20])],
}
COUNTS = {
    "integers": [(-5, 6), (-(2**63), 2**63 - 1), (-(2**62), 2**63 - 1)],
    "geometric": [(0.3,), (0.999,), (1e-14,)],
    "negative_binomial": [
        (5, 0.4),
        (0.01, 0.001),
        (0.5, 0.5),
        (20, 0.65),
        (1e9, 1 - 1e-8),
        (3, 1e-9),
        (1e6, 0.5),
    ],
    "hypergeometric": [
        *((500, 700, 100), (7, 5, 8), (1, 1, 1), (3, 1000, 900), (1000, 3, 50), (20, 20, 20)),
        *((2, 2, 2), (10**6, 10**6, 3), (30, 10**15, 10**14), (10**15, 6 * 10**14, 9 * 10**14)),
    ],
    "logseries": [(0.6,), (0.001,), (0.9999,), (1 - 2**-53,)],
    "zipf": [(2,), (1.001,), (1.2,), (8,)],
}
# Those that only the test of arrays of parameters needs.
OTHERS = {"poisson": (30,), "binomial": (40, 0.3), "gamma": (0.5, 2), "normal": (1, 3)}


def host(array):
    return array if DEVICE == "cpu" else array.get()


def new_bank(seed, **settings):
    return seedbank.Bank(seedbank.Settings(seed=seed, device=DEVICE, **settings))


def sample(distribution, dtype=None, values=1, count=COUNT, seed=1):
    flat = host(new_bank(seed).fill(distribution, count * values, dtype))
    return flat if values == 1 else flat.reshape(count, values)


def as_floats(parameters):
    return [np.float32(p).astype(float).tolist() for p in parameters]


def choose_edges(pilot, cdf):
    """Quantiles of other values, down to the tails, but not where rounding or a type's end matters."""
    tail = np.geomspace(100 / pilot.size, 0.01, 6)
    chances = np.concatenate([tail, np.linspace(0.02, 0.98, 60), 1 - tail])
    edges = np.unique(np.sort(pilot)[(chances * pilot.size).astype(int)])
    if pilot.dtype.kind != "f":
        return edges[edges < 2**63 - 1]
    info, wide = np.finfo(pilot.dtype), edges.astype(float)
    slack = np.abs(wide) * (2 * float(info.eps))
    return edges[(np.abs(edges) < info.max) & (cdf(wide + slack) - cdf(wide - slack) < 3e-5)]


def p_values(values, pilot, cdf):
    """Of the values, and of the same with a tenth or more of those past the middle edge left out."""
    with warnings.catch_warnings(action="ignore"):
        edges = choose_edges(pilot, cdf)
        below = cdf(
            edges
            if edges.dtype.kind != "f" and np.abs(edges).max() < 2**52
            else edges.astype(float)
        )
    edges, below = edges[below < 1 - 20 / values.size], below[below < 1 - 20 / values.size]
    expected = np.diff(below, prepend=0, append=1)
    found = np.bincount(np.searchsorted(edges, values), minlength=expected.size).astype(float)
    fair = stats.chisquare(found, expected * found.sum()).pvalue
    middle = np.argmin(np.abs(below - 0.5))
    lesser = min(below[middle], 1 - below[middle]) * values.size
    found[middle + 1 :] *= 1 - max(0.1, min(12 / math.sqrt(lesser), 0.9))
    return fair, stats.chisquare(found, expected * found.sum()).pvalue


class Fit(unittest.TestCase):
    def assert_fits(self, values, cdf):
        self.assertTrue(np.isfinite(values).all())
        fair, biased = p_values(values[values.size // 4 :], values[: values.size // 4], cdf)
        self.assertGreater(fair, LEAST_P)
        self.assertLess(biased, LEAST_P)

    def assert_even(self, outcomes, count):
        found = np.unique(outcomes, return_counts=True)[1]
        self.assertEqual(found.size, count)
        self.assertGreater(stats.chisquare(found).pvalue, LEAST_P)

    def test_reals(self):
        for (name, cases), dtype in itertools.product(REALS.items(), ("float32", "float64")):
            for parameters in map(as_floats, cases):
                with self.subTest(name, parameters=parameters, dtype=dtype):
                    values = sample(getattr(seedbank, name)(*parameters), dtype)
                    self.assert_fits(values, CDFS[name](*parameters))

    def test_the_ends_of_a_doubles_ranges(self):
        cases = [
            ("wald", (1e100, 1e-100)),
            ("pareto", (1e100,)),
            ("student_t", (1e100,)),
            ("weibull", (1e8,)),
            ("maxwell_juttner_momentum", (1e-100,)),
            ("maxwell_juttner_momentum", (1e100,)),
            ("truncated_normal", (-1e100, 1e-50, 0, 1)),
            ("truncated_normal", (0, 1e100, 0, 1e-100)),
        ]
        for name, parameters in cases:
            with self.subTest(name, parameters=parameters):
                self.assert_fits(
                    sample(getattr(seedbank, name)(*parameters)), CDFS[name](*parameters)
                )
        self.assert_fits(sample(seedbank.vonmises(0, 1e100)), stats.norm(0, 1e-50).cdf)
        self.assert_fits(sample(seedbank.f(3, 1e100)), stats.chi2(3, scale=1 / 3).cdf)
        self.assert_fits(sample(seedbank.beta(2, 1e100)), stats.gamma(2, scale=1e-100).cdf)
        ends = sample(seedbank.beta(1e-100, 3e-100))
        self.assert_fits((ends > 0.5).astype(int), stats.bernoulli(0.25).cdf)

    def test_counts(self):
        for name, cases in COUNTS.items():
            for parameters in cases:
                with self.subTest(name, parameters=parameters):
                    self.assert_fits(
                        sample(getattr(seedbank, name)(*parameters)), CDFS[name](*parameters)
                    )

    def test_each_value_follows_its_own_parameters(self):
        firsts = {name: cases[0] for name, cases in (REALS | COUNTS).items()} | OTHERS
        for name, first in firsts.items():
            if isinstance(first[0], list):
                continue
            second = [p + 1 if isinstance(p, int) else p * 0.75 for p in first]
            arrays = [np.tile(pair, COUNT // 4) for pair in zip(first, second, strict=True)]
            values = sample(getattr(seedbank, name)(*arrays), count=COUNT // 2)
            for start, parameters in enumerate((first, second)):
                with self.subTest(name, parameters=parameters):
                    self.assert_fits(values[start::2], CDFS[name](*parameters))

    def test_points_have_one_in_each_stratum(self):
        count, bank = 1024, new_bank(3, generator="sobol64", scramble="owen", dimensions=2)
        offered = {row.name for row in seedbank.distributions() if row.has_points} & set(REALS)
        self.assertEqual(len(offered), 10)
        uniforms = host(bank.points(seedbank.uniform(), count))[1]
        for name, dtype in itertools.product(offered, ("float32", "float64")):
            with self.subTest(name, dtype=dtype):
                parameters = REALS[name][0]
                points = host(bank.points(getattr(seedbank, name)(*parameters), count, dtype))[1]
                found = CDFS[name](*parameters)(points.astype(float))
                np.testing.assert_allclose(
                    found, uniforms, atol=1e-6 if dtype == "float32" else 1e-13
                )
        trials = host(bank.points(seedbank.geometric(0.01), count))[1]
        np.testing.assert_array_equal(trials, stats.geom(0.01).ppf(uniforms))

    def test_discs_and_rotations(self):
        for dtype in ("float32", "float64"):
            x, y = sample(seedbank.disc(), dtype, 2).T
            self.assertLess((x * x + y * y).max(), 1)
            x, y = x.astype(float), y.astype(float)
            self.assert_fits(x * x + y * y, stats.uniform().cdf)
            self.assert_fits(np.arctan2(y, x), stats.uniform(-math.pi, math.tau).cdf)
            q = sample(seedbank.rotation(), dtype, 4).astype(float)
            np.testing.assert_allclose((q * q).sum(1), 1, atol=8 * np.finfo(dtype).eps)
            for axis in (*np.eye(4), np.full(4, 0.5), np.array([0.1, -0.7, 0.5, 0.5])):
                self.assert_fits(q @ axis, stats.semicircular().cdf)

    def assert_normal(self, values, mean, covariance):
        """Every sum of the values is normal, with the variance that the covariance gives it."""
        scales = np.sqrt(np.diag(covariance))
        scales[scales == 0] = 1
        mixes = np.random.default_rng(1).normal(size=(4, len(mean)))
        for weights in (*np.eye(len(mean)), *mixes) / scales:
            if (variance := weights @ covariance @ weights) > 0:
                self.assert_fits((values - mean) @ weights, stats.norm(0, math.sqrt(variance)).cdf)

    def test_multivariate_normals(self):
        factor = np.random.default_rng(2).normal(size=(5, 5)) * [[1], [1e-9], [1e9], [1], [3]]
        flat = factor[:, :2] * [[1], [1], [1], [0], [1]]
        mean = np.array([1, 0, -1e9, 7, 2])
        for covariance, dtype in itertools.product(
            (factor @ factor.T, flat @ flat.T), ("float32", "float64")
        ):
            values = sample(seedbank.multivariate_normal(mean, covariance), dtype, 5, COUNT // 2)
            self.assert_normal(values, mean, covariance)
        self.assertTrue((values[:, 3] == 7).all())
        standard = (values - mean)[:1000, [0, 1, 2, 4]] / np.sqrt(np.diag(covariance))[[0, 1, 2, 4]]
        self.assertEqual(np.linalg.matrix_rank(standard, 1e-6), 2)

    def test_brownian_paths(self):
        for times in ([0.5], [0, 1e-6, 0.25, 0.3, 2, 7, 7.5], np.arange(1, 12) / 11):
            covariance, zeros = np.minimum.outer(times, times), np.zeros(len(times))
            paths = sample(seedbank.brownian(times), "float64", len(times), COUNT // 2)
            self.assert_normal(paths.reshape(COUNT // 2, -1), zeros, covariance)
            bank = new_bank(4, generator="sobol64", scramble="owen", dimensions=len(times))
            points = host(bank.points(seedbank.brownian(times), 2**14))
            np.testing.assert_allclose(points @ points.T / 2**14, covariance, rtol=2e-3, atol=2e-5)
            ends = host(bank.points(seedbank.normal_icdf(), 2**14))[0] * math.sqrt(times[-1])
            np.testing.assert_array_equal(points[-1], ends)

    def test_dirichlet_shares(self):
        for shapes, dtype in itertools.product(
            ([2, 0.5, 7, 1], [0.001, 0.002, 0.001], [1e9, 0.25, 1e-3]), ("float32", "float64")
        ):
            shares = sample(seedbank.dirichlet(shapes), dtype, len(shapes), COUNT // 2)
            np.testing.assert_allclose(shares.sum(1), 1, atol=4 * np.finfo(dtype).eps)
            for i, shape in enumerate(shapes):
                if shape < 1e9:
                    self.assert_fits(shares[:, i], stats.beta(shape, sum(shapes) - shape).cdf)
        shares = sample(seedbank.dirichlet([2, 0.5, 7, 1]), None, 4)
        self.assert_fits(shares[:, 1] + shares[:, 3], stats.beta(1.5, 9).cdf)

    def assert_has_chances(self, rows, pmf):
        outcomes, found = np.unique(rows @ 64 ** np.arange(rows.shape[1]), return_counts=True)
        expected = pmf(outcomes[:, None] // 64 ** np.arange(rows.shape[1]) % 64) * len(rows)
        common = expected > 20
        found, expected = ([*a[common], len(rows) - a[common].sum()] for a in (found, expected))
        self.assertGreater(stats.chisquare(found, expected).pvalue, LEAST_P)

    def test_multinomial_and_urn_counts(self):
        weights, colours = np.array([3, 0, 5, 1.5, 0.5]), [9, 0, 30, 4, 12]
        for trials in (9, 40):
            rows = sample(seedbank.multinomial(trials, weights), None, 5)
            self.assert_has_chances(rows, stats.multinomial(trials, weights / 10).pmf)
        rows = sample(seedbank.multivariate_hypergeometric(20, colours), None, 5)
        self.assert_has_chances(rows, stats.multivariate_hypergeom(colours, 20).pmf)
        rows = sample(seedbank.multinomial(10**15, [1, 2e-15, 1e-15]), None, 3)
        self.assertTrue((rows.sum(1) == 10**15).all())
        self.assert_fits(rows[:, 1], stats.poisson(2).cdf)

    def test_short_orders_are_all_equally_likely(self):
        for distribution, size, count in (
            (seedbank.permutation(5), 5, 120),
            (seedbank.without_replacement(6, 3), 3, 120),
            (seedbank.without_replacement(5, 4), 4, 120),
        ):
            self.assert_even(
                sample(distribution, None, size, COUNT // 4) @ 8 ** np.arange(size), count
            )

    def test_long_orders_favour_no_place_or_pattern(self):
        for population, size in (
            (300, 300),
            (5000, 5000),
            (5000, 2600),
            (5000, 2500),
            (2**63 - 1, 400),
        ):
            with self.subTest(population=population, size=size):
                rows = sample(
                    seedbank.without_replacement(population, size), None, size, 4 * COUNT // size
                )
                self.assertTrue((np.diff(np.sort(rows)) > 0).all())
                for part in (rows[:, :50], rows[:, -50:]):
                    self.assert_even((part / population * 20).astype(int), 20)
                self.assert_even(np.argsort(rows.reshape(-1, 4)) @ 4 ** np.arange(4), 24)
                # A uniform order has steps to the next integer as often as chance gives them.
                steps = np.count_nonzero(np.diff(rows) == 1)
                mean = len(rows) * (size - 1) / population
                self.assertLess(abs(steps - mean), 5 * math.sqrt(mean) + 1e-3)


if __name__ == "__main__":
    if DEVICE == "cuda" and seedbank.info().gpu_count == 0:
        sys.exit(77)
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
