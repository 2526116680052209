"""Keyed draws inside PyTorch. SEEDBANK_TEST_DEVICE=gpu runs them there, with CuPy hidden."""

import os
import sys

import support
from support import DTYPES, TestCase, every_distribution
from traced_cases import (
    DIFFERENTIABLE,
    IDS,
    KEY,
    by_differences,
    check_halves,
    expected,
    np,
    sb,
    walk_step,
)

torch = support.require("torch")
NUMPYS_KEY = np.uint64(KEY)
DEVICE = "cuda" if os.environ.get("SEEDBANK_TEST_DEVICE") == "gpu" else "cpu"
if DEVICE == "cuda" and not torch.cuda.is_available():
    support.skip_all("PyTorch has no GPU")


class NoCuPy:
    def find_spec(self, name, *_):
        if name == "cupy":
            raise ModuleNotFoundError("No module named 'cupy'", name=name)


sys.meta_path.insert(0, NoCuPy())


def put(values):
    return torch.tensor(np.asarray(values), device=DEVICE)


def assert_equal(found, wanted):
    np.testing.assert_array_equal(found.detach().cpu(), wanted)


def traced(function, **options):
    """The compiler's front end, without the time that its generated code takes to build."""
    torch.compiler.reset()
    return torch.compile(function, fullgraph=True, backend="aot_eager", **options)


