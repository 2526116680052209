"""The package with real PyTorch, SciPy and Dask, on the CPU."""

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
    reused = generator()
    first = sample(reused).tobytes()
    test.assertEqual(sample(generator()).tobytes(), first)
    others = {sample(rng).tobytes() for rng in (reused, generator(8), generator(slot=1))}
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

    def test_a_qmc_engine_resets(self):
        engine = framework("scipy.stats.qmc", (1, 15)).LatinHypercube(2, rng=generator())
        np.testing.assert_array_equal(engine.random(4), engine.reset().random(4))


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
