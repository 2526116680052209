"""`keyed` as a foreign call of JAX. xla.c runs it."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from . import _abi, _arrays, _traced
from ._bank import Bank
from ._distributions import FIELDS, Distribution
from ._halves import HALVES, kept_inside
from ._ids import Pairs, Tile, checked_step, host_ids, named_struct, require_one_step, struct_of
from ._plugin import Error, api, native
from ._settings import Settings
from ._traced import ROWS, Call

if jax.__version_info__ < (0, 8):
    raise ImportError(f"seedbank.keyed needs JAX 0.8 or later, but this is {jax.__version__}")

_TARGET, _TARGET_WITH_MEMORY = "seedbank_keyed", "seedbank_keyed_with_memory"
for _name, _platform, _handler in (
    (_TARGET, "cpu", native().sbk_xla_on_cpu),
    (_TARGET, "CUDA", native().sbk_xla_on_gpu),
    (_TARGET_WITH_MEMORY, "cpu", native().sbk_xla_on_cpu),
    (_TARGET_WITH_MEMORY, "CUDA", native().sbk_xla_on_gpu_with_memory),
):
    jax.ffi.register_ffi_target(_name, jax.ffi.pycapsule(_handler), platform=_platform)

_Lists = tuple[bytes, ...]


class _Description(ctypes.Structure):
    _fields_ = (
        *_abi.fields(_abi.u64, "key count"),
        *_abi.fields(_abi.u32, "threads arrays has_weights weight_type"),
        ("ids", _abi.StreamIds),
        ("tile", _abi.Tile),
        ("distribution", _abi.Distribution),
        ("list_counts", _abi.u64 * 2),
    )


@functools.cache
def _lend(gpu: int | None, threads: int) -> Bank:
    """Gives the handler a bank on that device, since it may not allocate while XLA records it."""
    bank = Bank(Settings(seed=0, streams=1, device=_arrays.device_name(gpu), threads=threads))
    lend = ctypes.PYFUNCTYPE(ctypes.c_bool, _abi.pointer, _abi.pointer, _abi.i32, _abi.u32)
    device = -1 if gpu is None else gpu
    if not lend(("sbk_xla_lend", native()))(ctypes.addressof(api()), bank._handle, device, threads):
        raise MemoryError
    return bank


@functools.cache
def _lend_gpus() -> None:
    for device in jax.local_devices():
        if device.platform == "gpu":
            with contextlib.suppress(Error):  # the handler raises, if that device is ever used
                _lend(device.local_hardware_id, 1)


def _words(name: str, integers: Any) -> Any:
    """Each as a last axis of two halves, since JAX may have no integers of 64 bits."""
    if not isinstance(integers, jax.Array):
        return (
            np.ascontiguousarray(integers, np.uint64)[..., None]
            .view(np.uint32)
            .reshape(*np.shape(integers), 2)
        )
    if not jnp.issubdtype(integers.dtype, jnp.integer):
        raise TypeError(f"{name} must be of an integer type, not {integers.dtype}")
    if integers.dtype.itemsize == 8:
        return jax.lax.bitcast_convert_type(integers, jnp.uint32)
    return jnp.stack([integers.astype(jnp.uint32), -(integers < 0).astype(jnp.uint32)], -1)


def _as_array(given: Any) -> Any:
    """In one of the plugin's types. NumPy's doubles keep their digits only under jax_enable_x64."""
    array = given if isinstance(given, jax.Array) else _arrays.in_jax("the parameters", given)
    if jnp.issubdtype(array.dtype, jnp.floating):
        return array.astype(jnp.float32) if array.dtype.itemsize < 4 else array
    if not jnp.issubdtype(array.dtype, jnp.integer):
        raise TypeError(f"parameters must be real numbers, not {array.dtype}")
    return array.astype(jnp.int32) if array.dtype.itemsize < 4 else array


def _describe(call: Call, dtype: str, lists: _Lists, arrays: list[Any], weights: Any) -> Any:
    """The handler's attribute. Each array has a row for each draw or one for all, and likewise lanes."""
    slots, kind = math.prod(call.lanes), _abi.IDS_PAIRS if call.are_pairs else _abi.IDS_EXPLICIT
    numbers = dict(zip(FIELDS, call.numbers, strict=True))
    described = _Description(
        key=call.key,
        count=call.count,
        threads=call.threads,
        ids=_abi.StreamIds(kind=kind, slots=slots)
        if call.named_ids is None
        else named_struct(call.named_ids),
        distribution=Distribution(call.kind, **numbers)._struct(dtype),
        list_counts=tuple(len(numbers) // 8 for numbers in lists),
    )
    if isinstance(call.named_ids, Tile):
        described.ids.tile, described.tile = None, struct_of(call.named_ids)
    for index, parameter in enumerate(ROWS[call.kind].parameters):
        if parameter.field in call.fields:
            array = arrays[call.fields.index(parameter.field)]
            rows, lanes = array.shape
            flag = _abi.AS_NUMBER if call.as_numbers else 0
            described.arrays |= 1 << index
            described.distribution.each[index] = _abi.ParameterArray(
                None, lanes > 1, lanes * (rows > 1), _abi.TYPES.index(array.dtype.name) | flag
            )
    if weights is not None:
        described.has_weights, described.weight_type = 1, _abi.TYPES.index(weights.dtype.name)
        described.list_counts = (weights.size, 0)
    return np.frombuffer(b"".join((bytes(described), *lists)), np.uint64)


def _in_rows(array: Any, lanes: tuple[int, ...]) -> Any:
    if math.prod(array.shape[1:]) != 1:
        array = jnp.broadcast_to(array, (len(array), *lanes))
    return array.reshape(len(array), -1)


def _rounded(call: Call, floats: Any, arrays: list[Any]) -> Any:
    def widened(halves: Any) -> Any:  # without the barrier, XLA may skip the rounding
        return jax.lax.optimization_barrier(halves).astype(jnp.float32)

    halves = floats.astype(call.dtype)
    if ROWS[call.kind].name != "uniform":
        return halves
    given = dict(zip(FIELDS, call.numbers, strict=True)) | dict(
        zip(call.fields, arrays, strict=True)
    )
    low, high = (jnp.asarray(given[field], jnp.float32) for field in "ab")
    return kept_inside(jnp, floats, halves, widened, low, high)


def _zeroed_if_vacant(call: Call, ids: Any, values: Any) -> Any:
    """The plugin leaves the places of an id of -1 alone."""
    return values if ids is None or call.are_pairs else jnp.where((~ids == 0).all(-1), 0, values)


def _foreign_call(
    call: Call, lists: _Lists, ids: Any, step: Any, arrays: list[Any], weights: Any
) -> Any:
    row, shape = ROWS[call.kind], (call.count, *call.lanes)
    if 0 in shape:
        return jnp.zeros(shape, call.dtype)
    _lend(None, call.threads), _lend_gpus()
    dtype = "float32" if call.dtype in HALVES else call.dtype
    rows = [_in_rows(array, call.lanes) for array in arrays]
    by_place = [rows[call.fields.index(p.field)] for p in row.parameters if p.field in call.fields]
    operands = [x for x in (step, ids, *by_place, weights) if x is not None]
    # Under shard_map, the result varies along every axis that some operand does.
    zero = sum((x.ravel()[:0].sum(dtype=dtype) for x in operands), jnp.zeros((), dtype))
    result = jax.typeof(jnp.broadcast_to(zero, shape))
    target = _TARGET if row.values and not row.lists else _TARGET_WITH_MEMORY
    values = jax.ffi.ffi_call(target, result)(
        *operands, call=_describe(call, dtype, lists, rows, weights)
    )
    if call.dtype in HALVES:
        values = _rounded(call, values, arrays)
    return _zeroed_if_vacant(call, ids, values)


def _batchable(call: Call, lists: _Lists) -> Any:
    function = jax.custom_batching.custom_vmap(functools.partial(_foreign_call, call, lists))

    @function.def_vmap  # type: ignore[untyped-decorator]
    def in_batch(size: int, are_batched: Any, *operands: Any) -> tuple[Any, bool]:
        ids, step, arrays, weights = operands
        of_ids, of_step, of_arrays, of_weights = are_batched
        if ids is not None and not of_step and not of_weights:
            wider = call._replace(lanes=(size, *call.lanes))
            ids, arrays = _traced.folded(jnp, size, [ids, *arrays], [of_ids, *of_arrays])
            return jnp.moveaxis(_batchable(wider, lists)(ids, step, arrays, weights), 1, 0), True

        def one(index: Any) -> Any:
            return function(
                *jax.tree.map(lambda x, b: x[index] if b else x, operands, tuple(are_batched))
            )

        return jax.lax.map(one, jnp.arange(size)), True

    return function


@functools.partial(jax.custom_jvp, nondiff_argnums=(0, 1))
def _draw(call: Call, lists: _Lists, *operands: Any) -> Any:
    return _batchable(call, lists)(*operands)


def _is_zero(tangent: Any) -> bool:
    return (
        isinstance(tangent, jax.custom_derivatives.SymbolicZero)
        or tangent.dtype == jax.dtypes.float0
    )


@functools.partial(_draw.defjvp, symbolic_zeros=True)
def _with_tangent(call: Call, lists: _Lists, operands: Any, tangents: Any) -> tuple[Any, Any]:
    ids, step, arrays, weights = operands
    given = dict(zip(call.fields, tangents[2], strict=True), lists=tangents[3])
    tangents = {field: t for field, t in given.items() if t is not None and not _is_zero(t)}
    for field in tangents:
        if not _traced.has_gradient(call.kind, field):
            raise _traced.no_gradient(call.kind, field, "jax.lax.stop_gradient of it")
    fixed, weights = jax.lax.stop_gradient((arrays, weights))

    def draw(other: Call, others: list[Any]) -> Any:
        return _draw(other, lists, ids, step, others, weights)

    def with_changes(live: dict[str, Any]) -> Any:
        changes = {field: x - fixed[call.fields.index(field)] for field, x in live.items()}
        result = _traced.moved(jnp, call, values, fixed, changes, draw) if changes else values
        return _zeroed_if_vacant(call, ids, result.astype(call.dtype))

    values = draw(call, fixed)
    live = {field: arrays[call.fields.index(field)] for field in tangents}
    result, tangent = jax.jvp(with_changes, (live,), (tangents,))
    return result, tangent


@functools.partial(jax.jit, static_argnums=(0, 1, 2))
def _compiled(call: Call, lists: _Lists, is_single: bool, *operands: Any) -> Any:
    values = _draw(call, lists, *operands)
    return values[0] if is_single else values


def keyed(
    distribution: Distribution,
    key: Any,
    ids: Any,
    step: Any,
    count: int | None,
    dtype: str | None,
    threads: int,
) -> Any:
    if dtype is None:
        dtype = jax.dtypes.canonicalize_dtype(distribution._widest_dtype()).name
    elif jax.dtypes.canonicalize_dtype(dtype).name != dtype:
        raise TypeError(f"JAX has no {dtype} unless jax_enable_x64 is set")
    call, arrays, is_single = _traced.describe(
        distribution, key, ids, count, dtype, threads, _arrays.is_jax, _as_array
    )
    listed = None
    if call.named_ids is None:
        listed = ids.ids if isinstance(ids, Pairs) else ids
        listed = _words("ids", listed if isinstance(listed, jax.Array) else host_ids(listed))
    require_one_step(step)
    step = step if isinstance(step, jax.Array) else checked_step(step)
    given = getattr(distribution, "lists", ())
    weights, lists = None, ()
    if given and isinstance(given[0], jax.Array):
        weights = _as_array(given[0] * 1.0)
    elif given:
        lists = tuple(numbers.tobytes() for numbers in distribution._host_lists())  # type: ignore[attr-defined]
    return _compiled(
        call, lists, is_single, listed, _words("step", step).reshape(2), arrays, weights
    )
