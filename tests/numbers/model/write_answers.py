#!/usr/bin/env python3
"""Adds the lines that known_answers.txt lacks, from a model that shares only its coefficients with
the C code. It never changes a line. With --check it writes nothing, and works out every line anew.

It needs SciPy, and the seedbank package for the fields that hold each kind's parameters.
"""

import math
import operator
import sys
from collections.abc import Iterator
from copy import copy
from dataclasses import astuple
from functools import cache
from itertools import count, dropwhile, islice, product, tee
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[2] / "distributions"))

from case_table import CATALOGUE, first_rows, kind, rows_for
from functions import FUNCTIONS
from sobol import coordinate, owen
from steps import Case, Sampler
from streams import GENERATORS, MASK, Words, effective_seed

SEED, STREAMS, VALUES, FIRST_POINT = 20110512, 131, 12, 3141592653
FILE = Path(__file__).resolve().parents[1] / "known_answers.txt"

# Their lists are too long for the table of cases. The file's heading gives them.
TABLES = [Case("table", "u32", n=100), Case("table", "u64", 70.5)]
KEYED = [Case("keyed", "u64"), Case("pair", "u64")]


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def cases_for(*uses: str) -> Iterator[Case]:
    """A line has no room for lists, so they are those of the kind's first example."""
    for row in rows_for(*uses):
        fields = row.fields()
        lists = row.parameters[len(fields) :]
        if lists and lists != first_rows("example")[row.name].parameters[len(fields) :]:
            sys.exit(f"an answer of {row.name} needs the lists of its first example")
        for name in row.types:
            yield Case(row.name, name, **fields, lists=frozen(lists))


def model_of(name: str) -> Sampler:
    return FUNCTIONS.get(name) or kind(name).model


def inline_functions(real: str) -> list[Case]:
    reach, angle = (110, 2**15) if real == "f32" else (750, 2**32)
    names = ("log", "quantile", "arithmetic", "neighbours")
    ranged = [Case("exp", real, -reach, reach), Case("sincos", real, -angle, angle)]
    return [*(Case(name, real) for name in names), *ranged]


@cache
def stream_start(generator: str, stream: int) -> Words:
    """Copies of it share the words that any has read."""
    words = GENERATORS[generator](effective_seed(SEED), stream)
    return tee(islice(words, 256 if generator == "xorwow" else 0, None))[0]


def stream_values(generator: str, case: Case, stream: int) -> list[float]:
    words = copy(stream_start(generator, stream))
    values: list[float] = []
    while len(values) < VALUES:
        values += model_of(case.name)(case, words)
    return values[:VALUES]


@cache
def coordinates(seed: int, dimension: int) -> list[int]:
    plain = [coordinate(dimension, FIRST_POINT + i) for i in range(VALUES)]
    return [owen(x, effective_seed(seed), dimension) for x in plain] if seed else plain


def value_at(case: Case, x: int) -> float:
    """The inverse CDF at a coordinate of 64 digits."""
    w = case.width
    bits = x >> 64 - w.bits
    if case.name == "exponential":
        bits = 2**w.bits - 1 - bits >> (1 if w.single else 12)
    model = model_of("normal_icdf" if case.name in ("normal", "lognormal") else case.name)
    (value,) = model(case, iter([bits & MASK, bits >> 32]))
    return w.exp(value) if case.name == "lognormal" else value


def sobol_values(generator: str, seed: int, case: Case, dimension: int) -> list[float]:
    return [
        value_at(case, x >> 32 << 32 | 2**31 if generator == "sobol32" else x)
        for x in coordinates(seed, dimension)
    ]


def outcome(generator: str, seed: int, case: Case) -> str:
    """The hash and the first pattern."""
    columns = [
        stream_values(generator, case, i)
        if generator in GENERATORS
        else sobol_values(generator, seed, case, i)
        for i in range(STREAMS)
    ]
    values = [value for row in zip(*columns, strict=True) for value in row]
    patterns = [case.width.pattern(v) if case.type[0] == "f" else int(v) for v in values]
    digest = 0
    for pattern in patterns:
        digest = (digest ^ pattern) * 0x9E3779B97F4A7C15 % 2**64
        digest ^= digest >> 32
    return f"{digest:016x} {patterns[0]:x}"


def all_cases() -> Iterator[tuple[str, int, Case]]:
    for generator, case in product(GENERATORS, [*cases_for("every_generator"), *TABLES]):
        yield generator, SEED, case
    for case in (*inline_functions("f32"), *inline_functions("f64"), *KEYED, *cases_for("answer")):
        yield "philox", SEED, case
    for generator, seed in product(("sobol32", "sobol64"), (0, SEED)):
        for case in cases_for(generator):
            yield generator, seed, case


def line_of(generator: str, seed: int, case: Case, result: str) -> str:
    fields = astuple(case)[:-1]
    later = reversed(list(dropwhile(operator.not_, fields[:4:-1])))
    return " ".join(
        map(str, (generator, seed, f"{effective_seed(seed):x}", *fields[:5], result, *later))
    )


def without_result(line: str) -> tuple[str, ...]:
    words = line.split()
    return (*words[:8], *words[10:])


def misstated_words() -> Iterator[str]:
    """A header's calls take the words that it states, so only the model can contradict it."""
    for case in cases_for("answer"):
        info, words = CATALOGUE[case.name], copy(stream_start("philox", 0))
        stated, taken = info.words[case.type.endswith("64")], []
        for _ in range(VALUES):
            places = count()
            model_of(case.name)(case, (word for _, word in zip(places, words, strict=False)))
            taken.append(next(places))
        most = stated if info.word_rule == "fixed" else max(taken)
        if stated and (math.gcd(*taken), max(taken)) != (stated, most):
            yield f"{case.name} {case.type} states {stated} words, but its model takes {taken}"


def main(is_check: bool) -> None:
    if faults := list(misstated_words()):
        sys.exit("\n".join(faults))
    lines = [line for line in FILE.read_text().splitlines() if not line.startswith("#")]
    if is_check:
        due = {line_of(*case, outcome(*case)) for case in all_cases()}
        faults = [f"the model does not give: {line}" for line in lines if line not in due]
        faults += [f"the file lacks: {line}" for line in sorted(due.difference(lines))]
        sys.exit("\n".join(faults) or 0)
    known = set(map(without_result, lines))
    with FILE.open("a") as file:
        for case in all_cases():
            if without_result(line_of(*case, "? ?")) not in known:
                print(line_of(*case, outcome(*case)), file=file)


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit("usage: write_answers.py [--check]")
    main(is_check=len(sys.argv) > 1)
