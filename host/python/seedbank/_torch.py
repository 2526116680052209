"""`keyed` as an operator of PyTorch, which it passes by when nothing is tracing or differentiating."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.autograd import forward_ad

from . import _abi, _arrays, _keyed, _traced
from ._distributions import CATEGORICAL, FIELDS, Distribution, Listed, as_weights
from ._ids import Pairs, Tile, checked_step, host_ids, named_struct
from ._plugin import Error, api, extension
from ._traced import ROWS, Call

if not hasattr(torch.library, "register_vmap"):
    raise ImportError(f"seedbank.keyed needs PyTorch 2.5 or later, but this is {torch.__version__}")

_TYPES = {getattr(torch, name): index for index, name in enumerate(_abi.TYPES)}
_DEFAULTS = [getattr(torch, Distribution(row.kind)._widest_dtype()) for row in ROWS]
_NUMBERS = (int, float)
_NEVER_VACANT = (range, Tile, Pairs)
_META = torch.device("meta")
_API = ctypes.addressof(api())


def _new(shape: Sequence[int], dtype: Any, device: Any, ids: Any) -> Any:
    """A vacant id's places are left alone, so they start as zeros."""
    make = torch.empty if type(ids) in _NEVER_VACANT else torch.zeros
    # PyTorch reads one length sooner than a tuple.
    return make(shape[0] if len(shape) == 1 else shape, dtype=dtype, device=device)


def _halves_of(integers: Sequence[int]) -> list[int]:
    """An operator's integers are signed, and have 64 bits."""
    return [half for number in integers for half in divmod(number, 2**32)]


def _is_differentiated(tensor: Any) -> bool:
    if tensor.requires_grad and torch.is_grad_enabled():
        return True
    return tensor.is_floating_point() and forward_ad.unpack_dual(tensor).tangent is not None


def _refuse_gradients(kind: int, fields: str, arrays: Sequence[Any], lists: Sequence[Any]) -> None:
    for field, tensor in [*zip(fields, arrays, strict=True), *[("lists", x) for x in lists]]:
        if not _traced.has_gradient(kind, field) and _is_differentiated(tensor):
            raise _traced.no_gradient(kind, field, "its detach()")


@torch.library.custom_op("seedbank::keyed", mutates_args=())  # type: ignore[untyped-decorator]
def _operator(
    ids: torch.Tensor | None,
    step: torch.Tensor | None,
    arrays: Sequence[torch.Tensor],
    lists: Sequence[torch.Tensor],
    plain_step: int,
    shape: Sequence[int],
    reals: Sequence[float],
    halves: Sequence[int],
    fields: str,
    dtype: torch.dtype,
    device: torch.device,
) -> torch.Tensor:
    """`_call_operator` gives the meaning of its arguments."""
    kind, key, n, i, j, as_numbers, are_pairs, threads, *names = (
        high * 2**32 + low for high, low in zip(halves[::2], halves[1::2], strict=True)
    )
    numbers: dict[str, Any] = dict(zip(FIELDS, (*reals, n, i, j), strict=True))
    numbers |= zip(fields, (array.detach() for array in arrays), strict=True)
    distribution = Distribution(kind, **numbers)
    if lists:
        own = as_weights("weights", lists[0]) if kind == CATEGORICAL else lists[0].numpy(force=True)
        distribution = Listed(
            kind, lists=(own, *(x.numpy(force=True) for x in lists[1:])), **numbers
        )
    given: Any = Pairs(ids) if are_pairs else ids
    if ids is None and len(names) == 3:
        given = range(*names)
    elif ids is None:
        given = Tile(tuple(names[1::3]), tuple(names[2::3]), tuple(names[3::3]))
    out = _new(shape, dtype, device, given)
    if device != _META:
        at = plain_step if step is None else step
        _keyed.draw(
            distribution, key, given, at, shape[0], out, threads, as_numbers=bool(as_numbers)
        )
    return out


