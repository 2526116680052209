"""The benchmark's cases whose peers are Python libraries.

    python_peers.py [PREFIX...]

runs the cases whose names start with a prefix, or all, and prints what seedbank-bench prints.
A case whose peer is not installed is reported as skipped. The sweep's cases stand for hundreds,
whose times go to sweep_gpu.csv and sweep_numpy.csv in the current folder.
"""

import functools
import importlib
import os
import re
import subprocess
import sys
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import python_frameworks as frameworks
import python_keyed as keyed
import sweep_numpy
from python_frame import (
    CPU_VALUES,
    GPU_VALUES,
    Call,
    Times,
    check,
    failures,
    filler,
    gpu_bank,
    in_turn,
    report,
    report_failure,
    through_table,
)
from sweep_cases import ranked

import seedbank


def sobol32_owen() -> Times:
    """The next 1024 points of 64 dimensions, as doubles."""
    from scipy.stats import qmc

    dimensions, count, rounds = 64, 1024, 501
    settings = seedbank.Settings(
        generator="sobol32", scramble="owen", dimensions=dimensions, seed=1234, threads=1
    )
    bank, engine = seedbank.Bank(settings), qmc.Sobol(dimensions, scramble=True, seed=1234)
    uniform = seedbank.uniform()._struct("float64")
    firsts = iter(range(0, 2**32, count))
    room = np.zeros(dimensions * count + 8)  # to start on a cache line, as the C cases do
    out = room[-room.ctypes.data % 64 // 8 :][: dimensions * count].reshape(dimensions, count)
    address = out.ctypes.data

    def ours() -> np.ndarray:
        through_table("points", bank, uniform, address, next(firsts), count)
        return out

    times = in_turn(ours, lambda: engine.random(count), rounds)
    for points in (ours(), engine.random(count).T):
        cells = np.sort((points * count).astype(int))
        check((cells == np.arange(count)).all(), "each dimension has a point in every stratum")
    return times


def gpu_ms(call: Call) -> float:
    """Between events on the default stream, which all three libraries use, from an idle device."""
    import torch

    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    torch.cuda.synchronize()
    start.record()
    call()
    stop.record()
    stop.synchronize()
    return start.elapsed_time(stop)


def gpu_fill(
    generator: str,
    distribution: seedbank.Distribution,
    dtype: str,
    moments: tuple[float, float],
    peers: list[Call],
) -> Times:
    """Beside the fastest of the peers, from a default bank."""
    import cupy

    ours = filler(gpu_bank(generator), distribution, cupy.empty(GPU_VALUES, dtype))
    mean, variance = moments
    for call in (ours, *peers):
        values = cupy.asarray(call()).astype("float64")
        check(abs(values.mean() - mean) < 6 * (variance / GPU_VALUES) ** 0.5, "the mean")
        check(abs(values.var() / variance - 1) < 6 * (5 / GPU_VALUES) ** 0.5, "the variance")
    return min((in_turn(ours, peer, 21, gpu_ms) for peer in peers), key=lambda times: times[1])


def gpu_below() -> Times:
    import torch

    bound = 1000003
    out = torch.empty(GPU_VALUES, dtype=torch.int32, device="cuda")
    moments = (bound - 1) / 2, (bound**2 - 1) / 12
    peers: list[Call] = [lambda: torch.randint(bound, out.shape, out=out)]
    return gpu_fill("philox", seedbank.below(bound), "uint32", moments, peers)


def gpu_gamma(generator: str) -> Times:
    import cupy
    import torch

    shape = 2.5
    shapes = torch.full((GPU_VALUES,), shape, device="cuda")
    rng, legacy = cupy.random.default_rng(1234), cupy.random.RandomState(1234)
    peers: list[Call] = [
        lambda: torch._standard_gamma(shapes),
        lambda: rng.standard_gamma(shape, GPU_VALUES, "float32"),
        lambda: legacy.standard_gamma(shape, GPU_VALUES, "float32"),
    ]
    return gpu_fill(generator, seedbank.gamma(shape), "float32", (shape, shape), peers)


def gpu_poisson(generator: str) -> Times:
    import cupy
    import torch

    mean = 10.0
    means = torch.full((GPU_VALUES,), mean, device="cuda")
    rng, legacy = cupy.random.default_rng(1234), cupy.random.RandomState(1234)
    peers: list[Call] = [
        lambda: torch.poisson(means),
        lambda: rng.poisson(mean, GPU_VALUES),
        lambda: legacy.poisson(mean, GPU_VALUES),
    ]
    return gpu_fill(generator, seedbank.poisson(mean), "uint32", (mean, mean), peers)


def gpu_each(
    make: Callable[[object], seedbank.Distribution],
    parameters: object,
    dtype: str,
    peers: list[Call],
) -> Times:
    """Both distributions have a mean and a variance that equal their parameter."""
    import cupy

    ours = filler(gpu_bank(), make(parameters), cupy.empty(GPU_VALUES, dtype))
    for call in (ours, *peers):
        check_moments(cupy.asarray(call()).astype("float64"), cupy.asarray(parameters))
    return min((in_turn(ours, peer, 21, gpu_ms) for peer in peers), key=lambda times: times[1])


def check_moments(values: np.ndarray, means: np.ndarray) -> None:
    excess, variance = values - means, float(means.mean(dtype="float64"))
    check(abs(excess.mean()) < 6 * (variance / values.size) ** 0.5, "the mean")
    check(abs((excess**2).mean() / variance - 1) < 6 * (8 / values.size) ** 0.5, "the variance")


def each_gpu_poisson() -> Times:
    import cupy
    import torch

    means = torch.rand(GPU_VALUES, device="cuda") * 200
    array, rng, legacy = cupy.asarray(means), cupy.random.default_rng(1), cupy.random.RandomState(1)
    wide = array.astype("float64")
    peers: list[Call] = [
        lambda: torch.poisson(means),
        lambda: rng.poisson(wide),
        lambda: legacy.poisson(wide, GPU_VALUES),
    ]
    return gpu_each(seedbank.poisson, array, "uint32", peers)


def each_gpu_gamma() -> Times:
    import cupy
    import torch

    shapes = torch.rand(GPU_VALUES, device="cuda") * 5 + 0.2
    array, rng, legacy = (
        cupy.asarray(shapes),
        cupy.random.default_rng(1),
        cupy.random.RandomState(1),
    )
    wide = array.astype("float64")
    peers: list[Call] = [
        lambda: torch._standard_gamma(shapes),
        lambda: rng.standard_gamma(wide, GPU_VALUES, "float32"),
        lambda: legacy.standard_gamma(array, GPU_VALUES, "float32"),
    ]
    return gpu_each(seedbank.gamma, array, "float32", peers)


def cpu_bank() -> seedbank.Bank:
    return seedbank.Bank(seedbank.Settings(seed=1234, threads=1))


def each_cpu_poisson() -> Times:
    """Here and in the family, both sides are called from Python and make their own arrays."""
    bank, rng = cpu_bank(), np.random.default_rng(1234)
    means = rng.uniform(0, 200, CPU_VALUES)
    calls = (lambda: bank.fill(seedbank.poisson(means), CPU_VALUES), lambda: rng.poisson(means))
    for call in calls:
        check_moments(call(), means)
    return in_turn(*calls, 101)


def gpu_permutation() -> Times:
    import torch

    out, peers = (torch.empty(GPU_VALUES, dtype=torch.int64, device="cuda") for _ in range(2))
    ours = filler(gpu_bank(), seedbank.permutation(GPU_VALUES), out)
    times = in_turn(ours, lambda: torch.randperm(GPU_VALUES, out=peers), 21, gpu_ms)
    check(torch.equal(out.sort().values, peers.sort().values), "each integer comes once")
    check(abs((out.diff() > 0).double().mean() - 0.5) < 6 / (12 * GPU_VALUES) ** 0.5, "the rises")
    return times


MIXING = np.random.default_rng(1).normal(size=(4, 4))

# Each distribution that NumPy's Generator has too: ours, its parameters, and NumPy's if they differ.
FAMILY: list[tuple] = [
    ("uniform", (0, 1), "random", ()),
    ("normal", (0, 1), "standard_normal", ()),
    ("exponential", (1,), "standard_exponential", ()),
    ("cauchy", (0, 1), "standard_cauchy", ()),
    ("student_t", (5,), "standard_t", (5,)),
    ("integers", (-500, 500)),
    ("lognormal", (0, 1)),
    ("gamma", (2.5, 1)),
    ("poisson", (100,)),
    ("binomial", (100, 0.3)),
    ("beta", (2, 5)),
    ("triangular", (0, 1, 3)),
    ("laplace", (0, 1)),
    ("logistic", (0, 1)),
    ("gumbel", (0, 1)),
    ("rayleigh", (1,)),
    ("weibull", (1.5,)),
    ("pareto", (3,)),
    ("power", (3,)),
    ("chisquare", (5,)),
    ("noncentral_chisquare", (3, 2)),
    ("f", (5, 7)),
    ("noncentral_f", (5, 7, 2)),
    ("wald", (1, 3)),
    ("vonmises", (0, 2)),
    ("geometric", (0.1,)),
    ("negative_binomial", (5, 0.4)),
    ("hypergeometric", (500, 700, 100)),
    ("logseries", (0.6,)),
    ("zipf", (2,)),
    ("multivariate_normal", (np.zeros(4), MIXING @ MIXING.T)),
    ("dirichlet", ([2, 0.5, 7, 1],)),
    ("multinomial", (100, [0.1, 0.2, 0.3, 0.4])),
    (
        "multivariate_hypergeometric",
        (100, [100, 200, 300, 400]),
        "multivariate_hypergeometric",
        ([100, 200, 300, 400], 100),
    ),
    ("permutation", (CPU_VALUES,)),
    ("without_replacement", (10**9, CPU_VALUES), "choice", (10**9, CPU_VALUES, False)),
]


def against_numpy(
    name: str, parameters: tuple, theirs: str = "", their_parameters: tuple | None = None
) -> Times:
    bank, method = cpu_bank(), getattr(np.random.default_rng(1234), theirs or name)
    distribution = getattr(seedbank, name)(*parameters)
    arguments = parameters if their_parameters is None else their_parameters
    values = np.size(method(*arguments))
    size = {} if values == CPU_VALUES else {"size": CPU_VALUES // values}
    calls = (lambda: bank.fill(distribution, CPU_VALUES), lambda: method(*arguments, **size))
    found, expected = (np.ravel(call()) for call in calls)
    for edge in np.quantile(expected, [0.1, 0.5, 0.9]):
        check(abs(np.mean(found <= edge) - np.mean(expected <= edge)) < 0.02, f"{name}'s quantiles")
    return in_turn(*calls, 41)


@functools.cache
def family() -> list[Times]:
    """From the worst ratio to the best. Each is reported on standard error."""
    times = {case[0]: against_numpy(*case) for case in FAMILY}
    for name, (ours, peer) in times.items():
        report(f"{name},{ours:.3g},{peer:.3g},{peer / ours:.2f}")
    return sorted(times.values(), key=lambda pair: pair[1] / pair[0])


def small_call(call: str) -> Times:
    """A thousand calls, so the milliseconds are microseconds a call."""
    timers = []
    for rng in (seedbank.default_rng(1234), np.random.default_rng(1234)):
        values = np.array([eval(call, {"rng": rng}) for _ in range(4096)])
        check(abs(values.std() - 1) < 6 / values.size**0.5, "the deviation")
        timers.append(functools.partial(timeit.Timer(call, globals={"rng": rng}).timeit, 1000))
    return in_turn(*timers, 101)


def bit_generator() -> Times:
    ours = seedbank.BitGenerator(seedbank.Bank(seedbank.Settings(seed=1234, streams=1)))
    out = np.empty(10**6)
    calls = [
        functools.partial(np.random.Generator(source).random, out=out)
        for source in (ours, np.random.Philox(1234))
    ]
    for call in calls:
        check(abs(call().mean() - 0.5) < 6 / (12 * out.size) ** 0.5, "the mean")
    return in_turn(*calls, 41)


CUPY_CALLS = {
    "normal_f32": "standard_normal(2**26, dtype='f4')",
    "normal_f64": "standard_normal(2**26)",
    "uniform_f64": "random_sample(2**26)",
    "small": "standard_normal(1024)",
}
CUPY_PROGRAM = """
import hashlib, statistics, sys, cupy
from cupyx.profiler import benchmark
for text in sys.argv[1:]:
    rng = cupy.random.RandomState(1234)
    call = eval(f"lambda: rng.{text}")
    ms = 1e3 * statistics.median(benchmark(call, n_repeat=21).gpu_times[0])
    print(ms, hashlib.sha256(call()[-1000:].get().tobytes()).hexdigest())
"""


@functools.cache
def cupy_outputs() -> list[list[str]]:
    """Of unmodified CuPy, in one process with the stand-in and one without."""
    import cupy  # noqa: F401

    plugin = Path(os.environ.get("SEEDBANK_PLUGIN", Path(seedbank.__path__[0], "lib", "plugin")))
    program = [sys.executable, "-c", CUPY_PROGRAM, *CUPY_CALLS.values()]
    return [
        subprocess.check_output([*prefix, *program], text=True).splitlines()
        for prefix in ([plugin.parents[1] / "bin" / "seedbank", "as-curand"], [])
    ]


def cupy_as_curand(name: str) -> Times:
    ours, peer = (lines[list(CUPY_CALLS).index(name)].split() for lines in cupy_outputs())
    check(ours[1] == peer[1], "the same values")
    return float(ours[0]), float(peer[0])


def gpu() -> Any:
    """The sweep's GPU part, which imports all three of its peers."""
    return importlib.import_module("sweep_gpu")


MEDIAN, DECILE, FEW_VALUES = 0.5, 0.1, sweep_numpy.FEW_VALUES

CASES: dict[str, Callable[[], Times]] = {
    "sweep_gpu_numbers_median": lambda: ranked(gpu().rows(), "numbers", MEDIAN),
    "sweep_gpu_numbers_decile": lambda: ranked(gpu().rows(), "numbers", DECILE),
    "sweep_gpu_arrays_median": lambda: ranked(gpu().rows(), "arrays", MEDIAN),
    "sweep_gpu_arrays_decile": lambda: ranked(gpu().rows(), "arrays", DECILE),
    "gpu_fill_multivariate_normal_64_f32": lambda: gpu().beside(
        "PyTorch", "multivariate_normal/64", "float32"
    ),
    "gpu_fill_multivariate_normal_512_f32": lambda: gpu().beside(
        "PyTorch", "multivariate_normal/512", "float32"
    ),
    "gpu_fill_brownian_256_f32": lambda: gpu().beside("JAX", "brownian", "float32"),
    "gpu_fill_permutation_1024": lambda: gpu().beside("PyTorch", "permutation/1024", "int32"),
    "gpu_fill_bernoulli": lambda: gpu().beside("PyTorch", "bernoulli", "int32"),
    "gpu_fill_philox_normal_f32_used_bank": lambda: gpu().used_bank(),
    "each_gpu_normal_f32_xoshiro128": lambda: gpu().xoshiro128_arrays(),
    "gpu_categorical_1m_of_10m": lambda: gpu().changing_weights(),
    "sweep_cpu_numbers_median": lambda: ranked(sweep_numpy.rows(CPU_VALUES), "numbers", MEDIAN),
    "sweep_cpu_numbers_decile": lambda: ranked(sweep_numpy.rows(CPU_VALUES), "numbers", DECILE),
    "sweep_cpu_arrays_median": lambda: ranked(sweep_numpy.rows(CPU_VALUES), "arrays", MEDIAN),
    "sweep_cpu_arrays_decile": lambda: ranked(sweep_numpy.rows(CPU_VALUES), "arrays", DECILE),
    "sweep_small_numbers_decile": lambda: ranked(sweep_numpy.rows(FEW_VALUES), "numbers", DECILE),
    "sweep_small_arrays_median": lambda: ranked(sweep_numpy.rows(FEW_VALUES), "arrays", MEDIAN),
    "keyed_gpu_1_normal_an_id": lambda: keyed.normals_an_id(1),
    "keyed_gpu_4_normals_an_id": lambda: keyed.normals_an_id(4),
    "keyed_gpu_tile_3d": keyed.tile_3d,
    "keyed_default_rng_gpu_random": lambda: keyed.beside_cupy("random", GPU_VALUES),
    "keyed_default_rng_gpu_normal": lambda: keyed.beside_cupy("standard_normal", GPU_VALUES),
    "keyed_default_rng_gpu_1024": lambda: keyed.beside_cupy("standard_normal", 1024),
    "keyed_default_rng_cpu_random": keyed.beside_numpy,
    "jax_gpu_gamma": frameworks.jax_gamma,
    "jax_gpu_walk": frameworks.jax_walk,
    "torch_gpu_walk": frameworks.torch_walk,
    "torch_gpu_walk_with_ids": lambda: frameworks.torch_walk(has_tensor_of_ids=True),
    "numba_gpu_walk": lambda: importlib.import_module("python_numba").walk(),
    "gpu_fill_philox_below": gpu_below,
    "gpu_fill_philox_gamma_f32": lambda: gpu_gamma("philox"),
    "gpu_fill_xorwow_gamma_f32": lambda: gpu_gamma("xorwow"),
    "gpu_fill_philox_poisson": lambda: gpu_poisson("philox"),
    "gpu_fill_xorwow_poisson": lambda: gpu_poisson("xorwow"),
    "cpu_fill_sobol32_owen": sobol32_owen,
    "each_gpu_poisson": each_gpu_poisson,
    "each_gpu_gamma_f32": each_gpu_gamma,
    "each_cpu_poisson": each_cpu_poisson,
    "family_gpu_permutation": gpu_permutation,
    "family_cpu_median": lambda: family()[(len(FAMILY) - 1) // 2],
    "family_cpu_worst": lambda: family()[0],
    "python_small_call": lambda: small_call("rng.normal(size=8)"),
    "python_small_standard_call": lambda: small_call("rng.standard_normal(8)"),
    "python_bit_generator": bit_generator,
    **{f"standin_gpu_cupy_{name}": functools.partial(cupy_as_curand, name) for name in CUPY_CALLS},
}


def report_cpu() -> None:
    described = subprocess.check_output(["lscpu"], text=True, env={**os.environ, "LC_ALL": "C"})
    models = re.findall(r"(?m)^ *Model name: *(.*)", described)
    report(f"machine: {' and '.join(models)}, with {os.cpu_count()} virtual cores")


def main(prefixes: list[str]) -> None:
    os.environ.setdefault("XLA_PYTHON_CLIENT_MEM_FRACTION", "0.25")  # three libraries share the GPU
    report_cpu()
    print("case,ours_ms,peer_ms,ratio")
    for name, case in CASES.items():
        if prefixes and not name.startswith(tuple(prefixes)):
            continue
        if "gpu_" in name and seedbank.info().gpu_count == 0:
            report(f"{name}: skipped, since {seedbank.info().gpu_status}")
            continue
        try:
            ours_ms, peer_ms = case()
        except ModuleNotFoundError as missing:
            report(f"{name}: skipped, since {missing.name} is not installed")
        except Exception as error:  # noqa: BLE001
            report_failure(name, error)
        else:
            print(f"{name},{ours_ms:.5g},{peer_ms:.5g},{peer_ms / ours_ms:.3f}", flush=True)
    if failures:
        sys.exit(f"python_peers.py: failed: {'; '.join(failures)}")


if __name__ == "__main__":
    main(sys.argv[1:])
