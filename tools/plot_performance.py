"""Draws docs/performance.svg from the tables in docs/performance.md. Needs Matplotlib."""

import re
from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).resolve().parents[1] / "docs"
ROW = re.compile(r"^\| `([a-z]+_\w+)` \| [\d.]+ \| [\d.]+ \| \**([\d.]+)\** \|", re.MULTILINE)


def main() -> None:
    rows = ROW.findall((DOCS / "performance.md").read_text())
    names = [name for name, _ in rows]
    ratios = [float(ratio) for _, ratio in rows]
    colours = ["#1d4ed8" if ratio >= 1 else "#b45309" for ratio in ratios]

    plt.rc("svg", fonttype="none", hashsalt="performance")
    figure, axes = plt.subplots(figsize=(8.5, 0.2 * len(rows)), layout="constrained")
    axes.barh(names, [ratio - 1 for ratio in ratios], left=1, color=colours)
    for name, ratio in zip(names, ratios, strict=True):
        axes.text(max(ratio, 1) * 1.08, names.index(name), f"{ratio:g}", va="center")
    axes.set(xscale="log", xlim=(0.4, 1500), ylim=(len(names) - 0.4, -0.6))
    axes.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
    axes.set_xlabel("the peer's time over ours; left of 1, we are slower")
    axes.axvline(1, color="black", linewidth=0.8)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "performance.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