@_operator.register_fake  # type: ignore[untyped-decorator]
def _empty_result(*arguments: Any) -> Any:
    *_, shape, _, _, _, dtype, device = arguments
    return torch.empty(shape, dtype=dtype, device=device)


@_operator.register_vmap  # type: ignore[untyped-decorator]
def _in_batch(info: Any, axes: Any, *arguments: Any) -> tuple[Any, int]:
    def in_front(x: Any, axis: Any) -> Any:
        return x if axis is None else x.movedim(axis, 0)

    ids, step, arrays, lists, plain_step, shape, *constants = arguments
    of_ids, of_step, of_arrays, of_lists = axes[:4]
    kind, fields = constants[1][1], constants[2]
    _refuse_gradients(kind, fields, arrays, lists)  # which the batch had hidden
    of_arrays, of_lists = of_arrays or [None] * len(arrays), of_lists or [None] * len(lists)
    if ids is not None and all(axis is None for axis in (of_step, *of_lists)):
        given, of_given = [ids, *arrays], [of_ids, *of_arrays]
        ids, arrays = _traced.folded(
            torch,
            info.batch_size,
            list(map(in_front, given, of_given)),
            [axis is not None for axis in of_given],
        )
        wider = [shape[0], info.batch_size, *shape[1:]]
        return _operator(ids, step, arrays, lists, plain_step, wider, *constants), 1

    def one(index: int) -> Any:
        def own(x: Any, axis: Any) -> Any:
            return x if axis is None else x.select(axis, index)

        tensors = list(map(own, arrays, of_arrays)), list(map(own, lists, of_lists))
        return _operator(
            own(ids, of_ids),
            own(step, of_step),
            *tensors,
            plain_step,
            shape,
            *constants,
        )

    return torch.stack([one(index) for index in range(info.batch_size)]), 0


def _call_operator(call: Call, device: Any, ids: Any, step: Any, arrays: Any, lists: Any) -> Any:
    names: list[int] = []
    if isinstance(call.named_ids, range):
        names = [call.named_ids.start, call.named_ids.stop, call.named_ids.step]
    elif isinstance(box := call.named_ids, Tile):
        names = [0, *[n for axis in zip(box.shape, box.start, box.size, strict=True) for n in axis]]
    flags = int(call.as_numbers), int(call.are_pairs), call.threads
    is_tensor = isinstance(step, torch.Tensor)
    return _operator(
        ids,
        step if is_tensor else None,
        arrays,
        lists,
        0 if is_tensor else step,
        [call.count, *call.lanes],
        [float(number) for number in call.numbers[:4]],
        _halves_of([call.kind, call.key, *call.numbers[4:], *flags, *names]),
        call.fields,
        getattr(torch, call.dtype),
        device,
    )


def _is_operand(value: Any) -> bool:
    """To the compiler, NumPy's scalars are arrays too."""
    return isinstance(value, (torch.Tensor, np.ndarray))


def _traced_draw(
    distribution: Distribution,
    key: Any,
    ids: Any,
    step: Any,
    count: int | None,
    dtype: Any,
    device: Any,
    threads: int,
) -> Any:
    def as_array(given: Any) -> Any:
        return given if isinstance(given, torch.Tensor) else torch.from_numpy(np.array(given))

    if _is_operand(key):
        raise TypeError("a key is compiled in; make it int(key), outside the compiled function")
    step = (
        as_array(step)
        if _is_operand(step)
        else step
        if isinstance(step, (int, torch.SymInt))
        else checked_step(step)
    )
    name = str(dtype).removeprefix("torch.")
    call, arrays, is_single = _traced.describe(
        distribution,
        key,
        ids,
        count,
        name,
        threads,
        _is_operand,
        as_array,
    )
    arrays = [array.to(device) for array in arrays]
    lists = [as_array(numbers) for numbers in getattr(distribution, "lists", ())]
    _refuse_gradients(call.kind, call.fields, arrays, lists)
    listed = None
    if call.named_ids is None:
        listed = ids.ids if isinstance(ids, Pairs) else ids
        if not isinstance(listed, torch.Tensor):
            listed = torch.from_numpy(host_ids(listed).view(np.int64))
        listed = listed.to(device)

    def draw(other: Call, others: list[Any]) -> Any:
        return _call_operator(other, device, listed, step, others, lists)

    fixed, changes = [], {}
    for field, array in zip(call.fields, arrays, strict=True):
        has_gradient = _traced.has_gradient(call.kind, field) and array.is_floating_point()
        fixed.append(array.detach() if has_gradient else array)
        # One transform can hide from us that an outer one differentiates.
        if has_gradient and (
            torch._C._are_functorch_transforms_active() or _is_differentiated(array)
        ):
            changes[field] = array - fixed[-1]
    values = draw(call, fixed)
    if changes:
        values = _traced.moved(torch, call, values, fixed, changes, draw).to(dtype)
        if listed is not None and not call.are_pairs:
            values = torch.where(listed.long() == -1, 0, values)
    return values[0] if is_single else values


