"""The CUDA streams on which CuPy and PyTorch work. Each has a current one of its own."""

from __future__ import annotations

import ctypes
import functools
import sys
from typing import Any


def current(library: str, gpu: int) -> int:
    if library == "torch":
        return int(sys.modules["torch"].cuda.current_stream(gpu).cuda_stream)
    cuda = sys.modules["cupy"].cuda
    with cuda.Device(gpu):
        return int(cuda.get_current_stream().ptr)


def is_capturing(library: str, gpu: int) -> bool:
    """Whether that stream is recording a graph, and so cannot be waited for."""
    cuda: Any = sys.modules[library].cuda
    if library == "torch":
        with cuda.device(gpu):
            return bool(cuda.is_current_stream_capturing())
    with cuda.Device(gpu):
        return bool(cuda.get_current_stream().is_capturing())


def is_any_capturing() -> bool:
    """Whether either library's stream on the current device is."""
    torch, cupy = sys.modules.get("torch"), sys.modules.get("cupy")
    if torch and torch.cuda.is_initialized() and torch.cuda.is_current_stream_capturing():
        return True
    return bool(cupy and cupy.cuda.get_current_stream().is_capturing())


def order(first: int, then: int, gpu: int) -> None:
    """Makes later work on the stream `then` wait for what `first` has now. The host goes on."""
    cuda = sys.modules["cupy"].cuda
    with cuda.Device(gpu):
        event = cuda.Event(disable_timing=True)
        cuda.runtime.eventRecord(event.ptr, first)
        cuda.runtime.streamWaitEvent(then, event.ptr)


@functools.cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL("libcuda.so.1")


def wait_for_all(gpu: int) -> None:
    """For the streams of any other library, such as Numba. The plugin's next call reports a fault."""
    driver, device, context = _driver(), ctypes.c_int(), ctypes.c_void_p()
    if driver.cuDeviceGet(ctypes.byref(device), gpu) or driver.cuDevicePrimaryCtxRetain(
        ctypes.byref(context), device
    ):
        return
    if not driver.cuCtxPushCurrent_v2(context):
        driver.cuCtxSynchronize()
        driver.cuCtxPopCurrent_v2(ctypes.byref(context))
    driver.cuDevicePrimaryCtxRelease_v2(device)
