"""What a Generator's methods draw from.

Each call takes four words of the bit generator. They are the key and the first id of a keyed fill, so
no state lies on a GPU, and a call may run on any device.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _abi, _arrays
from ._bit_generator import BitGenerator
from ._catalogue import DistributionInfo, distributions
from ._distributions import BITS, Distribution, functions
from ._keyed import device_bank, write
from ._plugin import Error, Status, extension

Shape = tuple[int, ...]


class _Source(ctypes.Structure):
    _fields_ = (
        *_abi.fields(_abi.pointer, "api bank slot"),
        *_abi.fields(ctypes.py_object, "kinds empty general"),
        ("is_on_gpu", ctypes.c_bool),
    )


@functools.cache
def _kinds() -> dict[str, int]:
    return {row.name: row.kind for row in distributions()}


def _widest(row: DistributionInfo) -> str:
    return "float64" if "float64" in row.dtypes else "uint64" if row.kind == BITS else "int64"


@contextlib.contextmanager
def _numpys_errors() -> Iterator[None]:
    try:
        yield
    except Error as error:
        kinds: dict[int, type[Exception]] = {
            Status.ARGUMENT: ValueError,
            Status.NO_MEMORY: MemoryError,
        }
        if error.status not in kinds:
            raise
        raise kinds[error.status](str(error)) from None


def reals(value: Any) -> Any:
    """A float, or an array of doubles where it was given."""
    if value is None:
        raise TypeError("a parameter is None, but must be a number")
    if (gpu := _arrays.gpu_of(value)) is not None:
        value = _arrays.upload(value, gpu)
    else:
        value = _arrays.to_host(value)
        if not hasattr(value, "dtype"):
            value = np.array(value, np.float64)
        value = np.asarray(value)
    if value.dtype.kind not in "biuf":
        raise TypeError(f"parameters must be real numbers, not {value.dtype}")
    value = value.astype(np.float64, copy=False)
    return value if value.ndim else float(value)


def counts(value: Any) -> Any:
    """An int, or an array of them where it was given."""
    if (gpu := _arrays.gpu_of(value)) is not None:
        value = _arrays.upload(value, gpu)
    else:
        value = _arrays.to_host(value)
        value = np.asarray(value, None if np.ndim(value) and hasattr(value, "dtype") else np.int64)
    if value.dtype == bool:
        value = value.astype(np.int64)
    if "int" not in str(value.dtype):
        raise TypeError(f"counts must be integers, not {value.dtype}")
    return value if value.ndim else int(value)


def shape_for(size: Any, *parameters: Any) -> Shape:
    """That of `size`, to which the parameters must broadcast, or else their own."""
    common = np.broadcast_shapes(*(getattr(p, "shape", ()) for p in parameters))
    if size is None:
        return common
    shape: Shape = np.empty(size, "V0").shape
    if np.broadcast_shapes(common, shape) != shape:
        raise ValueError(f"parameters of the shape {common} do not fit the size {shape}")
    return shape


class Source:
    def __init__(self, bit_generator: BitGenerator, gpu: int | None, threads: int) -> None:
        self.bit_generator, self.gpu, self.threads = bit_generator, gpu, threads
        self._slot = ctypes.addressof(bit_generator._ref)

    def sampler(self) -> Callable[..., Any]:
        """`sample`, with a way round Python for plain numbers."""
        bank = device_bank(None, self.threads)
        struct = _Source(
            bank._api_address,
            bank._handle,
            self._slot,
            _kinds(),
            np.empty,
            self.sample,
            self.gpu is not None,
        )
        function: Callable[..., Any] = extension().sampler((ctypes.addressof(struct), struct))
        return function

    def place(self, value: Any, gpu: int | None) -> Any:
        """An array on that device. Anything else stays as it is."""
        if gpu is None:
            return _arrays.to_host(value)
        return _arrays.upload(value, gpu) if hasattr(value, "shape") else value

    def fill(self, distribution: Distribution, out: Any) -> Any:
        """One call, on the device of `out`."""
        gpu = _arrays.gpu_of(out)
        bank, count = device_bank(gpu, self.threads), math.prod(out.shape)

        def from_place(key: int, first: int, lanes: int) -> None:
            ids = _abi.StreamIds(kind=_abi.IDS_STRIDED, slots=lanes, first=first, stride=1)
            with bank._checking(distribution, out, count, None):
                write(bank, key, ids, 0, distribution, out, count, None)

        with _numpys_errors():
            extension().with_place(self._slot, from_place)
        return out

    def new(
        self, distribution: Distribution, shape: Shape, dtype: npt.DTypeLike, gpu: int | None
    ) -> Any:
        return self.fill(distribution, _arrays.new(shape, dtype, gpu, zeroed=False))

    def sample(
        self,
        name: str,
        size: Any,
        loc: Any,
        scale: Any,
        *parameters: Any,
        dtype: npt.DTypeLike | None = None,
        out: Any = None,
    ) -> Any:
        """Values of the catalogue's `name`, times `scale` and plus `loc`.

        Those two steps round as NumPy's do, and take any array, zero, infinity or NaN.
        """
        row = distributions()[_kinds()[name]]
        fields = [p.field for p in row.parameters if p.field != "table"]
        given = [
            counts(value) if field in "nij" else reals(value)
            for field, value in zip(fields, parameters[: len(fields)], strict=True)
        ]
        loc, scale = reals(loc), reals(scale)
        if np.any(scale < 0):
            raise ValueError("the scale must not be negative")
        distribution = functions()[name](*given, *parameters[len(fields) :])
        is_scalar = False
        if out is None:
            shape = shape_for(size, loc, scale, *given)
            if row.values != 1:
                shape += (distribution._values(),)
            is_scalar = size is None and not shape
            out = _arrays.new(
                shape, dtype or _widest(row), None if is_scalar else self.gpu, zeroed=False
            )
        self.fill(distribution, out)
        if not (isinstance(loc, float) and isinstance(scale, float) and (loc, scale) == (0, 1)):
            with np.errstate(all="ignore"):
                out *= scale if isinstance(scale, float) else _arrays.beside(scale, out)
                out += loc if isinstance(loc, float) else _arrays.beside(loc, out)
        return out.item() if is_scalar else out

    def sample_real(
        self, name: str, size: Any, dtype: Any, out: Any, scale: Any, *parameters: Any
    ) -> Any:
        """For the methods that have `dtype` and `out`."""
        dtype = np.dtype(dtype)
        if dtype not in (np.float32, np.float64):
            raise TypeError(f"dtype must be float32 or float64, not {dtype}")
        if out is None:
            return self.sample(name, size, 0, scale, *parameters, dtype=dtype.name)
        if not hasattr(out, "dtype"):
            raise ValueError(f"`out` must be an array, not a {type(out).__name__}")
        if str(out.dtype).removeprefix("torch.") != dtype.name:
            raise TypeError(f"`out` holds {out.dtype}, but dtype is {dtype}")
        if size is not None and shape_for(size) != tuple(out.shape):
            raise ValueError(f"size is {size}, but `out` has the shape {tuple(out.shape)}")
        flags = getattr(out, "flags", None)
        if flags is not None and flags.f_contiguous and not flags.c_contiguous:
            made = _arrays.new(out.shape, dtype, _arrays.gpu_of(out), zeroed=False)
            out[...] = self.sample(name, None, 0, scale, *parameters, out=made)
            return out
        return self.sample(name, None, 0, scale, *parameters, out=out)