class Keyed(TestCase):
    def test_the_walk_has_the_hash_of_c_eager_and_compiled(self):
        ids = put(np.arange(500) ** 2)
        for move, as_step in (
            (walk_step, int),
            (traced(walk_step), int),
            (torch.compile(walk_step, fullgraph=True), put),
        ):
            x = put(np.zeros(500))
            for step in range(0, 60, 3):
                x = move(x, ids, as_step(step))
            self.assertEqual(support.walkers_hash(x.cpu().numpy()), support.run_walkers("c"))

    def test_every_distribution_has_numpys_values_eager_and_compiled(self):
        cases = [
            (getattr(sb, name)(*given), DTYPES[kind])
            for name, given, kind in every_distribution(sb)
        ]
        typed = [(distribution, getattr(torch, dtype)) for distribution, dtype in cases]

        def draw_all(ids, step):
            return [
                sb.keyed(distribution, KEY, ids, step, dtype=dtype) for distribution, dtype in typed
            ]

        for draw in draw_all, traced(draw_all):
            for (distribution, dtype), found in zip(cases, draw(put(IDS), 5), strict=True):
                assert_equal(found, expected(distribution, dtype=dtype))

    def test_the_first_use_may_be_inside_a_compiled_function(self):
        program = (
            "import seedbank, torch\n"
            "draw = lambda ids: seedbank.keyed(seedbank.laplace(), 5, ids, 0)\n"
            "print(torch.compile(draw, fullgraph=True, backend='eager')(torch.tensor(3)).item())"
        )
        found = float(support.run(sys.executable, "-B", "-c", program))
        self.assertEqual(found, sb.keyed(sb.laplace(), 5, 3, 0))

    def test_the_result_is_a_tensor_if_any_input_is(self):
        wanted = expected(sb.normal(2.0), range(3))
        for found in (
            sb.keyed(sb.normal(2), KEY, put([0, 1, 2]).int(), 5),
            sb.keyed(sb.normal(2), KEY, [0, 1, 2], put(5)),
            sb.keyed(sb.normal(put(2.0)), KEY, range(3), 5),
            sb.keyed(sb.normal(2), KEY, range(3), 5, like=put(0)),
        ):
            self.assertEqual(found.device.type, DEVICE)
            assert_equal(found, wanted)
        floats = sb.keyed(sb.normal(2), KEY, range(3), 5, like=put(0).float())
        assert_equal(floats, expected(sb.normal(2), range(3), dtype="f4"))
        self.assertEqual(sb.keyed(sb.poisson(2), KEY, range(3), 5, like=floats).dtype, torch.int64)
        self.assertEqual(
            sb.keyed(sb.normal(), KEY, [1], 5, dtype=torch.float32).dtype, torch.float32
        )
        self.assertEqual(
            sb.keyed(sb.normal(), KEY, range(3), 5, 2, like=floats.to("meta")).shape, (2, 3)
        )

    def test_only_the_compiler_needs_a_plain_key(self):
        def draw(ids):
            return sb.keyed(sb.normal(), NUMPYS_KEY, ids, 5)

        for function in draw, torch.vmap(draw):
            assert_equal(function(put([3, 17])), expected(sb.normal(), [3, 17]))
        self.assertRaisesRegex(Exception, r"int\(key\)|an integer", traced(draw), put([3]))

    def test_a_compiled_function_follows_its_changing_arguments(self):
        tile = sb.tile((4, 5), (-1, 3), (3, 4))

        def draw(key, step, mean, ends, weights):
            return [
                sb.keyed(sb.normal(mean), key, ids, step, 3, like=weights)
                for ids in (tile, range(2, 9, 3), ends, sb.pairs(ends[:, None], ends))
            ] + [sb.keyed(sb.categorical(weights), key, range(99), step)]

        compiled = traced(draw)
        for key, step, mean, length in (
            (5, 0, 0.5, 2),
            (2**64 - 1, 1, 1.5, 3),
            (2**63, 2**37, 2.5, 4),
        ):
            ends, weights = np.arange(length) * 7, np.arange(1.0, length + 1)
            found = compiled(key, step, mean, put(ends), put(weights))
            for one, wanted in zip(found, draw(key, step, mean, ends, weights), strict=True):
                assert_equal(one, wanted)

    def test_a_number_in_a_tensor_gives_what_the_plain_one_does(self):
        def draw(mean):
            return sb.keyed(sb.lognormal(mean, 0.3), KEY, range(9), 5, 3)

        for run in draw, traced(draw):
            for mean in 0.7, np.array([0.7]):
                assert_equal(run(put(mean)), draw(mean))

    def test_vmap_gives_what_a_loop_does(self):
        def draw(ids, step, mean):
            return sb.keyed(sb.normal(mean, 2), KEY, ids, step, 3)

        batches = IDS, np.array([4, 9]), np.array([0.25, -3])
        for axes in (0, None, None), (None, 0, None), (None, None, 0), (0, None, 0), (0, 0, 0):
            given = [put(x if axis == 0 else x[0]) for x, axis in zip(batches, axes, strict=True)]
            rows = [
                [x[i * (axis == 0)] for x, axis in zip(batches, axes, strict=True)] for i in (0, 1)
            ]
            for run in torch.vmap(draw, axes), traced(torch.vmap(draw, axes)):
                assert_equal(run(*given), [draw(*row) for row in rows])
        twice = torch.vmap(torch.vmap(lambda i: draw(i, 5, i.double() / 2)), 1)(put(IDS.T))
        assert_equal(twice, [[draw(i, 5, i / 2) for i in row] for row in IDS])

    def test_gradients_are_those_of_differences(self):
        def total(x, name, given, place):
            moved = [x if i == place else other for i, other in enumerate(given)]
            return sb.keyed(getattr(sb, name)(*moved), KEY, IDS, 5, 3).sum()

        for name, given, places in DIFFERENTIABLE:
            for place in places:
                x, case = put(given[place]).requires_grad_(), (name, given, place)
                first, second = by_differences(*case)
                value = total(x, *case)
                self.assertAlmostEqual(value.item(), total(given[place], *case))
                slope = torch.func.grad(total)
                found = (
                    torch.autograd.grad(value, x)[0],
                    slope(x, *case),
                    torch.func.jacfwd(total)(x, *case),
                )
                np.testing.assert_allclose([s.item() for s in found], first, 1e-4, err_msg=name)
                np.testing.assert_allclose(
                    torch.func.grad(slope)(x, *case).item(), second, 1e-4, 1e-3
                )

    def test_a_gradient_passes_through_compile_vmap_and_checkpoint(self):
        def total(scales, ids):
            return sb.keyed(sb.normal(1, scales), KEY, ids, 5).sum()

        def checkpointed(*given):
            return torch.utils.checkpoint.checkpoint(
                lambda *x: total(*x).exp().log(), *given, use_reentrant=False
            )

        def batched(*given):
            return torch.vmap(total)(*given).sum()

        for run in traced(total), checkpointed, batched:
            scales = put(np.full(IDS.shape, 2.0)).requires_grad_()
            run(scales, put(IDS)).backward()
            np.testing.assert_allclose(scales.grad.cpu(), expected(sb.normal()))
        for run in torch.func.grad(batched), traced(torch.func.grad(total)):
            np.testing.assert_allclose(run(scales.detach(), put(IDS)).cpu(), expected(sb.normal()))

    def test_any_other_gradient_is_refused(self):
        for words, make in (
            ("shape of gamma", sb.gamma),
            ("mean of poisson", sb.poisson),
            ("weights of categorical", lambda x: sb.categorical(x.expand(3))),
        ):

            def total(x, make=make):
                return sb.keyed(make(x), KEY, put(IDS), 5).double().sum() + x

            for run in (
                torch.func.grad(total),
                torch.func.jacfwd(total),
                torch.func.grad(lambda x, f=total: torch.vmap(f)(x[None]).sum()),
            ):
                self.assertRaisesRegex(ValueError, f"{words}.*detach", run, put(2.0))
            self.assertRaisesRegex(ValueError, "gradient.*detach", total, put(2.0).requires_grad_())

    def test_halves_are_rounded_floats(self):
        for dtype, bits in (torch.float16, 10), (torch.bfloat16, 7):

            def draw(distribution, dtype=dtype):
                found = sb.keyed(distribution, KEY, range(2**16), 5, like=put(0).to(dtype))
                self.assertEqual(found.dtype, dtype)
                return found.float().cpu().numpy()

            check_halves(self, draw, bits)

    def test_bad_values_raise_when_compiled_too(self):
        def draw(scale, step):
            return sb.keyed(sb.normal(0, scale), KEY, range(3), step, 2)

        for run in draw, traced(draw):
            self.assertRaisesRegex(sb.Error, "deviation is -1", run, put(-1.0), put(0))
            self.assertRaisesRegex((sb.Error, ValueError), "step is -1", run, put(1.0), put(-1))


