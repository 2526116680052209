#!/usr/bin/env python3
"""Draws docs/asian_option.svg: plot.py PATH/TO/asian_option OUTPUT.svg. Needs Matplotlib."""

import subprocess
import sys

import matplotlib.pyplot as plt

RUNS = 64
PATHS = [2**k for k in range(4, 19)]
CURVES = {
    "Philox": ("#b45309", ["generator=philox"]),
    "Sobol, scramble = owen": ("#1d4ed8", ["generator=sobol32", "scramble=owen", "dimensions=16"]),
}


def error(program: str, settings: list[str], paths: int) -> float:
    command = [program, "seed=2026", *settings, f"--paths={paths}", f"--runs={RUNS}"]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return float(output.split("of one run:")[1].split()[0])


def main() -> None:
    program, output = sys.argv[1:]
    plt.rc("svg", fonttype="none", hashsalt="asian_option")
    figure, axes = plt.subplots(figsize=(7, 4.2), layout="constrained")
    for name, (colour, settings) in CURVES.items():
        errors = [error(program, settings, paths) for paths in PATHS]
        axes.loglog(PATHS, errors, "o-", color=colour, markersize=4, label=name)
        print(name, *errors)
    axes.set_title("Geometric Asian option, 16 dates")
    axes.set_xlabel("paths")
    axes.set_ylabel(f"root mean square error of the price, over {RUNS} runs")
    axes.minorticks_off()
    axes.grid(color="#e5e5e5")
    axes.legend()
    figure.savefig(output, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
