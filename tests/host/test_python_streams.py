"""CuPy's and PyTorch's streams, graphs and bad parameters, on a GPU."""

import gc
import itertools
import warnings

import support
from support import TestCase

np = support.require("numpy")
sb = support.import_package()
if sb.info().gpu_count == 0:
    support.skip_all(sb.info().gpu_status)
cupy = support.require("cupy")
torch = support.require("torch")

COUNT = 4096
SPIN = cupy.RawKernel(
    """extern "C" __global__ void spin() {
        for (long long start = clock64(); clock64() - start < 50000000;) {}
    }""",
    "spin",
)


def make_bank(device="cuda"):
    return sb.Bank(sb.Settings(seed=7, streams=COUNT, device=device))


def on_host(array):
    torch.cuda.synchronize()
    return np.array(array.tolist())


class CuPy:
    @staticmethod
    def full(value, dtype="float64"):
        return cupy.full(COUNT, value, dtype)

    @staticmethod
    def side_stream():
        return cupy.cuda.Stream(non_blocking=True)

    @staticmethod
    def stall():
        SPIN((1,), (1,), ())

    @staticmethod
    def capture(function, *arguments):
        with CuPy.side_stream() as stream:
            stream.begin_capture()
            function(*arguments)
            return stream.end_capture().launch


class Torch:
    @staticmethod
    def full(value, dtype="float64"):
        return torch.full((COUNT,), value, dtype=getattr(torch, dtype), device="cuda")

    @staticmethod
    def side_stream():
        return torch.cuda.stream(torch.cuda.Stream())

    @staticmethod
    def stall():
        torch.cuda._sleep(50_000_000)

    @staticmethod
    def capture(function, *arguments):
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            function(*arguments)
        return graph.replay


def uses_of_an_input():
    """Each gives back an array of its input's values, in a library, from an input of a type."""
    bank, rng = make_bank(), sb.default_rng(1, device="cuda")
    yield "loc", CuPy, "float64", lambda x: rng.normal(x, 0)
    yield "bounds", CuPy, "float64", lambda x: rng.uniform(x, x)
    yield "trials", CuPy, "int64", lambda x: rng.binomial(x, 1)
    yield "items", CuPy, "float64", rng.permutation
    yield "choices", CuPy, "float64", lambda x: rng.choice(x, COUNT)
    for library in CuPy, Torch:
        out = library.full(0)
        yield "fill", library, "float64", lambda x, out=out: bank.fill(sb.normal(x, 0), out)
        yield "draw", library, "float32", lambda x, out=out: bank.draw(sb.normal(x, 0), out)


class Streams(TestCase):
    def setUp(self):
        super().setUp()
        gc.collect()  # since freeing a bank would end a capture

    def test_an_input_is_read_after_its_owners_writes_and_before_the_next(self):
        for (name, user, dtype, use), owner in itertools.product(uses_of_an_input(), (CuPy, Torch)):
            for slow in {owner, user}:
                with self.subTest(name, user=user, owner=owner, slow=slow), owner.side_stream():
                    for _ in range(2):  # the first round compiles and allocates, and so waits
                        given = owner.full(1, dtype)
                        torch.cuda.synchronize()
                        slow.stall()
                        given[...] = 1000
                        made = use(given)
                        given[...] = 2
                        found = set(on_host(made).tolist())
                    self.assertEqual(found, {1000})

    def test_keyed_ids_are_read_after_their_owners_writes(self):
        expected = sb.keyed(sb.normal(), 5, [9] * COUNT, 0)
        for owner, user in (CuPy, Torch), (Torch, CuPy):
            with self.subTest(owner=owner), owner.side_stream():
                for _ in range(2):
                    ids, out = owner.full(1, "int64"), user.full(0)
                    torch.cuda.synchronize()
                    owner.stall()
                    ids[...] = 9
                    found = on_host(sb.keyed(sb.normal(), 5, ids, 0, out=out))
                np.testing.assert_array_equal(found, expected)

    def test_an_output_is_written_and_scaled_on_its_owners_stream(self):
        shapes = np.arange(COUNT) % 3
        expected = sb.default_rng(1).standard_gamma(shapes)
        for owner, given in itertools.product((CuPy, Torch), (shapes, cupy.asarray(shapes))):
            with self.subTest(owner=owner, given=type(given)), owner.side_stream():
                rng, out = sb.default_rng(1, device="cuda"), owner.full(0)
                owner.stall()
                out[...] = -1
                rng.standard_gamma(given, out=out)
                np.testing.assert_array_equal(on_host(out), expected)

    def test_two_streams_on_one_bank_share_no_values(self):
        bank, count = make_bank(), 2**24
        streams = [CuPy.side_stream() for _ in range(2)]
        found = cupy.empty((8, count), "uint64")
        torch.cuda.synchronize()
        for row, stream in zip(found, itertools.cycle(streams)):
            with stream:
                bank.fill(sb.bits(), row)
        torch.cuda.synchronize()
        self.assertTrue((found.ravel() == make_bank().fill(sb.bits(), 8 * count, "uint64")).all())

    def test_a_graph_reads_the_other_librarys_parameters_in_place(self):
        bank, means, out = make_bank(), CuPy.full(1), Torch.full(0)
        replay = Torch.capture(bank.fill, sb.normal(means, 0), out)
        means[...] = 5
        torch.cuda.synchronize()
        replay()
        self.assertEqual(set(on_host(out)), {5})

    def test_a_call_that_would_miss_its_parameters_graph_is_refused(self):
        bank, means, out = make_bank(), Torch.full(1), CuPy.full(0)
        with torch.cuda.graph(torch.cuda.CUDAGraph()):
            means += 1
            self.assertRaisesRegex(ValueError, "capturing", bank.fill, sb.normal(means), out)

    def test_each_replay_of_keyed_draws_reads_its_own_step(self):
        tile = sb.tile(2 * COUNT, -1, COUNT)
        for library in CuPy, Torch:
            step, out = library.full(0, "int64")[:1], library.full(0)

            def draw(step=step, out=out):
                sb.keyed(sb.normal(), 5, tile, step, out=out)
                step += 1

            draw(), gc.collect(), torch.cuda.synchronize()
            replay = library.capture(draw)
            for number in 1, 2, 3:
                replay()
                np.testing.assert_array_equal(on_host(out), sb.keyed(sb.normal(), 5, tile, number))
            step[...] = -1
            replay()
            self.assertTrue(np.isnan(on_host(out)).all())
            self.assertRaisesRegex(sb.Error, "replay", draw)
            draw()

    def test_what_a_replay_would_repeat_is_refused(self):
        rng, on_cpu = sb.default_rng(1, device="cuda"), sb.default_rng(2)

        def refuse(uses):
            for use in uses:
                self.assertRaisesRegex(RuntimeError, "captur", use)

        for library in CuPy, Torch:
            x, step = library.full(1), library.full(1, "int32")[:1]
            uses = [
                rng.random,
                lambda: rng.normal(size=COUNT),
                lambda: rng.permutation(9),
                lambda: rng.choice(9),
                lambda x=x: rng.poisson(x),
                lambda x=x: rng.choice(x, 3),
                lambda x=x: rng.random(out=x),
                lambda x=x: rng.shuffle(x),
                lambda x=x: on_cpu.random(out=x),
                lambda x=x: rng.categorical(x, 3),
                lambda x=x: sb.categorical(x),
            ]
            if library is CuPy:  # whose copy of the step would not last
                uses.append(lambda x=x, step=step: sb.keyed(sb.bits(), 5, range(COUNT), step))
            sb.keyed(sb.normal(), 5, range(COUNT), 0, out=x), gc.collect(), torch.cuda.synchronize()
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", ".*Graph is empty")
                library.capture(refuse, uses)
        self.assertEqual(rng.random(), sb.default_rng(1).random())