class Stateful(TestCase):
    def sources(self):
        bank = sb.Bank(sb.Settings(seed=1, streams=3, device=DEVICE))
        rng = sb.default_rng(1)
        yield lambda: bank.fill(sb.normal(), put(np.zeros(3)))
        yield lambda: bank.draw(sb.normal(), put(np.zeros((1, 3))))[0]
        yield lambda: rng.standard_normal(out=put(np.zeros(3)))
        yield lambda: put(rng.normal(size=3))
        yield lambda: put(rng.spawn(1)[0].normal(size=3))

    def backward(self, noise, is_reentrant):
        x = put(np.ones(3)).requires_grad_()
        y = torch.utils.checkpoint.checkpoint(lambda x: x * noise(), x, use_reentrant=is_reentrant)
        y.sum().backward()
        assert_equal(x.grad, y.detach().cpu())

    def test_a_draw_that_checkpointing_would_repeat_with_other_values_is_refused(self):
        for noise in self.sources():
            for is_reentrant in False, True:
                self.assertRaisesRegex(
                    RuntimeError, "checkpointing", self.backward, noise, is_reentrant
                )

    def test_a_function_that_sets_its_own_state_may_be_repeated(self):
        bank, rng = sb.Bank(sb.Settings(seed=1, streams=3)), sb.default_rng(1)
        saved, state = bank.checkpoint(), rng.bit_generator.state

        def restored():
            bank.restore(saved)
            rng.bit_generator.state = state
            return put(bank.fill(sb.normal(), 3) + rng.normal(size=3))

        for noise in restored, lambda: put(sb.default_rng(4).normal(size=3)):
            self.backward(noise, False), self.backward(noise, True)

    def test_a_hook_may_draw(self):
        x = put(np.ones(3)).requires_grad_()
        rng = sb.default_rng(1)
        x.register_hook(lambda gradient: gradient * put(rng.normal(size=3)))
        x.sum().backward()
        assert_equal(x.grad, sb.default_rng(1).normal(size=3))

    def test_a_compiled_function_breaks_its_graph_for_each_draw(self):
        for noise, twin in zip(self.sources(), self.sources(), strict=True):
            torch.compiler.reset()
            compiled = torch.compile(lambda x, noise=noise: x + noise(), backend="aot_eager")
            for _ in range(3):
                assert_equal(compiled(put(1.0)), (1 + twin()).cpu())


class Graphs(TestCase):
    def move(self, x, scale, step):
        return x + sb.keyed(sb.normal(0, scale), KEY, range(9), step, 3)

    def test_each_replay_reads_its_step_and_its_numbers(self):
        x, scale, step = put(np.zeros((3, 9))), put(1.0), put(0)
        self.move(x, scale, step)
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            found = self.move(x, scale, step)
        compiled = torch.compile(self.move, fullgraph=True, mode="reduce-overhead")
        for number in range(1, 6):
            scale.fill_(number), step.fill_(number), graph.replay()
            wanted = expected(sb.normal(0, number), range(9), number, 3)
            assert_equal(found, wanted), assert_equal(compiled(x, scale, step), wanted)
        self.assertEqual(torch._dynamo.utils.counters["inductor"]["cudagraph_skips"], 0)

    def test_a_draw_goes_in_the_current_stream(self):
        ids = put(np.zeros(2**16, "i8"))
        torch.cuda.synchronize()
        with torch.cuda.stream(torch.cuda.Stream()):
            torch.cuda._sleep(10**8)
            ids += 9
            assert_equal(sb.keyed(sb.normal(), KEY, ids, 5), expected(sb.normal(), [9] * 2**16))


class Manual(TestCase):
    def test_its_samples_run(self):
        self.assertGreater(support.run_samples("pytorch.md", on_gpu=DEVICE == "cuda"), 0)


if __name__ == "__main__":
    import torch.utils.checkpoint

    support.main()
