"""Timing and checks for the benchmark's cases in Python."""

import statistics
import sys
import time
from collections.abc import Callable, Sequence

import numpy as np

import seedbank
from seedbank._arrays import memory_of
from seedbank._plugin import api

Call = Callable[[], object]
Times = tuple[float, float]  # ours and the peer's, in milliseconds

GPU_VALUES, CPU_VALUES = 2**26, 2**16
SAMPLE_DRAWS = 2**16

failures: list[str] = []


def report(text: str) -> None:
    print(f"# {text}", file=sys.stderr, flush=True)


def report_failure(name: str, error: Exception) -> None:
    """The other cases still run, and the benchmark fails at its end."""
    failures.append(name)
    report(f"{name}: FAILED: {type(error).__name__}: {error}")


def check(holds: object, what: str) -> None:
    """Ends the case, since a wrong result has no speed."""
    if not holds:
        raise AssertionError(what)


def check_alike(ours: np.ndarray, theirs: np.ndarray) -> None:
    """Two samples, with a draw in each row, have one distribution within six standard errors.

    The difference of a draw's last and first values shows how they go together.
    """
    ours, theirs = ours.astype("float64"), theirs.astype("float64")
    most = 6 * (0.25 / len(ours) + 0.25 / len(theirs)) ** 0.5
    pairs = [(ours[:, 0], theirs[:, 0])]
    if ours.shape[1] > 1:
        pairs.append((ours[:, -1] - ours[:, 0], theirs[:, -1] - theirs[:, 0]))
    for pair in pairs:
        samples = [np.sort(sample) for sample in pair]
        edges = np.concatenate([sample[:: max(len(sample) // 32, 1)] for sample in samples])
        first, second = (sample.searchsorted(edges, "right") / len(sample) for sample in samples)
        gap = np.abs(first - second).max()
        check(gap < most, f"the same distribution, but the CDFs differ by {gap:.3f}")


def gpu_sample(values: object, width: int = 1) -> np.ndarray:
    """The first draws in an array of any library, on the host."""
    import torch

    return (
        torch.from_dlpack(values).reshape(-1, width)[:SAMPLE_DRAWS, :: width - 1 or 1].cpu().numpy()
    )


def host_ms(call: Call) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1e3


def finished_ms(call: Call, calls: int = 1) -> float:
    """For `calls` in a row, until the GPU is idle. Events would miss JAX's own stream."""
    from cupy.cuda.runtime import deviceSynchronize

    deviceSynchronize()
    start = time.perf_counter()
    for _ in range(calls):
        values = call()
    if hasattr(values, "block_until_ready"):
        values.block_until_ready()
    else:
        deviceSynchronize()
    return (time.perf_counter() - start) * 1e3


def steady_ms(call: Call, calls: int = 8) -> float:
    """What each further call in a row adds. JAX's wait alone takes as long as a short call."""
    all_ms = finished_ms(call, 1 + calls)
    return (all_ms - min(finished_ms(call), all_ms / 2)) / calls


def medians(timers: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """Of `rounds` runs of each in turn."""
    runs = [[timer() for timer in timers] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*runs, strict=True)]


def in_turn(ours: Call, peer: Call, rounds: int, timer: Callable[[Call], float] = host_ms) -> Times:
    """Medians of `rounds` runs of each in turn, after one that is not counted."""
    timer(ours), timer(peer)
    ours_ms, peer_ms = medians([lambda: timer(ours), lambda: timer(peer)], rounds)
    return ours_ms, peer_ms


def through_table(name: str, bank: seedbank.Bank, *arguments: object) -> None:
    """As the other cases call the plugin, with none of the binding's checks before it."""
    check(getattr(api(), name)(bank._handle, *arguments, None, None) == 0, name)


def gpu_bank(generator: str = "philox") -> seedbank.Bank:
    return seedbank.Bank(seedbank.Settings(generator=generator, device="cuda", seed=1234))


def filler(bank: seedbank.Bank, distribution: seedbank.Distribution, out: object) -> Call:
    """A call that fills `out` through the plugin's table, and returns it."""
    if seedbank.distributions()[distribution.kind].lists:
        distribution = bank.prepare(distribution)
    memory = memory_of(out, bank._gpu)
    struct = distribution._describe(out, memory, memory.count, None)

    def fill(_kept: object = distribution) -> object:  # the struct points into its table
        through_table("fill", bank, struct, memory.address, memory.count)
        return out

    return fill
