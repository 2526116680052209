"""A Generator's covariances and chances, as people have them. OnCpu and OnGpu share one body."""

import hashlib
import warnings

import support
from support import TestCase

np = support.require("numpy")
sb = support.import_package()


def correlations(cov):
    deviations = np.sqrt(np.diag(cov))
    return cov / np.outer(deviations, deviations)


def noisy_symmetric(count):
    """With a unit diagonal, and far from semidefinite. It is the same on any machine."""
    upper = np.triu(sb.default_rng(2).uniform(-0.9, 0.9, (count, count)), 1)
    return upper + upper.T + np.eye(count)


class OnCpu(TestCase):
    device = "cpu"

    def setUp(self):
        super().setUp()
        self.rng = sb.default_rng(1, device=self.device)

    def call(self, name, *arguments, **options):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            values = getattr(self.rng, name)(*arguments, **options)
        return values if self.device == "cpu" else values.get()

    def normals(self, cov, size=20_000, **options):
        return self.call("multivariate_normal", np.zeros(len(cov)), cov, size, **options)

    def assert_deviations(self, values, cov):
        np.testing.assert_allclose(values.std(0), np.sqrt(np.diag(cov).clip(0)), rtol=0.03)

    def test_a_cancelled_variance_leaves_small_deviations_alone(self):
        for cov in np.diag([1e8, 1e-18, -9e-16]), np.diag([1e-18, -9e-16]), np.diag([-9e-16]):
            self.assert_deviations(self.normals(cov, check_valid="raise"), cov)

    def test_a_normalised_spectrum_in_four_digits_keeps_its_tail(self):
        shares = 0.4 ** np.arange(25)
        exact = np.diag(shares) - np.outer(shares, shares) / shares.sum()
        for unit in np.linspace(1, 9, 12):
            cov = np.char.mod("%.3e", unit * exact).astype(float)
            values = self.normals(cov, check_valid="raise")
            self.assert_deviations(values, cov)
            np.testing.assert_allclose(np.corrcoef(values.T), correlations(cov), atol=0.04)

    def test_a_gaussian_process_passes_through_its_data_without_a_warning(self):
        x = np.linspace(0, 1, 61)
        prior = np.exp(-(((x[:, None] - x) / 0.15) ** 2))
        cov = prior - prior[:, ::10] @ np.linalg.solve(prior[::10, ::10], prior[::10])
        self.assert_deviations(self.normals(cov), cov)

    def test_tol_excuses_what_it_does_in_numpy(self):
        cov = np.array([[1, 1.05], [1.05, 1]])
        self.assert_deviations(self.normals(cov, check_valid="raise", tol=0.1), cov)
        with self.assertRaisesRegex(ValueError, "semidefinite"):
            self.normals(cov, check_valid="raise", tol=0.01)

    def test_an_indefinite_matrix_warns_or_is_refused_and_draws_nothing(self):
        before = self.rng.bit_generator.state
        for cov in (
            [[1e8, 0, 0], [0, 1e-4, 2e-4], [0, 2e-4, 1e-4]],
            [[1e-20, 2e-20], [2e-20, 1e-20]],
            np.diag([1e8, 0.01, -1]),
        ):
            for error, options in (
                (RuntimeWarning, {}),
                (ValueError, {"check_valid": "raise"}),
                (np.linalg.LinAlgError, {"method": "cholesky"}),
            ):
                with self.assertRaisesRegex(error, "semidefinite"):
                    self.normals(cov, **options)
        self.assertEqual(self.rng.bit_generator.state, before)

    def test_going_on_mirrors_the_eigenvalues_in_any_units(self):
        matrix, units = noisy_symmetric(12), 1e3 ** np.arange(-6, 6)
        values = self.normals(matrix * np.outer(units, units), 10**5, check_valid="ignore")
        roots, axes = np.linalg.eigh(matrix)
        np.testing.assert_allclose(
            np.cov((values / units).T), axes * abs(roots) @ axes.T, atol=0.04
        )

    def test_going_on_has_the_same_bits_everywhere(self):
        values = self.normals(noisy_symmetric(90), 2, check_valid="ignore")
        self.assertEqual(hashlib.sha256(values.tobytes()).hexdigest()[:16], "94d10b4e597234f1")

    def test_thousands_of_values_are_taken_and_too_many_are_refused_unread(self):
        values = self.normals(np.ones((4096, 4096)), 2)
        self.assertTrue(np.all(values == values[:, :1]) and values[0, 0] != values[1, 0])
        with self.assertRaisesRegex(ValueError, "1 to 8192 numbers, not 1000000"):
            self.normals(np.broadcast_to(1, (10**6, 10**6)))
        with self.assertRaisesRegex(sb.Error, "1 to 8192 numbers"):
            sb.Bank(sb.Settings(seed=1, streams=1)).prepare(
                sb.multivariate_normal(np.zeros(8193), [[1]])
            )

    def test_chances_are_taken_to_within_their_rounding(self):
        powers = np.exp(12 * np.random.default_rng(1).random((40, 30), "f4") ** 4)
        powers[:, -1] = 0
        softmax = powers / powers.sum(1, keepdims=True)
        for chances in (
            [1 / 40000] * 40000 + [0],
            [0.1] * 10 + [0],
            [0.3333, 0, 0.3333, 0.3333, 0, 0],
            [0.1667] * 6 + [0],
            softmax,
            softmax.astype("f2"),
            *softmax,
            *softmax.tolist(),
        ):
            counts, chances = self.call("multinomial", 10**15, chances), np.array(chances, float)
            self.assertTrue(np.all(counts.sum(-1) == 10**15))
            shares = chances / chances.sum(-1, keepdims=True)
            np.testing.assert_allclose(counts / 10**15, shares, rtol=1e-3)

    def test_a_small_last_chance_is_not_swamped_by_rounding(self):
        for first in np.nextafter(np.float32(0.5), np.float32([0, 1])):
            counts = self.call("multinomial", 10**15, np.float32([first, 0.5, 1e-10]))
            self.assertAlmostEqual(counts[-1], 1e5, delta=2000)

    def test_past_rounding_the_last_category_takes_the_rest_as_in_numpy(self):
        counts = self.call("multinomial", 10**12, [0.2, 0.3, 0])
        np.testing.assert_allclose(counts / 10**12, [0.2, 0.3, 0.5], rtol=1e-4)
        with self.assertRaisesRegex(ValueError, "at most 1"):
            self.call("multinomial", 5, [0.5, 0.501, 0])

    def test_a_weight_of_zero_is_never_drawn(self):
        bank = sb.Bank(sb.Settings(seed=1, streams=64, device=self.device))
        weights = np.array([0, 0.1, 0, 0.7, 1e-30, 0.2, 0, 0])
        to_host = np.asarray if self.device == "cpu" else lambda array: array.get()
        counts = to_host(bank.fill(sb.multinomial(10**15, weights), 8000)).reshape(-1, 8)
        picks = to_host(bank.fill(bank.table(weights), 10**5))
        self.assertEqual(np.flatnonzero(counts.any(0)).tolist(), [1, 3, 5])
        self.assertEqual(np.unique(picks).tolist(), [1, 3, 5])
        self.assertTrue(np.all((self.call("dirichlet", weights, 99) > 0) == (weights > 0)))


class OnGpu(OnCpu):
    device = "cuda"

    @classmethod
    def setUpClass(cls):
        if sb.info().gpu_count == 0:
            support.skip_all(sb.info().gpu_status)
        support.require("cupy")


if __name__ == "__main__":
    support.main()
