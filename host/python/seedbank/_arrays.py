"""NumPy, CuPy and PyTorch arrays. The last two are used only if the program has imported them."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import importlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import numpy as np
import numpy.typing as npt

from . import _streams
from ._abi import TYPES, ParameterArray
from ._foreign import adopted, borrowed, is_foreign, is_from
from ._plugin import unsigned

_Function = TypeVar("_Function", bound=Callable[..., Any])
_ON_HOST = {np.ndarray, int, float, list, tuple}  # the common ones, which are soon told apart


@dataclass(frozen=True)
class Memory:
    address: int
    count: int
    dtype: str
    gpu: int | None  # None on the host
    stream: int = 0


def device_name(gpu: int | None) -> str:
    return "cpu" if gpu is None else f"cuda:{gpu}"


def is_array(value: object) -> bool:
    """Whether a parameter has an element for each draw."""
    if isinstance(value, (int, float, list, tuple, range)):
        return not isinstance(value, (int, float))
    return value.ndim > 0 if hasattr(value, "ndim") else is_foreign(value)


def is_jax(array: object) -> bool:
    return is_from(array, "jax", "Array")


def in_jax(name: str, given: Any) -> Any:
    """JAX narrows 64 bits to 32 in silence. Here that may only round a real."""
    jax, wide = sys.modules["jax"], np.asarray(to_host(given))
    with np.errstate(over="ignore"):
        narrow = wide.astype(jax.dtypes.canonicalize_dtype(wide.dtype))
    if narrow.itemsize < wide.itemsize and not np.allclose(narrow, wide, 1e-7, 0, equal_nan=True):
        raise ValueError(f"{name} do not fit in JAX's {narrow.dtype}; set jax_enable_x64")
    return jax.numpy.asarray(narrow)


def is_traceable(array: object) -> bool:
    return type(array) not in _ON_HOST and (is_tensor(array) or is_jax(array))


def is_torch_tracing() -> bool:
    """Whether PyTorch, which is imported, has to see every operation."""
    torch = sys.modules["torch"]
    return bool(
        (hasattr(torch, "compiler") and torch.compiler.is_compiling())
        or torch._C._are_functorch_transforms_active()
        or torch._C._len_torch_dispatch_stack()
        or torch._C._is_tracing()
    )


def uncompiled(function: _Function) -> _Function:
    """Keeps PyTorch's compiler out of a call that has a state. Its graph breaks there."""

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        if "torch._dynamo" in sys.modules and sys.modules["torch"].compiler.is_compiling():
            return sys.modules["torch"].compiler.disable(function)(*arguments, **keywords)
        return function(*arguments, **keywords)

    return cast(_Function, call)


def plain_number(value: Any) -> Any:
    return (
        value
        if isinstance(value, (int, float))
        else value.item()
        if hasattr(value, "item")
        else float(value)
    )


def writing(out: Any) -> contextlib.AbstractContextManager[Any]:
    """Gives `out` as an array of NumPy, CuPy or PyTorch."""
    if is_jax(out):
        raise TypeError("a JAX array cannot be written to; call keyed with `like`, not `out`")
    return borrowed(out, to_write=True) if is_foreign(out) else contextlib.nullcontext(out)


def library_of(array: object) -> str:
    if is_tensor(array):
        return "torch"
    return "cupy" if is_from(array, "cupy", "ndarray") else "numpy"


@functools.cache
def cupy() -> Any:
    """Imports it, for a new array on a GPU."""
    return importlib.import_module("cupy")


def on_device(gpu: int | None, library: str) -> contextlib.AbstractContextManager[object]:
    """Makes a GPU the current one."""
    if gpu is None:
        return contextlib.nullcontext()
    device = sys.modules["torch"].cuda.device if library == "torch" else cupy().cuda.Device
    return device(gpu)  # type: ignore[no-any-return]


@functools.cache  # NumPy takes microseconds over it
def name_of(dtype: object) -> str:
    return str(dtype).removeprefix("torch.")


def dtype_name(array: Any) -> str:
    return name_of(array.dtype)


def _plain(tensor: Any) -> Any:
    """Its values, in a type that NumPy and CuPy have too."""
    if tensor.requires_grad and sys.modules["torch"].is_grad_enabled():
        raise ValueError(
            "a tensor requires a gradient, but one passes only through a location or a scale, to a "
            "new tensor from keyed; use that, or pass the tensor's detach()"
        )
    tensor = tensor.detach().resolve_neg()
    return tensor.float() if dtype_name(tensor).startswith(("bfloat", "float8")) else tensor


