"""The benchmark's cases whose peers are Python libraries.

    python_peers.py [PREFIX...]

runs the cases whose names start with a prefix, or all, and prints what seedbank-bench prints.
A case whose peer is not installed is reported as skipped.
"""

import statistics
import sys
import time
from collections.abc import Callable

import numpy as np

import seedbank
from seedbank._plugin import api

Call = Callable[[], object]
Times = tuple[float, float]  # ours and the peer's, in milliseconds

GPU_VALUES = 2**26


def host_ms(call: Call) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1e3


def in_turn(ours: Call, peer: Call, rounds: int, timer: Callable[[Call], float] = host_ms) -> Times:
    """Medians of `rounds` runs of each in turn, after one that is not counted."""
    runs = [(timer(ours), timer(peer)) for _ in range(rounds + 1)][1:]
    return statistics.median(run[0] for run in runs), statistics.median(run[1] for run in runs)


def check(holds: object, what: str) -> None:
    """Ends the benchmark, since a wrong result has no speed."""
    if not holds:
        sys.exit(f"python_peers.py: failed: {what}")


def through_table(name: str, bank: seedbank.Bank, *arguments: object) -> None:
    """As the other cases call the plugin, with none of the binding's checks before it."""
    check(getattr(api(), name)(bank._handle, *arguments, None, None) == 0, name)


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

    bank = seedbank.Bank(seedbank.Settings(generator=generator, device="cuda", seed=1234))
    out, struct = cupy.empty(GPU_VALUES, dtype), distribution._struct(dtype)

    def ours() -> object:
        through_table("fill", bank, struct, out.data.ptr, GPU_VALUES)
        return out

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


CASES: dict[str, Callable[[], Times]] = {
    "gpu_fill_philox_below": gpu_below,
    "gpu_fill_philox_gamma_f32": lambda: gpu_gamma("philox"),
    "gpu_fill_xorwow_gamma_f32": lambda: gpu_gamma("xorwow"),
    "gpu_fill_philox_poisson": lambda: gpu_poisson("philox"),
    "gpu_fill_xorwow_poisson": lambda: gpu_poisson("xorwow"),
    "cpu_fill_sobol32_owen": sobol32_owen,
}


def main(prefixes: list[str]) -> None:
    print("case,ours_ms,peer_ms,ratio")
    for name, case in CASES.items():
        if prefixes and not name.startswith(tuple(prefixes)):
            continue
        if name.startswith("gpu_") and seedbank.info().gpu_count == 0:
            print(f"# {name}: skipped, since {seedbank.info().gpu_status}", file=sys.stderr)
            continue
        try:
            ours_ms, peer_ms = case()
        except ModuleNotFoundError as missing:
            print(f"# {name}: skipped, since {missing.name} is not installed", file=sys.stderr)
        else:
            print(f"{name},{ours_ms:.5g},{peer_ms:.5g},{peer_ms / ours_ms:.3f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
