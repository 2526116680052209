#!/usr/bin/env python3
"""Draws docs/distributions.svg: SciPy's density of each distribution over our samples.

It needs Matplotlib, SciPy and the seedbank package.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

import seedbank

ROOT = Path(__file__).resolve().parents[1]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests" / "numbers"))

from references import CDFS

Cdf = Callable[[Any], Any]
DRAWS, BINS, COLUMNS = 2**17, 40, 6

SINGLE: dict[str, tuple[Any, ...]] = {
    "uniform": (-1, 2),
    "normal": (0, 1),
    "lognormal": (0, 0.5),
    "exponential": (2,),
    "gamma": (2.5, 1),
    "poisson": (12,),
    "binomial": (30, 0.2),
    "beta": (0.7, 0.5),
    "triangular": (0, 1, 3),
    "integers": (-5, 6),
    "laplace": (0, 1),
    "logistic": (0, 1),
    "cauchy": (0, 1),
    "gumbel": (0, 1),
    "rayleigh": (1,),
    "weibull": (1.5,),
    "pareto": (3,),
    "power": (3,),
    "chisquare": (5,),
    "noncentral_chisquare": (3, 6),
    "f": (5, 20),
    "noncentral_f": (5, 20, 8),
    "student_t": (4,),
    "wald": (1, 3),
    "vonmises": (2, 1.5),
    "truncated_normal": (0, 1, 30, 31),
    "maxwell": (1,),
    "maxwell_juttner": (0.2,),
    "maxwell_juttner_momentum": (1,),
    "watt": (0.988, 2.249),
    "geometric": (0.2,),
    "negative_binomial": (5, 0.4),
    "hypergeometric": (50, 70, 40),
    "logseries": (0.8,),
    "zipf": (2,),
    "histogram": ([0, 1, 3, 4], [2, 1, 3]),
    "piecewise_linear": ([0, 1, 3, 4], [0, 3, 1, 2]),
}

# Parameters, values in a draw, and the distribution of the first of them.
OTHERS: dict[str, tuple[tuple[Any, ...], int, Cdf]] = {
    "below": ((10,), 1, stats.randint(0, 10).cdf),
    "normal_icdf": ((0, 1), 1, stats.norm().cdf),
    "table": (
        ([1, 4, 0, 3],),
        1,
        stats.rv_discrete(values=(range(4), [1 / 8, 1 / 2, 0, 3 / 8])).cdf,
    ),
    "direction": ((), 3, stats.uniform(-1, 2).cdf),
    "ball": ((), 3, stats.beta(2, 2, -1, 2).cdf),
    "disc": ((), 2, stats.semicircular().cdf),
    "rotation": ((), 4, stats.semicircular().cdf),
    "permutation": ((8,), 8, stats.randint(0, 8).cdf),
    "without_replacement": ((12, 3), 3, stats.randint(0, 12).cdf),
    "multivariate_normal": (([1, 0], [[4, 3], [3, 9]]), 2, stats.norm(1, 2).cdf),
    "brownian": (([0.25, 1, 3],), 3, stats.norm(0, 0.5).cdf),
    "dirichlet": (([2, 1, 4],), 3, stats.beta(2, 5).cdf),
    "multinomial": ((30, [1, 2, 1]), 3, stats.binom(30, 0.25).cdf),
    "multivariate_hypergeometric": ((20, [30, 9, 21]), 3, stats.hypergeom(60, 30, 20).cdf),
}


def plot(axes: Any, values: Any, cdf: Cdf) -> None:
    """A long tail is cut, so that the peak shows."""
    least, low, high, most = np.quantile(values, [0.0005, 0.25, 0.75, 0.9995])
    least, most = max(least, low - 4 * (high - low)), min(most, high + 5 * (high - low))
    is_count = values.dtype.kind != "f"
    edges = np.arange(least - 0.5, most + 1) if is_count else np.linspace(least, most, BINS + 1)
    found = np.histogram(values, edges)[0] / values.size / np.diff(edges)
    axes.stairs(found, edges, fill=True, color="#93c5fd")
    if is_count:
        counts = np.floor(edges)
        axes.plot(counts[1:], np.diff(cdf(counts)), ".", color="black", markersize=3)
    else:
        fine = np.linspace(least, most, 3 * BINS + 1)
        axes.plot(
            (fine[1:] + fine[:-1]) / 2, np.diff(cdf(fine)) / np.diff(fine), "k", linewidth=0.8
        )
    axes.set(yticks=[], ylim=(0, 1.15 * found.max()))
    axes.spines[["top", "right", "left"]].set_visible(False)


def main() -> None:
    cases = {name: (given, 1, CDFS[name](*given)) for name, given in SINGLE.items()} | OTHERS
    names = [row.name for row in seedbank.distributions() if row.name != "bits"]
    bank, rows = seedbank.Bank(seedbank.Settings(seed=1)), math.ceil(len(names) / COLUMNS)
    plt.rc("svg", fonttype="none", hashsalt="distributions")
    plt.rc("font", size=7)
    figure = plt.figure(figsize=(10, 1.25 * rows), layout="constrained")
    for place, name in enumerate(names, 1):
        given, count, cdf = cases[name]
        axes = figure.add_subplot(rows, COLUMNS, place)
        plot(axes, bank.fill(getattr(seedbank, name)(*given), DRAWS * count)[::count], cdf)
        axes.set_title(f"{name}\n{', '.join(map(str, given))}", fontsize=7)
    figure.savefig(ROOT / "docs" / "distributions.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
