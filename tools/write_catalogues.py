#!/usr/bin/env python3
"""Rewrites the text that follows from the catalogues, as a built plugin describes them.

That is the C and Fortran functions, Python's types and methods, and the manual's tables and formulas.
Each region lies between two comments, "begin generated NAME" and "end generated NAME".
"""

from __future__ import annotations

import argparse
import os
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "host" / "python"))

import fortran_specifics

from seedbank._catalogue import (
    DistributionInfo,
    ParameterInfo,
    distributions,
    generators,
)
from seedbank._generator import Generator


def number(value: float) -> str:
    """The shortest text that gives the value back, such as 0.5, 65536 or 1e12."""
    short = f"{value:g}"
    if value == 2**31:
        return "2^31"
    return re.sub(r"e\+?(-?)0*", r"e\1", short if float(short) == value else repr(value))


C_TYPES = {"n": "uint64_t ", "i": "int64_t ", "j": "int64_t ", "table": "const sbk_table *"}


def c_function(row: DistributionInfo) -> list[str]:
    """A parameter's name gets a prefix, since a simulator may have a macro such as theta."""
    head = f"SBK_INLINE sbk_distribution sbk_dist_{row.name}("
    declared = (
        f"{C_TYPES.get(p.field, 'double ')}the_{p.name}".replace(" ", "~") for p in row.parameters
    )
    signature = head + ", ".join(["uint32_t~type", *declared]) + ")~{"
    return [
        *textwrap.wrap(f"/** A distribution: {row.summary}.~*/", 100, subsequent_indent=" * "),
        *textwrap.wrap(signature, 100, subsequent_indent=" " * 8),
        f"    sbk_distribution made = sbk_dist(SBK_DIST_{row.name.upper()}, type, 0, 0);",
        *(f"    made.{p.field} = the_{p.name};" for p in row.parameters),
        "    return made;",
        "}",
    ]


def c_functions() -> list[str]:
    return [
        "",
        *(line.replace("~", " ") for row in distributions() for line in (*c_function(row), "")),
    ]


def fortran_statement(text: str, indent: int) -> list[str]:
    lines = textwrap.wrap(text, 98, initial_indent=" " * indent, subsequent_indent=" " * 12)
    return [f"{line} &" for line in lines[:-1]] + lines[-1:]


def fortran_names() -> list[str]:
    names = ", ".join(f"sbk_{row.name}" for row in distributions())
    return [f"    public :: {line.rstrip(',')}" for line in textwrap.wrap(names, 86)]


def fortran_function(row: DistributionInfo) -> list[str]:
    parameters = [p for p in row.parameters if p.field != "table"]
    names = ", ".join(p.name for p in parameters)
    head = f"pure type(sbk_distribution) function sbk_{row.name}({names}) result(made)"
    fields = [f"kind={row.kind}"]
    declarations, options = [], []
    for p in parameters:
        declared = "integer(i8), intent(in)" if p.field in "nij" else "real(dp), intent(in)"
        if p.default is None:
            declarations.append(f"{declared} :: {p.name}")
            fields.append(f"{p.field}={p.name}")
        else:
            declarations.append(f"{declared}, optional :: {p.name}")
            fields.append(f"{p.field}={float(p.default)!r}_dp")
            options.append(f"if (present({p.name})) made%{p.field} = {p.name}")
    body = [*declarations, f"made = sbk_distribution({', '.join(fields)})", *options]
    lists = f" `prepare` makes its table from {' and '.join(row.lists)}." if row.lists else ""
    defaults = ", ".join(f"{p.name} = {p.default}" for p in parameters if p.default is not None)
    text = f"A distribution: {row.summary}.{f' By default, {defaults}.' if defaults else ''}{lists}"
    return [
        *textwrap.wrap(text, 100, initial_indent="    !> ", subsequent_indent="    !> "),
        *fortran_statement(head, 4),
        *(line for statement in body for line in fortran_statement(statement, 8)),
        "    end function",
    ]


