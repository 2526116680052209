"""Distributions fit SciPy's CDFs at ordinary and extreme parameters, and a planted bias does not.

The argument is cpu or cuda. A GPU, which needs CuPy, takes four times as many values.
"""

import itertools
import math
import sys
import unittest
import warnings
from dataclasses import replace

import numpy as np
from case_table import DTYPES, first_rows, rows_for
from scipy import stats

import seedbank

DEVICE = sys.argv[1]
COUNT = 2**19 if DEVICE == "cpu" else 2**21
LEAST_P = 1e-6


def host(array):
    return array if DEVICE == "cpu" else array.get()


def new_bank(seed, **settings):
    return seedbank.Bank(seedbank.Settings(seed=seed, device=DEVICE, **settings))


def sample(distribution, dtype=None, values=1, count=COUNT, seed=1):
    flat = host(new_bank(seed).fill(distribution, count * values, dtype))
    return flat if values == 1 else flat.reshape(count, values)


def in_floats(row):
    """So that both types have the same distribution."""
    if not row.is_real or row.type == "f64":
        return row
    return replace(row, parameters=[np.float32(p).astype(float).tolist() for p in row.parameters])


def dtypes_of(row):
    return [DTYPES[name] for name in row.types] if row.is_real or row.type else ["int64"]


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
    up_to_edges = np.searchsorted(np.sort(values), edges, "right").astype(float)
    found = np.diff(up_to_edges, prepend=0, append=values.size)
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

    def assert_follows_reference(self, draws, row):
        for of, cdf in row.projections():
            self.assert_fits(of(draws), cdf)

    def test_the_rows_for_fit(self):
        for row in map(in_floats, rows_for("fit")):
            for dtype in dtypes_of(row):
                with self.subTest(row.name, parameters=row.parameters, dtype=dtype):
                    self.assert_follows_reference(row.sample(new_bank(1), COUNT, dtype), row)

    def test_limits_that_the_references_cannot_reach(self):
        self.assert_fits(sample(seedbank.vonmises(0, 1e100)), stats.norm(0, 1e-50).cdf)
        self.assert_fits(sample(seedbank.f(3, 1e100)), stats.chi2(3, scale=1 / 3).cdf)
        self.assert_fits(sample(seedbank.beta(2, 1e100)), stats.gamma(2, scale=1e-100).cdf)
        ends = sample(seedbank.beta(1e-100, 3e-100))
        self.assert_fits((ends > 0.5).astype(int), stats.bernoulli(0.25).cdf)

    def test_each_value_follows_its_own_parameters(self):
        for one in first_rows("example").values():
            if not one.parameters or one.info.lists or not one.info.values:
                continue
            smaller = [p * 0.75 if f in "abcd" else p * 3 // 4 for f, p in one.fields().items()]
            # A vector's projection may keep only half of its draws.
            count = COUNT // 2 if one.values == 1 else COUNT
            pairs = zip(one.parameters, smaller, strict=True)
            both = replace(one, parameters=[np.tile(pair, count // 2) for pair in pairs])
            draws = both.sample(new_bank(1), count, dtypes_of(one)[-1])
            for start, row in enumerate((one, replace(one, parameters=smaller))):
                with self.subTest(row.name, parameters=row.parameters):
                    self.assert_follows_reference(draws[start::2], row)

    def test_points_have_one_in_each_stratum(self):
        count, bank = 1024, new_bank(3, generator="sobol64", scramble="owen", dimensions=2)
        offered = [
            row
            for row in first_rows("fit").values()
            if row.info.has_points and row.is_real and row.info.values == 1
        ]
        self.assertGreaterEqual(len(offered), 16)
        uniforms = host(bank.points(seedbank.uniform(), count))[1]
        for row, dtype in itertools.product(offered, ("float32", "float64")):
            with self.subTest(row.name, dtype=dtype):
                points = host(bank.points(row.distribution(), count, dtype))[1]
                found = row.projections()[0].cdf(points.astype(float))
                np.testing.assert_allclose(
                    found, uniforms, atol=1e-6 if dtype == "float32" else 1e-13
                )
        trials = host(bank.points(seedbank.geometric(0.01), count))[1]
        np.testing.assert_array_equal(trials, stats.geom(0.01).ppf(uniforms))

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
