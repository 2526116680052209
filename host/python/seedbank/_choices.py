"""The methods of a Generator that give integers in a range, or pick and reorder items."""

from __future__ import annotations

import copy
import functools
import math
import operator
from typing import Any

import numpy as np

from . import _arrays
from ._arguments import reals, shape_for
from ._plugin import extension
from ._source import Source

AxisError: Any = getattr(np, "exceptions", np).AxisError

# A shuffle that cannot swap items in place copies at most so many elements, or one line of them.
_MOST_COPIED = 2**22


def _library(gpu: int | None) -> Any:
    return np if gpu is None else _arrays.cupy()


def _axis(axis: int, dimensions: int) -> int:
    if not -dimensions <= operator.index(axis) < dimensions:
        raise AxisError(axis, dimensions)
    return axis % dimensions


def _bounds(value: Any) -> Any:
    """An int, or an array on the host. Python's integers stay exact."""
    if isinstance(value, (int, np.integer)):
        return int(value)
    value = _arrays.to_host(value)
    array = np.asarray(value, None if hasattr(value, "dtype") else object)
    if array.dtype.kind not in "iu":
        array = np.frompyfunc(int, 1, 1)(array)
    return array if np.ndim(array) else int(array)


def _wrapped(value: Any) -> Any:
    """Modulo 2**64, in an array."""
    array = np.atleast_1d(np.asarray(value, None if hasattr(value, "dtype") else object))
    return (array % 2**64 if array.dtype == object else array).astype(np.uint64)


@functools.cache
def _limits(dtype: np.dtype[Any]) -> tuple[int, int]:
    if dtype.kind not in "iub":
        raise TypeError(f"integers cannot be of the type {dtype}")
    return (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


def _past_int64(source: Source, low: Any, high: Any, endpoint: bool, shape: Any, gpu: Any) -> Any:
    """As `low` plus an integer below the span, modulo 2**64."""
    sample, start = source.on(gpu), _wrapped(low)
    span = _wrapped(high) - start + np.uint64(bool(endpoint))
    is_whole, bound = span == 0, np.maximum(span, np.uint64(1))
    bound = int(bound.item()) if bound.size == 1 else bound
    out = sample("below", shape or 1, 0, 1, bound, dtype=np.uint64)
    if is_whole.any():
        bits = sample("bits", out.shape, 0, 1)
        out = _library(gpu).where(source.place(is_whole, gpu), bits, out)
    return (out + source.place(start, gpu)).view("int64").reshape(shape)


def integers(source: Source, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool) -> Any:
    """All types are drawn in 64 bits, so they have the same values."""
    wanted = np.dtype(dtype)
    least, most = _limits(wanted)
    low, high = _bounds(low), _bounds(high)
    shape, excess = shape_for(size, low, high), 0 if endpoint else 1
    is_scalar = size is None and not shape
    gpu = None if is_scalar else source.gpu
    if 0 in shape:
        return _arrays.new(shape, wanted, gpu, zeroed=False)
    lowest = low if isinstance(low, int) else int(low.min())
    highest = (high if isinstance(high, int) else int(high.max())) - excess
    if lowest < least or highest > most:
        raise ValueError(f"low and high are out of bounds for {wanted}")
    is_empty = low > high if endpoint else low >= high
    if is_empty if isinstance(is_empty, bool) else is_empty.any():
        raise ValueError(f"low must be {'at most' if endpoint else 'below'} high")

    if highest < 2**63 - 1:
        low, high = (x if isinstance(x, int) else np.asarray(x, np.int64) for x in (low, high))
        out = source.on(gpu)("integers", shape, 0, 1, low, high + 1 if endpoint else high)
    else:
        out = _past_int64(source, low, high, endpoint, shape, gpu)
    out = out.astype(wanted, copy=False)
    if is_scalar:
        return out.item() if dtype in (int, bool) else out[()]
    return out


def _items(source: Source, items: Any) -> tuple[Any, int | None]:
    """As an array, on the generator's GPU if that can hold them."""
    if type(items) is np.ndarray and source.gpu is None:
        return items, None
    if (gpu := _arrays.gpu_of(items)) is not None:
        return source.place(items, gpu), gpu
    array = np.asarray(_arrays.to_host(items))
    gpu = source.gpu if array.dtype.kind in "biufc" else None
    return source.place(array, gpu) if array.ndim else array, gpu


def _chances(p: Any, population: int) -> Any:
    given = np.asarray(_arrays.to_host(p))
    chances = given.astype(np.float64) if given.dtype == object else np.asarray(reals(given))
    if chances.shape != (population,):
        raise ValueError(f"p must be flat, with a chance for each of {population} items")
    if not (chances >= 0).all():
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
    if population >= 2**63:
        raise ValueError(f"the population is {population}, but must be below 2**63")
    sample = source.on(gpu)
    if p is None:
        if replace:
            return sample("integers", count, 0, 1, 0, population)
        return sample("without_replacement", None, 0, 1, population, count)
    if replace:
        return sample("table", count, 0, 1, p)
    possible = np.flatnonzero(p)
    if possible.size < count:
        raise ValueError(f"only {possible.size} items have a chance, but size asks for {count}")
    # Each item waits an exponential time at its own rate, and the first to come are taken.
    waits = sample("exponential", possible.shape, 0, 1, 1)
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
    if 0 in shape:
        return _arrays.new(shape, "int64", gpu, zeroed=False)
    return source.on(gpu)("permutation", shape[:-1] or None, 0, 1, shape[-1])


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


def _reorder_in_parts(x: Any, axis: int, order: Any, part: tuple[slice, ...]) -> None:
    """Does x[part] = x[part].take(order, axis), and halves a part that is large."""
    items = x[part]
    across = next((i for i, length in enumerate(items.shape) if i != axis and length > 1), None)
    if across is None or math.prod(items.shape) <= _MOST_COPIED:
        x[part] = items[(slice(None),) * axis + (order,)]
        return
    start, stop, _ = part[across].indices(x.shape[across])
    for half in slice(start, (start + stop) // 2), slice((start + stop) // 2, stop):
        _reorder_in_parts(x, axis, order, (*part[:across], half, *part[across + 1 :]))


def _shuffle_array(source: Source, x: Any, axis: int) -> None:
    count = x.shape[axis]
    if count == 0:
        return
    if type(x) in (np.ndarray, np.memmap) and axis == 0 and (x.ndim == 1 or x.flags.c_contiguous):
        order = source.on(None)("permutation", None, 0, 1, count, dtype=np.uint32)
        extension().reorder(x, x.nbytes // count, order)
        return
    if _arrays.is_tensor(x) and _arrays.is_on_gpu(x):
        order = _arrays.new_like_tensor(x, (count,), "int64")
        source.sample("permutation", None, 0, 1, count, dtype=np.int64, out=order)
    else:
        order = _orders(source, (count,), _arrays.gpu_of(x))
    _reorder_in_parts(x, axis, order, (slice(None),) * x.ndim)


def shuffle(source: Source, x: Any, axis: int) -> None:
    count = len(x)
    if isinstance(x, np.ndarray) or _arrays.is_on_gpu(x) or _arrays.is_tensor(x):
        if isinstance(x, np.ndarray) and not x.flags.writeable:
            raise ValueError("the array is read-only")
        _shuffle_array(source, x, _axis(axis, x.ndim))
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
