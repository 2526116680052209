"""The chart of the whole sweep, which write_performance.py draws. Needs Matplotlib."""

from __future__ import annotations

import math
from collections import Counter
from pathlib import Path

import matplotlib.pyplot as plt
from performance_run import Group

FASTER, SLOWER = "#1d4ed8", "#b45309"
COLUMNS = 110  # across the chart; dots that share one are stacked


def stacked(ratios: list[float], decades: float) -> list[int]:
    """Heights of 0, 1, -1, 2, -2 and so on, so that no dot hides another."""
    taken: Counter[int] = Counter()
    heights = []
    for ratio in ratios:
        column = math.floor(math.log10(ratio) / decades * COLUMNS)
        taken[column] += 1
        heights.append(taken[column] // 2 * (-1) ** taken[column])
    return heights


def plot(groups: list[Group], path: Path) -> None:
    least = min(0.5, *(group.ratios[0] for group in groups))
    most = max(2, *(group.ratios[-1] for group in groups))
    margin = (most / least) ** 0.25  # for the names of the worst and the best
    least, most = least / margin, most * margin
    plt.rc("svg", fonttype="none", hashsalt="performance")
    plt.rc("font", size=9)
    figure, axes = plt.subplots(figsize=(9, 6), layout="constrained")
    labels = []
    for place, group in enumerate(groups):
        ratios, median = group.ratios, group.ratio_at(0.5)
        heights = stacked(ratios, math.log10(most / least))
        step = min(0.06, 0.3 / max(1, *heights))
        colours = [FASTER if ratio >= 1 else SLOWER for ratio in ratios]
        axes.scatter(ratios, [place + step * height for height in heights], 12, colours, lw=0)
        axes.vlines(median, place - 0.33, place + 0.33, "black", linewidth=1.2)
        axes.text(
            median,
            place - 0.35,
            f"{median:.2f}",
            ha="center",
            va="bottom",
            backgroundcolor="white",
            size=8,
            zorder=0.9,
        )
        names = {"va": "center", "size": 7, "color": "0.35"}
        axes.text(ratios[0] / 1.08, place, group.rows[0]["case"], names, ha="right")
        axes.text(ratios[-1] * 1.08, place, group.rows[-1]["case"], names, ha="left")
        labels.append(f"{group.title}\nslower in {sum(r < 1 for r in ratios)} of {len(ratios)}")
    ticks = [n * 10.0**power for power in range(-3, 4) for n in (1, 2, 5)]
    axes.set_xscale("log")
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_yticks(range(len(groups)), labels)
    axes.set(xlim=(least, most), ylim=(len(groups) - 0.4, -0.6))
    axes.set_xlabel(
        "the fastest peer's time over ours: a dot for each case, and a bar at the median"
    )
    axes.set_title("← Seedbank is slower", loc="left", color=SLOWER)
    axes.set_title("Seedbank is faster →", loc="right", color=FASTER)
    axes.axvline(1, color="0.5", linewidth=0.8, zorder=0)
    axes.minorticks_off()
    axes.tick_params(left=False)
    axes.spines[["top", "right", "left"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None})
