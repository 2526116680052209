"""CuPy kernels, CuPy arrays and PyTorch tensors get the bits of the CPU."""

import copy
import itertools
import pickle
from unittest import mock

import support
from generator_calls import CALLS, UNIVARIATE
from support import DTYPES, TestCase, every_distribution, whole_draws

np = support.require("numpy")
sb = support.import_package()
if sb.info().gpu_count == 0:
    support.skip_all(sb.info().gpu_status)
cupy = support.require("cupy")
torch = support.require("torch")

LIBRARIES = cupy.asarray, lambda values: torch.as_tensor(values, device="cuda")

KERNELS = r"""
#include <seedbank/random.h>

extern "C" __global__ void pairs(sbk_view bank, float *out) {
    uint64_t i = blockIdx.x * (uint64_t)blockDim.x + threadIdx.x;
    if (i >= bank.slots) return;
    sbk_rng rng = sbk_load(bank, bank.generator, i);
    sbk_f32x2 z = sbk_normal2_f32(&rng);
    out[i] = z.x;
    out[bank.slots + i] = z.y;
    sbk_store(bank, &rng);
}

extern "C" __global__ void keyed(sbk_key key, uint32_t *out) {
    sbk_rng rng = sbk_keyed(key, threadIdx.x, 0);
    out[threadIdx.x] = sbk_bits_u32(&rng);
}
"""


def both(ids=None, **keys):
    settings = {"seed": 7, "streams": 1000} | keys
    return [sb.Bank(sb.Settings(device=device, **settings), ids) for device in ("cuda", "cpu")]


