"""Every method of default_rng on one core, beside NumPy's. Both get the very same call."""

import functools
import multiprocessing
import os
import timeit
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

import numpy as np
from python_frame import (
    CPU_VALUES,
    Call,
    check,
    check_alike,
    failures,
    medians,
    report,
    report_failure,
)
from sweep_cases import Case, Row, cases, recorded

import seedbank

FEW_VALUES = 8
LEAST_SAMPLE = 4096
ROUNDS, ROUND_SECONDS = 11, 1e-3
NUMPYS_NAMES = {"student_t": "standard_t"}


@dataclass(frozen=True)
class Use:
    """A call of a method."""

    shown: str
    method: str
    arguments: list
    keywords: dict = field(default_factory=dict)
    form: str = "numbers"
    width: int = 1

    def on(self, rng: np.random.Generator) -> Call:
        return functools.partial(getattr(rng, self.method), *self.arguments, **self.keywords)

    def values(self, call: Call) -> np.ndarray:
        values = call()
        if isinstance(values, bytes):
            return np.frombuffer(values, "uint8")
        return np.array(self.arguments[0] if values is None else values)


def arrays_for(case: Case, draws: int) -> list[np.ndarray]:
    uniforms = np.random.default_rng(1).random((len(case.given), draws))
    return [a.astype("int64") if is_integer else a for a, is_integer in case.arrays(uniforms)]


def catalogue_uses(values: int) -> Iterator[Use]:
    """One case of each distribution, with all its parameters."""
    for case in cases():
        if case.label != ("gamma/scaled" if case.name == "gamma" else case.name):
            continue
        method, draws = NUMPYS_NAMES.get(case.name, case.name), max(values // case.width, 1)
        shown, numbers = case.call.replace(case.name, method, 1), case.numbers(values)
        if method == "multivariate_hypergeometric":
            shown, numbers = f"{method}(4 numbers, {numbers[0]})", numbers[::-1]
        size = {} if case.is_one_draw else {"size": draws}
        yield Use(shown, method, numbers, size, width=case.width)
        if "arrays" in case.forms:
            yield Use(shown, method, arrays_for(case, draws), form="arrays", width=case.width)


def other_uses(values: int) -> Iterator[Use]:
    """The methods that are no distribution of the catalogue, and the other ways to call some."""
    size, items = {"size": values}, np.arange(float(values))
    for method in ("random", "standard_normal", "standard_exponential", "standard_gamma"):
        shape = [2.5] if method == "standard_gamma" else []
        start = f"{method}({'2.5, ' * len(shape)}"
        yield Use(f"{method}({'2.5' * len(shape)})", method, shape, size)
        yield Use(f"{start}dtype=float32)", method, shape, {**size, "dtype": np.float32})
        if values == FEW_VALUES:
            yield Use(f"{start}out=array)", method, shape, {"out": np.empty(values)})
    gamma = next(case for case in cases() if case.label == "gamma")
    yield Use("standard_gamma(2.5)", "standard_gamma", arrays_for(gamma, values), form="arrays")
    yield Use("standard_cauchy()", "standard_cauchy", [], size)
    yield Use(
        "integers(-500, 500, dtype=int32)", "integers", [-500, 500], {**size, "dtype": np.int32}
    )
    yield Use("bytes()", "bytes", [values])
    population = np.arange(1000.0)
    yield Use("choice(1000 numbers)", "choice", [population], size)
    chances = {**size, "p": population / population.sum()}
    yield Use("choice(1000 numbers, p=chances)", "choice", [population], chances)
    yield Use("choice(10**9, replace=False)", "choice", [10**9], {**size, "replace": False})
    yield Use("shuffle(array)", "shuffle", [items.copy()], width=2)
    yield Use("permuted(array)", "permuted", [items], width=2)


def timer_for(call: Call) -> Call:
    timer = timeit.Timer(call)
    calls = max(round(ROUND_SECONDS / min(timer.repeat(3, 1))), 1)
    return lambda: timer.timeit(calls) * 1e3 / calls


def time_use(use: Use, values: int) -> Row:
    rngs = seedbank.default_rng(1234), np.random.default_rng(1234)
    calls = [use.on(rng) for rng in rngs if hasattr(rng, use.method)]
    first = use.values(calls[0])
    if len(calls) == 2:
        repeats = range(max(LEAST_SAMPLE // first.size, 1))
        ours, theirs = (np.concatenate([use.values(call) for _ in repeats]) for call in calls)
        check((ours.dtype, ours.shape) == (theirs.dtype, theirs.shape), "the same type and shape")
        check_alike(ours.reshape(-1, use.width), theirs.reshape(-1, use.width))
    ours_ms, *peer_ms = medians([timer_for(call) for call in calls], ROUNDS)
    peer = ("NumPy", *peer_ms) if peer_ms else ()
    return Row(use.method, use.shown, str(first.dtype), use.form, values, ours_ms, *peer)


def timed_rows() -> Iterator[Row]:
    untimed = {name for name in dir(np.random.Generator) if name[0] != "_"}
    for values in (CPU_VALUES, FEW_VALUES):
        for use in (*catalogue_uses(values), *other_uses(values)):
            untimed.discard(use.method)
            try:
                yield time_use(use, values)
            except Exception as error:  # noqa: BLE001
                report_failure(f"{use.shown} for {values} values with {use.form}", error)
    for name in sorted(untimed - {"bit_generator", "spawn"}):
        report(f"sweep: NumPy's method {name} has no case")


def on_avx2_path() -> tuple[list[Row], list[str]]:
    os.environ["SEEDBANK_CPU_PATH"] = "avx2"
    report(f"sweep: default_rng takes the {seedbank.info().cpu_path} path")
    return recorded(timed_rows(), "sweep_numpy.csv"), failures


@functools.cache
def _swept() -> list[Row]:
    """In a process of its own, so that the other cases keep the CPU's best path."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        found, failed = pool.submit(on_avx2_path).result()
    failures.extend(failed)
    return found


def rows(values: int) -> list[Row]:
    return [row for row in _swept() if row.values == values]
