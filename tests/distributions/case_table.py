"""The rows of cases.txt, which says what each use is for."""

import json
import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np
from references import Projection, first_value

import seedbank

FOLDER = Path(__file__).resolve().parent
sys.path.append(str(FOLDER.parent / "numbers" / "model"))  # which the files in kinds/ build on

CATALOGUE = {info.name: info for info in seedbank.distributions()}
DTYPES = {
    "u32": "uint32",
    "u64": "uint64",
    "f32": "float32",
    "f64": "float64",
    "i32": "int32",
    "i64": "int64",
}


@cache
def kind(name):
    return import_module(f"kinds.{name}")


@dataclass(frozen=True)
class Row:
    name: str
    parameters: list
    uses: frozenset
    type: str | None

    @property
    def info(self):
        return CATALOGUE[self.name]

    @property
    def is_real(self):
        return "float64" in self.info.dtypes

    @property
    def types(self):
        letter = "f" if self.is_real else "u" if "uint64" in self.info.dtypes else "i"
        return [self.type] if self.type else [f"{letter}32", f"{letter}64"]

    @property
    def values(self):
        """In a draw."""
        lists = self.parameters[len(self.parameters) - len(self.info.lists) :]
        return self.info.values or (len(lists[0]) if lists else self.fields()["n"])

    def fields(self):
        """Its numbers, by the fields that hold them."""
        fields = [p.field for p in self.info.parameters if p.field != "table"]
        return dict(zip(fields, self.parameters, strict=False))

    def distribution(self):
        return getattr(seedbank, self.name)(*self.parameters)

    def projections(self) -> list[Projection]:
        reference = kind(self.name).reference(*self.parameters)
        return [first_value(reference)] if callable(reference) else reference

    def sample(self, bank, count, dtype):
        """One draw to a row."""
        flat = bank.fill(self.distribution(), count * self.values, dtype)
        return (flat if isinstance(flat, np.ndarray) else flat.get()).reshape(count, self.values)


def read_row(name, numbers, words):
    numbers = re.sub(r"0x[^,\]]+", lambda hexadecimal: repr(float.fromhex(hexadecimal[0])), numbers)
    parameters, words = json.loads(f"[{numbers.replace('inf', 'Infinity')}]"), words.split()
    return Row(name, parameters, frozenset(words), next((w for w in words if w in DTYPES), None))


ROWS = [
    read_row(*parts)
    for parts in re.findall(r"^(\w+)\((.*)\)(.*)", (FOLDER / "cases.txt").read_text(), re.MULTILINE)
]


def rows_for(*uses):
    return [row for row in ROWS if row.uses.intersection(uses)]


def first_rows(use):
    """By name."""
    rows = {}
    for row in rows_for(use):
        rows.setdefault(row.name, row)
    return rows