def fortran_functions() -> list[str]:
    return ["", *(line for row in distributions() for line in (*fortran_function(row), ""))]


def python_call(indent: int, head: str, arguments: Sequence[str], tail: str = "") -> list[str]:
    """On one line if it fits, in a form that the formatter leaves alone."""
    margin = " " * indent
    if len(line := f"{margin}{head}({', '.join(arguments)}){tail}") <= 100:
        return [line]
    return [f"{margin}{head}(", *(f"{margin}    {a}," for a in arguments), f"{margin}){tail}"]


def python_parameters(row: DistributionInfo) -> dict[str, str]:
    """Each name, and its declaration."""
    defaults = {p.name: p.default for p in row.parameters if p.field != "table"}
    return {
        name: f"{name}: ArrayLike" + ("" if default is None else f" = {default!r}")
        for name, default in (defaults | dict.fromkeys(row.lists)).items()
    }


def python_function(row: DistributionInfo) -> list[str]:
    declared = list(python_parameters(row).values())
    head = python_call(0, f"def {row.name}", declared, " -> Distribution:")
    return [*head, f'    """A distribution: {row.summary}."""']


def python_functions() -> list[str]:
    return [line for row in distributions() for line in (*python_function(row), "")]


def python_method(row: DistributionInfo) -> list[str]:
    parameters = python_parameters(row)
    declared, size = ["self", *parameters.values()], "None"
    if "size" not in parameters:  # a sample's own size serves, as in NumPy's choice
        declared, size = [*declared, "size: Size = None"], "size"
    return [
        *python_call(4, f"def {row.name}", declared, " -> Any:"),
        f'        """Draws: {row.summary}."""',
        *python_call(8, "return self._sample", [f'"{row.name}"', size, "0", "1", *parameters]),
    ]


def python_methods() -> list[str]:
    """For the names that Generator does not take from NumPy."""
    rows = (row for row in distributions() if row.name not in vars(Generator))
    return [line for row in rows for line in (*python_method(row), "")]


def markdown_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = (titles, ["---"] * len(titles), *rows)
    return ["", *(f"| {' | '.join(cells)} |".replace("|  |", "| |") for cells in lines), ""]


def parameter_text(row: DistributionInfo, p: ParameterInfo) -> str:
    if p.field == "table":
        return f"a [table](distributions.md#tables) of {' and '.join(row.lists)}"
    has_least, has_most = p.least > -sys.float_info.max, p.most < sys.float_info.max
    text = f"`{p.name}`"
    if has_least and has_most:
        text = f"{number(p.least)} {'<' if p.excludes_least else '≤'} {text}"
    elif has_least:
        text = f"{text} {'>' if p.excludes_least else '≥'} {number(p.least)}"
    if has_most:
        text = f"{text} ≤ {number(p.most)}"
    return text + ("" if p.default is None else f", by default {number(p.default)}")


def words_text(row: DistributionInfo) -> str:
    if row.word_rule == "any":
        return "any"
    words = " or ".join(str(count) for count in dict.fromkeys(row.words))
    if row.word_rule == "per_attempt":
        return f"{words} an attempt"
    return f"{words} a pair" if row.draws == 2 else words


def by_name() -> list[DistributionInfo]:
    return sorted(distributions(), key=lambda row: row.name)


GROUPS = ("Real numbers", "Integers", "Vectors and permutations", "From your own lists")


def group(row: DistributionInfo) -> str:
    return GROUPS[3 if row.lists else 2 if row.values != 1 else 0 if "float64" in row.dtypes else 1]


def catalogue_row(row: DistributionInfo) -> tuple[str, str]:
    arguments = ", ".join(python_parameters(row))
    link = f"[`{row.name}`](formulas.md#{row.name})"
    return link + (f" ({arguments})" if arguments else ""), row.summary.replace("*", "×")


def distribution_table() -> list[str]:
    lines = [""]
    for title in GROUPS:
        rows = (catalogue_row(row) for row in by_name() if group(row) == title)
        lines += [f"### {title}", *markdown_table(("name and parameters", "gives"), rows)]
    return lines


