"""Finds the plugin, and turns its statuses into exceptions."""

from __future__ import annotations

import ctypes
import enum
import functools
import operator
import os
import weakref
from dataclasses import dataclass
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np

from . import _abi

PACKAGE = Path(__file__).resolve().parent


class Status(enum.IntEnum):
    """The SBK_ERROR_ constants."""

    ARGUMENT = 1
    """A null, out-of-range or misplaced argument."""
    SETTINGS = 2
    """Settings that are malformed or contradict each other."""
    UNSUPPORTED = 3
    """Not declared by the caller, or not offered by the generator."""
    VERSION = 4
    """A table, struct, layout or format of another version."""
    NO_MEMORY = 5
    """Too little, on the host or on the device."""
    NO_DEVICE = 6
    """No driver, no such GPU, or a build without CUDA."""
    DEVICE = 7
    """A CUDA call failed."""
    UNINITIALISED = 8
    """The bank needs an init or a restore first."""
    IO = 9
    """A read or write failed."""
    DAMAGED = 10
    """Not a checkpoint, or a truncated or altered one."""
    MISMATCH = 11
    """Sound checkpoints that do not fit the bank or each other."""
    LOAD = 12
    """No plugin was found."""


class Error(Exception):
    """A call that the plugin refused. `status` equals a member of Status."""

    def __init__(self, message: str, status: int, native_code: int = 0) -> None:
        super().__init__(message, status, native_code)
        self.status = status
        self.native_code = native_code
        """The code of CUDA or the system, or else 0."""

    def __str__(self) -> str:
        return str(self.args[0])


def call(function: Any, *arguments: object) -> None:
    error = _abi.Error()
    status = function(*arguments, error)
    if status:
        raise Error(error.message.decode(errors="replace"), status, error.native_code)


def _plugin_path() -> Path:
    return Path(os.environ.get("SEEDBANK_PLUGIN") or PACKAGE / "lib" / "libseedbank.so")


def native_path() -> str:
    """The package's C code: inside it, or for a source tree beside the built plugin."""
    folder = PACKAGE / "lib" if (PACKAGE / "lib").is_dir() else _plugin_path().parent
    return str(folder.resolve() / "libseedbank_python.so")


@functools.cache
def native() -> ctypes.CDLL:
    return ctypes.CDLL(native_path())


@functools.cache
def extension() -> Any:
    """The same file as a module, which has the functions of module.c."""
    loader = ExtensionFileLoader("_native", native_path())
    return loader.create_module(ModuleSpec("_native", loader, origin=loader.path))


@functools.cache
def api() -> _abi.Api:
    plugin = _abi.Plugin()
    opener = _abi.function(_abi.string, ctypes.POINTER(_abi.Plugin))(("sbk_python_open", native()))
    call(opener, os.fsencode(_plugin_path()), plugin)
    opened: _abi.Api = plugin.api.contents
    # In a source tree the loader comes from the plugin's build, which may be as old as the plugin.
    if opened.size < ctypes.sizeof(_abi.Api):
        raise Error(
            f"{_plugin_path()}: has API version {opened.major}.{opened.minor}, which is older than "
            "this package; use a newer plugin",
            Status.VERSION.value,
        )
    return opened


def own(owner: object, destroy: Any, handle: ctypes.c_void_p) -> None:
    """Destroys `handle` with its owner, but not at exit, when other threads may still use it."""
    weakref.finalize(owner, destroy, handle).atexit = False


def c_string(text: str | os.PathLike[str]) -> bytes:
    encoded = text.encode(errors="surrogateescape") if isinstance(text, str) else os.fsencode(text)
    if b"\0" in encoded:
        raise ValueError(f"{encoded[:80]!r} holds a NUL character")
    return encoded


def unsigned(name: str, value: SupportsIndex) -> int:
    """Checks what ctypes would silently wrap, and that a mask is not read as zeros and ones."""
    if isinstance(value, (bool, np.bool_)):
        raise TypeError(f"{name} is {value}, but must be an integer")
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}, but must be an integer") from None
    if not 0 <= number < 2**64:
        raise ValueError(f"{name} is {number}, but must be 0 to 2**64 - 1")
    return number


def signed(name: str, value: SupportsIndex) -> int:
    number = operator.index(value)
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"{name} is {number}, but must be -2**63 to 2**63 - 1")
    return number


def include_dir() -> str:
    """The folder for -I, with which CuPy's kernels and others find <seedbank/random.h>."""
    installed = PACKAGE / "include"
    return str(installed if installed.is_dir() else PACKAGE.parents[2] / "abi")


def header_text() -> str:
    """The kernels' headers as one text, to put before a kernel's source in PyOpenCL or CuPy."""
    text = _abi.string()
    call(api().header_text, text)
    return ctypes.string_at(text).decode()


@dataclass(frozen=True)
class PluginInfo:
    """The plugin's build and the GPUs that it finds, as `info` describes them."""

    version: str
    """Its release."""
    numbers_version: int
    """Changes when a stream or a distribution gives other values."""
    checkpoint_format: int
    """The version of the checkpoints' byte format."""
    cpu_path: str
    """The instruction set in use."""
    gpu_count: int
    """How many GPUs it finds."""
    gpu_status: str
    """The first GPU's name, or why there is none."""


def info() -> PluginInfo:
    """Describes the plugin, and looks for GPUs."""
    raw = _abi.PluginInfo()
    call(api().plugin_info, raw)
    return PluginInfo(
        raw.version.decode(),
        raw.numbers_version,
        raw.checkpoint_format,
        raw.cpu_path.decode(),
        raw.gpu_count,
        raw.gpu_status.decode(errors="replace"),
    )
