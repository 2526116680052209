"""Rngs in numba-cuda's kernels, against C and the plugin's arrays on the CPU.

`Compiling` needs the CUDA toolkit, and the other classes a GPU.
"""

import re
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import support
from support import TestCase, every_distribution

np = support.require("numpy")
vars(np).setdefault("row_stack", np.vstack)  # numba-cuda 0.30 names it, and NumPy 2.5 has none
numba = support.require("numba")
support.require("numba_cuda")
sb = support.import_package()
sn = support.require("seedbank.numba")
cuda = support.require("numba.cuda")
views = support.require("seedbank._numba.views")

cuda.config.DISABLE_PERFORMANCE_WARNINGS = True
SLOTS = 40
ROWS = {row.name: row for row in sb.distributions()}
CASES = {case[0]: case[1] for case in reversed([*every_distribution(sb)])}
FLOATS = numba.float64[::1]


def banks(generator="philox", streams=SLOTS):
    """The same one on the GPU and on the CPU."""
    return [
        sb.Bank(sb.Settings(seed=1, streams=streams, generator=generator, device=device))
        for device in ("cuda", "cpu")
    ]


def draws_of(cases):
    """A kernel that makes each draw from its slot, into an array of its own."""
    lines, tables = [], 0
    for place, (name, parameters, dtype) in enumerate(cases):
        row = ROWS[name]
        arguments = [*map(str, parameters[: len(parameters) - len(row.lists)])]
        if row.lists:
            arguments.append(f"tables[{tables}]")
            tables += 1
        if row.values == 1:
            suffix = "_32" if "32" in dtype else ""
            lines.append(f"out_{place}[i, 0] = rng.{name}{suffix}({', '.join(arguments)})")
        else:
            lines.append(f"rng.{name}({', '.join([*arguments, f'out_{place}[i]'])})")
    outs = ", ".join(f"out_{place}" for place in range(len(cases)))
    body = ["i = cuda.grid(1)", "rng = sn.load(bank, i)", *lines, "sn.store(bank, rng)"]
    scope = {"sn": sn, "cuda": cuda}
    exec("\n ".join([f"def draw(bank, tables, {outs}):", *body]), scope)  # noqa: S102
    return scope["draw"]


def cases_in(bits):
    """Each distribution in a type of that width."""
    return [
        (name, (2**31,) if (name, bits) == ("below", "32") else CASES[name], dtype)
        for name, row in ROWS.items()
        for dtype in [d for d in row.dtypes if bits in d][:1]
    ]


def stand_in(view):
    """The type of a GPU's view, with no GPU."""
    return numba.typeof(view(*np.zeros(len(view._fields), "u8")))


class Compiling(TestCase):
    BANK, TABLE = stand_in(views.GPU_BANKS[0]), stand_in(views.GpuTable)

    def compile(self, function, *arguments, device=False):
        with warnings.catch_warnings():
            warnings.filterwarnings("error", "NVRTC")
            abi = "c" if device else "numba"
            return cuda.compile_all(function, arguments, device=device, abi=abi, cc=(8, 0))[0]

    def assert_refused(self, text, function, *arguments, device=False):
        with self.assertRaisesRegex(Exception, text) as caught:
            self.compile(function, *arguments, device=device)
        self.assertIn("TypingError", type(caught.exception).__name__)

    def test_every_distribution_compiles(self):
        # The widths take turns, since one text serves both.
        pairs = zip(cases_in("32"), cases_in("64"), strict=True)
        cases = [pair[place % 2] for place, pair in enumerate(pairs)]
        outs = [getattr(numba, case[2])[:, ::1] for case in cases]
        tables = numba.types.UniTuple(self.TABLE, len(cases))
        parts = self.compile(draws_of(cases), self.BANK, tables, *outs)
        self.assertEqual(len(parts), 2 + len(ROWS))

    def test_an_rng_is_linked_into_registers(self):
        def kick(bank, x):
            i = cuda.grid(1)
            rng = sn.load(bank, i)
            for _ in range(rng.poisson(2.5)):
                x[i] += rng.normal(deviation=0.1) + rng.branch().uniform_32()
            sn.store(bank, rng)

        core = support.require("cuda.core")
        kernel, *calls = self.compile(kick, self.BANK, FLOATS)
        options = core.LinkerOptions(arch="sm_80", link_time_optimization=True, ptx=True)
        linker = core.Linker(core.ObjectCode.from_ltoir(kernel), *calls, options=options)
        ptx = linker.link("ptx").code.decode()
        self.assertIn("st.global", ptx)
        self.assertNotIn(".local", ptx)
        self.assertNotRegex(ptx, r"\.func.*sbk_numba")

    def test_a_view_of_the_other_device_is_refused(self):
        def load(bank):
            sn.load(bank, 0)

        def choose(table):
            sn.keyed(1, 2, 3).table(table)

        bank = sb.Bank(sb.Settings(seed=1, streams=2))
        self.assert_refused("bank that is on the CPU", load, numba.typeof(sn.view(bank)))
        self.assert_refused("numba.view of a bank", load, numba.typeof(bank.view()))
        table = numba.typeof(sn.view(bank.table([1, 2])))
        self.assert_refused("table that is on the CPU", choose, table)
        for function, kind in (load, self.BANK), (choose, self.TABLE):
            with self.assertRaisesRegex(numba.TypingError, "that is on a GPU"):
                numba.njit(function).compile((kind,))

    def test_an_rng_cannot_leave_the_function_that_made_it(self):
        for make in (
            lambda key: sn.keyed(key, 2, 3),
            lambda key: (sn.keyed(key, 2, 3), sn.keyed(key, 3, 3)),
            lambda key: (key, sn.keyed(key, 2, 3).branch()),
            lambda key: sn.keyed(key, 2, 3) if key else None,
        ):
            self.assert_refused('inline="always"', make, numba.int64, device=True)

    def test_wrong_arguments_are_refused(self):
        for text, function in (
            ("needs an integer", lambda x: sn.keyed(1, 2, x[0])),
            ("needs an integer", lambda x: sn.keyed(1, 2, 3).binomial(x[0], 0.5)),
            ("missing a required argument: 'step'", lambda x: sn.keyed(1, 2)),
            ("C-contiguous", lambda x: sn.keyed(1, 2, 3).direction(x[::2])),
            ("contiguous array of floats", lambda x: sn.keyed(1, 2, 3).categorical(x[::2])),
            ("three", lambda x: sn.turn_to_axis(x, (1, 2))),
        ):
            self.assert_refused(text, function, FLOATS, device=True)


