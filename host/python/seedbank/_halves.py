"""Results of 16 bits, which are the float's, rounded. Every library rounds them by this text."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _arrays
from ._distributions import UNIFORM, Distribution

# The bits after the point, and the least exponent.
HALVES = {"float16": (10, -14), "bfloat16": (7, -126)}


def check_ends(dtype: str, low: float, high: float) -> None:
    """Of a uniform with plain numbers. The plugin refuses those that are no range at all."""
    bits, least_exponent = HALVES[dtype]
    if not -math.inf < low < high:
        return
    exponent = math.frexp(math.nextafter(low, high))[1] - 1 if low else least_exponent
    gap = 2.0 ** (max(exponent, least_exponent) - bits)
    if (low // gap + 1) * gap >= high:
        raise ValueError(f"no {dtype} lies between {low} and {high}; use float32")


def kept_inside(
    library: Any, floats: Any, halves: Any, widened: Callable[[Any], Any], low: Any, high: Any
) -> Any:
    """Moves the uniforms that have been rounded onto an end or past it. NaN means no room."""
    is_low = (widened(halves) <= low) & (floats > low)
    is_high = (widened(halves) >= high) & (floats < high)
    far = library.full_like(halves, math.inf)
    moved = library.nextafter(halves, library.where(is_low, far, -far))
    has_room = (widened(moved) > low) & (widened(moved) < high)
    moved = library.where(has_room, moved, library.full_like(halves, math.nan))
    return library.where(is_low | is_high, moved, halves)


def write_rounded(distribution: Distribution, out: Any, write: Callable[[Any], object]) -> None:
    """`write` fills an array of floats. It starts as `out` does, for the sake of vacant ids."""
    library, ends = sys.modules[_arrays.library_of(out)], (distribution.a, distribution.b)

    def widened(array: Any) -> Any:
        return array.float() if _arrays.is_tensor(array) else array.astype("float32", order="C")

    is_uniform = distribution.kind == UNIFORM
    if is_uniform and not any(hasattr(end, "shape") or _arrays.is_array(end) for end in ends):
        check_ends(_arrays.dtype_name(out), *ends)
    memory = _arrays.memory_of(out, _arrays.gpu_of(out))
    with _arrays.on_device(memory.gpu, library.__name__), np.errstate(all="ignore"):
        write(floats := widened(out))
        if not is_uniform:
            out[...] = floats
            return
        low, high = (
            widened(_arrays.beside(end, out))
            if hasattr(end, "shape") or _arrays.is_array(end)
            else float(np.float32(end))
            for end in ends
        )
        halves = library.empty_like(out)
        halves[...] = floats
        out[...] = kept_inside(library, floats, halves, widened, low, high)
