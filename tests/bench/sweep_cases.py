"""The sweep's cases: each distribution of the catalogue, and the rows that its timings make."""

import csv
import functools
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from python_frame import Times

import seedbank

ALL = "all"  # stands for the number of values in the call


def covariance(count: int) -> np.ndarray:
    mixing = np.random.default_rng(count).normal(size=(count, count))
    return mixing @ mixing.T / count + np.eye(count)


WEIGHTS = 1 + np.arange(1000.0)

# Parameters as simulators have them. A distribution that is not here takes its first example in
# tests/distributions/cases.txt. After a slash, a label names a further case of a distribution.
PARAMETERS: dict[str, tuple] = {
    "below": (1000003,),
    "integers": (-500, 500),
    "uniform": (0, 1),
    "normal": (0, 1),
    "normal_icdf": (0, 1),
    "lognormal": (0, 1),
    "exponential": (1,),
    "gamma": (2.5,),
    "gamma/0.5": (0.5,),
    "gamma/scaled": (2.5, 2),
    "poisson": (100,),
    "poisson/3": (3,),
    "binomial": (100, 0.3),
    "binomial/1": (1, 0.3),
    "beta": (2, 5),
    "triangular": (0, 1, 3),
    "laplace": (0, 1),
    "logistic": (0, 1),
    "cauchy": (0, 1),
    "gumbel": (0, 1),
    "rayleigh": (1,),
    "weibull": (1.5,),
    "pareto": (3,),
    "power": (3,),
    "chisquare": (5,),
    "noncentral_chisquare": (3, 2),
    "f": (5, 7),
    "noncentral_f": (5, 7, 2),
    "student_t": (5,),
    "wald": (1, 3),
    "vonmises": (0, 2),
    "truncated_normal": (0, 1, -1, 2),
    "maxwell": (1,),
    "geometric": (0.1,),
    "negative_binomial": (5, 0.4),
    "hypergeometric": (500, 700, 100),
    "logseries": (0.6,),
    "zipf": (2,),
    "table": (WEIGHTS,),
    "categorical": (WEIGHTS,),
    "histogram": (np.arange(1001.0), WEIGHTS),
    "piecewise_linear": (np.arange(1000.0), WEIGHTS),
    "permutation": (ALL,),
    "permutation/64": (64,),
    "permutation/1024": (1024,),
    "without_replacement": (10**9, ALL),
    "without_replacement/8": (1000, 8),
    "multivariate_normal": (np.zeros(4), covariance(4)),
    "multivariate_normal/64": (np.zeros(64), covariance(64)),
    "multivariate_normal/512": (np.zeros(512), covariance(512)),
    "brownian": (np.arange(1, 257) / 256,),
    "dirichlet": (np.array([2, 0.5, 7, 1]),),
    "dirichlet/256": (np.full(256, 2.5),),
    "multinomial": (100, np.array([0.1, 0.2, 0.3, 0.4])),
    "multivariate_hypergeometric": (100, np.array([100, 200, 300, 400])),
}
NUMBERS_ONLY = {"binomial/1"}
WIDE_ONLY = {"zipf"}  # whose values overflow 32 bits


@dataclass(frozen=True, eq=False)
class Case:
    label: str
    info: seedbank.DistributionInfo
    given: tuple
    spread: tuple[float, float]
    """An array's elements lie between these multiples of the number."""

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def dtypes(self) -> list[str]:
        dtypes = [dtype for dtype in self.info.dtypes if not dtype.startswith("u")]
        return [dtype for dtype in dtypes if "64" in dtype or self.label not in WIDE_ONLY]

    @property
    def forms(self) -> list[str]:
        takes_arrays = self.given and self.info.values and not self.info.lists
        return (
            ["numbers", "arrays"]
            if takes_arrays and self.label not in NUMBERS_ONLY
            else ["numbers"]
        )

    @property
    def is_one_draw(self) -> bool:
        return any(parameter is ALL for parameter in self.given)

    @property
    def width(self) -> int:
        """The values in a draw. One long draw is looked at as pairs of neighbours."""
        if self.is_one_draw:
            return 2
        if self.info.values or not self.info.lists:
            return self.info.values or self.given[-1]
        return len(self.given[-len(self.info.lists)])

    @property
    def call(self) -> str:
        """As the manual shows it."""
        shown = (
            f"{' by '.join(map(str, p.shape))} numbers" if isinstance(p, np.ndarray) else str(p)
            for p in self.given
        )
        return f"{self.name}({', '.join(shown)})"

    def numbers(self, values: int) -> list:
        return [values if parameter is ALL else parameter for parameter in self.given]

    def arrays(self, uniforms: Iterable) -> Iterator[tuple[object, bool]]:
        """From uniforms for each parameter: its array, and whether that is to hold integers."""
        low, high = self.spread
        for number, info, uniform in zip(self.given, self.info.parameters, uniforms, strict=False):
            array = uniform * (number * (high - low)) + number * low
            is_integer = info.field in ("n", "i", "j")
            yield array.round() if is_integer else array, is_integer


@functools.cache
def cases() -> list[Case]:
    sys.path.append(str(Path(__file__).resolve().parents[1] / "distributions"))
    from case_table import first_rows

    found, examples = [], first_rows("example")
    for info in seedbank.distributions():
        labels = [label for label in PARAMETERS if label.partition("/")[0] == info.name]
        found += [Case(label, info, PARAMETERS[label], (0.8, 1.2)) for label in labels]
        if not labels:  # an example's numbers are sure to stay valid only as they shrink
            given = (
                np.array(p) if isinstance(p, list) else p for p in examples[info.name].parameters
            )
            found.append(Case(info.name, info, tuple(given), (2 / 3, 1)))
    return found


class Row(NamedTuple):
    """A case's time, and that of its fastest peer if it has any."""

    case: str
    call: str
    dtype: str
    parameters: str
    values: int
    ours_ms: float
    peer: str = ""
    peer_ms: float | None = None


def recorded(rows: Iterable[Row], file_name: str) -> list[Row]:
    """Writes each row as it comes, to a file in the current folder."""
    kept = []
    with open(file_name, "w", buffering=1, encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow([*Row._fields, "ratio"])
        for row in rows:
            kept.append(row)
            ratio = row.peer_ms and row.peer_ms / row.ours_ms
            writer.writerow(f"{x:.4g}" if isinstance(x, float) else x for x in (*row, ratio))
    return kept


def ranked(rows: Iterable[Row], parameters: str, share: float) -> Times:
    """The case at this quantile of the ratios, rounding towards the worse."""
    times = [
        (row.ours_ms, row.peer_ms) for row in rows if row.peer_ms and row.parameters == parameters
    ]
    return sorted(times, key=lambda pair: pair[1] / pair[0])[
        max(int(share * (len(times) + 1)) - 1, 0)
    ]
