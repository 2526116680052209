"""Distributions for draw and fill. The plugin checks their parameters when they are used."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _abi
from ._arrays import by_value
from ._catalogue import DistributionInfo, distributions
from ._plugin import api, call, own, unsigned

_TYPES = {"uint32": 0, "uint64": 1, "float32": 2, "float64": 3, "int32": 0, "int64": 1}
BITS, _BELOW, _TABLE = 0, 1, 11  # the kinds that have rules of their own here


@dataclass(frozen=True)
class Distribution:
    """Comes from a function such as `normal`, or from `Bank.table`."""

    kind: int
    a: float = 0
    b: float = 0
    n: int = 0
    handle: _abi.pointer | None = field(default=None, repr=False)
    c: float = 0
    d: float = 0

    def _passes(self, bits: int) -> bool:
        """Whether a count may need more bits. A mean, in a, keeps clear by half the range."""
        largest = self.n - (self.kind == _BELOW)
        return largest >= 1 << bits or self.a > 1 << (bits - 1)

    def _default_dtype(self) -> str:
        rows = distributions()  # the plugin refuses a kind that is not among them
        if 0 <= self.kind < len(rows) and "uint32" in rows[self.kind].dtypes:
            return "uint64" if self._passes(32) else "uint32"
        return "float64"

    def _struct(self, dtype: str) -> _abi.Distribution:
        if dtype not in _TYPES:
            raise TypeError(f"the array holds {dtype}, but must hold one of {', '.join(_TYPES)}")
        if dtype.startswith("int") and self._passes(int(dtype[3:]) - 1):
            raise TypeError(f"{dtype} is too narrow for these parameters; use uint64")
        a = 0 if self.kind == _TABLE else self.a  # a table keeps its mean only to choose a type
        return _abi.Distribution(
            kind=self.kind,
            type=_TYPES[dtype],
            a=a,
            b=self.b,
            c=self.c,
            d=self.d,
            n=self.n,
            table=self.handle,
        )


@dataclass(frozen=True, eq=False)
class Table(Distribution):
    """A prepared discrete distribution on one device. It never changes, so it is its own copy."""

    _recipe: tuple[object, ...] = field(kw_only=True, repr=False)

    def view(self) -> npt.NDArray[np.void]:
        """The sbk_table_view, as a kernel argument for CuPy. It keeps the table alive."""
        view = _abi.TableView()
        call(api().table_view, self.handle, _abi.VIEW_LAYOUT, view)
        return by_value(view, self)

    def __copy__(self) -> Table:
        return self

    def __deepcopy__(self, memo: object) -> Table:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return self._recipe


def own_table(handle: _abi.pointer, recipe: tuple[object, ...], mean: float = 0) -> Table:
    """`recipe` is a function and the arguments with which it prepares the table again."""
    table = Table(_TABLE, a=mean, handle=handle, _recipe=recipe)
    own(handle, api().destroy_table, _abi.pointer(handle.value))
    return table


def _function(row: DistributionInfo) -> Callable[..., Distribution]:
    """Compiled from text, as dataclasses do, for a true signature and Python's own errors."""
    parameters, fields = [], []
    for p in row.parameters:
        default = "" if p.default is None else f" = {p.default!r}"
        parameters.append(f"{p.name}: {'int' if p.field == 'n' else 'float'}{default}")
        fields.append(
            f"n=unsigned({p.name!r}, {p.name})" if p.field == "n" else f"{p.field}={p.name}"
        )
    source = (
        f"def {row.name}({', '.join(parameters)}) -> Distribution:"
        f" return Distribution({row.kind}, {', '.join(fields)})"
    )
    scope: dict[str, Any] = {
        "__name__": __name__,
        "Distribution": Distribution,
        "unsigned": unsigned,
    }
    exec(source, scope)  # noqa: S102
    function: Callable[..., Distribution] = scope[row.name]
    function.__doc__ = f"A distribution: {row.summary}."
    return function


@functools.cache
def functions() -> dict[str, Callable[..., Distribution]]:
    return {row.name: _function(row) for row in distributions() if not row.needs_table}


def find_function(module: str, name: str) -> Callable[..., Distribution]:
    # Tools probe modules for names such as __wrapped__, which must not open the plugin.
    if name.startswith("_") or name not in functions():
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return functions()[name]


# A pickle of one of the functions names it in this module.
def __getattr__(name: str) -> Callable[..., Distribution]:
    return find_function(__name__, name)
