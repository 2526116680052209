"""Arrays from keyed rngs, which have no state."""

from __future__ import annotations

import functools
from dataclasses import replace
from typing import Any, SupportsIndex

import numpy as np

from . import _abi, _arrays, _foreign
from ._bank import Bank, _expect, bad_element_error
from ._distributions import FIELDS, Distribution, Listed
from ._foreign import adopted
from ._halves import HALVES, write_rounded
from ._ids import (
    Pairs,
    Tile,
    checked_key,
    checked_step,
    gpu_words,
    host_ids,
    named_struct,
    require_one_step,
    shape_of,
)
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
    as_numbers: bool = False,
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
    struct = distribution._describe(out, memory, count, lanes, as_numbers)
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
    if isinstance(ids, (range, Tile)):
        return named_struct(ids)
    kind, ends, listed = (
        (_abi.IDS_PAIRS, 2, ids.ids) if isinstance(ids, Pairs) else (_abi.IDS_EXPLICIT, 1, ids)
    )
    gpu = _arrays.gpu_of(out)
    listed = host_ids(listed) if gpu is None else gpu_words("ids", listed, out)
    memory = _arrays.memory_of(listed, gpu)
    return _abi.StreamIds(kind=kind, slots=memory.count // ends, list=memory.address, kept=listed)


def _take_step(step: Any, out: Any) -> Any:
    """An int, or one int64 on the GPU of `out`."""
    if not (_arrays.is_on_gpu(step) and _arrays.is_on_gpu(out)):
        return checked_step(step)
    require_one_step(step)
    return gpu_words("step", step, out)


def _with_numbers_as_arrays(distribution: Distribution, out: Any) -> tuple[Distribution, bool]:
    """A number that lies on the GPU is read there, so that a graph's replay sees it change."""
    if not _arrays.is_on_gpu(out) or not distribution._can_vary():
        return distribution, False
    fields = {field: getattr(distribution, field) for field in FIELDS}
    lone = {f: x.reshape(1) for f, x in fields.items() if _arrays.is_on_gpu(x) and x.ndim == 0}
    if not lone:
        return distribution, False
    return replace(distribution, **lone), not distribution._arrays()


def draw(
    distribution: Distribution,
    key: SupportsIndex,
    ids: Any,
    step: Any,
    count: int,
    out: Any,
    threads: int,
    *,
    as_numbers: bool = False,
) -> None:
    """Writes `count` values for each id to an array of NumPy, CuPy or PyTorch, and checks them."""
    if _arrays.dtype_name(out) in HALVES:
        write_floats = functools.partial(
            draw, distribution, key, ids, step, count, threads=threads, as_numbers=as_numbers
        )
        write_rounded(distribution, out, write_floats)
        return
    bank, lanes = device_bank(_arrays.gpu_of(out), threads), shape_of(ids)
    if isinstance(distribution, Listed):
        distribution = bank.prepare(distribution)
    distribution, has_only_numbers = _with_numbers_as_arrays(distribution, out)
    struct, key, step = _describe_ids(ids, out), checked_key(key), _take_step(step, out)

    def error(bad: int) -> Exception:
        if (found := unsigned("step", step.item())) < _abi.KEYED_ARRAY_STEPS:
            return bad_element_error(bad, distribution, out, count, lanes)
        return Error(f"the step is {found}, but must be below 2^38", Status.ARGUMENT.value)

    with (
        bank._checking(distribution, out, count, lanes)
        if isinstance(step, int)
        else bank._counting_bad_draws(out, error)
    ):
        write(
            bank, key, struct, step, distribution, out, count, lanes, as_numbers or has_only_numbers
        )


def count_and_shape(
    distribution: Distribution, ids: Any, count: int | None
) -> tuple[int, tuple[int, ...]]:
    """The values for each id, and the result's shape."""
    if count is None and distribution._is_single():
        return 1, shape_of(ids)
    values = distribution._values() if count is None else unsigned("count", count)
    return values, (values, *shape_of(ids))


def _leading_array(distribution: Distribution, ids: Any, step: Any) -> Any:
    """The input whose library and device the result takes, or None for NumPy."""
    listed = ids.ids if isinstance(ids, Pairs) else ids
    if _arrays.is_on_gpu(listed):
        return listed
    parameters = [getattr(distribution, field) for field in FIELDS]
    inputs = [listed, step, *parameters, *getattr(distribution, "lists", ())]
    traceable = [given for given in inputs if _arrays.is_traceable(given)]
    on_gpu = [given for given in traceable if _arrays.is_on_gpu(given)]
    if traceable:
        return (on_gpu or traceable)[0]
    return step if isinstance(ids, (range, Tile)) and _arrays.is_on_gpu(step) else None


def _in_numpy_or_cupy(
    distribution: Distribution, ids: Any, count: int | None, dtype: Any, gpu: int | None
) -> Any:
    """A new array. A vacant id's places are left alone, so they start as zeros."""
    dtype = distribution._widest_dtype() if dtype is None else dtype
    shape = count_and_shape(distribution, ids, count)[1]
    return _arrays.new(shape, dtype, gpu, zeroed=not isinstance(ids, (range, Tile, Pairs)))


def keyed(
    distribution: Distribution,
    key: SupportsIndex,
    ids: Any,
    step: Any,
    count: int | None = None,
    dtype: Any = None,
    *,
    like: Any = None,
    out: Any = None,
    threads: int = 1,
) -> Any:
    """Values from the keyed rng of each id at `step`, as kernels get from sbk_keyed.

    `key` comes from `Settings.key`. `ids` is a range, an array of any shape, a `tile` or `pairs`.
    The result has their shape, after an axis of `count` values if that is given or a draw has
    several. `step` may be an array of one integer.

    The result is `out`, or else a new array in the library and on the device of `like`, whose
    type it also takes if both hold reals. With neither, it follows ids that lie on a GPU, or any
    input that is JAX's or PyTorch's. Those two may trace the call.
    """
    _expect(distribution, Distribution, "normal()")
    if not (ids.step > 0 if isinstance(ids, range) else isinstance(ids, (Tile, Pairs))):
        ids = adopted(ids)
        ids = ids if hasattr(ids, "shape") else host_ids(ids)
    step = step if isinstance(step, int) else adopted(step)
    if out is not None:
        if dtype is not None or like is not None:
            raise TypeError("dtype goes with a new array, as like does; `out` has its own")
        if _arrays.is_tensor(out) and _arrays.is_torch_tracing():
            return out.copy_(
                keyed(distribution, key, ids, step, count, out.dtype, like=out, threads=threads)
            )
        with _arrays.writing(out) as target:
            values, shape = count_and_shape(distribution, ids, count)
            if tuple(target.shape) != shape:
                raise ValueError(
                    f"the array must have the shape {shape}, not {tuple(target.shape)}"
                )
            draw(distribution, key, ids, step, values, target, threads)
        return out

    takes_type = like is not None and dtype is None
    like = _leading_array(distribution, ids, step) if like is None else like
    if _arrays.is_tensor(like) or (like is None and _foreign.is_from(dtype, "torch", "dtype")):
        import seedbank._torch as in_torch

        return in_torch.keyed(distribution, key, ids, step, count, dtype, like, takes_type, threads)
    like = adopted(like)
    if not (
        like is None
        or _arrays.is_jax(like)
        or isinstance(like, (np.ndarray, np.generic))
        or _arrays.is_on_gpu(like)
    ):
        raise TypeError(f"`like` must be an array, not a {type(like).__name__}")
    if takes_type and "float" in like.dtype.name and distribution._widest_dtype() == "float64":
        dtype = like.dtype
    if _arrays.is_jax(like):
        import seedbank._jax as in_jax

        name = None if dtype is None else np.dtype(dtype).name
        return in_jax.keyed(distribution, key, ids, step, count, name, threads)
    out = _in_numpy_or_cupy(distribution, ids, count, dtype, _arrays.gpu_of(like))
    return keyed(distribution, key, ids, step, count, out=out, threads=threads)