def words_table() -> list[str]:
    return markdown_table(
        ("name", "words", "Sobol"),
        ((f"`{row.name}`", words_text(row), "yes" if row.has_points else "") for row in by_name()),
    )


def formula(row: DistributionInfo) -> list[str]:
    """The comment that opens its header, with the ranges of its parameters after the formula."""
    path = f"abi/seedbank/distributions/{row.name}.h"
    comment = (ROOT / path).read_text(encoding="utf-8").partition(" */")[0].splitlines()[1:]
    # A paragraph becomes one line, since a line that starts with a minus would open a list.
    parts = [
        part if part.startswith(" ") else part.replace("\n", " ").replace(" * ", " × ")
        for part in "\n".join(line[3:] for line in comment).split("\n\n")
    ]
    shown = [place for place, part in enumerate(parts) if part.startswith(" ")]
    if not shown:
        sys.exit(f"{path}: its opening comment needs a formula, indented by four spaces")
    if ranges := "; ".join(parameter_text(row, p) for p in row.parameters):
        parts.insert(max(shown) + 1, f"Parameters: {ranges}.")
    return [f"## [{row.name}](../{path})", "", "\n\n".join(parts), ""]


def formulas() -> list[str]:
    return ["", *(line for row in by_name() for line in formula(row))]


def generator_table() -> list[str]:
    return markdown_table(
        ("generator", "is", "bytes of state", "default streams"),
        (
            (
                f"`{row.name}`",
                row.summary,
                str(row.state_bytes or "none"),
                str(row.streams or "none"),
            )
            for row in generators()
        ),
    )


REGIONS = {
    "abi/seedbank/catalogue/constructors.h": {"functions": c_functions},
    "host/fortran/seedbank.f90": {"names": fortran_names},
    "host/fortran/seedbank_bindings.inc": {"bindings": fortran_specifics.bindings},
    "host/fortran/seedbank_keyed_bindings.inc": {"bindings": fortran_specifics.keyed_bindings},
    "host/fortran/seedbank_specifics.inc": {"subroutines": fortran_specifics.subroutines},
    "host/fortran/seedbank_distributions.inc": {"functions": fortran_functions},
    "host/python/seedbank/_functions.pyi": {"functions": python_functions},
    "host/python/seedbank/_methods.py": {"methods": python_methods},
    "docs/distributions.md": {"table": distribution_table},
    "docs/formulas.md": {"formulas": formulas},
    "docs/generators.md": {"table": generator_table},
    "docs/reference/distributions.md": {"words": words_table},
}


def rewritten(file: str, text: str) -> str:
    for name, write in REGIONS[file].items():
        found = re.search(
            rf"begin generated {name}\b.*\n((?:.*\n)*?).*end generated {name}\b", text
        )
        if not found:
            sys.exit(
                f'{file}: lacks the comments "begin generated {name}" and "end generated {name}"'
            )
        text = text[: found.start(1)] + "\n".join(write()) + "\n" + text[found.end(1) :]
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="where seedbank and seedbank_python are built")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    arguments = parser.parse_args()
    plugin = arguments.build.resolve() / "lib" / "libseedbank.so"
    for library in (plugin, plugin.with_name("libseedbank_python.so")):
        if not library.exists():
            sys.exit(f"{library} is missing; build the targets seedbank and seedbank_python")
    os.environ["SEEDBANK_PLUGIN"] = str(plugin)

    stale = []
    for file in REGIONS:
        old = (ROOT / file).read_text(encoding="utf-8")
        if (new := rewritten(file, old)) == old:
            continue
        stale.append(file)
        if not arguments.check:
            (ROOT / file).write_text(new, encoding="utf-8")
            print(f"rewrote {file}")
    if stale and arguments.check:
        sys.exit(f"stale: {', '.join(stale)}; run tools/write_catalogues.py {arguments.build}")


if __name__ == "__main__":
    main()
