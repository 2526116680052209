"""Banks of streams."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import math
import os
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from . import _abi, _arrays, _catalogue, _spare_tables, _streams
from ._checkpoints import Checkpoint, inspect, medium, strided
from ._distributions import BITS, Distribution, Listed, Table, as_list, own_table
from ._foreign import adopted, is_foreign
from ._halves import HALVES, write_rounded
from ._ids import strided_struct
from ._locks import BankLock
from ._plugin import Error, Status, api, call, extension, native, own, unsigned
from ._recomputation import backward_pass, refuse_recomputation
from ._settings import Settings, from_bytes

VACANT = 2**64 - 1
"""Among explicit ids, that of a slot that holds no stream."""
_WANTED = {
    "bank": _abi.RESTORE_BANK_IDS,
    "saved": _abi.RESTORE_SAVED_IDS,
    "slots": _abi.RESTORE_SAVED_SLOTS,
}


def _mask(names: Collection[str], known: tuple[str, ...]) -> int:
    if not set(names) <= set(known):
        raise ValueError(f"expected a collection of names from {known}, not {names!r}")
    return sum(1 << known.index(name) for name in set(names))


def _expect(value: object, kind: type, example: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__} object such as {example}, not {value!r}")


def _generator_mask(names: Collection[str] | None) -> int:
    if names is None:
        return int(native().sbk_python_rng_generators())
    return _mask(names, tuple(row.name for row in _catalogue.generators()))


class Bank:
    """Slots on one device, each holding one stream, ready to use.

    `ids` takes the place of the settings' streams: a range, or a list or array of explicit ids, in
    which VACANT marks a free slot. `devices` are those that the caller can use; by default
    `device = auto` means the CPU, and only `device = cuda` a GPU.

    On a GPU, `draw`, `fill`, `points` and `shuffle` enqueue on the current stream of their array's library.
    With arrays of parameters they then wait for that stream, and raise if one was out of range.
    Every other method waits for the device before and after its work.
    """

    def __init__(
        self,
        settings: Settings,
        ids: range | Collection[int] | npt.NDArray[np.integer[Any]] | None = None,
        *,
        devices: Collection[str] | None = None,
    ) -> None:
        _expect(settings, Settings, 'Settings("run.ini")')
        if devices is None:
            devices = ("cuda",) if settings.device.startswith("cuda") else ("cpu",)
        self._create(settings, ids if ids is None or isinstance(ids, range) else len(ids), devices)
        self.init(ids=ids)

    def _create(
        self, settings: Settings, ids: range | int | None, devices: Collection[str]
    ) -> None:
        """A number for `ids` is a count of explicit ones."""
        options = _abi.BankOptions(devices=_mask(devices, _abi.DEVICES[1:]))
        if isinstance(ids, range):
            options.ids = ctypes.pointer(strided_struct(ids))
        elif ids is not None:
            options.ids = ctypes.pointer(_abi.StreamIds(kind=_abi.IDS_EXPLICIT, slots=ids))
        handle = _abi.pointer()
        call(api().create, settings._raw, options, handle)
        self._adopt(handle, devices)

    def _adopt(self, handle: _abi.pointer, devices: Collection[str]) -> None:
        own(self, api().destroy, handle)
        self._handle = handle
        self._devices = tuple(devices)
        # ctypes lets go of the GIL, and a bank is for one thread at a time.
        self._own_lock = threading.RLock()
        self._lock: threading.RLock | BankLock = self._own_lock
        self._reported_draws, self._set_in = 0, backward_pass()
        self._is_in_graph = False  # whose replays may make bad draws
        self._shape, settings = _abi.BankInfo(), _abi.Settings()
        call(api().describe, handle, self._shape, settings, None)
        self._api_address = ctypes.addressof(api())
        self._has_vacancies = self._shape.id_kind == _abi.IDS_EXPLICIT
        self._created = from_bytes(bytes(settings))  # for the keys that init cannot change
        self._generator = _catalogue.generators()[settings.generator]
        is_on_gpu = _abi.DEVICES[self._shape.device] == "cuda"
        self._gpu: int | None = self._shape.device_index if is_on_gpu else None

    def _slot_lock(self, slot: int, new: threading.RLock) -> threading.RLock:
        """The lock for drawing from a slot in place, which is `new` unless the slot has one."""
        with self._own_lock:
            if not isinstance(self._lock, BankLock):
                self._lock = BankLock(self._own_lock)
            return self._lock.of_slot(slot, new)

    def _run(self, function: Any, *arguments: object) -> None:
        with self._lock:
            _arrays.wait_for(self._gpu)
            if self._is_in_graph and (count := self._new_bad_draws(None)):
                raise _graph_error(count)
            call(function, self._handle, *arguments, None)
            if self._gpu is not None:  # describe waits for the queue
                call(api().describe, self._handle, _abi.BankInfo(), None, None)

    def _describe(self) -> tuple[_abi.BankInfo, Settings]:
        info, settings = _abi.BankInfo(), _abi.Settings()
        with self._own_lock:  # no slot is read
            _arrays.wait_for(self._gpu)
            call(api().describe, self._handle, info, settings, None)
        return info, from_bytes(bytes(settings))

    def _new_bad_draws(self, stream: int | None) -> int:
        total = _abi.u64()
        call(api().count_bad_draws, self._handle, total, stream)
        count, self._reported_draws = total.value - self._reported_draws, total.value
        return count

    @contextlib.contextmanager
    def _counting_bad_draws(self, array: Any, error: Callable[[int], Exception]) -> Iterator[None]:
        """Goes round a call on the stream of `array`, waits for it, and raises `error(count)`.

        The CPU refuses a bad number in an array, but a GPU only counts it.
        """
        memory = _arrays.memory_of(array, self._gpu)
        with self._lock:
            if _streams.is_capturing(_arrays.library_of(array), self._shape.device_index):
                self._is_in_graph = True
                yield
                return
            if self._is_in_graph and (bad := self._new_bad_draws(memory.stream)):
                raise _graph_error(bad)
            yield
            if bad := self._new_bad_draws(memory.stream):
                raise error(bad)

    def _checking(
        self, distribution: Distribution, out: Any, count: int, lanes: tuple[int, ...] | None
    ) -> contextlib.AbstractContextManager[None]:
        """Goes round a fill, or a draw from slots in the shape `lanes`."""
        if self._gpu is None or not distribution._arrays():
            return contextlib.nullcontext()
        return self._counting_bad_draws(
            out, lambda bad: bad_element_error(bad, distribution, out, count, lanes)
        )

    @property
    def slots(self) -> int:
        """How many it has, vacant ones included."""
        return int(self._shape.slots)

    @property
    def device(self) -> str:
        """`cpu` or `cuda:N`, which PyTorch also takes."""
        return _arrays.device_name(self._gpu)

    @property
    def settings(self) -> Settings:
        """As the last init or restore left them."""
        return self._describe()[1]

    @property
    def ids(self) -> range | npt.NDArray[np.uint64]:
        """The stream in each slot."""
        info = self._describe()[0]
        if info.id_kind == _abi.IDS_STRIDED:
            return strided(info.slots, info.first_id, info.id_stride)
        return self.gather(np.arange(self.slots))[:, :8].copy().view(np.uint64).ravel()

    def init(self, settings: Settings | None = None, ids: Any = None) -> None:
        """Puts every slot at the start of its stream, with new settings or ids if given."""
        if settings is not None:
            _expect(settings, Settings, "Settings(seed=1)")
        struct = None
        if isinstance(ids, range):
            struct = strided_struct(ids)
        elif (ids := adopted(ids)) is not None:
            if _arrays.is_on_gpu(ids):
                if (dtype := _arrays.memory_of(ids, self._gpu).dtype) not in ("uint64", "int64"):
                    raise TypeError(f"ids on a GPU must be uint64 or int64, not {dtype}")
                _arrays.wait_for(self._gpu)
                ids = _arrays.to_host(ids)  # where the plugin can refuse a repeat
            else:
                ids = _arrays.host_numbers("id", ids)
            memory = _arrays.memory_of(ids, None)
            struct = _abi.StreamIds(kind=_abi.IDS_EXPLICIT, slots=memory.count, list=memory.address)
        self._run(api().init, None if settings is None else settings._raw, struct)
        self._set_in = backward_pass()

    def _generate(
        self,
        function: Any,
        distribution: Distribution,
        out: Any,
        dtype: Any,
        shape: tuple[int, ...],
        *before_count: int,
    ) -> Any:
        """`out` is an array or a count. In `shape`, -1 stands for the count."""
        _expect(distribution, Distribution, "normal()")
        if isinstance(distribution, Listed):
            distribution = self.prepare(distribution)
        if isinstance(out, (int, np.integer)):
            wanted = tuple(unsigned("the count", out) if n < 0 else n for n in shape)
            dtype = distribution._default_dtype() if dtype is None else dtype
            out = _arrays.new(wanted, dtype, self._gpu, zeroed=self._has_vacancies)
        elif dtype is not None:
            raise TypeError("dtype goes with a count; an array has its own")

        def write(target: Any) -> None:
            self._generate(function, distribution, target, None, shape, *before_count)

        if is_foreign(out) or _arrays.is_jax(out):
            with _arrays.writing(out) as target:
                write(target)
            return out
        memory = _arrays.memory_of(out, self._gpu)
        if memory.dtype in HALVES:
            write_rounded(distribution, out, write)
            return out
        per_count = -math.prod(shape)
        count = memory.count // per_count if per_count else 0
        axis = 0 if shape[0] >= 0 else -1
        has_wrong_axis = len(shape) > 1 and out.ndim > 1 and out.shape[axis] != shape[axis]
        if count * per_count != memory.count or has_wrong_axis:
            needed = str(shape).replace("-1", "K")
            raise ValueError(f"the array must have the shape {needed}, not {tuple(out.shape)}")
        lanes = shape[1:] if len(shape) > 1 else None
        struct = distribution._describe(out, memory, count, lanes)
        if struct is not None:
            with self._lock, self._checking(distribution, out, count, lanes):
                call(
                    function,
                    self._handle,
                    struct,
                    memory.address,
                    *before_count,
                    count,
                    memory.stream,
                )
                _arrays.mark_written(out)
        return out

    def _write_quickly(self, d: Distribution, out: Any, dtype: Any, *, is_fill: bool) -> Any:
        """Gives the array, or None if the call is no plain one on the CPU."""
        if type(d) is not Distribution or self._gpu is not None or self._has_vacancies:
            return None
        if type(out) is int and out >= 0:
            count = out
            dtype = d._default_dtype() if dtype is None else dtype
            out = np.empty(count if is_fill else (count, self.slots), dtype)
        elif type(out) is np.ndarray and dtype is None and out.flags.carray:
            if not is_fill and out.shape[1:] != (self.slots,):
                return None
            count = out.size if is_fill else len(out)
        else:
            return None
        with self._lock:
            return extension().write(
                Error, self._api_address, self._handle.value, is_fill, out, count,
                d.kind, d.a, d.b, d.c, d.d, d.n, d.i, d.j,
            )  # fmt: skip

    @_arrays.uncompiled
    def fill(self, distribution: Distribution, out: Any, dtype: npt.DTypeLike | None = None) -> Any:
        """Fills the array `out` in place, or a new one of `out` values, and returns it."""
        refuse_recomputation(self._set_in)
        if (written := self._write_quickly(distribution, out, dtype, is_fill=True)) is not None:
            return written
        return self._generate(api().fill, distribution, out, dtype, (-1,))

    @_arrays.uncompiled
    def draw(self, distribution: Distribution, out: Any, dtype: npt.DTypeLike | None = None) -> Any:
        """K values from every slot, as an array of shape (K, slots). `out` is that array, or K."""
        refuse_recomputation(self._set_in)
        if (written := self._write_quickly(distribution, out, dtype, is_fill=False)) is not None:
            return written
        return self._generate(api().draw, distribution, out, dtype, (-1, self.slots))

    @_arrays.uncompiled
    def points(
        self,
        distribution: Distribution,
        out: Any,
        dtype: npt.DTypeLike | None = None,
        *,
        first: int = 0,
    ) -> Any:
        """K Sobol points from index `first`, in the shape (dimensions, K). `out` is that, or K."""
        if isinstance(distribution, Distribution) and distribution._arrays():
            raise TypeError("only draw and fill take arrays of parameters")
        if (
            dtype is None
            and isinstance(out, (int, np.integer))
            and distribution == Distribution(BITS)
        ):
            dtype = "uint64" if self._generator.point_bits == 64 else "uint32"
        shape = (self._created.dimensions, -1)
        return self._generate(
            api().points, distribution, out, dtype, shape, unsigned("first", first)
        )

    @_arrays.uncompiled
    def shuffle(self, items: Any) -> None:
        """Shuffles an array in place, along its first axis."""
        if is_foreign(items) or _arrays.is_jax(items):
            with _arrays.writing(items) as target:
                return self.shuffle(target)
        refuse_recomputation(self._set_in)
        memory = _arrays.memory_of(items, self._gpu)
        if getattr(items.dtype, "hasobject", False):
            raise TypeError("the array holds Python objects; index it with a permutation instead")
        if memory.count == 0:
            return
        item_bytes = memory.count // len(items) * _arrays.element_bytes(items)
        with self._lock:
            call(api().shuffle, self._handle, memory.address, len(items), item_bytes, memory.stream)
        _arrays.mark_written(items)

    @property
    def bad_draws(self) -> int:
        """How many draws a GPU has marked for a bad element in an array of parameters."""
        with self._lock:
            _arrays.wait_for(self._gpu)
            self._new_bad_draws(None)
            return self._reported_draws

    def skip(self, words: int) -> None:
        """Advances every slot."""
        self._run(api().skip, unsigned("words", words))

    def view(self, generators: Collection[str] | None = None) -> npt.NDArray[np.void]:
        """The sbk_view, as an argument of CuPy kernels that were compiled for these generators.

        By default they are all that sbk_load serves in the package's headers.
        """
        view = _abi.View()
        with self._own_lock:  # no slot is read
            call(api().view, self._handle, _abi.VIEW_LAYOUT, _generator_mask(generators), view)
        return _arrays.by_value(view, self)

    def copy_memory(self, generators: Collection[str] | None = None) -> npt.NDArray[np.uint8]:
        """A copy of a CPU bank's bytes, for kernels on other devices that call sbk_view_at."""
        if self._gpu is not None:
            raise ValueError("this bank is on a GPU; pass its view(), or make one on the CPU")
        start, size, mask = _abi.pointer(), _abi.u64(), _generator_mask(generators)
        with self._lock:
            call(api().get_memory, self._handle, _abi.VIEW_LAYOUT, mask, start, size)
            copy = np.empty(size.value, np.uint8)
            ctypes.memmove(copy.ctypes.data, start, copy.size)
        return copy

    def set_memory(self, memory: bytes | memoryview | npt.NDArray[np.uint8]) -> None:
        """Takes back such a copy, with the states and ids that kernels have left in it."""
        flat = np.frombuffer(memory.data if isinstance(memory, np.ndarray) else memory, np.uint8)
        self._run(api().set_memory, flat.ctypes.data, flat.size)

    def table(self, weights: npt.ArrayLike) -> Table:
        """The distribution that gives i with a chance in proportion to weights[i]."""
        array, handle = as_list("weights", weights), _abi.pointer()
        call(api().create_table, self._handle, array.ctypes.data, array.size, handle)
        return own_table(handle, self.device, self._table_recipe(array))

    def poisson_table(self, mean: float) -> Table:
        """A Poisson distribution, prepared for fast fills."""
        mean, handle = _arrays.to_host(mean), _abi.pointer()
        call(api().create_poisson_table, self._handle, mean, handle)
        return own_table(handle, self.device, self._table_recipe(float(mean)))

    def prepare(self, distribution: Distribution) -> Table:
        """The table, on this device, of a distribution that is made from lists, such as `dirichlet`.

        `draw`, `fill` and `points` call this themselves. Kernels need it for its view.
        """
        if not isinstance(distribution, Listed):
            raise TypeError(f"{distribution!r} is not made from lists, and needs no table")
        if self.device not in distribution._tables:
            gpu, kind, n = self._gpu, distribution.kind, distribution.n
            handle, release = _abi.pointer(), None
            if gpu is not None and gpu == distribution._gpu():
                handle = self._sum_weights(distribution, gpu)
                release = functools.partial(_spare_tables.keep, gpu, len(distribution.lists[0]))
            else:
                first, second = (*distribution._host_lists(), np.empty(0))[:2]
                lists = first.ctypes.data, first.size, second.ctypes.data, second.size
                call(api().prepare_table, self._handle, kind, *lists, handle)
            recipe = self._table_recipe(Listed(kind, n=n, lists=distribution.lists))
            distribution._tables[self.device] = own_table(
                handle, self.device, recipe, kind, release, n=n
            )
        return distribution._tables[self.device]

    def _sum_weights(self, categorical: Listed, gpu: int) -> _abi.pointer:
        """The table of weights that lie on this bank's GPU."""
        (weights,) = categorical.lists
        if _streams.is_any_capturing():
            raise RuntimeError("a graph is being captured; `prepare` the distribution before that")
        memory = _arrays.memory_of(weights, gpu)
        numbers = memory.address, _abi.TYPES.index(memory.dtype), memory.count
        handle = _spare_tables.take(gpu, memory.count)
        try:
            _arrays.wait_for(
                gpu
            )  # any stream may still be copying the weights, or reading the table
            with self._counting_bad_draws(weights, lambda _: _bad_weight_error(categorical)):
                call(api().update_table, self._handle, handle, *numbers, memory.stream)
        except BaseException:
            api().destroy_table(handle)
            raise
        return handle

    def _table_recipe(self, source: float | npt.NDArray[np.float64] | Listed) -> tuple[object, ...]:
        """A loaded table chooses its device as this bank would, so that the two still meet."""
        return _unpickle_table, (source, self._created.device, self._devices)

    def gather(self, slots: Iterable[int], *, vacate: bool = False) -> npt.NDArray[np.uint8]:
        """The streams of these slots, as one row of bytes each, on the host."""
        chosen = _arrays.host_numbers("slot", slots)
        records = np.zeros((chosen.size, self._shape.record_bytes), np.uint8)
        flags = _abi.MOVE_HOST | (_abi.MOVE_VACATE if vacate else 0)
        self._run(api().gather, chosen.ctypes.data, chosen.size, records.ctypes.data, flags)
        return records

    def scatter(self, slots: Iterable[int], records: npt.NDArray[np.uint8]) -> None:
        """Puts gathered streams into these slots of a bank with explicit ids."""
        chosen, rows = _arrays.host_numbers("slot", slots), np.array(records, np.uint8, order="C")
        if rows.shape != (shape := (chosen.size, self._shape.record_bytes)):
            raise ValueError(f"the records must have the shape {shape}, not {rows.shape}")
        self._run(api().scatter, chosen.ctypes.data, chosen.size, rows.ctypes.data, _abi.MOVE_HOST)

    def save(self, path: str | os.PathLike[str], step: int = 0) -> None:
        """Writes a checkpoint file, whole or not at all."""
        self._run(api().save, unsigned("step", step), medium(os.fsdecode(path)))

    def checkpoint(self, step: int = 0) -> bytes:
        """What `save` would write."""
        with self._lock:
            length = _abi.u64()
            self._run(api().checkpoint_bytes, length)
            memory = ctypes.create_string_buffer(length.value)
            sink = _abi.Medium(
                medium=_abi.MEDIUM_MEMORY, memory=ctypes.addressof(memory), bytes=length
            )
            self._run(api().save, unsigned("step", step), sink)
        return memory.raw

    def restore(
        self,
        *checkpoints: Checkpoint,
        ids: Literal["bank", "saved", "slots"] | Iterable[int] = "bank",
    ) -> int:
        """Takes each stream from whichever checkpoint holds it, and returns their step.

        A bank with explicit ids may take other streams than its own: a list, all "saved" ones
        with no gaps, or the saved "slots" with their vacant places.
        """
        media = [medium(checkpoint) for checkpoint in checkpoints]
        options = _abi.RestoreOptions(
            sources=(_abi.Medium * len(media))(*media), source_count=len(media)
        )
        if not isinstance(ids, str):
            listed = _arrays.host_numbers("id", ids)
            options.wanted = _abi.RESTORE_LISTED_IDS
            options.ids, options.id_count = listed.ctypes.data, listed.size
        elif ids in _WANTED:
            options.wanted = _WANTED[ids]
        else:
            raise ValueError(f"ids must be a list or one of {tuple(_WANTED)}, not {ids!r}")
        step = _abi.u64()
        self._run(api().restore, options, step)
        self._set_in = backward_pass()
        return step.value

    def clone(self) -> Bank:
        """A bank on the same device that goes on as this one does."""
        handle, copy = _abi.pointer(), Bank.__new__(Bank)
        self._run(api().clone, handle)
        copy._adopt(handle, self._devices)
        copy._reported_draws = self._reported_draws
        return copy

    def __copy__(self) -> Bank:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Bank:
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        with self._lock:
            return _unpickle, (
                self.settings,
                self._devices,
                None if self._generator.kind == "points" else self.checkpoint(),
            )

    def __repr__(self) -> str:
        return f"<seedbank.Bank of {self.slots} {self._created.generator} slots on {self.device}>"


