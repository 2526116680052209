"""One slot of a bank as a bit generator for numpy.random.Generator."""

from __future__ import annotations

import ctypes
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np

from . import _abi
from ._bank import VACANT, Bank
from ._plugin import native


class _SlotRef(ctypes.Structure):
    _fields_ = (("bank", _abi.View), ("slot", _abi.u64))


def _capsule_address(capsule: object) -> ctypes.c_void_p:
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    get_pointer = signature(("PyCapsule_GetPointer", ctypes.pythonapi))
    return ctypes.c_void_p(get_pointer(capsule, b"BitGenerator"))


class BitGenerator(np.random.BitGenerator):
    """Draws from one slot of a CPU bank, in place: the bank's checkpoints hold its position."""

    def __init__(self, bank: Bank, slot: int = 0) -> None:
        if bank.device != "cpu":
            raise ValueError(f"NumPy draws on the CPU, but the bank is on {bank.device}")
        if not 0 <= slot < bank.slots:
            raise IndexError(f"slot {slot} is outside a bank of {bank.slots} slots")
        self._bank, self._slot = bank, slot
        self._ref = _SlotRef(_abi.View.from_buffer_copy(bank.view().tobytes()), slot)
        if self._ref.bank.ids and self._stream_id() == VACANT:
            raise ValueError(f"slot {slot} is vacant")
        super().__init__(0)
        native().sbk_python_bind(ctypes.byref(self._ref), _capsule_address(self.capsule))

    def _stream_id(self) -> int:
        function = ctypes.CFUNCTYPE(_abi.u64, _abi.pointer)(("sbk_python_stream_id", native()))
        return int(function(ctypes.byref(self._ref)))

    def _stream(self) -> tuple[str, int, int, int]:
        info, settings = self._bank._describe()
        return settings.generator, info.effective_seed, self._stream_id(), settings.offset

    @property
    def state(self) -> Mapping[str, Any]:
        """The slot's position. It can be assigned to a bit generator of the same stream."""
        rng = ctypes.create_string_buffer(native().sbk_python_rng_bytes())
        native().sbk_python_load(ctypes.byref(self._ref), rng)
        return {"bit_generator": "seedbank", "stream": self._stream(), "state": rng.raw}

    @state.setter
    def state(self, value: Mapping[str, Any], /) -> None:
        if tuple(value.get("stream", ())) != self._stream():
            raise ValueError("the state is of another generator, seed, stream id or offset")
        rng = ctypes.create_string_buffer(value["state"], native().sbk_python_rng_bytes())
        native().sbk_python_store(ctypes.byref(self._ref), rng)

    def spawn(self, n_children: int) -> NoReturn:
        raise TypeError("the bank's other slots are independent: make a BitGenerator for each")

    def __reduce__(self) -> Any:
        # NumPy before 2.0 needs this shape: a function, one argument and a state.
        return _unpickle, ((self._bank, self._slot),), None


def _unpickle(place: tuple[Bank, int]) -> BitGenerator:
    return BitGenerator(*place)