@functools.lru_cache
def _named(ids: range | Tile) -> tuple[Any, int]:
    struct = named_struct(ids)
    return struct, ctypes.addressof(struct)


def _draw_quickly(
    d: Distribution, key: Any, ids: Any, step: Any, out: Any, count: int, threads: int
) -> bool:
    """False, with nothing done, unless every argument is of the plainest kind."""
    if type(key) is np.uint64:
        key = int(key)
    if type(d) is not Distribution or type(step) is not int or type(key) is not int:
        return False
    if (type_number := _TYPES.get(out.dtype)) is None or (step | key) >> 64:
        return False
    gpu, listed = out.get_device() if out.is_cuda else None, 0
    if type(ids) is range or type(ids) is Tile:
        _kept, address = _named(ids)
    elif (
        type(ids) is torch.Tensor
        and ids.dtype is torch.int64
        and ids.get_device() == gpu
        and ids.is_contiguous()
        and (listed := ids.numel())
    ):
        address = ids.data_ptr()
    else:
        return False
    stream = 0 if gpu is None else torch._C._cuda_getCurrentRawStream(gpu)
    is_done: bool = extension().draw_keyed(
        Error, _API, _keyed.device_bank(gpu, threads)._handle.value, key, address, listed, step,
        out.data_ptr(), count, stream, type_number, d.kind, d.a, d.b, d.c, d.d, d.n, d.i, d.j,
    )  # fmt: skip
    return is_done


def _needs_operator(distribution: Distribution, device: Any) -> bool:
    if _arrays.is_torch_tracing() or device == _META:
        return True
    a, b, c, d = distribution.a, distribution.b, distribution.c, distribution.d
    if type(a) in _NUMBERS and type(b) in _NUMBERS and type(c) in _NUMBERS and type(d) in _NUMBERS:
        return False
    return any(isinstance(x, torch.Tensor) and _is_differentiated(x) for x in (a, b, c, d))


def keyed(
    distribution: Distribution,
    key: Any,
    ids: Any,
    step: Any,
    count: int | None,
    dtype: Any,
    like: Any,
    takes_type: bool,
    threads: int,
) -> Any:
    device = torch.empty(0).device if like is None else like.device
    if dtype is None:
        dtype = _DEFAULTS[distribution.kind]
        if takes_type and dtype is torch.float64 and like.dtype.is_floating_point:
            dtype = like.dtype
    elif not isinstance(dtype, torch.dtype):
        dtype = getattr(torch, np.dtype(dtype).name)
    if _needs_operator(distribution, device):
        return _traced_draw(distribution, key, ids, step, count, dtype, device, threads)
    count, shape = _keyed.count_and_shape(distribution, ids, count)
    out = _new(shape, dtype, device, ids)
    if not _draw_quickly(distribution, key, ids, step, out, count, threads):
        _keyed.draw(distribution, key, ids, step, count, out, threads)
    return out
