"""The package with real PyTorch, SciPy, scikit-learn and Dask, on the CPU."""

import importlib
import unittest

import support
from support import TestCase, raw

np = support.require("numpy")
sb = support.import_package()


def framework(module, oldest):
    try:
        package = importlib.import_module(module.partition(".")[0])
    except ModuleNotFoundError:
        raise unittest.SkipTest(f"needs {module}") from None
    if tuple(map(int, package.__version__.split(".")[:2])) < oldest:
        raise unittest.SkipTest(f"needs a newer {module} than {package.__version__}")
    return importlib.import_module(module)


def make_bank(seed=7):
    return sb.Bank(sb.Settings(seed=seed, streams=3))


def generator(seed=7, slot=0):
    return np.random.Generator(sb.BitGenerator(make_bank(seed), slot))


def assert_follows_the_stream(test, sample):
    """`sample` repeats for a stream, and differs for any other and for a second use."""
    for make in generator, lambda **given: sb.default_rng(generator(**given)):
        reused = make()
        first = sample(reused).tobytes()
        test.assertEqual(sample(make()).tobytes(), first)
        others = {sample(rng).tobytes() for rng in (reused, make(seed=8), make(slot=1))}
        test.assertEqual(len(others - {first}), 3)


class Torch(TestCase):
    def setUp(self):
        super().setUp()
        self.torch = framework("torch", (1, 13))

    def loss_that_saved(self, tensor):
        weight = self.torch.ones(tensor.shape, requires_grad=True)
        return weight, (weight * tensor).sum()

    def test_autograd_notices_every_write(self):
        sobol = sb.Bank(sb.Settings(generator="sobol32", dimensions=2))
        for write in (make_bank().fill, make_bank().draw, sobol.points):
            for distribution, dtype in (sb.normal(), "float32"), (sb.bits(), "int32"):
                with self.subTest(write=write.__name__, dtype=dtype):
                    noise = self.torch.zeros((2, 3), dtype=getattr(self.torch, dtype))
                    _, loss = self.loss_that_saved(noise)
                    write(distribution, noise)
                    self.assertRaisesRegex(RuntimeError, "inplace operation", loss.backward)

    def test_autograd_notices_a_write_through_an_alias_and_in_any_mode(self):
        torch = self.torch
        aliases = (torch.detach, lambda whole: whole[1], lambda whole: whole[1, 2])
        for mode in (torch.enable_grad, torch.no_grad, torch.inference_mode):
            for alias in aliases:
                noise = torch.zeros((2, 3))
                _, loss = self.loss_that_saved(noise)
                with mode():
                    make_bank().fill(sb.normal(), alias(noise))
                self.assertRaisesRegex(RuntimeError, "inplace operation", loss.backward)

    def test_a_refused_call_leaves_the_gradient(self):
        noise = make_bank().fill(sb.normal(), self.torch.empty(3))
        weight, loss = self.loss_that_saved(noise)
        self.assertRaises(sb.Error, make_bank().fill, sb.normal(0, -1), noise)
        loss.backward()
        self.assertEqual(
            weight.grad.numpy().tobytes(),
            raw("fill seed=7 streams=3 --dist normal --type f32 -n 3"),
        )

    def test_keyed_draws_and_shuffles_of_tensors(self):
        ids = self.torch.tensor([[5, 9], [2, 5]])
        found = sb.keyed(sb.normal(), 1, ids, 2, out=self.torch.empty(2, 2))
        np.testing.assert_array_equal(found, sb.keyed(sb.normal(), 1, ids.numpy(), 2, dtype="f4"))
        rows = self.torch.arange(40).reshape(20, 2)
        sb.default_rng(1).shuffle(rows)
        np.testing.assert_array_equal(rows[:, 0], 2 * sb.default_rng(1).permutation(20))

    def test_a_parameter_that_requires_a_gradient_is_refused_unless_none_is_being_taken(self):
        bank, rng = make_bank(), sb.default_rng(1)
        means = self.torch.full((3,), 4.0, requires_grad=True)
        for use in (
            lambda: bank.fill(sb.normal(means, 0), self.torch.empty(3)),
            lambda: bank.draw(sb.normal(means[0], 0), 1),
            lambda: bank.fill(sb.table(means), 3) * 0 + 4,
            lambda: bank.fill(bank.poisson_table(means[0] * 0), 3) + 4,
            lambda: sb.keyed(sb.normal(means[0], 0), 1, range(3), 0, out=np.empty(3)),
            lambda: rng.normal(means.bfloat16(), 0),
            lambda: rng.normal(means[0], 0),
            lambda: rng.choice(means, 2),
        ):
            self.assertRaisesRegex(ValueError, "gradient.*detach", use)
            with self.torch.no_grad():
                self.assertEqual(set(np.ravel(use())), {4})

    def test_a_tensor_of_one_element_keeps_its_shape(self):
        for shape in (), (1,), (1, 1):
            tensor = self.torch.full(shape, 4)
            for sample in (
                lambda rng, x: rng.normal(x),
                lambda rng, x: rng.poisson(x * 0.5),
                lambda rng, x: rng.binomial(x, 0.5),
            ):
                found = sample(sb.default_rng(1), tensor)
                self.assertEqual(np.shape(found), shape)
                self.assertEqual(found, sample(sb.default_rng(1), tensor.numpy()))

    def test_a_tensor_given_as_out_is_scaled_in_place(self):
        out = self.torch.empty(3, dtype=self.torch.float64)
        self.assertIs(sb.default_rng(1).standard_gamma([0, 1, 2], out=out), out)
        np.testing.assert_array_equal(out, sb.default_rng(1).standard_gamma([0, 1, 2]))

    def test_empty_and_inference_tensors_are_filled(self):
        with self.torch.inference_mode():
            tensor = self.torch.empty(3, dtype=self.torch.int32)
        bank = make_bank()
        bank.fill(sb.normal(), self.torch.empty(0))
        bank.fill(sb.bits(), tensor)
        self.assertEqual(tensor.numpy().tobytes(), raw("fill seed=7 streams=3 -n 3"))


