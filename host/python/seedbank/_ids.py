"""Tiles and pairs, which name the ids of keyed draws."""

from __future__ import annotations

import ctypes
import functools
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np

from . import _abi, _arrays, _streams
from ._foreign import adopted
from ._plugin import signed, unsigned

_Coordinates = SupportsIndex | Iterable[SupportsIndex]


def _has_several(given: Any) -> bool:
    return isinstance(given, Iterable) and getattr(given, "ndim", 1) != 0


def _coordinates(check: Callable[[str, Any], int], name: str, given: Any) -> tuple[int, ...]:
    if not _has_several(given):
        return (check(name, given),)
    return tuple(check(f"{name}[{axis}]", number) for axis, number in enumerate(given))


@dataclass(frozen=True)
class Tile:
    """A box within a global grid. It comes from `tile`."""

    shape: tuple[int, ...]
    """The grid's length in each dimension."""
    start: tuple[int, ...]
    """The box's first site."""
    size: tuple[int, ...]
    """The box's length in each dimension."""

    def __post_init__(self) -> None:
        for name, check in ("shape", unsigned), ("start", signed), ("size", unsigned):
            object.__setattr__(self, name, _coordinates(check, name, getattr(self, name)))
        if not len(self.shape) == len(self.start) == len(self.size):
            raise ValueError(f"{self} must have as many numbers in each of the three")
        if not 1 <= len(self.shape) <= _abi.MAX_TILE_DIMENSIONS:
            raise ValueError(
                f"the grid has {len(self.shape)} dimensions, but must have 1 to "
                f"{_abi.MAX_TILE_DIMENSIONS}"
            )
        if not 1 <= math.prod(self.shape) <= 2**64:
            raise ValueError(f"the grid has the shape {self.shape}, but must have 1 to 2**64 sites")
        if math.prod(self.size) > 2**48:
            raise ValueError(f"the box has the size {self.size}, but may have at most 2**48 sites")


@functools.lru_cache
def struct_of(box: Tile) -> _abi.Tile:
    """Kept, since a simulation asks for the same tiles at every step."""
    return _abi.Tile(len(box.shape), 0, box.shape, box.start, box.size)


def strided_struct(ids: range) -> _abi.StreamIds:
    first, stride = unsigned("the first id", ids.start), unsigned("the ids' step", ids.step)
    return _abi.StreamIds(kind=_abi.IDS_STRIDED, slots=len(ids), first=first, stride=stride)


def named_struct(ids: range | Tile) -> _abi.StreamIds:
    """It keeps what it points to."""
    if isinstance(ids, range):
        return strided_struct(ids)
    struct = _abi.StreamIds(kind=_abi.IDS_TILE, slots=math.prod(ids.size))
    struct.kept = struct_of(ids)
    struct.tile = ctypes.addressof(struct.kept)
    return struct


def _traced_sites(box: Tile, start: Sequence[Any]) -> Any:
    """The ids of a box whose start JAX traces."""
    jax = sys.modules["jax"]
    integer = jax.dtypes.canonicalize_dtype(np.int64)
    if math.prod(box.shape) + max(box.size) > np.iinfo(integer).max // 2:
        raise ValueError(f"the grid {box.shape} has too many sites for a traced start in {integer}")
    ids, places = 0, jax.numpy.indices(box.size, integer, sparse=True)
    for length, first, place in zip(box.shape, start, places, strict=True):
        ids = ids * length + (jax.numpy.asarray(first % length, integer) + place) % length
    return ids


def tile(shape: _Coordinates, start: _Coordinates, size: _Coordinates) -> Any:
    """The ids of a box of `size` sites, from `start` on, within a grid of `shape`.

    A site's id is its index in the grid, in row-major order. Coordinates outside the grid wrap
    round, so a halo may start at -1. It gives a `Tile`, or an array of ids if `start` is JAX's.
    """
    if "jax" in sys.modules:
        firsts = list(start) if _has_several(start) else [start]  # type: ignore[arg-type]
        if any(map(_arrays.is_jax, firsts)):
            return _traced_sites(Tile(shape, [0] * len(firsts), size), firsts)  # type: ignore[arg-type]
        start = firsts  # type: ignore[assignment]
    return Tile(shape, start, size)  # type: ignore[arg-type]


@dataclass(frozen=True, eq=False)
class Pairs:
    """Pairs of ids. They come from `pairs`."""

    ids: Any
    """An array with the two ids of each pair along its last axis."""


def _unsigned_in_jax(ids: Any) -> Any:
    """In its widest type, since a common type of two others may not hold them."""
    if not _arrays.is_jax(ids):
        return _arrays.in_jax("the ids", host_ids(ids))
    if ids.dtype.kind not in "iu":
        raise TypeError(f"ids must be of an integer type, not {ids.dtype}")
    return ids.astype(sys.modules["jax"].dtypes.canonicalize_dtype(np.uint64))


