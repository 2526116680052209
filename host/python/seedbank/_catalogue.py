"""The plugin's generators and distributions, as it describes them. Asking makes no CUDA call."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _abi
from ._plugin import Error, Status, api, call

Row = TypeVar("Row", bound=_abi.Sized)


@dataclass(frozen=True)
class GeneratorInfo:
    """A generator, as `generators` describes it."""

    name: str
    """As `Settings` takes it."""
    summary: str
    """What it is, and what it is for."""
    kind: str
    """`counter`, `recurrence`, `block` or `points`."""
    streams: int
    """Its streams in a bank whose settings give no count."""
    state_bytes: int
    """The size of a slot's state."""
    has_curand_mode: bool
    """Whether it takes `mode = curand`."""
    point_bits: int
    """A coordinate's bits, or 0 for a generator of streams."""

    @property
    def is_rng(self) -> bool:
        """Whether its state is an sbk_rng."""
        return self.kind in ("counter", "recurrence")


@dataclass(frozen=True)
class ParameterInfo:
    """A parameter of a distribution."""

    name: str
    """That of its argument."""
    field: str
    """Where `Distribution` and sbk_distribution hold it."""
    least: float
    """Its range is from `least` to `most`."""
    most: float
    excludes_least: bool
    """Whether `least` itself is out of range."""
    default: float | None
    """None if it must be given."""


@dataclass(frozen=True)
class DistributionInfo:
    """A distribution, as `distributions` describes it."""

    name: str
    """That of its function."""
    summary: str
    """What it gives."""
    kind: int
    """Its number in the catalogue."""
    parameters: tuple[ParameterInfo, ...]
    """In the order of its function's arguments."""
    dtypes: tuple[str, ...]
    """The types that its values may have."""
    values: int
    """Values in a draw; 0 if its size or its first list says."""
    word_rule: str
    """How it takes words: `fixed`, `per_attempt` or `any`."""
    words: tuple[int, int]
    """The words taken, for the narrow type and the wide one."""
    draws: int
    """The draws that those words give."""
    has_points: bool
    """Whether Sobol points offer it."""
    lists: tuple[str, ...]
    """The names of the lists that its table is made from."""


def _rows(struct: type[Row], describe: Any, *leading: int) -> Iterator[Row]:
    number = 0
    while True:
        row = struct()
        try:
            call(describe, *leading, number, row)
        except Error as error:
            if error.status == Status.UNSUPPORTED:
                return
            raise
        yield row
        number += 1


@functools.cache
def generators() -> tuple[GeneratorInfo, ...]:
    """Describes every generator, in the order of their numbers."""
    return tuple(
        GeneratorInfo(
            row.name.decode(),
            row.summary.decode(),
            _abi.GENERATOR_KINDS[row.kind],
            row.streams,
            row.state_bytes,
            bool(row.has_curand_mode),
            row.point_bits,
        )
        for row in _rows(_abi.GeneratorInfo, api().describe_generator)
    )


def _parameter(row: _abi.ParameterInfo) -> ParameterInfo:
    default = row.default_value
    if default.is_integer():
        default = int(default)  # a count's must be, and others then read as people write them
    return ParameterInfo(
        row.name.decode(),
        _abi.FIELDS[row.field],
        row.least,
        row.most,
        bool(row.excludes_least),
        default if row.has_default else None,
    )


@functools.cache
def distributions() -> tuple[DistributionInfo, ...]:
    """Describes every distribution, in the order of their kinds."""
    return tuple(
        DistributionInfo(
            row.name.decode(),
            row.summary.decode(),
            kind,
            tuple(map(_parameter, _rows(_abi.ParameterInfo, api().describe_parameter, kind))),
            tuple(dtype for bit, dtype in enumerate(_abi.TYPES) if row.types >> bit & 1),
            row.values,
            _abi.WORD_RULES[row.word_rule],
            (row.words[0], row.words[1]),
            row.draws,
            bool(row.has_points),
            tuple(name.decode() for name in row.lists if name),
        )
        for kind, row in enumerate(_rows(_abi.DistributionInfo, api().describe_distribution))
    )
