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

import seedbank

ROOT = Path(__file__).resolve().parents[1]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests" / "distributions"))

from case_table import first_rows

Cdf = Callable[[Any], Any]
DRAWS, BINS, COLUMNS = 2**17, 40, 6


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
    cases = first_rows("plot")
    names = [row.name for row in seedbank.distributions() if row.name in cases]
    bank, rows = seedbank.Bank(seedbank.Settings(seed=1)), math.ceil(len(names) / COLUMNS)
    plt.rc("svg", fonttype="none", hashsalt="distributions")
    plt.rc("font", size=7)
    figure = plt.figure(figsize=(10, 1.25 * rows), layout="constrained")
    for place, name in enumerate(names, 1):
        case = cases[name]
        of, cdf = case.projections()[0]
        axes = figure.add_subplot(rows, COLUMNS, place)
        plot(axes, of(case.sample(bank, DRAWS, "float64" if case.is_real else "int64")), cdf)
        axes.set_title(f"{name}\n{', '.join(map(str, case.parameters))}", fontsize=7)
    figure.savefig(ROOT / "docs" / "distributions.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
