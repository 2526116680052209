"""Arrays from keyed rngs, which have no state."""

from __future__ import annotations

import ctypes
import functools
import math
from typing import Any, SupportsIndex

import numpy.typing as npt

from . import _abi, _arrays
from ._bank import Bank, _expect, _strided_ids, bad_element_error
from ._distributions import BITS, Distribution, Listed
from ._ids import Pairs, Tile, gpu_words, host_ids, struct_of
from ._plugin import Error, Status, api, call, unsigned
from ._settings import Settings

# Past so many values, one draw that is made from lists may take more words than an id has in a step.
MOST_CATEGORIES = 2**21


@functools.cache
def device_bank(gpu: int | None, threads: int) -> Bank:
    """Keyed calls and tables take only their device from it, so all threads share it."""
    return Bank(Settings(seed=0, streams=1, device=_arrays.device_name(gpu), threads=threads))


def write(
    bank: Bank,
    key: int,
    ids: _abi.StreamIds,
    step: Any,
    distribution: Distribution,
    out: Any,
    count: int,
    lanes: tuple[int, ...] | None,
) -> None:
    """A fill, or a draw from ids in the shape `lanes`. The step of a draw may be a GPU's int64."""
    if isinstance(distribution, Listed):
        categories = distribution._values()
        distribution = bank.prepare(distribution)
        if lanes is None and step == 0 and categories > MOST_CATEGORIES and count != 0:
            # A Generator uses no second step, and these streams have the same words without end.
            streams = range(ids.first, ids.first + min(ids.slots, count // categories))
            Bank(Settings(seed=key, mode="curand", device=bank.device), streams).fill(
                distribution, out
            )
            return
    memory = _arrays.memory_of(out, bank._gpu)
    struct = distribution._describe(out, memory, count, lanes)
    if struct is not None:
        function = api().fill_keyed if lanes is None else api().draw_keyed
        if not isinstance(step, int):
            function, step = api().draw_keyed_indirect, _arrays.memory_of(step, bank._gpu).address
        call(
            function,
            bank._handle,
            _abi.u64(key),
            ids,
            step,
            struct,
            memory.address,
            count,
            memory.stream,
        )
    _arrays.mark_written(out)


def _describe_ids(ids: Any, out: Any) -> _abi.StreamIds:
    """The struct keeps what it points to."""
    if isinstance(ids, range):
        return _strided_ids(ids)
    if isinstance(ids, Tile):
        struct = _abi.StreamIds(kind=_abi.IDS_TILE, slots=math.prod(ids.size))
        struct.kept = struct_of(ids)
        struct.tile = ctypes.addressof(struct.kept)
        return struct
    kind, ends, listed = (
        (_abi.IDS_PAIRS, 2, ids.ids) if isinstance(ids, Pairs) else (_abi.IDS_EXPLICIT, 1, ids)
    )
    gpu = _arrays.gpu_of(out)
    listed = host_ids(listed) if gpu is None else gpu_words("ids", listed, out)
    memory = _arrays.memory_of(listed, gpu)
    return _abi.StreamIds(kind=kind, slots=memory.count // ends, list=memory.address, kept=listed)


def _shape_of(ids: Any) -> tuple[int, ...]:
    if isinstance(ids, Tile):
        return ids.size
    if isinstance(ids, Pairs):
        return tuple(ids.ids.shape[:-1])
    return (len(ids),) if isinstance(ids, range) else tuple(ids.shape)


def _take_step(step: Any, out: Any) -> Any:
    """An int, or one int64 on the GPU of `out`."""
    if _arrays.is_array(step) and hasattr(step, "shape") and math.prod(step.shape) != 1:
        raise ValueError(f"the step has the shape {tuple(step.shape)}, but must be one integer")
    if _arrays.is_on_gpu(step) and _arrays.is_on_gpu(out):
        return gpu_words("step", step, out)
    number = step.item() if hasattr(step, "item") else step
    if isinstance(number, int) and number < 0:
        raise ValueError(f"the step is {number}, but must be from 0 to below 2^38")
    return unsigned("step", number)


def keyed(
    distribution: Distribution,
    key: SupportsIndex,
    ids: Any,
    step: Any,
    count: int | None = None,
    dtype: npt.DTypeLike | None = None,
    *,
    out: Any = None,
    threads: int = 1,
) -> Any:
    """Values from the keyed rng of each id at `step`, as kernels get from sbk_keyed.

    `key` comes from `Settings.key`. `ids` is a range, an array of any shape, a `tile` or `pairs`.
    The result has their shape, after an axis of `count` values if that is given or a draw has
    several. It lies where `out` does, or else the array of ids, or else the step.

    `step` may be an array of one integer. One on the result's GPU is read when the work runs, so
    each replay of a graph may have its own.
    """
    _expect(distribution, Distribution, "normal()")
    if out is not None and dtype is not None:
        raise TypeError("dtype goes with a new array; `out` has its own")
    if isinstance(ids, Pairs):
        like = ids.ids
    elif isinstance(ids, Tile) or (isinstance(ids, range) and ids.step > 0):
        like = step if _arrays.is_on_gpu(step) else None
    else:
        like = ids = ids if hasattr(ids, "shape") else host_ids(ids)
    gpu = _arrays.gpu_of(like if out is None else out)
    bank, lanes = device_bank(gpu, threads), _shape_of(ids)
    if isinstance(distribution, Listed):
        distribution = bank.prepare(distribution)
    values = distribution._values() if count is None else unsigned("count", count)
    shape = lanes if count is None and distribution._is_single() else (values, *lanes)
    if out is None:
        if dtype is None:
            is_real = distribution._default_dtype() == "float64"
            dtype = "float64" if is_real else "uint64" if distribution.kind == BITS else "int64"
        if gpu is not None and _arrays.is_tensor(like):
            out = _arrays.new_like_tensor(like, shape, dtype)
        else:  # a vacant id's places are left alone
            out = _arrays.new(shape, dtype, gpu, zeroed=not isinstance(ids, (range, Tile, Pairs)))
    elif tuple(out.shape) != shape:
        raise ValueError(f"the array must have the shape {shape}, not {tuple(out.shape)}")
    struct, key, step = _describe_ids(ids, out), unsigned("key", key), _take_step(step, out)

    def error(bad: int) -> Exception:
        if (found := unsigned("step", step.item())) < _abi.KEYED_ARRAY_STEPS:
            return bad_element_error(bad, distribution, out, values, lanes)
        return Error(f"the step is {found}, but must be below 2^38", Status.ARGUMENT.value)

    with (
        bank._checking(distribution, out, values, lanes)
        if isinstance(step, int)
        else bank._counting_bad_draws(out, error)
    ):
        write(bank, key, struct, step, distribution, out, values, lanes)
    return out
