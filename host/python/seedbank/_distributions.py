"""Distributions for draw and fill. The plugin checks their parameters when they are used."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _abi, _streams
from ._arrays import (
    Memory,
    by_value,
    copy_as,
    dtype_name,
    gpu_of,
    is_array,
    is_jax,
    is_tensor,
    is_torch_tracing,
    is_traceable,
    library_of,
    spread,
    to_host,
    wait_for,
)
from ._catalogue import DistributionInfo, distributions
from ._foreign import adopted
from ._plugin import api, call, own, signed, unsigned

# The kinds that have rules of their own here.
BITS, _BELOW, UNIFORM, _TABLE, CATEGORICAL = 0, 1, 2, 11, 57
FIELDS = "abcdnij"


@dataclass(frozen=True)
class Distribution:
    """Comes from a function such as `normal`, or from `Bank.table`.

    A parameter may be an array, with an element for each draw.
    """

    kind: int
    """Its number in the catalogue."""
    a: Any = 0
    """`a`, `b` and `n` hold parameters, as `ParameterInfo.field` says."""
    b: Any = 0
    n: Any = 0
    handle: _abi.pointer | None = field(default=None, repr=False)
    """A table's `sbk_table *`."""
    c: Any = 0
    """`c`, `d`, `i` and `j` hold further ones."""
    d: Any = 0
    i: Any = 0
    j: Any = 0

    def _arrays(self) -> dict[str, Any]:
        """The parameters that are arrays, by field."""
        fields = zip(FIELDS, (self.a, self.b, self.c, self.d, self.n, self.i, self.j), strict=True)
        return {
            name: value
            for name, value in fields
            if type(value) not in (int, float) and is_array(value)
        }

    def _values(self) -> int:
        """In a draw."""
        row = distributions()[self.kind]
        if not row.values and is_array(self.n):
            raise TypeError(f"the parameters of {row.name} must be integers, not arrays")
        return int(row.values or self.n)

    def _gpu(self) -> int | None:
        """Where its list lies."""
        return None

    def _is_single(self) -> bool:
        return distributions()[self.kind].values == 1

    def _can_vary(self) -> bool:
        """Whether its parameters may be arrays. Others set the length of a draw."""
        row = distributions()[self.kind]
        return bool(row.values or row.lists)

    def _widest_dtype(self) -> str:
        return (
            "uint64"
            if self.kind == BITS
            else "float64"
            if "float64" in distributions()[self.kind].dtypes
            else "int64"
        )

    def _default_dtype(self) -> str:
        """The values of `bits` and `below` depend on their width."""
        if self.kind == BITS or (self.kind == _BELOW and not self._arrays()):
            return "uint64" if self.n > 2**32 else "uint32"
        rows = distributions()  # the plugin refuses a kind that is not among them
        is_count = 0 <= self.kind < len(rows) and "int64" in rows[self.kind].dtypes
        return "int64" if is_count else "float64"

    def _struct(self, dtype: str) -> _abi.Distribution:
        """With 0 for each parameter that is an array."""
        if dtype not in _abi.TYPES:
            raise TypeError(
                f"the array holds {dtype}, but must hold one of {', '.join(_abi.TYPES)}"
            )
        arrays = self._arrays()
        zeros: dict[str, Any] = dict.fromkeys(arrays, 0)
        d = replace(self, **zeros) if arrays else self
        return _abi.Distribution(
            kind=d.kind,
            type=_abi.TYPES.index(dtype),
            a=to_host(d.a),
            b=to_host(d.b),
            c=to_host(d.c),
            d=to_host(d.d),
            n=unsigned("a count", to_host(d.n)),
            i=signed("an integer", to_host(d.i)),
            j=signed("an integer", to_host(d.j)),
            table=d.handle,
        )

    def _describe(
        self,
        out: Any,
        memory: Memory,
        count: int,
        lanes: tuple[int, ...] | None,
        as_numbers: bool = False,
    ) -> _abi.Distribution | None:
        """The struct for a fill, or for a draw from slots in the shape `lanes`. It keeps its arrays.

        None means that there is nothing to do, since empty arrays may have no address.
        """
        struct, arrays = self._struct(memory.dtype), self._arrays()
        if not arrays:
            return struct
        row = distributions()[self.kind]
        if not self._can_vary():
            raise TypeError(f"the parameters of {row.name} must be integers, not arrays")
        if memory.count == 0:
            return None
        values = self._values()
        if lanes is not None:
            shape = (1 if as_numbers else count // values, *lanes)
        elif row.values == 1:
            shape = tuple(out.shape)
        elif out.ndim > 1 and out.shape[-1] == values:
            shape = tuple(out.shape[:-1])
        else:
            shape = (count // values,)
        struct.arrays = []
        for index, parameter in enumerate(row.parameters):
            if parameter.field in arrays:
                array, struct.each[index] = spread(
                    arrays[parameter.field], shape, lanes is None, out
                )
                struct.arrays.append(array)
                if as_numbers:
                    struct.each[index].type |= _abi.AS_NUMBER
                    struct.each[index].row_stride = 0
        return struct


@dataclass(frozen=True, eq=False)
class Listed(Distribution):
    """A distribution that is made from lists. It keeps a table for each device that it is used on.

    The lists are copies, in NumPy's doubles. Only a categorical's may be another library's array.
    """

    lists: tuple[Any, ...] = field(kw_only=True)
    _tables: dict[str, Table] = field(default_factory=dict, kw_only=True, repr=False)

    # The fields that Distribution compares do not tell two of these apart.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def _values(self) -> int:
        return int(distributions()[self.kind].values or self.lists[0].size)

    def _gpu(self) -> int | None:
        return gpu_of(self.lists[0])

    def _host_lists(self) -> tuple[npt.NDArray[np.float64], ...]:
        wait_for(self._gpu())  # since any stream may have made the copy
        return tuple(np.asarray(to_host(numbers), np.float64) for numbers in self.lists)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "lists": self._host_lists(), "_tables": {}}


@dataclass(frozen=True, eq=False)
class Table(Distribution):
    """A distribution that is prepared on one device. It never changes, so it is its own copy."""

    _device: str = field(kw_only=True, repr=False)
    _recipe: tuple[object, ...] = field(kw_only=True, repr=False)

    def _view(self) -> _abi.TableView:
        view = _abi.TableView()
        call(api().table_view, self.handle, _abi.VIEW_LAYOUT, view)
        return view

    def _values(self) -> int:
        return int(distributions()[self.kind].values or self._view().first)

    def view(self) -> npt.NDArray[np.void]:
        """The sbk_table_view, as a kernel argument for CuPy. It keeps the table alive."""
        return by_value(self._view(), self)

    def copy_entries(self) -> tuple[npt.NDArray[np.uint64], int]:
        """A CPU table's entries and its `first`, for kernels that call sbk_table_view_at."""
        if self._device != "cpu":
            raise ValueError("this table is on a GPU; pass its view(), or make one on the CPU")
        view = self._view()
        entries = np.empty(view.mask + 1, np.uint64)
        ctypes.memmove(entries.ctypes.data, view.entries, entries.nbytes)
        return entries, int(view.first)

    def __copy__(self) -> Table:
        return self

    def __deepcopy__(self, memo: object) -> Table:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return self._recipe


def own_table(
    handle: _abi.pointer,
    device: str,
    recipe: tuple[object, ...],
    kind: int = _TABLE,
    release: Callable[[_abi.pointer], None] | None = None,
    **fields: Any,
) -> Table:
    """`recipe` is a function and the arguments with which it prepares the table again."""
    table = Table(kind, handle=handle, _device=device, _recipe=recipe, **fields)
    own(handle, release or api().destroy_table, _abi.pointer(handle.value))
    return table


def _integer(check: Callable[[str, Any], int], name: str, value: Any) -> Any:
    return value if is_array(value) or is_traceable(value) else check(name, value)


def _require_flat(name: str, shape: tuple[int, ...]) -> None:
    if sum(length > 1 for length in shape) > 1:  # a lone row or column can mean only one thing
        raise ValueError(f"the {name} must be flat, but have the shape {shape}; pass their ravel()")


def as_list(name: str, numbers: Any) -> npt.NDArray[np.float64]:
    """A copy on the host. A covariance is square, and the others flat."""
    if np.iscomplexobj(on_host := to_host(numbers)):
        raise TypeError(f"the {name} must be real numbers, not complex ones")
    array = np.array(on_host, np.float64, order="C")
    if name == "covariance":
        if array.ndim != 2 or array.shape[0] != array.shape[1]:
            raise ValueError(
                f"the covariance must be a square matrix, not of the shape {array.shape}"
            )
    elif name == "weights" and array.ndim == 0:  # as in choice(3), it may have meant a count
        raise ValueError("the weights must be a list, not one number")
    elif array.ndim > 1:
        _require_flat(name, array.shape)
    return array.ravel()


def as_weights(name: str, numbers: Any) -> Any:
    """As `as_list`, but the copy of a GPU's array stays there, and a traced array stays as it is."""
    numbers = adopted(numbers)
    if is_jax(numbers) or (is_tensor(numbers) and is_torch_tracing()):
        _require_flat(name, tuple(numbers.shape))
        return numbers.ravel()
    if (gpu := gpu_of(numbers)) is None:
        return as_list(name, numbers)
    _require_flat(name, tuple(numbers.shape))
    dtype = dtype_name(numbers)
    if "complex" in dtype:
        raise TypeError(f"the {name} must be real numbers, not {dtype}")
    if _streams.is_capturing(library_of(numbers), gpu):
        raise RuntimeError(
            f"a graph is being captured, and its replays would not take new {name}; make and "
            "`prepare` the distribution before the capture"
        )
    return copy_as(numbers, "float32" if dtype == "float32" else "float64").ravel()


def _function(row: DistributionInfo) -> Callable[..., Distribution]:
    """Compiled from text, as dataclasses do, for a true signature and Python's own errors."""
    parameters, fields = [], []
    for p in row.parameters:
        if p.field == "table":
            continue
        default = "" if p.default is None else f" = {p.default!r}"
        check = {"n": "unsigned", "i": "signed", "j": "signed"}.get(p.field)
        parameters.append(f"{p.name}: ArrayLike{default}")
        value = f"_integer({check}, {p.name!r}, {p.name})" if check else p.name
        fields.append(f"{p.field}={value}")
    if row.lists:
        parameters += [f"{name}: ArrayLike" for name in row.lists]
        take = "as_weights" if row.kind == CATEGORICAL else "as_list"
        fields.append(f"lists=({''.join(f'{take}({name!r}, {name}), ' for name in row.lists)})")
    source = (
        f"def {row.name}({', '.join(parameters)}) -> Distribution:"
        f" return {'Listed' if row.lists else 'Distribution'}({row.kind}, {', '.join(fields)})"
    )
    helpers = (Distribution, Listed, as_weights, _integer, as_list, signed, unsigned)
    scope: dict[str, Any] = {
        "__name__": __name__,
        **{helper.__name__: helper for helper in helpers},
    }
    exec(source, scope)  # noqa: S102
    function: Callable[..., Distribution] = scope[row.name]
    function.__doc__ = f"A distribution: {row.summary}."
    return function


@functools.cache
def functions() -> dict[str, Callable[..., Distribution]]:
    return {row.name: _function(row) for row in distributions()}


def find_function(module: str, name: str) -> Callable[..., Distribution]:
    # Tools probe modules for names such as __wrapped__, which must not open the plugin.
    if name.startswith("_") or name not in functions():
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return functions()[name]


# A pickle of one of the functions names it in this module.
def __getattr__(name: str) -> Callable[..., Distribution]:
    return find_function(__name__, name)