class SciPy(TestCase):
    def test_qmc_engines_follow_the_stream(self):
        qmc = framework("scipy.stats.qmc", (1, 15))
        for engine in (qmc.Sobol, qmc.Halton, qmc.LatinHypercube, qmc.PoissonDisk):
            with self.subTest(engine.__name__):
                assert_follows_the_stream(self, lambda rng, e=engine: e(2, rng=rng).random(4))

    def test_distributions_resampling_and_optimisers_take_our_generators(self):
        stats, optimize = framework("scipy.stats", (1, 15)), framework("scipy.optimize", (1, 15))
        sampling, sparse = (
            framework("scipy.stats.sampling", (1, 15)),
            framework("scipy.sparse", (1, 15)),
        )
        data = np.arange(20.0)
        for sample in (
            lambda rng: stats.gamma(2).rvs(3, random_state=rng),
            lambda rng: stats.wishart(3, np.eye(2)).rvs(random_state=rng),
            lambda rng: (
                stats.bootstrap((data,), np.mean, n_resamples=50, rng=rng).bootstrap_distribution
            ),
            lambda rng: (
                stats.permutation_test(
                    (data, data**2), lambda a, b: a[0] - b[0], n_resamples=50, rng=rng
                ).null_distribution
            ),
            lambda rng: sampling.DiscreteAliasUrn(data, random_state=rng).rvs(9),
            lambda rng: sparse.random_array((9, 9), density=0.2, rng=rng).toarray(),
            lambda rng: (
                optimize.differential_evolution(
                    optimize.rosen, [(0, 2)] * 2, maxiter=2, polish=False, rng=rng
                ).x
            ),
        ):
            assert_follows_the_stream(self, sample)

    def test_our_sobol_engine(self):
        stats = framework("scipy.stats", (1, 15))
        ours = importlib.import_module("seedbank.qmc").Sobol
        np.testing.assert_allclose(
            ours(5, scramble=False).random(64),
            stats.qmc.Sobol(5, scramble=False).random(64),
            atol=1e-15,
        )
        engine = ours(3, rng=9)
        points = np.concatenate([engine.random(4), engine.random_base2(2)])
        self.assertEqual(
            points.T.tobytes(),
            raw("fill generator=sobol64 scramble=owen dimensions=3 seed=9 --dist uniform -n 24"),
        )
        self.assertRaises(ValueError, engine.random_base2, 1)
        np.testing.assert_array_equal(engine.reset().fast_forward(5).random(3), points[5:])
        np.testing.assert_allclose(engine.reset().sample(sb.normal(), 8), stats.norm.ppf(points))
        times = [0.25, 1, 3]
        paths = engine.reset().brownian(times, 2**14)
        np.testing.assert_allclose(
            paths.T @ paths / 2**14, np.minimum.outer(times, times), atol=2e-3
        )
        self.assertEqual(engine.num_generated, 2**14)
        self.assertWarns(UserWarning, engine.reset().random, 3)
        assert_follows_the_stream(self, lambda rng: ours(2, rng=rng).random(4))
        self.assertEqual(
            stats.qmc.MultinomialQMC([0.25, 0.75], 64, engine=ours(1)).random(1).tolist(),
            [[16, 48]],
        )
        quad = framework("scipy.integrate", (1, 15)).qmc_quad
        self.assertAlmostEqual(
            quad(lambda x: x[0] * x[1], [0, 0], [1, 2], qrng=ours(2, rng=1)).integral, 1, 3
        )

    def test_our_sobol_engine_takes_what_scipys_does(self):
        stats = framework("scipy.stats", (1, 15))
        ours = importlib.import_module("seedbank.qmc").Sobol
        seeds = (5, 2**64 + 5, 2**127 + 5, 2**127 + 5)
        self.assertEqual(len({ours(2, rng=seed).random(4).tobytes() for seed in seeds}), 3)
        self.assertEqual(ours(0).random(4).shape, (4, 0))
        for scramble, bits in (True, 30), (False, 3), (True, 64):
            found, expected = (
                (engine.scramble, engine.bits, engine.maxn, engine.MAXDIM)
                for engine in (e(2, scramble=scramble, bits=bits) for e in (ours, stats.qmc.Sobol))
            )
            self.assertEqual(found, expected)
        self.assertRaisesRegex(ValueError, "bits", ours(1, bits=3).random, 16)
        for refused in {"d": -1}, {"d": ours.MAXDIM + 1}, {"d": 1, "bits": 65}, {"d": 1, "rng": -1}:
            self.assertRaises(ValueError, ours, **refused)
        quartiles = 4 * stats.norm.cdf(stats.Normal().sample(4, rng=ours(1, rng=1)))
        self.assertEqual(sorted(quartiles.astype(int)), [0, 1, 2, 3])

    def test_a_qmc_engine_resets(self):
        engine = framework("scipy.stats.qmc", (1, 15)).LatinHypercube(2, rng=generator())
        np.testing.assert_array_equal(engine.random(4), engine.reset().random(4))


