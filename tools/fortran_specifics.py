"""The specific procedures of Fortran's draw and fill, for write_catalogues.py.

Each array of parameters has a declared type, because gfortran 12 and 13 hand a class(*) argument the
wrong memory for a component such as cells%mean. All mixtures of four types would take 2048
procedures, so the arrays of a call share a type, except for a binomial's integers and reals.
"""

from __future__ import annotations

import itertools
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

TYPES = {"i4": "integer(i4)", "i8": "integer(i8)", "r4": "real(c_float)", "r8": "real(dp)"}
CODES = {"i4": "I32", "i8": "I64", "r4": "F32", "r8": "F64"}
COMMENTS = {
    "fill": "Fills an array of any rank. `eachN` gives parameter N a value for each draw.",
    "draw": "Writes value j of slot i to `out(i, j)`. `out` may also be flat, or have leading extents "
    "that span the slots. `eachN` gives parameter N a value for each draw, or for each slot.",
    "keyed": "Writes value j of id i at `step` to `out(i, j)`. For a tile, `out` has the box's "
    "extents, and then any more. The step is from 0 to below 2^38. With `step_on_device`, a 64-bit "
    "step lies in the device's memory, and is read when the work runs. `eachN` gives parameter N a "
    "value for each draw, or for each id.",
}


class Specific(NamedTuple):
    call: str
    out: str
    each: tuple[str, ...]  # the types of each1 to each4
    required: tuple[int, ...]  # those that tell it from the other specifics
    step: str = ""  # the type of a keyed draw's

    @property
    def name(self) -> str:
        marks = (f"{n}{self.each[n - 1]}" for n in self.required)
        return "_".join((self.call + self.step[1:], self.out, *marks))


def specifics(call: str) -> Iterator[Specific]:
    for step, out in itertools.product(("i4", "i8") if call == "keyed" else ("",), TYPES):
        yield Specific(call, out, ("r8",) * 4, (), step)
        for kind, first in itertools.product(("i4", "i8", "r4"), (1, 2, 3, 4)):
            yield Specific(call, out, ("r8",) * (first - 1) + (kind,) * (5 - first), (first,), step)
        for integer, real in itertools.product(("i4", "i8"), ("r4", "r8")):
            yield Specific(call, out, (integer, real, real, real), (1, 2), step)


def generic(name: str, call: str) -> list[str]:
    names = textwrap.wrap(", ".join(s.name for s in specifics(call)), 86)
    lines = []
    for head in ("procedure, private ::", f"generic :: {name} =>"):
        lines.append(f"        {head} &")
        lines += [f"            {line} &" for line in names[:-1]] + [f"            {names[-1]}"]
    return lines


def bindings() -> list[str]:
    return generic("fill", "fill") + generic("draw", "draw")


def keyed_bindings() -> list[str]:
    return generic("draw", "keyed")


def on_bank(s: Specific) -> tuple[list[str], list[str]]:
    """The lines before the declarations that all specifics share, and the start of the call."""
    is_draw = ".true." if s.call == "draw" else ".false."
    return [
        f"    subroutine {s.name}(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)",
        "        class(sbk_bank), intent(inout) :: bank",
    ], [
        f"        call generate(bank, {is_draw}, distribution, {CODES[s.out]}, out, stat, errmsg, &"
    ]


def on_keyed_rngs(s: Specific) -> tuple[list[str], list[str]]:
    """Only a 64-bit step is passed on where it lies, so only that may be on the device."""
    is_wide = s.step == "i8"
    step, flag = ("step", ", step_on_device") if is_wide else ("int(step, i8)", "")
    return [
        f"    subroutine {s.name}(rngs, distribution, ids, step, out, stat, errmsg, &",
        f"            each1, each2, each3, each4{flag})",
        "        class(sbk_keyed_rngs), intent(in) :: rngs",
        "        type(sbk_id_set), intent(in) :: ids",
        f"        {TYPES[s.step]}, intent(in), target :: step",
        *["        logical, intent(in), optional :: step_on_device"] * is_wide,
    ], [
        f"        call generate_keyed(rngs, distribution, ids, {step}, {CODES[s.out]}, out, stat, errmsg, &"
    ]


def subroutine(s: Specific) -> list[str]:
    arrays: dict[str, list[str]] = {}
    for n, kind in enumerate(s.each, 1):
        optional = "" if n in s.required else ", optional"
        arrays.setdefault(f"{TYPES[kind]}, intent(in){optional}, target", []).append(f"each{n}(:)")
    located = ", ".join(f"locate_{kind}(each{n})" for n, kind in enumerate(s.each, 1))
    head, call = on_keyed_rngs(s) if s.step else on_bank(s)
    flag = ", step_on_device" if s.step == "i8" else ""
    return [
        *head,
        "        type(sbk_distribution), intent(in) :: distribution",
        f"        {TYPES[s.out]}, intent(inout), contiguous :: out(..)",
        "        integer, intent(out), optional :: stat",
        "        character(*), intent(inout), optional :: errmsg",
        *(f"        {declared} :: {', '.join(names)}" for declared, names in arrays.items()),
        *call,
        f"                      [{located}]{flag})",
        "    end subroutine",
        "",
    ]


def subroutines() -> list[str]:
    lines = [""]
    for call, comment in COMMENTS.items():
        lines += [f"    !> {line}" for line in textwrap.wrap(comment, 93)]
        lines += [line for s in specifics(call) for line in subroutine(s)]
    return lines
