"""What one run of the benchmark left in a folder: its CSV files, and its reports in .log files."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass
from pathlib import Path

Record = dict[str, str]


def read_csv(path: Path) -> list[Record]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@dataclass(frozen=True)
class Group:
    """The cases of one part of the sweep that have a peer, from the worst ratio to the best."""

    title: str
    rows: list[Record]

    @property
    def ratios(self) -> list[float]:
        return [float(row["ratio"]) for row in self.rows]

    def ratio_at(self, share: float) -> float:
        return self.ratios[max(int(share * (len(self.rows) + 1)) - 1, 0)]


class Run:
    def __init__(self, folder: Path) -> None:
        self.gpu = read_csv(folder / "sweep_gpu.csv")
        self.numpy = read_csv(folder / "sweep_numpy.csv")
        named = (path for path in sorted(folder.glob("*.csv")) if not path.match("sweep_*"))
        self.cases = {row["case"]: row for path in named for row in read_csv(path)}
        logs = sorted(folder.glob("*.log"))
        self._reports = "".join(path.read_text(encoding="utf-8") for path in logs)

    def reports(self, pattern: str) -> list[tuple[str, ...]]:
        """The groups of each report that starts so."""
        return [found.groups() for found in re.finditer(f"(?m)^# {pattern}", self._reports)]

    def groups(self) -> list[Group]:
        parts = {"GPU, 2^26 values": self.gpu}
        for row in self.numpy:
            parts.setdefault(f"CPU, {row['values']} values", []).append(row)
        return [
            Group(
                f"{title}, with {form}",
                sorted(
                    (row for row in rows if row["peer"] and row["parameters"] == form),
                    key=lambda row: float(row["ratio"]),
                ),
            )
            for title, rows in parts.items()
            for form in ("numbers", "arrays")
        ]