def _graph_error(count: int) -> Error:
    return Error(
        f"in a graph's replay, {count} draws had a parameter or a step out of range, and gave NaN "
        "or -1; make the call outside the graph to see which",
        Status.ARGUMENT.value,
    )


def _bad_weight_error(categorical: Listed) -> Error:
    """The CPU, given the same weights, names the bad one."""
    try:
        Bank(Settings(seed=0, streams=1)).prepare(categorical)
    except Error as refusal:
        return refusal
    return Error("the GPU has found a bad weight", Status.ARGUMENT.value)


def bad_element_error(
    bad: int, distribution: Distribution, out: Any, count: int, lanes: tuple[int, ...] | None
) -> Error:
    """The CPU, given the same parameters, names the element."""
    cause, memory = "a parameter is out of range", _arrays.memory_of(out, _arrays.gpu_of(out))
    cpu = Bank(Settings(seed=0, streams=1), range(math.prod(lanes or ())))
    if isinstance(distribution, Table):
        distribution = distribution._recipe[1][0]  # type: ignore[index]
    if isinstance(distribution, Listed):
        distribution = cpu.prepare(distribution)
    scratch = np.empty(tuple(out.shape), memory.dtype)
    struct = distribution._describe(scratch, memory, count, lanes)
    function = api().fill if lanes is None else api().draw
    try:
        call(function, cpu._handle, struct, scratch.ctypes.data, count, None)
    except Error as refusal:
        cause = str(refusal)
    return Error(f"{cause} (bad draws, which hold NaN or -1: {bad})", Status.ARGUMENT.value)


# Saved pickles name these two functions, so their names and arguments stay.
def _unpickle(settings: Settings, devices: tuple[str, ...], checkpoint: bytes | None) -> Bank:
    if checkpoint is None:
        return Bank(settings, devices=devices)
    saved, bank = inspect(checkpoint, verify=False), Bank.__new__(Bank)
    bank._create(settings, saved.slots if saved.ids is None else saved.ids, devices)
    bank.restore(checkpoint, ids="slots" if saved.ids is None else "bank")
    return bank


def _unpickle_table(
    source: float | npt.NDArray[np.float64] | Listed, device: str, devices: tuple[str, ...]
) -> Table:
    bank = Bank(Settings(seed=0, streams=1, device=device), devices=devices)
    if isinstance(source, Listed):
        return bank.prepare(source)
    return bank.table(source) if isinstance(source, np.ndarray) else bank.poisson_table(source)