class GpuCase(TestCase):
    def setUp(self):
        super().setUp()
        if not sb.info().gpu_count:
            self.skipTest(sb.info().gpu_status)


class Distributions(GpuCase):
    def assert_draws(self, cases, generator):
        bank, twin = banks(generator)
        tables, expected = [], []
        for name, parameters, dtype in cases:
            distribution = getattr(sb, name)(*parameters)
            if ROWS[name].lists:
                tables.append(sn.view(bank.prepare(distribution)))
            count = support.draw_values(ROWS[name], parameters)
            expected.append(twin.draw(distribution, count, dtype).T)
        found = [cuda.device_array(values.shape, values.dtype) for values in expected]
        cuda.jit(draws_of(cases))[1, SLOTS](sn.view(bank), tuple(tables), *found)
        for case, ours, theirs in zip(cases, found, expected, strict=True):
            self.assertEqual(ours.copy_to_host().tobytes(), theirs.tobytes(), case)
        self.assertEqual(bank.gather(range(SLOTS)).tobytes(), twin.gather(range(SLOTS)).tobytes())

    def test_reals_in_32_bits(self):
        self.assert_draws([case for case in cases_in("32") if "float" in case[2]], "xoshiro128")

    def test_reals_in_64_bits(self):
        self.assert_draws([case for case in cases_in("64") if "float" in case[2]], "xoshiro128")

    def test_counts_in_32_bits(self):
        self.assert_draws([case for case in cases_in("32") if "int" in case[2]], "xoshiro128")

    def test_counts_in_64_bits(self):
        self.assert_draws([case for case in cases_in("64") if "int" in case[2]], "xoshiro128")

    def test_with_each_generator_and_long_selections(self):
        cases = [
            ("normal", (), "float32"),
            ("bits", (), "uint32"),
            ("gamma", (0.5,), "float64"),
            ("permutation", (300,), "int32"),
            ("without_replacement", (2**31, 5), "int32"),
        ]
        for generator in sb.generators():
            if generator.is_rng:
                self.assert_draws(cases, generator.name)


def walk(key, x):
    i = cuda.grid(1)
    for step in range(0, 60, 3):
        x[i] += sn.keyed(key, i * i, step).normal()
        hits = sn.keyed(key, i * i, step + 1).poisson(abs(x[i]))
        x[i] -= sn.keyed(key, i * i, step + 2).gamma(hits + 0.5, scale=0.125)


class Kernels(GpuCase):
    def test_a_keyed_simulation_has_cs_hash_however_it_is_compiled(self):
        key = sb.Settings(seed=2026).key("walk")
        for options in {}, {"fastmath": True}, {"lto": False, "lineinfo": True}, {"debug": True}:
            kernel = cuda.jit(walk, opt="debug" not in options, **options)
            for shape in (5, 100), (250, 2):
                kernel[shape](key, x := np.zeros(500))
                self.assertEqual(support.walkers_hash(x), support.run_walkers("c"), options)

    def test_helpers_and_the_other_calls_give_what_they_do_on_the_cpu(self):
        @numba.njit(inline="always")
        def rng_of(tile, i):
            return sn.keyed(2**64 - 5, sn.tile_id(tile, i), 7)

        @numba.njit
        def after_a_word(rng):
            rng.bits_32()
            return rng

        @numba.njit
        def work(tile, weights, i, out):
            rng = rng_of(tile, i)
            same = after_a_word(rng)
            out[0], out[1] = same.uniform(), rng.uniform(high=3)
            out[2] = sn.keyed_pair(key=5, i=i, j=3, step=7).normal_32()
            out[3], out[4] = rng.categorical(weights), rng.metropolis(-0.5)
            for _ in range(i):
                rng = rng.branch()
            out[5], out[6], out[7] = sn.turn_to_axis(rng.cone(0.5, out[8:11]), (1, 2.0, -2))
            rng.disc(out[11:15])
            out[15], out[16], out[17] = same.poisson(-1), rng.gamma(-1), rng.poisson_32(1e11)

        @cuda.jit
        def kernel(tile, weights, out):
            work(tile, weights, cuda.grid(1), out[cuda.grid(1)])

        tile = sn.view(sb.tile((4, 2**40), (-1, 2**40 - 1), (3, 8)))
        weights, (found, expected) = np.array([1, 0, 6, 3], "f4"), np.zeros((2, 24, 18))
        kernel[2, 12](tile, weights, found)
        for i, out in enumerate(expected):
            work(tile, weights, i, out)
        np.testing.assert_array_equal(found, expected)


