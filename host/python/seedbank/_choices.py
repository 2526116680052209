"""The methods of a Generator that give integers in a range, or pick and reorder items."""

from __future__ import annotations

import copy
import importlib
import math
import operator
from typing import Any

import numpy as np

from . import _arrays
from ._distributions import functions
from ._source import Source, reals, shape_for

AxisError: Any = getattr(np, "exceptions", np).AxisError


def _library(gpu: int | None) -> Any:
    return np if gpu is None else importlib.import_module("cupy")


def _axis(axis: int, dimensions: int) -> int:
    if not -dimensions <= operator.index(axis) < dimensions:
        raise AxisError(axis, dimensions)
    return axis % dimensions


def _bounds(value: Any) -> Any:
    """An int, or an array on the host. Python's integers stay exact."""
    value = _arrays.to_host(value)
    array = np.asarray(value, None if hasattr(value, "dtype") else object)
    if array.dtype.kind not in "iu":
        array = np.frompyfunc(int, 1, 1)(array)
    return array if np.ndim(array) else int(array)


def _wrapped(value: Any) -> Any:
    """Modulo 2**64, in an array."""
    array = np.atleast_1d(np.asarray(value, None if hasattr(value, "dtype") else object))
    return (array % 2**64 if array.dtype == object else array).astype(np.uint64)


def integers(source: Source, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool) -> Any:
    """All types are drawn in 64 bits, so they have the same values."""
    wanted = np.dtype(dtype)
    if wanted.kind not in "iub":
        raise TypeError(f"integers cannot be of the type {wanted}")
    least, most = (0, 1) if wanted.kind == "b" else (np.iinfo(wanted).min, np.iinfo(wanted).max)
    low, high = _bounds(low), _bounds(high)
    shape, excess = shape_for(size, low, high), 0 if endpoint else 1
    is_scalar = size is None and not shape
    gpu = None if is_scalar else source.gpu
    if math.prod(shape) == 0:
        return _arrays.new(shape, wanted, gpu, zeroed=False)
    if int(np.min(low)) < least or int(np.max(high)) - excess > most:
        raise ValueError(f"low and high are out of bounds for {wanted}")
    if np.any(low > high if endpoint else low >= high):
        raise ValueError(f"low must be {'at most' if endpoint else 'below'} high")

    if isinstance(low, int) and isinstance(high, int) and high + 1 - excess < 2**63:
        out = source.new(functions()["integers"](low, high + 1 - excess), shape, "int64", gpu)
    else:
        start = _wrapped(low)
        span = _wrapped(high) - start + np.uint64(1 - excess)
        is_whole, bound = span == 0, np.maximum(span, np.uint64(1))
        below = functions()["below"](int(bound.item()) if bound.size == 1 else bound)
        out = source.new(below, shape or (1,), "uint64", gpu)
        if is_whole.any():
            bits = source.new(functions()["bits"](), out.shape, "uint64", gpu)
            out = _library(gpu).where(source.place(is_whole, gpu), bits, out)
        out = (out + source.place(start, gpu)).view("int64").reshape(shape)
    out = out.astype(wanted, copy=False)
    if is_scalar:
        return out.item() if dtype in (int, bool) else out[()]
    return out


def _items(source: Source, items: Any) -> tuple[Any, int | None]:
    """As an array, on the generator's GPU if that can hold them."""
    if (gpu := _arrays.gpu_of(items)) is not None:
        return _arrays.upload(items, gpu), gpu
    array = np.asarray(_arrays.to_host(items))
    gpu = source.gpu if array.dtype.kind in "biufc" else None
    return source.place(array, gpu) if array.ndim else array, gpu


def _chances(p: Any, population: int) -> Any:
    given = np.asarray(_arrays.to_host(p))
    chances = given.astype(np.float64) if given.dtype == object else np.asarray(reals(given))
    if chances.shape != (population,):
        raise ValueError(f"p must be flat, with a chance for each of {population} items")
    if not np.all(chances >= 0):
        raise ValueError("p has a chance that is negative or NaN")
    precision = given.dtype if given.dtype.kind == "f" else np.float64
    if not abs(chances.sum() - 1) <= math.sqrt(max(np.finfo(precision).eps, 2**-52)):
        raise ValueError(f"p must sum to 1, not to {chances.sum()}")
    return chances


