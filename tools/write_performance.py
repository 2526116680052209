"""Puts a run of the benchmark into docs/performance.md, and draws its chart. Needs Matplotlib.

Each table lies between two comments, "begin generated NAME" and "end generated NAME".
performance_cases.csv gives each named case its table and its words.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from performance_run import Record, Run, read_csv
from plot_performance import plot

TOOLS = Path(__file__).resolve().parent
PAGE = TOOLS.parent / "docs" / "performance.md"
WORDS = read_csv(TOOLS / "performance_cases.csv")
GENERATORS = {
    "philox": "Philox",
    "xoshiro128": "xoshiro128++",
    "xorwow": "XORWOW",
    "mrg32k3a": "MRG32k3a",
    "mtgp32": "MTGP32",
}
SHOWN_POWERS = (10, 14, 18, 20, 22, 24, 26, 30)


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))


def crossed(corner: str, cells: Iterable[tuple[str, str, str]]) -> str:
    """A table from each cell's row, column and text."""
    rows: dict[str, dict[str, str]] = {}
    columns: dict[str, None] = {}
    for row, column, text in cells:
        rows.setdefault(row, {})[column], columns[column] = text, None
    body = ([name, *(row.get(column, "") for column in columns)] for name, row in rows.items())
    return table([corner, *columns], body)


def figure(number: str | float) -> str:
    """To three digits, with no exponent."""
    return f"{float(f'{float(number):.3g}'):f}".rstrip("0").rstrip(".")


def ratio(number: str | float) -> str:
    """A loss is bold, and is never rounded up to 1."""
    value = float(number)
    if value < 1:
        return f"**{min(value, 0.99):.2f}**"
    return f"{value:.2f}" if value < 10 else figure(value)


def count(number: str) -> str:
    value = int(number)
    return f"2^{value.bit_length() - 1}" if value > 2**16 and value.bit_count() == 1 else number


def summary(run: Run) -> str:
    return table(
        ["part", "cases", "we are slower in", "median", "lowest tenth", "worst"],
        (
            [
                group.title,
                str(len(group.rows)),
                str(sum(value < 1 for value in group.ratios)),
                ratio(group.ratio_at(0.5)),
                ratio(group.ratio_at(0.1)),
                f"{ratio(group.ratios[0])}, `{group.rows[0]['call']}`",
            ]
            for group in run.groups()
        ),
    )


def sweep_cell(row: Record, scale: float, names_peer: bool) -> str:
    time = figure(float(row["ours_ms"]) * scale)
    if not row["peer"]:
        return time
    peer = f" {row['peer'].partition(chr(39))[0]}" if names_peer else ""
    return f"{time} ({ratio(row['ratio'])}{peer})"


def gpu_sweep(run: Run) -> str:
    cells = [
        (
            f"`{row['call']}`",
            f"{row['parameters']}, {row['dtype'][-2:]} bits",
            sweep_cell(row, 1, True),
        )
        for row in run.gpu
    ]
    return crossed("distribution", sorted(cells))


def numpy_sweep(run: Run) -> str:
    cells = [
        (
            f"`{row['call']}`",
            f"{row['values']} values, {row['parameters']}",
            sweep_cell(row, 1e3, False),
        )
        for row in run.numpy
    ]
    return crossed("method", sorted(cells, key=lambda cell: cell[0]))


def named(run: Run, name: str) -> str:
    rows = ((words, run.cases.get(words["case"])) for words in WORDS if words["table"] == name)
    return table(
        ["case", "peer", "ours, ms", "peer, ms", "ratio"],
        (
            [
                words["words"],
                words["peer"],
                figure(row["ours_ms"]),
                figure(row["peer_ms"]),
                ratio(row["ratio"]),
            ]
            for words, row in rows
            if row
        ),
    )


def machine(run: Run) -> str:
    ours = run.reports(r"Seedbank (\S+); CPU path: (\w+)")[:1]
    lines = [
        f"- Seedbank {version}, whose best path on this CPU is `{path}`" for version, path in ours
    ]
    return "\n".join(lines + [f"- {text}" for (text,) in run.reports("machine: (.*)")])