def to_host(array: Any) -> Any:
    if type(array) in _ON_HOST:
        return array
    if is_tensor(array):
        return _plain(array).cpu().numpy()
    array = adopted(array)
    return array.get() if is_from(array, "cupy", "ndarray") else array


def _handed_over(array: Any, library: str, gpu: int) -> Any:
    """The other library's array, as one that is safe on this library's current stream."""
    owner = library_of(array)
    if owner == "cupy" and min(array.strides, default=0) < 0:  # which PyTorch cannot express
        array = array.copy()
    if library == "cupy":
        view = sys.modules["cupy"].asarray(array)
    else:
        view = sys.modules["torch"].as_tensor(array, device=device_name(gpu))
    theirs, ours = _streams.current(owner, gpu), _streams.current(library, gpu)
    if theirs == ours or _streams.is_capturing(library, gpu):
        return view
    if _streams.is_capturing(owner, gpu):
        raise ValueError(
            f"{owner} is capturing a graph, which would lack this call, since its result is "
            f"{library}'s; give the result and the parameters in one library"
        )
    # The owner may overwrite or free its array at once. A copy needs no order after the call.
    _streams.order(theirs, ours, gpu)
    copy = view.copy() if library == "cupy" else view.clone()
    _streams.order(ours, theirs, gpu)
    return copy


def moved(array: Any, library: str, gpu: int | None) -> Any:
    """An input, in that library and on that device, and in order with the work of its owner."""
    array = adopted(array)
    if gpu is not None and gpu_of(array) == gpu:
        array = _plain(array) if is_tensor(array) else array
        if library_of(array) == library:
            return array
        with on_device(gpu, "cupy"):
            return _handed_over(array, library, gpu)
    array = np.asarray(to_host(array))
    if library == "torch":
        return sys.modules["torch"].as_tensor(array.copy(), device=device_name(gpu))
    if library == "cupy":
        with on_device(gpu, "cupy"):
            return cupy().asarray(array)
    return array


def copy_as(array: Any, dtype: str) -> Any:
    """A contiguous copy of an array on a GPU, in its own library."""
    if is_tensor(array):
        return _plain(array).to(getattr(sys.modules["torch"], dtype), copy=True).contiguous()
    with array.device:
        return array.astype(dtype, order="C")


def beside(array: Any, like: Any) -> Any:
    return moved(array, library_of(like), gpu_of(like))


def upload(array: Any, gpu: int) -> Any:
    return moved(array, "cupy", gpu)


def _require(condition: bool, need: str) -> None:
    if not condition:
        raise ValueError(f"the array must be {need}")


def _tensor_memory(tensor: Any) -> Memory:
    _require(tensor.is_contiguous(), "contiguous")
    _require(not tensor.requires_grad, "free of autograd; pass its detach()")
    _require(tensor.device.type in ("cpu", "cuda"), "on the CPU or a CUDA device")
    gpu = gpu_of(tensor)
    stream = 0 if gpu is None else _streams.current("torch", gpu)
    return Memory(tensor.data_ptr(), tensor.numel(), dtype_name(tensor), gpu, stream)


def memory_of(array: Any, gpu: int | None) -> Memory:
    """Where `array` lies, which must be on that device, and its library's current stream."""
    if isinstance(array, np.ndarray):
        _require(array.flags.carray, "C-contiguous, aligned and writeable")
        memory = Memory(array.ctypes.data, array.size, dtype_name(array), None)
    elif is_from(array, "cupy", "ndarray"):
        _require(array.flags.c_contiguous, "C-contiguous")
        stream = _streams.current("cupy", array.device.id)
        memory = Memory(array.data.ptr, array.size, dtype_name(array), array.device.id, stream)
    elif is_from(array, "torch", "Tensor"):
        memory = _tensor_memory(array)
    else:
        raise TypeError(
            f"expected an array that has DLPack or the CUDA array interface, not {type(array).__name__}"
        )
    if memory.gpu != gpu:
        raise ValueError(
            f"the array is on {device_name(memory.gpu)}, but the bank is on {device_name(gpu)}; "
            "move the array, or set `device` in the settings"
        )
    return memory


def _may_overlap(values: Any, out: Any) -> bool:
    if not is_tensor(out):
        return bool(sys.modules[library_of(out)].may_share_memory(values, out))
    last = sum(
        (length - 1) * step for length, step in zip(values.shape, values.stride(), strict=True)
    )
    start = values.data_ptr() - out.data_ptr()
    return bool(-(last + 1) * values.element_size() < start < out.numel() * out.element_size())