class Gpu(TestCase):
    def assert_same(self, on_gpu, on_cpu):
        host = on_gpu.cpu().numpy() if torch.is_tensor(on_gpu) else on_gpu.get()
        self.assertTrue(host.tobytes() == on_cpu.tobytes())

    def test_cupy_kernels_get_the_bits_of_the_cpu(self):
        module = cupy.RawModule(code=KERNELS, options=(f"-I{sb.include_dir()}", "--use_fast_math"))
        for generator in (row.name for row in sb.generators() if row.is_rng):
            gpu, cpu = both(generator=generator)
            out = cupy.empty((2, 1000), "f4")
            module.get_function("pairs")((4,), (256,), (gpu.view(), out))
            self.assert_same(out, cpu.draw(sb.normal(), 2, "f4"))
            self.assert_same(gpu.draw(sb.bits(), 3), cpu.draw(sb.bits(), 3))

        # At step 0, a keyed rng is the Philox stream that has the key as its seed.
        key, out = gpu.settings.key("noise"), cupy.empty(32, "u4")
        module.get_function("keyed")((1,), (32,), (key, out))
        self.assert_same(out, both(mode="curand", seed=key, streams=32)[1].draw(sb.bits(), 1))

    def test_a_numpy_script_prints_what_it_does_on_the_cpu(self):
        expected = (support.SOURCE / "tests" / "host" / "numpy_script.txt").read_text()
        for module in ("seedbank", "seedbank.cuda"):
            self.assertEqual(support.run_numpy_script(module), expected)

    def test_every_method_of_a_generator_gives_the_cpus_values_or_error(self):
        calls = [call.strip() for line in CALLS.splitlines() for call in line.split(";")]
        calls += [
            f"{name}(*{parameters})"
            for name, parameters, _ in every_distribution(sb)
            if name not in vars(sb.Generator)
        ]
        for name, given in UNIVARIATE.items():
            calls += [
                f"{name}(*{given}, size=70_001)",
                f"{name}(*(xp.full(3, p) for p in {given}), size=(2, 3))",
            ]

        def result(device, xp, call):
            rng = sb.default_rng(1, device=device)
            try:
                made = eval(f"rng.{call}", {"rng": rng, "np": np, "xp": xp})
            except Exception as error:  # noqa: BLE001
                return type(error)
            made = np.asarray(made.get() if isinstance(made, cupy.ndarray) else made)
            return made.dtype, made.shape, str(made.tolist()), rng.random()

        for call in filter(None, calls):
            with self.subTest(call):
                self.assertTrue(result("cuda", cupy, call) == result("cpu", np, call))
        rng = sb.default_rng(1, device="cuda")
        for other in rng, pickle.loads(pickle.dumps(rng)), *rng.spawn(1):
            self.assertIsInstance(other.normal(size=2), cupy.ndarray)

    def test_keyed_draws_follow_their_ids_to_the_gpu(self):
        ids = np.arange(3000).reshape(30, 100) ** 2 % 1009
        for distribution in sb.normal(), sb.poisson(ids), sb.dirichlet([1, 2]), sb.permutation(300):
            expected = sb.keyed(distribution, 5, ids, 9)
            self.assert_same(
                sb.keyed(distribution, 5, ids, 9, out=torch.tensor(expected * 0, device="cuda")),
                expected,
            )
            on_host = sb.keyed(distribution, 5, cupy.asarray(ids), 9, out=np.empty_like(expected))
            np.testing.assert_array_equal(on_host, expected)
            for given in cupy.asarray(ids, "i4"), torch.tensor(ids, device="cuda"):
                self.assert_same(sb.keyed(distribution, 5, given, 9), expected)
            self.assert_same(
                sb.keyed(distribution, 5, ids, 9, out=cupy.empty(expected.shape, expected.dtype)),
                expected,
            )

    def test_tiles_pairs_and_steps_on_the_gpu_give_the_cpus_values(self):
        tile, i, j = sb.tile((9, 50, 70), (-1, 45, 3), (4, 20, 70)), np.arange(99), np.arange(4)
        for distribution in sb.normal(), sb.gamma(0.5), sb.cone(0.5):
            of_tile = sb.keyed(distribution, 5, tile, 9)
            of_pairs = sb.keyed(distribution, 5, sb.pairs(i[:, None], j), 9)
            for put in LIBRARIES:
                self.assert_same(sb.keyed(distribution, 5, tile, 9, out=put(of_tile * 0)), of_tile)
                for step in put(9), put(np.int32([9])):
                    found = sb.keyed(distribution, 5, tile, step)
                    self.assertIs(type(found), type(step))
                    self.assert_same(found, of_tile)
                    on_host = sb.keyed(
                        distribution, 5, sb.pairs(i[:, None], j), step, like=of_pairs
                    )
                    np.testing.assert_array_equal(on_host, of_pairs)
                for pairs in (
                    sb.pairs(put(i[:, None]), j),
                    sb.pairs(cupy.asarray(j, "u8"), put(np.int32(i[:, None]))),
                    sb.pairs(put(sb.pairs(i[:, None], j).ids.view("i8"))),
                ):
                    self.assert_same(sb.keyed(distribution, 5, pairs, cupy.asarray(9)), of_pairs)

    def test_a_bad_step_on_the_gpu_raises(self):
        for put in LIBRARIES:
            for kind, words, distribution, step in (
                (ValueError, "step is -1", sb.normal(), put(-1)),
                (sb.Error, "below 2\\^38", sb.poisson(3), put([2**38])),
                (sb.Error, "index 1 of mean", sb.poisson([1, -1]), put(1)),
                (TypeError, "integer", sb.normal(), put(1.0)),
                (ValueError, "one integer", sb.normal(), put([1, 2])),
            ):
                self.assertRaisesRegex(kind, words, sb.keyed, distribution, 5, range(2), step)

    def test_categorical_weights_stay_on_the_gpu(self):
        def is_staying(array):
            self.assertFalse(sb._arrays.is_on_gpu(array))
            return array

        weights = np.arange(60_000) ** 2 % 1009
        for put, dtype in itertools.product(LIBRARIES, ("f8", "f4", "f2", "i4")):
            weights = np.roll(weights, 1)
            (gpu, cpu), given = both(), put(weights.astype(dtype))[::2]
            ours, theirs = (sb.default_rng(1, device=device) for device in ("cuda", "cpu"))
            with (
                mock.patch("seedbank._arrays.to_host", is_staying),
                mock.patch("seedbank._distributions.to_host", is_staying),
            ):
                self.assert_same(
                    ours.categorical(given, 999), theirs.categorical(weights[::2], 999)
                )
                self.assertEqual(ours.categorical(given), theirs.categorical(weights[::2]))
                kept, expected = sb.categorical(given), sb.categorical(weights[::2])
                given[...] = 1
                self.assert_same(gpu.fill(kept, 999), cpu.fill(expected, 999))
                self.assert_same(
                    sb.keyed(kept, 5, put([4, 9]), 0), sb.keyed(expected, 5, np.array([4, 9]), 0)
                )
            for again in kept, pickle.loads(pickle.dumps(kept)):
                self.assert_same(gpu.fill(again, 99), cpu.fill(again, 99))

    def test_bad_weights_on_the_gpu_raise_and_take_nothing(self):
        (gpu, cpu), rng = both(), sb.default_rng(1, device="cuda")
        for put, (words, weights) in itertools.product(
            LIBRARIES,
            {r"\[1\] is -1": [1, -1.0], "is nan": [np.nan], "all": [0, 0.0], "not 0": []}.items(),
        ):
            self.assertRaisesRegex(sb.Error, words, gpu.fill, sb.categorical(put(weights)), 5)
            self.assertRaisesRegex(ValueError, words, rng.categorical, put(weights), 5)
        self.assertRaisesRegex(ValueError, "flat", sb.categorical, cupy.eye(2))
        self.assert_same(gpu.fill(sb.bits(), 5), cpu.fill(sb.bits(), 5))
        self.assertEqual(rng.random(), sb.default_rng(1).random())

    def test_a_generator_shuffles_as_on_the_cpu(self):
        for shape, axis in ((5000,), 0), ((50, 3), 1), ((2500, 2000), 0):
            expected = np.arange(np.prod(shape)).reshape(shape)
            arrays = [(put(expected), device) for put in LIBRARIES for device in ("cuda", "cpu")]
            sb.default_rng(1).shuffle(expected, axis)
            for items, device in arrays:
                sb.default_rng(1, device=device).shuffle(items, axis)
                self.assert_same(items, expected)

    def test_the_manuals_samples_run(self):
        self.assertGreater(support.run_samples("python.md", on_gpu=True), 1)

    def test_parameters_come_from_any_library_and_bad_ones_are_counted(self):
        means = np.linspace(0, 200, 3000).reshape(3, 1000)
        tensor = torch.as_tensor(means, device="cuda")
        for source in (
            means,
            means[0].tolist(),
            cupy.asarray(means)[::-1],
            tensor,
            tensor[1].half(),
            tensor.cpu(),
        ):
            on_host = np.array(source.tolist() if hasattr(source, "tolist") else source)
            for out in (
                cupy.zeros((3, 1000), "int64"),
                torch.zeros((3, 1000), dtype=torch.int64, device="cuda"),
            ):
                gpu, cpu = both()
                self.assert_same(
                    gpu.draw(sb.poisson(source), out), cpu.draw(sb.poisson(on_host), 3)
                )
                self.assert_same(
                    gpu.fill(sb.poisson(source), out),
                    cpu.fill(sb.poisson(on_host), np.zeros((3, 1000), int)),
                )
        out = cupy.ones(4, "int64")
        self.assertRaises(sb.Error, gpu.fill, sb.poisson([0, -1, 0, np.nan]), out)
        self.assertEqual((out.tolist(), gpu.bad_draws), ([0, -1, 0, -1], 2))

    def test_shuffles_are_the_cpus(self):
        gpu, cpu = both()
        rows = np.arange(15000.0).reshape(5000, 3)
        for items in (cupy.asarray(rows), torch.as_tensor(rows, device="cuda")):
            expected = rows.copy()
            gpu.shuffle(items), cpu.shuffle(expected)
            self.assert_same(items, expected)

    def test_arrays_and_tensors_get_the_bits_of_the_cpu(self):
        gpu, cpu = both()
        for name, parameters, kind in every_distribution(sb):
            with self.subTest(name):
                distribution, dtype = getattr(sb, name)(*parameters), DTYPES[kind]
                count, rows = (
                    whole_draws(sb, name, parameters, 4099),
                    whole_draws(sb, name, parameters, 3),
                )
                self.assert_same(
                    gpu.fill(distribution, count, dtype), cpu.fill(distribution, count, dtype)
                )
                tensor = torch.empty(
                    (rows, 1000), dtype=getattr(torch, dtype.lstrip("u")), device=gpu.device
                )
                self.assert_same(
                    gpu.draw(distribution, tensor), cpu.draw(distribution, rows, dtype)
                )
        self.assert_same(
            gpu.fill(sb.normal(), 99), cpu.fill(sb.normal(), torch.empty(99).double()).numpy()
        )

    def test_work_goes_on_the_current_stream(self):
        """Only work on the capturing stream becomes part of a graph."""
        gpu, cpu = both()
        tensor, graph = torch.zeros(5000, device=gpu.device), torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            gpu.fill(sb.normal(), tensor)
        for _ in range(3):
            graph.replay()
            self.assert_same(tensor, cpu.fill(sb.normal(), 5000, "f4"))

        array = cupy.zeros(5000, "f4")
        cupy.cuda.Device().synchronize()
        with cupy.cuda.Stream(non_blocking=True) as stream:
            stream.begin_capture()
            gpu.fill(sb.normal(), array)
            graph = stream.end_capture()
            for _ in range(3):
                graph.launch(stream)
                self.assert_same(array, cpu.fill(sb.normal(), 5000, "f4"))

    def test_a_gpu_bank_pickles_and_resumes_on_the_cpu(self):
        gpu, cpu = both([5, sb.VACANT, 2], generator="xorwow")
        gpu.skip(11)
        cpu.restore(gpu.checkpoint())
        self.assert_same(pickle.loads(pickle.dumps(gpu)).draw(sb.bits(), 4), cpu.draw(sb.bits(), 4))

    def test_autograd_notices_every_write(self):
        gpu = both()[0]
        sobol = sb.Bank(sb.Settings(generator="sobol32", dimensions=2, device="cuda"))
        for write in (gpu.fill, gpu.draw, sobol.points):
            noise = torch.zeros((2, 1000), device=gpu.device)
            loss = (torch.ones_like(noise, requires_grad=True) * noise).sum()
            write(sb.normal(), noise)
            self.assertRaisesRegex(RuntimeError, "inplace operation", loss.backward)

    def test_unsigned_and_inference_tensors_are_filled(self):
        gpu, cpu = both()
        with torch.inference_mode():
            inference = torch.empty(99, dtype=torch.int32, device=gpu.device)
        for tensor in (inference, torch.empty(99, dtype=torch.uint32, device=gpu.device)):
            self.assert_same(gpu.fill(sb.bits(), tensor), cpu.fill(sb.bits(), 99))

    def test_copies_of_a_bank_and_its_tables_stay_on_the_gpu(self):
        for copier in (copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))):
            for prepare in (lambda bank: bank.table([1, 0, 2]), lambda bank: bank.poisson_table(9)):
                gpu, cpu = both()
                table, expected = copier(prepare(gpu)), cpu.fill(prepare(cpu), 99)
                for bank in (copier(gpu), gpu):
                    self.assert_same(bank.fill(table, 99), expected)

    def test_ids_that_repeat_are_refused_wherever_they_lie(self):
        settings = sb.Settings(seed=7, device="cuda")
        for ids in [5, 6, 5], cupy.asarray([5, 6, 5]), torch.tensor([5, 6, 5], device="cuda"):
            self.assertRaisesRegex(sb.Error, "id 5 is listed twice", sb.Bank, settings, ids)

    def test_fills_on_two_streams_keep_their_order(self):
        gpu, cpu = both()
        streams = [cupy.cuda.Stream(non_blocking=True) for _ in range(2)]
        arrays = [cupy.empty(1000, "u4") for _ in range(4)]
        source = "for (long long start = clock64(); clock64() - start < 1 << 26;) {}"
        hold_up = cupy.RawKernel(f'extern "C" __global__ void spin() {{ {source} }}', "spin")
        for i, array in enumerate(arrays):
            with streams[i % 2]:
                if i % 2 == 0:
                    hold_up((1,), (1,), ())
                gpu.fill(sb.bits(), array)
        cupy.cuda.Device().synchronize()
        for array in arrays:
            self.assert_same(array, cpu.fill(sb.bits(), array.size))

    def test_a_grid_of_ids_is_taken_in_memory_order(self):
        gpu, cpu = both([0, 1, 2, 3])
        for ids in (cupy.arange(5, 9), torch.arange(5, 9, device=gpu.device)):
            gpu.init(ids=ids.reshape(2, 2))
            cpu.init(ids=[5, 6, 7, 8])
            self.assert_same(gpu.draw(sb.bits(), 3), cpu.draw(sb.bits(), 3))

    def test_an_array_on_the_other_device_is_refused(self):
        gpu, cpu = both()
        self.assertRaisesRegex(ValueError, "array is on cpu", gpu.fill, sb.normal(), np.zeros(3))
        self.assertRaisesRegex(ValueError, "array is on cuda", cpu.fill, sb.normal(), cupy.zeros(3))
        self.assertRaisesRegex(ValueError, "CPU", sb.BitGenerator, gpu)


if __name__ == "__main__":
    support.main()
