"""Banks, tables and tiles as arguments of compiled functions.

What a kernel takes is a named tuple of its struct's words, since Numba passes those by value.
"""

from __future__ import annotations

import ctypes
from collections import namedtuple
from typing import Any

import numpy as np
from numba import from_dtype, types
from numba.core.errors import TypingError

from .. import _abi, _arrays
from .._bank import Bank
from .._catalogue import generators
from .._distributions import Table
from .._ids import Tile, struct_of


class _CpuBank(ctypes.Structure):
    """Its fields differ from those of `Bank.view`, which may be a GPU's."""

    _fields_ = (*_abi.fields(_abi.u64, "shape slots origin states pitch ids"),)


class _KnownTable(ctypes.Structure):
    _fields_ = (*_abi.fields(_abi.u64, "shape first entries kind"),)


def _tuple_of(struct: type[ctypes.Structure], name: str, **attributes: int) -> Any:
    """Numba tells such classes apart by their names."""
    words = [f"word_{i}" for i in range(ctypes.sizeof(struct) // 8)]
    return type(name, (namedtuple(name, words),), {"__module__": __name__, **attributes})


TileView = _tuple_of(_abi.Tile, "TileView")
GpuTable = _tuple_of(_KnownTable, "GpuTable")
# With a type for each generator, a kernel has that generator's code alone.
GPU_BANKS = [
    _tuple_of(_abi.View, f"GpuBank_{row.name}", generator=number)
    for number, row in enumerate(generators())
]
CPU_BANK, CPU_TABLE = (from_dtype(np.dtype(struct)) for struct in (_CpuBank, _KnownTable))

BANK, TABLE, TILE = "a bank", "a table", "a tile"


def view(source: Bank | Table | Tile) -> Any:
    if isinstance(source, Tile):
        return TileView(*np.frombuffer(bytes(struct_of(source)), np.uint64))
    on_cpu: type[ctypes.Structure]
    if isinstance(source, Bank):
        struct, device = source.view(), source.device
        words, on_cpu, on_gpu = struct.tobytes(), _CpuBank, GPU_BANKS[struct["generator"][0]]
    elif isinstance(source, Table):
        words, device = bytes(source._view()) + bytes(_abi.u64(source.kind)), source._device
        on_cpu, on_gpu = _KnownTable, GpuTable
    else:
        raise TypeError(
            f"expected a Bank, a Tile or a Table, such as bank.prepare gives, not {source!r}"
        )
    if device == "cpu":
        return _arrays.by_value(on_cpu.from_buffer_copy(words), source)
    made = on_gpu(*np.frombuffer(words, np.uint64))
    made.owner = source
    return made


def identify(kind: Any) -> tuple[str | None, bool | None]:
    """What a Numba type is the view of, and whether that is on a GPU."""
    if isinstance(kind, types.Array):
        return {CPU_BANK: BANK, CPU_TABLE: TABLE}.get(kind.dtype), False
    made_by = getattr(kind, "instance_class", None)
    if made_by is TileView:
        return TILE, None
    return BANK if made_by in GPU_BANKS else TABLE if made_by is GpuTable else None, True


def require(kind: Any, wanted: str, *, in_kernel: bool) -> None:
    found, is_on_gpu = identify(kind)
    if found != wanted:
        raise TypingError(f"seedbank needs seedbank.numba.view of {wanted} here, not {kind}")
    if is_on_gpu is False and in_kernel:
        raise TypingError(
            f"a kernel was given {wanted} that is on the CPU; set device = cuda in the settings"
        )
    if is_on_gpu and not in_kernel:
        raise TypingError(
            f"a function on the CPU was given {wanted} that is on a GPU; use cuda.jit, or set "
            "device = cpu in the settings"
        )
