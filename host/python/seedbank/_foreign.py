"""Other libraries' arrays, through the CUDA array interface or DLPack. On a GPU that takes CuPy."""

from __future__ import annotations

import contextlib
import importlib
import sys
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import numpy as np

from . import _streams

_PLAIN = {np.ndarray, int, float, list, tuple, range, type(None)}
_KNOWN = ("numpy", "ndarray"), ("cupy", "ndarray"), ("torch", "Tensor"), ("jax", "Array")
_DLPACK_HOSTS = 1, 3  # ordinary and pinned memory


def is_from(array: object, module: str, kind: str) -> bool:
    return module in sys.modules and isinstance(array, getattr(sys.modules[module], kind))


def is_foreign(array: object) -> bool:
    return (
        type(array) not in _PLAIN
        and not any(is_from(array, *known) for known in _KNOWN)
        and (hasattr(array, "__cuda_array_interface__") or hasattr(array, "__dlpack__"))
    )


@contextlib.contextmanager
def borrowed(array: Any, *, to_write: bool) -> Iterator[Any]:
    """A view in NumPy or CuPy. Work on it comes after its owner's so far, and before its next."""
    interface = getattr(array, "__cuda_array_interface__", None)
    if interface is None and array.__dlpack_device__()[0] in _DLPACK_HOSTS:
        yield np.from_dlpack(array)
        return
    cupy = importlib.import_module("cupy")
    if interface is None:
        with cupy.cuda.Device(array.__dlpack_device__()[1]):
            try:
                yield cupy.from_dlpack(array)
            finally:  # DLPack does not name the owner's stream
                cupy.cuda.get_current_stream().synchronize()
        return
    if to_write and interface["data"][1]:
        raise ValueError("the array must be writeable")
    # Told of the stream, CuPy would make the host wait for it.
    view = cupy.asarray(SimpleNamespace(__cuda_array_interface__={**interface, "stream": None}))
    gpu = view.device.id
    theirs, ours = interface.get("stream") or 0, _streams.current("cupy", gpu)
    _streams.order(theirs, ours, gpu)
    try:
        with view.device:
            yield view
    finally:
        _streams.order(ours, theirs, gpu)


def adopted(array: Any) -> Any:
    """An input as it is, or a copy in NumPy or CuPy if it is foreign."""
    if not is_foreign(array):
        return array
    with borrowed(array, to_write=False) as view:
        return view.copy()