def pairs(i: Any, j: Any = None) -> Pairs:
    """Ids that give each pair of particles one rng, the same from either end, as sbk_keyed_pair does.

    `i` and `j` are arrays of ids, which broadcast. Or `i` alone has the pairs along a last axis of
    2, and is then not copied if it is a GPU's array of 64-bit integers.
    """
    i, j = adopted(i), adopted(j)
    if j is None:
        ids = i if hasattr(i, "shape") else host_ids(i)
        if tuple(ids.shape[-1:]) != (2,):
            raise ValueError(
                f"the pairs have the shape {tuple(ids.shape)}, but must have a last axis of 2; "
                "or pass two arrays"
            )
        return Pairs(ids)
    if _arrays.is_jax(i) or _arrays.is_jax(j):
        jnp = sys.modules["jax"].numpy
        return Pairs(jnp.stack(jnp.broadcast_arrays(_unsigned_in_jax(i), _unsigned_in_jax(j)), -1))
    if _arrays.is_tensor(i) and _arrays.is_tensor(j) and i.device == j.device:
        torch = sys.modules["torch"]
        return Pairs(torch.stack(torch.broadcast_tensors(i, j), -1))
    like = i if _arrays.is_on_gpu(i) else j
    if (gpu := _arrays.gpu_of(like)) is None:
        return Pairs(np.stack(np.broadcast_arrays(host_ids(i), host_ids(j)), -1))
    library = _arrays.library_of(like)
    _refuse_copy("pairs", library, gpu, "one array with a last axis of 2")
    shape = np.broadcast_shapes(np.shape(i), np.shape(j))
    with _arrays.on_device(gpu, library):
        module = sys.modules[library]
        ends = [module.broadcast_to(gpu_words("ids", end, like), shape) for end in (i, j)]
        return Pairs(module.stack(ends, -1))


def shape_of(ids: Any) -> tuple[int, ...]:
    if isinstance(ids, range):
        return (len(ids),)
    if isinstance(ids, Tile):
        return ids.size
    return tuple(ids.ids.shape[:-1]) if isinstance(ids, Pairs) else tuple(ids.shape)


def require_one_step(step: Any) -> None:
    if hasattr(step, "shape") and math.prod(step.shape) != 1:
        raise ValueError(f"the step has the shape {tuple(step.shape)}, but must be one integer")


def checked_key(key: Any) -> int:
    if _arrays.is_jax(key):  # which may have cut it to 32 bits
        raise TypeError(
            "a key comes from Settings.key, and cannot be an array of JAX; close over it, or name "
            "it in static_argnums"
        )
    return unsigned("key", key)


def checked_step(step: Any) -> int:
    require_one_step(step)
    number = step.item() if hasattr(step, "item") else step
    if isinstance(number, int) and number < 0:
        raise ValueError(f"the step is {number}, but must be from 0 to below 2^38")
    return unsigned("step", number)


def host_ids(ids: Any) -> Any:
    """As a contiguous uint64 array of NumPy."""
    given = _arrays.to_host(ids)
    given = np.asarray(given) if hasattr(given, "dtype") else np.array(given, object)
    flat = given.ravel().tolist() if given.dtype == object else given.ravel()
    return _arrays.host_numbers("id", flat).reshape(given.shape)


def _refuse_copy(name: str, library: str, gpu: int, form: str) -> None:
    """PyTorch keeps a graph's memory for it, but CuPy would hand that of the copy out again."""
    if library == "cupy" and _streams.is_capturing(library, gpu):
        raise RuntimeError(f"while CuPy captures a graph, give the {name} as {form}, on the GPU")


def gpu_words(name: str, given: Any, like: Any) -> Any:
    """Ids or a step as contiguous int64, in the library and on the GPU of `like`."""
    library, gpu = _arrays.library_of(like), _arrays.gpu_of(like)
    assert gpu is not None
    form = "a contiguous array of 64-bit integers"
    if not _arrays.is_on_gpu(given):
        _refuse_copy(name, library, gpu, form)
        return _arrays.moved(host_ids(given).view(np.int64), library, gpu)
    if "int" not in (dtype := _arrays.dtype_name(given)):
        raise TypeError(f"{name} must be of an integer type, not {dtype}")
    words = _arrays.moved(given, library, gpu)
    is_contiguous = words.is_contiguous() if library == "torch" else words.flags.c_contiguous
    if is_contiguous and dtype in ("int64", "uint64"):
        return words.view(sys.modules[library].int64)
    _refuse_copy(name, library, gpu, form)
    return _arrays.copy_as(words, "int64")
