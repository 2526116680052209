"""Every distribution on the GPU, beside the fastest of PyTorch, CuPy and JAX."""

import contextlib
import functools
import math
import multiprocessing
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cupy
import jax
import numpy as np
import sweep_gpu_peers as peers
import torch
from python_frame import (
    GPU_VALUES,
    Call,
    Times,
    check_alike,
    filler,
    finished_ms,
    gpu_bank,
    gpu_sample,
    in_turn,
    medians,
    report,
    report_failure,
    steady_ms,
)
from sweep_cases import Case, Row, cases, recorded

import seedbank

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
if not jax.config.jax_compilation_cache_dir:
    jax.config.update("jax_compilation_cache_dir", str(Path.home() / ".cache" / "seedbank-bench"))

WARM_UP_VALUES, MOST_COMPILERS = 2**12, 16
ROUNDS, ROUND_MS, MOST_CALLS = 5, 3, 12
CONTENDER = 1.3  # a peer that takes this many times the fastest one's time is timed only roughly


@functools.cache
def uniforms(values: int) -> list[torch.Tensor]:
    """For each parameter, from which its array is made."""
    most = max(len(case.given) for case in cases())
    return [torch.rand(values, device="cuda") for _ in range(most)]


@dataclass(frozen=True)
class Trial:
    """A case in one width, with numbers or with arrays."""

    case: Case
    dtype: str
    form: str

    def __str__(self) -> str:
        return f"{self.case.label} in {self.dtype} with {self.form}"

    @property
    def real(self) -> str:
        return f"float{self.dtype[-2:]}"

    def size(self, values: int) -> int:
        return values - values % self.case.width

    def parameters(self, values: int) -> list[Any]:
        """Arrays are tensors, which the other libraries share."""
        if self.form == "numbers":
            return self.case.numbers(values)
        real, integer = getattr(torch, self.real), getattr(torch, f"int{self.dtype[-2:]}")
        sources = (uniform[: values // self.case.width].to(real) for uniform in uniforms(values))
        return [a.to(integer) if is_integer else a for a, is_integer in self.case.arrays(sources)]

    def find(self, table: peers.Peers) -> Callable[..., Any] | None:
        keys = f"{self.case.name}:{self.form}", self.case.label, self.case.name
        return next((table[key] for key in keys if key in table), None)

    def eager_peers(self, values: int, parameters: list[Any]) -> dict[str, Call]:
        size, width, calls = self.size(values), self.case.width, {}
        tensors = [
            torch.tensor(p, dtype=getattr(torch, self.real), device="cuda")
            if isinstance(p, np.ndarray)
            else p
            for p in parameters
        ]
        if draw := self.find(peers.PYTORCH):
            out = torch.empty(size, dtype=getattr(torch, self.dtype), device="cuda")
            job = peers.Job(size, width, out.dtype, getattr(torch, self.real), out)
            calls["PyTorch"] = functools.partial(draw, job, *tensors)
        for name, table, make, is_wide in (
            ("CuPy's RandomState", peers.CUPY_RANDOM_STATE, cupy.random.RandomState, False),
            ("CuPy's Generator", peers.CUPY_GENERATOR, cupy.random.default_rng, True),
        ):
            if draw := self.find(table):
                job = peers.Job(size, width, np.dtype(self.dtype), np.dtype(self.real), make(1234))
                calls[name] = functools.partial(draw, job, *(for_cupy(t, is_wide) for t in tensors))
        return calls

    def warm_up(self) -> None:
        """CuPy compiles a kernel at its first call, of any size."""
        for call in self.eager_peers(WARM_UP_VALUES, self.parameters(WARM_UP_VALUES)).values():
            with contextlib.suppress(Exception):  # which is reported when the peer is timed
                call()

    def compile_jax(self) -> Callable[..., Any] | None:
        """A function of a key and the arrays. Numbers are constants in it, as in a user's."""
        if not (draw := self.find(peers.JAX)):
            return None
        size, width, numbers = self.size(GPU_VALUES), self.case.width, self.case.numbers(GPU_VALUES)

        def function(key: Any, *arrays: Any) -> Any:
            job = peers.Job(size, width, np.dtype(self.dtype), np.dtype(self.real), key)
            return draw(job, *(arrays or numbers))

        shapes = [
            jax.ShapeDtypeStruct((size // width,), str(p.dtype).removeprefix("torch."))
            for p in self.parameters(WARM_UP_VALUES)
            if torch.is_tensor(p)
        ]
        return jax.jit(function).lower(jax_key(), *shapes).compile()


@functools.cache
def jax_key() -> Any:
    return jax.random.key(1234)


def for_cupy(parameter: Any, is_wide: bool) -> Any:
    """Its Generator would widen an array in each call, so it gets one that is wide already."""
    if not torch.is_tensor(parameter):
        return parameter
    if is_wide:
        parameter = parameter.double() if parameter.is_floating_point() else parameter.long()
    return cupy.asarray(parameter)


def use(bank: seedbank.Bank) -> None:
    """A rejecting fill leaves the slots at unlike places in their streams."""
    filler(bank, seedbank.truncated_normal(0, 1, -1, 2), torch.empty(GPU_VALUES, device="cuda"))()


def check_peer(trial: Trial, ours: np.ndarray, theirs: np.ndarray) -> None:
    check_alike(ours, theirs)
    if trial.form == "arrays":  # where a parameter is large, so that none is ignored
        for uniform in uniforms(GPU_VALUES)[: len(trial.case.given)]:
            is_large = (uniform[: len(ours)] > 0.5).cpu().numpy()
            check_alike(ours[is_large], theirs[is_large])


def timer_for(call: Call) -> tuple[float, Callable[[], float]]:
    """A rough time, and a timer. Short calls go in a row."""
    first_ms = finished_ms(call)
    calls = min(math.ceil(ROUND_MS / first_ms), MOST_CALLS)
    timer = (
        functools.partial(steady_ms, call, calls)
        if calls > 1
        else functools.partial(finished_ms, call)
    )
    return min(first_ms, timer()), timer


def time_trial(trial: Trial, bank: seedbank.Bank, compiled: Any) -> dict[str, float]:
    """The times of ours, and of each peer that gives the same distribution."""
    parameters, width = trial.parameters(GPU_VALUES), trial.case.width
    out = torch.zeros(trial.size(GPU_VALUES), dtype=getattr(torch, trial.dtype), device="cuda")
    ours = filler(bank, getattr(seedbank, trial.case.name)(*parameters), out)
    sample = gpu_sample(ours(), width)
    calls = trial.eager_peers(GPU_VALUES, parameters)
    if compiled:
        arrays = [jax.numpy.from_dlpack(p) for p in parameters if torch.is_tensor(p)]
        calls["JAX"] = functools.partial(compiled, jax_key(), *arrays)

    times, timers = {}, {"ours": timer_for(ours)[1]}
    for name, call in calls.items():
        try:
            check_peer(trial, sample, gpu_sample(call(), width))
            times[name], timers[name] = timer_for(call)
        except Exception as error:  # noqa: BLE001
            report_failure(f"{trial}, by {name}", error)
    names = ["ours", *(name for name in times if times[name] < CONTENDER * min(times.values()))]
    return times | dict(zip(names, medians([timers[name] for name in names], ROUNDS), strict=True))


def prepared(trial: Trial) -> Any:
    try:
        trial.warm_up()
        return trial.compile_jax()
    except Exception as error:  # noqa: BLE001
        report_failure(f"the peers of {trial}", error)
        return None


@functools.cache
def trials() -> list[Trial]:
    return [Trial(c, dtype, form) for c in cases() for dtype in c.dtypes for form in c.forms]


def fill_caches(index: int) -> None:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    trial = trials()[index]
    trial.warm_up()
    if trial.case.width == 1:  # JAX tunes its sums by timing them, which the others would disturb
        trial.compile_jax()


def compile_peers() -> list[Any]:
    """Threads hardly compile side by side, so processes first fill the libraries' caches on disk."""
    start, cores = time.perf_counter(), min(len(os.sched_getaffinity(0)), MOST_COMPILERS)
    try:
        with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn")) as processes:
            list(processes.map(fill_caches, range(len(trials()))))
    except Exception as error:  # noqa: BLE001
        report_failure("compiling the peers side by side", error)
    report(f"sweep: the peers are compiled after {time.perf_counter() - start:.0f} s")
    uniforms(WARM_UP_VALUES), jax_key()
    with ThreadPoolExecutor(cores) as threads:
        functions = list(threads.map(prepared, trials()))
    report(f"sweep: the peers are loaded after {time.perf_counter() - start:.0f} s")
    return functions


def timed_rows(every_time: dict[str, dict[str, float]]) -> Iterator[Row]:
    libraries = {"PyTorch": torch, "CuPy": cupy, "JAX": jax, "NumPy": np}
    versions = ", ".join(f"{name} {module.__version__}" for name, module in libraries.items())
    report(f"machine: {torch.cuda.get_device_name()}, with {versions}")
    functions, bank = compile_peers(), gpu_bank()
    use(bank)
    for trial, compiled in zip(trials(), functions, strict=True):
        try:
            times = every_time[str(trial)] = time_trial(trial, bank, compiled)
        except Exception as error:  # noqa: BLE001
            report_failure(str(trial), error)
            continue
        report(f"sweep: {trial}: {', '.join(f'{name} {ms:.3g}' for name, ms in times.items())}")
        fastest = min(
            ((n, ms) for n, ms in times.items() if n != "ours"), key=lambda p: p[1], default=()
        )
        case, size = trial.case, trial.size(GPU_VALUES)
        yield Row(case.label, case.call, trial.dtype, trial.form, size, times["ours"], *fastest)


@functools.cache
def _swept() -> tuple[list[Row], dict[str, dict[str, float]]]:
    every_time: dict[str, dict[str, float]] = {}
    return recorded(timed_rows(every_time), "sweep_gpu.csv"), every_time


def rows() -> list[Row]:
    return _swept()[0]


def beside(peer: str, label: str, dtype: str) -> Times:
    """One case of the sweep with numbers, beside one peer."""
    times = _swept()[1][f"{label} in {dtype} with numbers"]
    return times["ours"], times[peer]


def beside_fresh_philox(bank: seedbank.Bank, distribution: seedbank.Distribution) -> Times:
    ours, fresh = (
        filler(source, distribution, torch.zeros(GPU_VALUES, device="cuda"))
        for source in (bank, gpu_bank())
    )
    check_alike(gpu_sample(ours()), gpu_sample(fresh()))
    return in_turn(ours, fresh, 11, steady_ms)


def used_bank() -> Times:
    use(bank := gpu_bank())
    return beside_fresh_philox(bank, seedbank.normal())


def xoshiro128_arrays() -> Times:
    means, deviations = uniforms(GPU_VALUES)[:2]
    return beside_fresh_philox(gpu_bank("xoshiro128"), seedbank.normal(means, deviations + 0.5))


def changing_weights() -> Times:
    """Both get weights on the GPU that sum to 1, and keep nothing from one call to the next."""
    count, population, bank = 10**6, 10**7, gpu_bank()
    weights = torch.linspace(0, 1, population, dtype=torch.float64, device="cuda")
    weights *= torch.rand_like(weights)
    chances = cupy.asarray(weights / weights.sum())
    calls = (
        lambda: bank.fill(seedbank.categorical(chances), count),
        lambda: cupy.random.choice(population, count, p=chances),
    )
    check_alike(*(gpu_sample(call()) for call in calls))
    return in_turn(*calls, 5, finished_ms)