class Parameters(TestCase):
    def test_a_gradient_is_refused_unless_none_is_being_taken(self):
        bank, rng = make_bank(), sb.default_rng(1, device="cuda")
        means = Torch.full(3).requires_grad_()
        for use in (
            lambda: bank.fill(sb.normal(means, 0), Torch.full(0)),
            lambda: bank.fill(sb.normal(means.bfloat16(), 0), COUNT),
            lambda: bank.fill(sb.normal(means[0], 0), COUNT),
            lambda: rng.normal(means, 0),
            lambda: rng.permutation(means),
        ):
            self.assertRaisesRegex(ValueError, "gradient", use)
            with torch.no_grad():
                self.assertEqual(set(on_host(use())), {3})

    def test_a_bad_element_raises_the_cpus_error_once(self):
        bank = make_bank()
        for library in CuPy, Torch:
            means, trials = library.full(4), library.full(4, "int64")
            means[7] = trials[7] = -1
            out, rows = library.full(0, "int64"), cupy.zeros((2, COUNT), "int64")
            for use in (
                lambda x=means, out=out: bank.fill(sb.poisson(x), out),
                lambda x=means: bank.clone().draw(sb.poisson(x), 2),
                lambda x=means, out=out: sb.keyed(sb.poisson(x), 5, range(COUNT), 0, out=out),
                lambda x=trials, rows=rows: bank.draw(sb.multinomial(x, [1, 2]), rows),
            ):
                with library.side_stream(), self.assertRaisesRegex(sb.Error, "index 7 of"):
                    torch.cuda.synchronize()
                    use()
            self.assertRaisesRegex(
                ValueError, "index 7 of mean", sb.default_rng(1, device="cuda").poisson, means
            )
            self.assertGreater(bank.clone().fill(sb.poisson(abs(means)), out).sum(), COUNT)
        self.assertEqual(bank.bad_draws, 4)

    def test_a_bad_element_in_a_graph_raises_at_the_next_call_that_waits(self):
        for library in CuPy, Torch:
            bank, means, out = make_bank(), library.full(4), library.full(0, "int64")
            gc.collect()  # since freeing a bank would end the capture
            torch.cuda.synchronize()
            replay = library.capture(bank.fill, sb.poisson(means), out)
            replay(), bank.checkpoint()
            means[7] = -1
            for later in bank.checkpoint, lambda b=bank: b.fill(sb.poisson([1, 2]), 2):
                replay()
                self.assertRaisesRegex(sb.Error, "replay", later)
                later()

    def test_parameters_may_overlap_the_result(self):
        for library in CuPy, Torch:
            array = library.full(1).cumsum(0)
            make_bank().fill(sb.normal(array[:-1], 0), array[1:])
            np.testing.assert_array_equal(on_host(array[1:]), np.arange(1, COUNT))


if __name__ == "__main__":
    support.main()
