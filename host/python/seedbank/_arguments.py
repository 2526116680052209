"""A Generator's parameters and sizes, in every form that NumPy takes."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _arrays
from ._foreign import adopted

Shape = tuple[int, ...]


def reals(value: Any) -> Any:
    """A float, or an array of doubles where it was given."""
    if value is None:
        raise TypeError("a parameter is None, but must be a number")
    if type(value) is not np.ndarray:
        value = adopted(value)
        if (gpu := _arrays.gpu_of(value)) is not None:
            value = _arrays.upload(value, gpu)
        else:
            value = _arrays.to_host(value)
            value = np.asarray(value, None if hasattr(value, "dtype") else np.float64)
    if value.dtype.kind not in "biuf":
        raise TypeError(f"parameters must be real numbers, not {value.dtype}")
    value = value.astype(np.float64, copy=False)
    return value if value.ndim else float(value)


def counts(value: Any) -> Any:
    """An int, or an array of them where it was given."""
    value = adopted(value)
    if (gpu := _arrays.gpu_of(value)) is not None:
        value = _arrays.upload(value, gpu)
    else:
        value = _arrays.to_host(value)
        value = np.asarray(value, None if hasattr(value, "dtype") and value.ndim else np.int64)
    if value.dtype.kind == "b":
        value = value.astype(np.int64)
    if value.dtype.kind not in "iu":
        raise TypeError(f"counts must be integers, not {value.dtype}")
    return value if value.ndim else int(value)


def plain_reals(value: Any) -> Any:
    """As `reals`, but an array is on the host, contiguous and aligned."""
    value = reals(_arrays.to_host(value))
    return value if isinstance(value, float) or value.flags.carray else value.copy()


def plain_counts(value: Any) -> Any:
    """As `counts`, but an array is on the host, contiguous and aligned, and has 64 bits."""
    value = counts(_arrays.to_host(value))
    return value if isinstance(value, int) else np.array(value, f"{value.dtype.kind}8", order="C")


def shape_for(size: Any, *parameters: Any) -> Shape:
    """That of `size`, to which the parameters must broadcast, or else their own."""
    shapes = {p.shape for p in parameters if getattr(p, "ndim", 0)} if parameters else ()
    if size is None:
        return np.broadcast_shapes(*shapes) if len(shapes) > 1 else next(iter(shapes), ())
    shape: Shape = (size,) if type(size) is int and size >= 0 else np.empty(size, "V0").shape
    for own in shapes:
        if own != shape and np.broadcast_shapes(own, shape) != shape:
            raise ValueError(f"parameters of the shape {own} do not fit draws of the shape {shape}")
    return shape
