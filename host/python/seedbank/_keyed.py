"""Arrays from keyed rngs, which have no state."""

from __future__ import annotations

import functools
import sys
from typing import Any, SupportsIndex

import numpy as np
import numpy.typing as npt

from . import _abi, _arrays
from ._bank import Bank, _expect, _strided_ids
from ._distributions import BITS, Distribution, Listed
from ._plugin import api, call, unsigned
from ._settings import Settings

# Past this, one draw that is made from lists may take more words than a keyed rng has in a step.
_MOST_CATEGORIES = 2**21


@functools.cache
def device_bank(gpu: int | None, threads: int) -> Bank:
    """Keyed calls and tables take only their device from it, so all threads share it."""
    return Bank(Settings(seed=0, streams=1, device=_arrays.device_name(gpu), threads=threads))


def write(
    bank: Bank,
    key: int,
    ids: _abi.StreamIds,
    step: int,
    distribution: Distribution,
    out: Any,
    count: int,
    lanes: tuple[int, ...] | None,
) -> None:
    """A fill, or a draw from ids in the shape `lanes`."""
    if isinstance(distribution, Listed):
        categories = distribution.lists[0].size
        distribution = bank.prepare(distribution)
        if lanes is None and step == 0 and categories > _MOST_CATEGORIES and count != 0:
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


def _listed_ids(ids: Any, gpu: int | None, out: Any) -> Any:
    """As contiguous 64-bit integers on that device."""
    if gpu is None or not _arrays.is_on_gpu(ids):
        given = _arrays.to_host(ids)
        given = np.asarray(given) if hasattr(given, "dtype") else np.array(given, object)
        flat = given.ravel().tolist() if given.dtype == object else given.ravel()
        ids = _arrays.host_numbers("id", flat).reshape(given.shape)
        if gpu is not None and _arrays.is_tensor(out):  # on the stream that will read them
            return out.new_tensor(ids.view(np.int64), dtype=sys.modules["torch"].int64)
        return ids if gpu is None else _arrays.upload(ids, gpu)
    if "int" not in str(ids.dtype):
        raise TypeError(f"ids must be integers, not {ids.dtype}")
    ids = ids if out is None else _arrays.beside(ids, out)
    if _arrays.is_tensor(ids):
        return (ids if ids.element_size() == 8 else ids.long()).contiguous()
    return ids.astype(ids.dtype if ids.itemsize == 8 else "int64", order="C", copy=False)


def keyed(
    distribution: Distribution,
    key: SupportsIndex,
    ids: Any,
    step: SupportsIndex = 0,
    count: int | None = None,
    dtype: npt.DTypeLike | None = None,
    *,
    out: Any = None,
    threads: int = 1,
) -> Any:
    """Values from the keyed rng of each id at `step`, as kernels get from sbk_keyed.

    `key` comes from `Settings.key`, and `ids` is a range or an array of any shape. The result has
    that shape, after an axis of `count` values if that is given or a draw has several. It lies on
    the device of `out`, or else of `ids`.
    """
    _expect(distribution, Distribution, "normal()")
    if out is not None and dtype is not None:
        raise TypeError("dtype goes with a new array; `out` has its own")
    gpu = _arrays.gpu_of(ids if out is None else out)
    bank = device_bank(gpu, threads)
    if isinstance(distribution, Listed):
        distribution = bank.prepare(distribution)
    if isinstance(ids, range) and ids.step > 0:
        lanes, struct = (len(ids),), _strided_ids(ids)
    else:
        ids = _listed_ids(ids, gpu, out)
        lanes, memory = tuple(ids.shape), _arrays.memory_of(ids, gpu)
        struct = _abi.StreamIds(kind=_abi.IDS_EXPLICIT, slots=memory.count, list=memory.address)
    values = distribution._values() if count is None else unsigned("count", count)
    shape = lanes if count is None and distribution._is_single() else (values, *lanes)
    if out is None:
        if dtype is None:
            is_real = distribution._default_dtype() == "float64"
            dtype = "float64" if is_real else "uint64" if distribution.kind == BITS else "int64"
        if _arrays.is_tensor(ids):
            out = _arrays.new_like_tensor(ids, shape, dtype)
        else:
            out = _arrays.new(shape, dtype, gpu, zeroed=not isinstance(ids, range))
    elif tuple(out.shape) != shape:
        raise ValueError(f"the array must have the shape {shape}, not {tuple(out.shape)}")
    key, step = unsigned("key", key), unsigned("step", step)
    with bank._checking(distribution, out, values, lanes):
        write(bank, key, struct, step, distribution, out, values, lanes)
    return out
