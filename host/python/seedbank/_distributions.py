"""Distributions for draw and fill. The plugin checks their parameters when they are used."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
import numpy.typing as npt

from . import _abi
from ._arrays import by_value
from ._plugin import api, call, own, unsigned

_TYPES = {"uint32": 0, "uint64": 1, "float32": 2, "float64": 3, "int32": 0, "int64": 1}
_BITS, _BELOW, _UNIFORM, _NORMAL, _NORMAL_ICDF, _LOGNORMAL = range(6)
_EXPONENTIAL, _GAMMA, _POISSON, _BINOMIAL, _DIRECTION, _TABLE = range(6, 12)


@dataclass(frozen=True)
class Distribution:
    """Comes from a function such as `normal`, or from `Bank.table`."""

    kind: int
    a: float = 0
    b: float = 0
    n: int = 0
    handle: _abi.pointer | None = field(default=None, repr=False)

    def _passes(self, bits: int) -> bool:
        """Whether a count may need more bits. A Poisson mean keeps clear by half the range."""
        largest = self.n - (self.kind == _BELOW)
        return largest >= 1 << bits or self.a > 1 << (bits - 1)

    def _default_dtype(self) -> str:
        if self.kind in (_BITS, _BELOW, _POISSON, _BINOMIAL, _TABLE):
            return "uint64" if self._passes(32) else "uint32"
        return "float64"

    def _struct(self, dtype: str) -> _abi.Distribution:
        if dtype not in _TYPES:
            raise TypeError(f"the array holds {dtype}, but must hold one of {', '.join(_TYPES)}")
        if dtype.startswith("int") and self._passes(int(dtype[3:]) - 1):
            raise TypeError(f"{dtype} is too narrow for these parameters; use uint64")
        a = 0 if self.kind == _TABLE else self.a  # a table keeps its mean only to choose a type
        return _abi.Distribution(
            kind=self.kind, type=_TYPES[dtype], a=a, b=self.b, n=self.n, table=self.handle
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


def bits() -> Distribution:
    return Distribution(_BITS)


def below(bound: int) -> Distribution:
    """Integers from 0 to `bound` - 1."""
    return Distribution(_BELOW, n=unsigned("bound", bound))


def uniform(low: float = 0, high: float = 1) -> Distribution:
    return Distribution(_UNIFORM, low, high)


def normal(mean: float = 0, deviation: float = 1) -> Distribution:
    return Distribution(_NORMAL, mean, deviation)


def normal_icdf(mean: float = 0, deviation: float = 1) -> Distribution:
    """Normals by the inverse CDF."""
    return Distribution(_NORMAL_ICDF, mean, deviation)


def lognormal(mu: float = 0, sigma: float = 1) -> Distribution:
    return Distribution(_LOGNORMAL, mu, sigma)


def exponential(rate: float = 1) -> Distribution:
    return Distribution(_EXPONENTIAL, rate)


def gamma(shape: float, scale: float = 1) -> Distribution:
    return Distribution(_GAMMA, shape, scale)


def poisson(mean: float) -> Distribution:
    return Distribution(_POISSON, mean)


def binomial(trials: int, probability: float) -> Distribution:
    return Distribution(_BINOMIAL, probability, n=unsigned("trials", trials))


def direction() -> Distribution:
    """x, y and z on the unit sphere, as three values in a row."""
    return Distribution(_DIRECTION)