@cuda.jit
def late_draw(bank, delay, out):
    for _ in range(delay):
        cuda.nanosleep(1_000_000)
    i = cuda.grid(1)
    rng = sn.load(bank, i)
    out[i] = rng.bits()
    sn.store(bank, rng)


class Restarts(GpuCase):
    def assert_ordered(self, stream):
        bank, twin = banks(streams=2**16)
        view, expected = sn.view(bank), twin.draw(sb.bits(), 3, "u8")
        outs = [cuda.device_array(bank.slots, "u8") for _ in range(6)]
        draw = late_draw[256, 256, stream]
        draw(view, 100, outs[0])
        bank.save("job.sbk", step=1)
        draw(view, 100, outs[1])
        self.assertEqual(bank.restore("job.sbk"), 1)
        draw(view, 0, outs[2])
        draw(view, 100, outs[3])
        bank.init()
        draw(view, 0, outs[4])
        other = sb.Bank(bank.settings)
        other.restore("job.sbk")
        draw(sn.view(other), 100, outs[5])
        del other  # before its kernel has drawn
        stream.synchronize()
        found = [out.copy_to_host() for out in outs]
        np.testing.assert_array_equal(found, expected[[0, 1, 1, 2, 0, 1]])

    def test_on_numbas_streams(self):
        for stream in cuda.default_stream(), cuda.stream(), cuda.per_thread_default_stream():
            self.assert_ordered(stream)

    def test_on_a_stream_that_the_default_one_does_not_wait_for(self):
        driver = support.require("cuda.bindings.driver")
        cuda.synchronize()
        _, handle = driver.cuStreamCreate(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)
        self.assert_ordered(cuda.external_stream(int(handle)))


SLIP = """
import numpy as np, seedbank as sb, seedbank.numba as sn
from numba import cuda

@cuda.jit
def kernel(bank, other, table, tile, x, counts):
    rng = old = sn.load(bank, 0)
    {}
    x[0] = rng.uniform()

bank, other = (sb.Bank(sb.Settings(seed=1, streams=2, device="cuda", generator=name))
               for name in ("philox", "xorwow"))
views = map(sn.view, (bank, other, bank.table([1, 2]), sb.tile(9, 0, 4)))
kernel[1, 1](*views, np.zeros(4), np.zeros(4, "i4"))
"""


class Slips(GpuCase):
    def test_each_stops_the_kernel_and_says_why(self):
        slips = {
            "rng = sn.load(bank, 2)": "past the bank's end",
            "rng = sn.keyed(1, 2, -1)": "step is negative",
            "sn.store(other, rng)": "another generator",
            "x[1] = sn.tile_id(tile, 4)": "outside the tile",
            "rng.histogram(table)": "not of histogram",
            "rng.bernoulli(1.5)": "probability",
            "rng.categorical(x)": "weights",
            "rng.ball(x)": "whole draws of ball",
            "rng.without_replacement(2**40, 4, counts)": "64 bits",
            "sn.turn_to_axis(x, (0, 0, 1))": "three components",
            "for i in range(4): old = rng; rng = rng.branch(); x[i] = old.uniform()": "latest rng",
        }

        def run(line):
            command = sys.executable, "-B", "-c", SLIP.format(line)
            return subprocess.run(command, capture_output=True, text=True, check=False)

        with ThreadPoolExecutor() as pool:
            for (line, text), done in zip(slips.items(), pool.map(run, slips), strict=True):
                with self.subTest(line):
                    self.assertRegex(done.stdout + done.stderr, f"seedbank: .*{text}")
                    self.assertIn("CUDA_ERROR_ASSERT", done.stderr)
                    self.assertEqual(done.returncode, 1)


class Manual(GpuCase):
    def test_its_samples_run(self):
        page = (support.SOURCE / "docs" / "numba.md").read_text()
        samples = re.findall(r"^```python\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
        chosen = [code for code in samples if "cuda" in code]
        self.assertTrue(chosen)
        for code in chosen:
            support.run(sys.executable, "-B", "-c", code)


if __name__ == "__main__":
    support.main()
