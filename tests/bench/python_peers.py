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

Call = Callable[[], object]
Times = tuple[float, float]  # ours and the peer's, in milliseconds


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


def sobol32_owen() -> Times:
    """The next 1024 points of 64 dimensions, as a new array of doubles."""
    from scipy.stats import qmc

    dimensions, count, rounds = 64, 1024, 501
    settings = seedbank.Settings(
        generator="sobol32", scramble="owen", dimensions=dimensions, seed=1234, threads=1
    )
    bank, engine = seedbank.Bank(settings), qmc.Sobol(dimensions, scramble=True, seed=1234)
    uniform, firsts = seedbank.uniform(), iter(range(0, 2**32, count))

    def ours() -> np.ndarray:
        return np.asarray(bank.points(uniform, count, "float64", first=next(firsts)))

    times = in_turn(ours, lambda: engine.random(count), rounds)
    for points in (ours(), engine.random(count).T):
        cells = np.sort((points * count).astype(int))
        check((cells == np.arange(count)).all(), "each dimension has a point in every stratum")
    return times


CASES: dict[str, Callable[[], Times]] = {
    "cpu_fill_sobol32_owen": sobol32_owen,
}


def main(prefixes: list[str]) -> None:
    print("case,ours_ms,peer_ms,ratio")
    for name, case in CASES.items():
        if prefixes and not name.startswith(tuple(prefixes)):
            continue
        try:
            ours_ms, peer_ms = case()
        except ModuleNotFoundError as missing:
            print(f"# {name}: skipped, since {missing.name} is not installed", file=sys.stderr)
        else:
            print(f"{name},{ours_ms:.5g},{peer_ms:.5g},{peer_ms / ours_ms:.3f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