class ScikitLearn(TestCase):
    def test_a_random_state_over_our_bit_generator_is_taken(self):
        ensemble = framework("sklearn.ensemble", (1, 0))
        selection = framework("sklearn.model_selection", (1, 0))
        x = np.arange(40.0).reshape(20, 2)

        def scores(rng):
            state = np.random.RandomState(rng.bit_generator)
            forest = ensemble.RandomForestRegressor(3, random_state=state)
            folds = selection.KFold(2, shuffle=True, random_state=state)
            return selection.cross_val_score(forest, x, x[:, 0] ** 2, cv=folds)

        assert_follows_the_stream(self, scores)


class Manual(TestCase):
    def test_its_cpu_samples_run(self):
        for module in ("scipy", "sklearn", "dask", "numba"):
            framework(module, (0, 0))
        self.assertGreater(support.run_samples("python.md", on_gpu=False), 4)


class Dask(TestCase):
    def setUp(self):
        super().setUp()
        self.default_rng = framework("dask.array", (2023, 3)).random.default_rng

    def test_arrays_follow_the_stream(self):
        for sample in (
            lambda rng: rng.normal(size=12, chunks=4),
            lambda rng: rng.choice(1000, size=12, chunks=4),
            lambda rng: rng.permutation(12),
        ):
            assert_follows_the_stream(
                self, lambda rng, s=sample: s(self.default_rng(rng)).compute()
            )

    def test_each_chunk_is_a_child_in_threads_and_in_processes(self):
        children = generator().bit_generator.spawn(3)
        expected = np.concatenate([np.random.Generator(child).random(4) for child in children])
        array = self.default_rng(generator()).random(12, chunks=4)
        for scheduler in ("threads", "threads", "processes"):
            np.testing.assert_array_equal(
                array.compute(scheduler=scheduler, num_workers=2), expected
            )


if __name__ == "__main__":
    support.main()