def _picks(
    source: Source, population: int, count: int, replace: bool, p: Any, gpu: int | None
) -> Any:
    if count == 0:
        return _arrays.new((0,), "int64", gpu, zeroed=False)
    if population <= 0:
        raise ValueError("there is nothing to choose from")
    if p is None:
        name, parameters = (
            ("integers", (0, population))
            if replace
            else ("without_replacement", (population, count))
        )
        return source.new(functions()[name](*parameters), (count,), "int64", gpu)
    if replace:
        return source.new(functions()["table"](p), (count,), "int64", gpu)
    possible = np.flatnonzero(p)
    if possible.size < count:
        raise ValueError(f"only {possible.size} items have a chance, but size asks for {count}")
    # Each item waits an exponential time at its own rate, and the first to come are taken.
    waits = source.new(functions()["exponential"](1), possible.shape, "float64", gpu)
    # A power of two changes no order, and keeps the wait of the least double finite.
    waits /= source.place(p[possible] * 2.0**512, gpu)
    return source.place(possible, gpu)[_library(gpu).argsort(waits, kind="stable")[:count]]


def choice(source: Source, a: Any, size: Any, replace: bool, p: Any, axis: int) -> Any:
    items, gpu = _items(source, a)
    if items.ndim == 0:
        if not isinstance(population := items.item(), int):
            raise ValueError(f"a must be a sequence or an integer, not {a!r}")
    else:
        axis = _axis(axis, items.ndim)
        population = items.shape[axis]
    chances = None if p is None else _chances(p, population)
    if size is not None:
        shape = shape_for(size)
        picks = _picks(source, population, math.prod(shape), replace, chances, gpu).reshape(shape)
        if items.ndim == 0:
            return picks
        taken = items.take(picks.ravel(), axis)  # since take makes a scalar of the shape ()
        return taken.reshape(items.shape[:axis] + shape + items.shape[axis + 1 :])
    pick = _picks(source, population, 1, replace, chances, None).item()
    if items.ndim == 1:
        return items[pick] if gpu is None else items[pick].get()[()]
    return pick if items.ndim == 0 else items.take(pick, axis)


def _orders(source: Source, shape: tuple[int, ...], gpu: int | None) -> Any:
    """A permutation along the last axis."""
    if math.prod(shape) == 0:
        return _arrays.new(shape, "int64", gpu, zeroed=False)
    return source.new(functions()["permutation"](shape[-1]), shape, "int64", gpu)


def permutation(source: Source, x: Any, axis: int) -> Any:
    if isinstance(x, (int, np.integer)):
        return _orders(source, (max(int(x), 0),), source.gpu)
    items, gpu = _items(source, x)
    axis = _axis(axis, items.ndim)
    return items.take(_orders(source, (items.shape[axis],), gpu), axis)


def _detached_items(x: Any) -> list[Any]:
    """An item that is made anew at each look may be a view, which writing to x would change."""
    if type(x) is list:
        return x.copy()
    copies: dict[int, Any] = {}
    items = [x[i] for i in range(len(x))]
    return [item if item is x[i] else copy.deepcopy(item, copies) for i, item in enumerate(items)]


def shuffle(source: Source, x: Any, axis: int) -> None:
    count = len(x)
    if isinstance(x, np.ndarray) or _arrays.is_on_gpu(x) or _arrays.is_tensor(x):
        if isinstance(x, np.ndarray) and not x.flags.writeable:
            raise ValueError("the array is read-only")
        axis = _axis(axis, x.ndim)
        gpu = None if _arrays.is_tensor(x) else _arrays.gpu_of(x)
        x[...] = x[(slice(None),) * axis + (_orders(source, (x.shape[axis],), gpu),)]
    elif axis != 0:
        raise NotImplementedError("only an array can be shuffled along another axis than 0")
    else:
        items = _detached_items(x)
        for place, old_place in enumerate(_orders(source, (count,), None).tolist()):
            x[place] = items[old_place]


def permuted(source: Source, x: Any, axis: int | None, out: Any) -> Any:
    items, gpu = _items(source, x)
    if out is not None:
        if not isinstance(out, np.ndarray) and _arrays.library_of(out) != "cupy":
            raise TypeError("`out` must be an array of NumPy or CuPy")
        if out.shape != items.shape:
            raise ValueError(f"`out` must have the shape {items.shape}, not {out.shape}")
    if axis is None:
        made = items.ravel()[_orders(source, (items.size,), gpu)].reshape(items.shape)
    else:
        rows = items.swapaxes(_axis(axis, items.ndim), -1)
        made = _library(gpu).take_along_axis(rows, _orders(source, rows.shape, gpu), -1)
        made = made.swapaxes(axis, -1).copy("C")
    if out is None:
        return made
    _library(_arrays.gpu_of(out)).copyto(out, _arrays.beside(made, out), casting="safe")
    return out