def spread(
    values: Any, shape: tuple[int, ...], flat: bool, like: Any
) -> tuple[Any, ParameterArray]:
    """Broadcasts parameters, in the library and on the device of `like`, and describes them.

    It copies only if it must: to move them, to give them one of the plugin's types, or to make them flat.
    """
    values = adopted(values)
    if not is_on_gpu(values) or not is_on_gpu(like):
        values = np.asarray(to_host(values))
        values = np.require(values, values.dtype.newbyteorder("="), "A")
        if values.dtype.kind not in "iuf":
            raise TypeError(f"parameters must be real numbers, not {values.dtype}")
    if is_tensor(like) and not is_on_gpu(like):
        like = like.numpy()
    library: Any = sys.modules[library_of(like)]
    values = beside(values, like)
    with like.device if library.__name__ == "cupy" else contextlib.nullcontext():
        dtype = dtype_name(values)
        if "int" not in dtype and "float" not in dtype:
            raise TypeError(f"parameters must be real numbers, not {dtype}")
        if _may_overlap(values, like):
            values = values.clone() if is_tensor(values) else values.copy()
        if dtype not in TYPES:
            dtype = "int64" if "int" in dtype else "float64"
            values = library.asarray(values, dtype=getattr(library, dtype))
        try:
            values = library.broadcast_to(values, shape)
        except (ValueError, RuntimeError):
            raise ValueError(
                f"parameters of the shape {tuple(values.shape)} do not fit draws of the shape {shape}"
            ) from None
        values = values.reshape(-1 if flat else (shape[0], -1))
    if library.__name__ == "torch":
        address, strides = values.data_ptr(), values.stride()
    else:
        address = values.ctypes.data if library is np else values.data.ptr
        strides = [step // values.itemsize for step in values.strides]
    return values, ParameterArray(
        address, strides[-1], 0 if flat else strides[0], TYPES.index(dtype)
    )


def element_bytes(array: Any) -> int:
    return int(array.element_size() if is_from(array, "torch", "Tensor") else array.itemsize)


def mark_written(array: Any) -> None:
    """Tells autograd, which cannot see a write through a pointer, that a tensor has changed."""
    if is_from(array, "torch", "Tensor") and not array.is_inference():
        # Views share a version, and an empty one needs no kernel. Unlike increment_version, this
        # works before PyTorch 2.1 too.
        array.as_strided((0,), (1,)).zero_()


def require_flat(name: str, array: Any) -> None:
    if array.ndim != 1:
        raise ValueError(
            f"the array must be flat, with one {name} to an element, but has the shape "
            f"{tuple(array.shape)}; pass its ravel()"
        )


def new(shape: tuple[int, ...], dtype: npt.DTypeLike, gpu: int | None, *, zeroed: bool) -> Any:
    if gpu is None:
        return (np.zeros if zeroed else np.empty)(shape, dtype)
    with on_device(gpu, "cupy"):
        return (cupy().zeros if zeroed else cupy().empty)(shape, dtype)


def new_like_tensor(tensor: Any, shape: tuple[int, ...], dtype: str) -> Any:
    return tensor.new_zeros(shape, dtype=getattr(sys.modules["torch"], dtype))


def host_numbers(name: str, values: Any) -> npt.NDArray[np.uint64]:
    """Ids or slot numbers. NumPy alone would wrap negative ones and round large ones."""
    if not isinstance(values, np.ndarray):
        return np.array([unsigned(name, value) for value in values], np.uint64)
    if values.dtype.kind not in "iu" or (values < 0).any():
        raise ValueError(f"each {name} must be an integer from 0 to 2**64 - 1")
    require_flat(name, values)
    return np.array(values, np.uint64)


def is_on_gpu(array: Any) -> bool:
    return is_from(array, "cupy", "ndarray") or getattr(array, "is_cuda", False)


def gpu_of(array: Any) -> int | None:
    if type(array) in _ON_HOST or not is_on_gpu(array):
        return None
    return int(array.device.id if is_from(array, "cupy", "ndarray") else array.device.index)


def is_tensor(array: object) -> bool:
    return is_from(array, "torch", "Tensor")


def wait_for(gpu: int | None) -> None:
    """Waits for whatever the program has enqueued on a GPU, on any stream."""
    if gpu is None:
        return
    if "cupy" in sys.modules:
        sys.modules["cupy"].cuda.Device(gpu).synchronize()
    elif "torch" in sys.modules and sys.modules["torch"].cuda.is_initialized():
        sys.modules["torch"].cuda.synchronize(gpu)
    else:
        _streams.wait_for_all(gpu)


def by_value(struct: ctypes.Structure, owner: object) -> npt.NDArray[np.void]:
    """A one-element array, which CuPy passes to a kernel by value. It keeps `owner` alive."""
    struct.owner = owner
    return np.frombuffer(memoryview(struct).cast("B"), np.dtype(type(struct)))
