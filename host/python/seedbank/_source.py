"""What a Generator's methods draw from.

Each call takes four words of the bit generator. They are the key and the first id of a keyed fill, so
no state lies on a GPU, and a call may run on any device. sample.c makes the calls, and hands those
that need CuPy's or PyTorch's help to `_Sampler.in_python`.
"""

from __future__ import annotations

import ctypes
import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from . import _abi, _arrays, _streams
from ._arguments import counts, plain_counts, plain_reals, reals, shape_for
from ._bit_generator import BitGenerator
from ._catalogue import DistributionInfo, distributions
from ._distributions import Distribution, as_list, functions
from ._foreign import is_foreign
from ._keyed import MOST_CATEGORIES, device_bank, write
from ._plugin import Error, Status, api, extension

Sample = Callable[..., Any]
"""sample(name, size, loc, scale, *parameters, dtype=, out=) gives values of the catalogue's `name`,
times `scale` and plus `loc`. Those two steps round as NumPy's do, and take any number or array."""


class _Source(ctypes.Structure):
    _fields_ = (
        *_abi.fields(_abi.pointer, "api cpu_bank slot"),
        ("most_categories", _abi.u64),
        *_abi.fields(ctypes.py_object, "reals counts as_list shape_for shift exception in_python"),
        *_abi.fields(ctypes.py_object, "refuse_recomputation refuse_capture new_on_gpu"),
    )


@functools.cache
def _rows() -> dict[str, DistributionInfo]:
    return {row.name: row for row in distributions()}


def _numpys_exception(message: str, status: int, native_code: int) -> Exception:
    if status == Status.ARGUMENT:
        return ValueError(message)
    return (
        MemoryError(message) if status == Status.NO_MEMORY else Error(message, status, native_code)
    )


def refuse_capture() -> None:
    """A graph would keep the key of the call, or its result, for every replay."""
    if _streams.is_any_capturing():
        raise RuntimeError(
            "a Generator cannot draw while a CUDA graph is being captured, since each replay would "
            "repeat its values; fill an array from a Bank, or call keyed with a step on the device"
        )


@_arrays.uncompiled
def _shift(out: Any, loc: Any, scale: Any) -> Any:
    with np.errstate(all="ignore"):
        out *= scale if isinstance(scale, float) else _arrays.beside(scale, out)
        out += loc if isinstance(loc, float) else _arrays.beside(loc, out)
    return out


def _check_out(out: Any, size: Any, dtype: np.dtype[Any]) -> None:
    if not hasattr(out, "dtype"):
        raise ValueError(f"`out` must be an array, not a {type(out).__name__}")
    if _arrays.dtype_name(out) != _arrays.name_of(dtype):
        raise TypeError(f"`out` holds {out.dtype}, but dtype is {dtype}")
    if size is not None and shape_for(size) != tuple(out.shape):
        raise ValueError(f"size is {size}, but `out` has the shape {tuple(out.shape)}")


