"""NumPy, CuPy and PyTorch arrays. The last two are used only if the program has imported them."""

from __future__ import annotations

import ctypes
import importlib
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt

from ._plugin import unsigned


@dataclass(frozen=True)
class Memory:
    address: int
    count: int
    dtype: str
    gpu: int | None  # None on the host
    stream: int = 0


def device_name(gpu: int | None) -> str:
    return "cpu" if gpu is None else f"cuda:{gpu}"


def _is_from(array: object, module: str, kind: str) -> bool:
    return module in sys.modules and isinstance(array, getattr(sys.modules[module], kind))


def _require(condition: bool, need: str) -> None:
    if not condition:
        raise ValueError(f"the array must be {need}")


def _tensor_memory(tensor: Any) -> Memory:
    _require(tensor.is_contiguous(), "contiguous")
    _require(not tensor.requires_grad, "free of autograd; pass its detach()")
    _require(tensor.device.type in ("cpu", "cuda"), "on the CPU or a CUDA device")
    dtype = str(tensor.dtype).removeprefix("torch.")
    if not tensor.is_cuda:
        return Memory(tensor.data_ptr(), tensor.numel(), dtype, None)
    stream = sys.modules["torch"].cuda.current_stream(tensor.device).cuda_stream
    return Memory(tensor.data_ptr(), tensor.numel(), dtype, tensor.device.index, stream)


def memory_of(array: Any, gpu: int | None) -> Memory:
    """Where `array` lies, which must be on that device, and its library's current stream."""
    if isinstance(array, np.ndarray):
        _require(array.flags.carray, "C-contiguous, aligned and writeable")
        memory = Memory(array.ctypes.data, array.size, str(array.dtype), None)
    elif _is_from(array, "cupy", "ndarray"):
        _require(array.flags.c_contiguous, "C-contiguous")
        with array.device:
            stream = sys.modules["cupy"].cuda.get_current_stream().ptr
        memory = Memory(array.data.ptr, array.size, str(array.dtype), array.device.id, stream)
    elif _is_from(array, "torch", "Tensor"):
        memory = _tensor_memory(array)
    else:
        raise TypeError(f"expected a NumPy, CuPy or PyTorch array, not {type(array).__name__}")
    if memory.gpu != gpu:
        raise ValueError(
            f"the array is on {device_name(memory.gpu)}, but the bank is on {device_name(gpu)}; "
            "move the array, or set `device` in the settings"
        )
    return memory


def mark_written(array: Any) -> None:
    """Tells autograd, which cannot see a write through a pointer, that a tensor has changed."""
    if _is_from(array, "torch", "Tensor") and not array.is_inference():
        # Views share a version, and an empty one needs no kernel. Unlike increment_version, this
        # works before PyTorch 2.1 too.
        array.as_strided((0,), (1,)).zero_()


def require_flat(name: str, array: Any) -> None:
    if array.ndim != 1:
        raise ValueError(
            f"the array must be flat, with one {name} to an element, but has the shape "
            f"{tuple(array.shape)}; pass its ravel()"
        )


def zeros(shape: tuple[int, ...], dtype: npt.DTypeLike, gpu: int | None) -> Any:
    if gpu is None:
        return np.zeros(shape, dtype)
    cupy = importlib.import_module("cupy")
    with cupy.cuda.Device(gpu):
        return cupy.zeros(shape, dtype)


def host_numbers(name: str, values: Any) -> npt.NDArray[np.uint64]:
    """Ids or slot numbers. NumPy alone would wrap negative ones and round large ones."""
    if not isinstance(values, np.ndarray):
        return np.array([unsigned(name, value) for value in values], np.uint64)
    if values.dtype.kind not in "iu" or (values < 0).any():
        raise ValueError(f"each {name} must be an integer from 0 to 2**64 - 1")
    require_flat(name, values)
    return np.array(values, np.uint64)


def is_on_gpu(array: Any) -> bool:
    return _is_from(array, "cupy", "ndarray") or getattr(array, "is_cuda", False)


def upload(array: npt.NDArray[np.uint64], gpu: int) -> Any:
    cupy = importlib.import_module("cupy")
    with cupy.cuda.Device(gpu):
        return cupy.asarray(array)


def wait_for(gpu: int | None) -> None:
    """Waits for whatever the program has enqueued on a GPU, on any stream."""
    if gpu is None:
        return
    if "cupy" in sys.modules:
        sys.modules["cupy"].cuda.Device(gpu).synchronize()
    elif "torch" in sys.modules and sys.modules["torch"].cuda.is_initialized():
        sys.modules["torch"].cuda.synchronize(gpu)


def by_value(struct: ctypes.Structure, owner: object) -> npt.NDArray[np.void]:
    """A one-element array, which CuPy passes to a kernel by value. It keeps `owner` alive."""
    struct.owner = owner
    return np.frombuffer(memoryview(struct).cast("B"), np.dtype(type(struct)))
