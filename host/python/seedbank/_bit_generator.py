"""One slot of a bank as a bit generator for numpy.random.Generator."""

from __future__ import annotations

import copy
import ctypes
import threading
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _abi
from ._bank import VACANT, Bank
from ._plugin import native, unsigned
from ._recomputation import NO_PASS, backward_pass, refuse_recomputation
from ._settings import Settings


class _SlotRef(ctypes.Structure):
    """The start of a slot_ref."""

    _fields_ = (
        ("bank", _abi.View),
        ("slot", _abi.u64),
        *_abi.fields(ctypes.py_object, "acquire release"),
    )


def _capsule_address(capsule: object) -> ctypes.c_void_p:
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    get_pointer = signature(("PyCapsule_GetPointer", ctypes.pythonapi))
    return ctypes.c_void_p(get_pointer(capsule, b"BitGenerator"))


def _bank_from(seeds: np.random.SeedSequence) -> Bank:
    entropy = seeds.entropy
    if isinstance(entropy, (int, np.integer)) and entropy < 2**64 and not seeds.spawn_key:
        return Bank(Settings(seed=int(entropy), streams=1))
    # The id takes bits of its own, so that two children whose seeds collide still differ.
    seed, stream = seeds.generate_state(2, np.uint64).tolist()
    return Bank(Settings(generator="philox", seed=seed, first_stream=stream // 2, streams=1))


class BitGenerator(np.random.BitGenerator):
    """Draws from one slot of a CPU bank, in place: the bank's checkpoints hold its position.

    A SeedSequence in place of the bank, which is how SciPy and Dask make children, gives a Philox
    stream in a bank of its own.
    """

    def __init__(self, bank: Bank | np.random.SeedSequence, slot: int = 0) -> None:
        seeds = None
        if isinstance(bank, np.random.SeedSequence):
            seeds, bank = bank, _bank_from(bank)
        elif not isinstance(bank, Bank):
            raise TypeError(f"expected a Bank or a numpy.random.SeedSequence, not {bank!r}")
        if bank.device != "cpu":
            raise ValueError(f"NumPy draws on the CPU, but the bank is on {bank.device}")
        if not 0 <= slot < bank.slots:
            raise IndexError(f"slot {slot} is outside a bank of {bank.slots} slots")
        self._bank, self._slot, self._owns_bank = bank, slot, seeds is not None
        self._lock = lock = bank._slot_lock(slot, threading.RLock())
        view = _abi.View.from_buffer_copy(bank.view().tobytes())
        self._ref = _SlotRef(view, slot, lock.acquire, lock.release)
        ctypes.resize(self._ref, native().sbk_python_ref_bytes())
        if self._ref.bank.ids and self._stream_id() == VACANT:
            raise ValueError(f"slot {slot} is vacant")
        self._seeds, self._seeded_stream = seeds, self._stream()
        self._set_in = NO_PASS
        super().__init__(self.seed_seq)
        native().sbk_python_bind(ctypes.byref(self._ref), _capsule_address(self.capsule))

    @property
    def lock(self) -> Any:  # type: ignore[override]
        """Held by whatever draws from the slot: NumPy's samplers, ours, and the bank's methods."""
        return self._lock

    def random_raw(self, size: Any = None, output: Any = True) -> Any:
        """The stream's words, two to a 64-bit integer."""
        with self._lock:
            return super().random_raw(size, output)

    def _refuse_recomputation(self) -> None:
        refuse_recomputation(self._set_in, self._bank._set_in)

    def _stream_id(self) -> int:
        function = ctypes.CFUNCTYPE(_abi.u64, _abi.pointer)(("sbk_python_stream_id", native()))
        return int(function(ctypes.byref(self._ref)))

    def _stream(self) -> tuple[str, int, int, int]:
        info, settings = self._bank._describe()
        return settings.generator, info.effective_seed, self._stream_id(), settings.offset

    @property
    def seed_seq(self) -> np.random.SeedSequence:
        """The source of children. It follows the slot's stream, which init or restore may change."""
        stream = self._stream()
        if self._seeds is None or stream != self._seeded_stream:
            numbers = np.array([self._ref.bank.generator, *stream[1:]], "<u8")
            # Two words each: NumPy would give a small number only one, and run them together.
            self._seeds = np.random.SeedSequence(numbers.view("<u4").tolist())
            self._seeded_stream = stream
        return self._seeds

    _seed_seq = seed_seq  # the name that SciPy and Dask read

    @property
    def state(self) -> Mapping[str, Any]:
        """The stream and its position. A slot of the caller's bank takes only that stream's."""
        rng = ctypes.create_string_buffer(native().sbk_python_rng_bytes())
        with self._lock:
            native().sbk_python_load(ctypes.byref(self._ref), rng)
            stream = self._stream()
        position = rng.raw.hex() if self._owns_bank else rng.raw
        return {"bit_generator": "seedbank", "stream": stream, "state": position}

    @state.setter
    def state(self, value: Mapping[str, Any], /) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"expected the dict that `state` gave, not {value!r:.80}")
        with self._lock:
            self._set_state(value)
            self._set_in = backward_pass()

    def _set_state(self, value: Mapping[str, Any]) -> None:
        stream = tuple(value.get("stream", ()))
        may_move = self._owns_bank and stream[:1] == self._stream()[:1] == ("philox",)
        if stream != self._stream() and not may_move:
            raise ValueError("the state is of another generator, seed, stream id or offset")
        rng, size = value["state"], native().sbk_python_rng_bytes()
        rng = bytes.fromhex(rng) if isinstance(rng, str) and len(rng) == 2 * size else rng
        if not isinstance(rng, bytes) or len(rng) != size:
            raise ValueError(f'"state" must be the {size} bytes that `state` gave, not {rng!r:.80}')
        if stream != self._stream():
            _, seed, first, offset = stream  # curand mode takes an effective seed as it is
            bank = Bank(
                Settings(mode="curand", seed=seed, first_stream=first, streams=1, offset=offset)
            )
            bank._slot_lock(0, self._lock)
            self._ref.bank = _abi.View.from_buffer_copy(bank.view().tobytes())
            self._bank = bank
        native().sbk_python_store(ctypes.byref(self._ref), ctypes.create_string_buffer(rng, size))

    def spawn(self, n_children: int) -> list[BitGenerator]:
        """New, independent bit generators, each with a bank of its own."""
        self._refuse_recomputation()
        children = self.seed_seq.spawn(unsigned("n_children", n_children))
        return [BitGenerator(seeds) for seeds in children]

    def __reduce__(self) -> Any:
        # NumPy before 2.0 needs this shape: a function, one argument and a state.
        return (
            _unpickle,
            (_Originals((self._bank, self._slot, self.seed_seq, self._owns_bank)),),
            None,
        )


class _Originals(tuple[Any, ...]):
    """Pickle and deepcopy make a plain tuple of it, so only a shallow copy hands it on.

    A __copy__ would not do: NumPy before 2.0 copies a Generator through our __reduce__.
    """

    def __reduce__(self) -> Any:
        return tuple, (list(self),)


# Saved pickles name this function. Those of 1.0 give it no seeds.
def _unpickle(parts: tuple[Any, ...]) -> BitGenerator:
    bank, slot, *seeds = copy.deepcopy(parts) if isinstance(parts, _Originals) else parts
    bit_generator = BitGenerator(bank, slot)
    if seeds:
        bit_generator._seeds, bit_generator._owns_bank = seeds
    return bit_generator