class _Sampler:
    """For calls whose new arrays lie on one device. `is_for_gpu` is true of a GPU's generator too."""

    def __init__(
        self, bit_generator: BitGenerator, gpu: int | None, threads: int, is_for_gpu: bool
    ) -> None:
        self._bit_generator, self._slot = bit_generator, ctypes.addressof(bit_generator._ref)
        self._gpu, self._threads, self._is_for_gpu = gpu, threads, is_for_gpu

    def compiled(self) -> Sample:
        struct = _Source(
            api=ctypes.addressof(api()),
            cpu_bank=device_bank(None, self._threads)._handle,
            slot=self._slot,
            most_categories=MOST_CATEGORIES,
            reals=plain_reals,
            counts=plain_counts,
            as_list=as_list,
            shape_for=shape_for,
            shift=_shift,
            exception=_numpys_exception,
            in_python=self.in_python,
            refuse_recomputation=self._bit_generator._refuse_recomputation,
            refuse_capture=refuse_capture if self._is_for_gpu else None,
            new_on_gpu=None if self._gpu is None else self.new_on_gpu,
        )
        function: Sample = extension().sampler((ctypes.addressof(struct), struct))
        return function

    @_arrays.uncompiled
    def new_on_gpu(self, size: Any, dtype: np.dtype[Any]) -> tuple[Any, int | None, int, int, int]:
        """The array, and the bank, address, stream and count for its fill."""
        cupy = _arrays.cupy()
        with cupy.cuda.Device(self._gpu):
            refuse_capture()
            out, stream = cupy.empty(shape_for(size), dtype), cupy.cuda.get_current_stream()
        bank = device_bank(self._gpu, self._threads)
        return out, bank._handle.value, out.data.ptr, stream.ptr, out.size

    def _fill(self, distribution: Distribution, out: Any) -> None:
        """One call, on the device of `out`."""
        bank, count = device_bank(_arrays.gpu_of(out), self._threads), math.prod(out.shape)

        def from_place(key: int, first: int, lanes: int) -> None:
            ids = _abi.StreamIds(kind=_abi.IDS_STRIDED, slots=lanes, first=first, stride=1)
            with bank._checking(distribution, out, count, None):
                write(bank, key, ids, 0, distribution, out, count, None)

        try:
            extension().with_place(self._slot, from_place)
        except Error as error:
            raise _numpys_exception(str(error), error.status, error.native_code) from None

    @_arrays.uncompiled
    def in_python(self, dtype: np.dtype[Any], out: Any, name: str, size: Any, *given: Any) -> Any:
        """`given` is the loc, the scale and the parameters."""
        if is_foreign(out):
            with _arrays.writing(out) as target:
                self.in_python(dtype, target, name, size, *given)
            return out
        gpu = self._gpu if out is None else _arrays.gpu_of(out)
        if self._is_for_gpu or gpu is not None:
            with _arrays.on_device(gpu, "cupy" if out is None else _arrays.library_of(out)):
                refuse_capture()
        if out is not None:
            _check_out(out, size, dtype)
            flags = getattr(out, "flags", None)
            if flags is not None and flags.f_contiguous and not flags.c_contiguous:
                made = _arrays.new(out.shape, dtype, gpu, zeroed=False)
                out[...] = self.in_python(dtype, made, name, None, *given)
                return out

        row, loc, scale = _rows()[name], reals(given[0]), reals(given[1])
        fields = [p.field for p in row.parameters if p.field != "table"]
        parameters = [
            (value if type(value) is int else counts(value)) if field in "nij" else reals(value)
            for field, value in zip(fields, given[2:], strict=False)
        ]
        if scale < 0 if isinstance(scale, float) else (scale < 0).any():
            raise ValueError("the scale must not be negative")
        distribution = functions()[name](*parameters, *given[2 + len(fields) :])
        is_single = False
        if out is None:
            shape = shape_for(size, loc, scale, *parameters)
            if row.values != 1:
                shape += (distribution._values(),)
            is_single = size is None and not shape
            out = _arrays.new(shape, dtype, distribution._gpu() if is_single else gpu, zeroed=False)
        self._fill(distribution, out)
        if not (isinstance(loc, float) and isinstance(scale, float) and (loc, scale) == (0, 1)):
            _shift(out, loc, scale)
        return out.item() if is_single else out


class Source:
    def __init__(self, bit_generator: BitGenerator, gpu: int | None, threads: int) -> None:
        self.bit_generator, self.gpu, self.threads = bit_generator, gpu, threads
        self._samplers: dict[int | None, Sample] = {}
        self.sample = self.on(gpu)

    def on(self, gpu: int | None) -> Sample:
        """As `sample`, with new arrays on that device."""
        if gpu not in self._samplers:
            is_for_gpu = gpu is not None or self.gpu is not None
            sampler = _Sampler(self.bit_generator, gpu, self.threads, is_for_gpu)
            self._samplers[gpu] = sampler.compiled()
        return self._samplers[gpu]

    def place(self, value: Any, gpu: int | None) -> Any:
        """An array on that device. Anything else stays as it is."""
        if gpu is None:
            return _arrays.to_host(value)
        refuse_capture()  # before the copy would spoil it
        return _arrays.upload(value, gpu) if hasattr(value, "shape") else value