def gpu_sizes(run: Run) -> str:
    found = run.reports(r"sizes (\w+) .* 2\^(\d+) values: (\S+) ms.* ratio (\S+)")
    return crossed(
        "values",
        (
            (f"2^{power}", GENERATORS[generator], f"{float(ms) * 1e3:.0f} ({ratio(gain)})")
            for generator, power, ms, gain in found
            if int(power) in SHOWN_POWERS
        ),
    )


def gpu_slots(run: Run) -> str:
    found = run.reports(r"shapes (\w+) .*, +(\d+) slots: fill +(\d+) GB/s, draw +(\d+)")
    return crossed(
        "slots", ((count(n), GENERATORS[g], f"{fill} / {draw}") for g, n, fill, draw in found)
    )


def cpu_rates(run: Run) -> str:
    return crossed(
        "distribution",
        (
            (
                name.replace("u32", "in 32 bits")
                .replace("f32", "in floats")
                .replace("f64", "in doubles"),
                GENERATORS[generator],
                rate,
            )
            for name, rates in run.reports(r"cpu_distributions (\S.*?) *: (philox.*)")
            for generator, rate in map(str.split, rates.split(", "))
        ),
    )


def cpu_threads(run: Run) -> str:
    found = run.reports(r"cpu_threads (\w+) +(\d+) slots: (\w+) (.*)")
    return table(
        ["work", "slots", "1 thread", "2", "4", "8", "16"],
        ([f"{GENERATORS[g]} {work}", count(n), *rates.split()] for g, n, work, rates in found),
    )


def fixed_costs(run: Run) -> str:
    patterns = {
        r"ceiling: .* in (\S+) ms": "a kernel that only stores 1 GiB, which is the ceiling for a fill",
        r"first_number gpu: (\S+)": "from `dlopen` to the first number on a GPU; most is CUDA's start-up",
        r"first_number cpu: (\S+)": "the same on the CPU",
        r"shuffled_save: .* (\d+) ms in order": "save 2^24 Philox slots to memory, with ids in order",
        r"shuffled_save: .* take (\d+) ms": "the same with shuffled ids",
    }
    rows = (
        [words, figure(ms)]
        for pattern, words in patterns.items()
        for (ms,) in run.reports(pattern)[:1]
    )
    return table(["work", "ms"], rows)


def regions(run: Run) -> dict[str, str]:
    writers = (
        summary,
        machine,
        gpu_sweep,
        numpy_sweep,
        gpu_sizes,
        gpu_slots,
        cpu_rates,
        cpu_threads,
        fixed_costs,
    )
    return {
        **{write.__name__: write(run) for write in writers},
        **{words["table"]: named(run, words["table"]) for words in WORDS},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with the benchmark's .csv and .log files")
    try:
        run = Run(parser.parse_args().folder)
    except FileNotFoundError as missing:
        sys.exit(f"{missing.filename} is missing; run python_peers.py in that folder")

    page = PAGE.read_text(encoding="utf-8")
    for name, text in regions(run).items():
        found = re.search(rf"begin generated {name},.*\n((?:.*\n)*?).*end generated {name}\b", page)
        if not found:
            sys.exit(
                f'{PAGE}: lacks the comments "begin generated {name}" and "end generated {name}"'
            )
        if text.endswith("--- |") or not text:
            print(f"the table {name} is empty, since the run lacks its reports", file=sys.stderr)
        page = f"{page[: found.start(1)]}{text}\n{page[found.end(1) :]}"
    plot(run.groups(), PAGE.with_suffix(".svg"))
    PAGE.write_text(page, encoding="utf-8")

    known = {words["case"] for words in WORDS}
    for case in sorted(known - run.cases.keys()):
        print(f"{case} is left out, since the run lacks it", file=sys.stderr)
    for case in sorted(run.cases.keys() - known):
        if not case.startswith("sweep_"):
            print(f"{case} is left out, since performance_cases.csv lacks it", file=sys.stderr)


if __name__ == "__main__":
    main()
