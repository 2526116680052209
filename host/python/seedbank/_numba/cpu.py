"""Rngs in `njit` functions, which call numba.c."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import njit, types
from numba.core import cgutils
from numba.core.errors import TypingError
from numba.experimental import structref
from numba.extending import intrinsic, overload_method

from .. import _abi
from .._distributions import CATEGORICAL
from .._plugin import native, native_path
from . import views
from .methods import Method, methods, require_number

binding.load_library_permanently(native_path())


class _RngType(types.StructRef):  # type: ignore[misc]
    pass


class Rng(structref.StructRefProxy):  # type: ignore[misc]
    """An sbk_rng. Its methods work inside compiled functions, and Python may pass it between them.

    Besides the distributions, `branch()` takes four words and returns a child rng, and
    `metropolis(log_ratio)` is true with the chance min(1, exp(log_ratio)). `categorical` takes a
    flat array of weights as well as a table, and raises ValueError if they are bad.
    """


structref.register(_RngType)
structref.define_boxing(_RngType, Rng)
_RNG = _RngType([("words", types.UniTuple(types.uint64, native().sbk_python_rng_bytes() // 8))])


def _external(name: str, *parameters: Any) -> Any:
    """A function of numba.c, which takes its arguments as a tuple. None stands for a null pointer."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        passed = []
        for kind, value, wanted in zip(
            signature.args[0], cgutils.unpack_tuple(builder, values[0]), parameters, strict=True
        ):
            if kind == _RNG:
                meminfo = cgutils.create_struct_proxy(kind)(context, builder, value=value).meminfo
                passed.append(context.nrt.meminfo_data(builder, meminfo))
            elif isinstance(kind, types.Array):
                data = context.make_array(kind)(context, builder, value).data
                passed.append(builder.bitcast(data, cgutils.voidptr_t))
            elif wanted == views.TILE:
                struct = cgutils.alloca_once_value(builder, value)
                passed.append(builder.bitcast(struct, cgutils.voidptr_t))
            elif kind == types.none:
                passed.append(cgutils.get_null_value(cgutils.voidptr_t))
            else:
                passed.append(context.cast(builder, value, kind, wanted))
        shape = ir.FunctionType(ir.IntType(64), [value.type for value in passed])
        return builder.call(
            cgutils.get_or_insert_function(builder.module, shape, f"sbk_numba_{name}"), passed
        )

    def check(context: Any, arguments: Any) -> Any:
        for kind, wanted in zip(arguments, parameters, strict=True):
            if isinstance(wanted, types.Number):
                require_number(kind, wanted)
            elif isinstance(wanted, str):
                if (kind, wanted) != (types.none, views.TABLE):
                    views.require(kind, wanted, in_kernel=False)
            elif wanted == _RNG and kind != _RNG:
                raise TypingError(f"seedbank needs an rng here, not {kind}")
        return types.uint64(arguments), lower

    return intrinsic(check)


_U64, _I64, _F64 = types.uint64, types.int64, types.float64
_BANK, _TABLE, _TILE = views.BANK, views.TABLE, views.TILE
_keyed = _external("keyed", _RNG, _U64, _U64, _U64)
_keyed_pair = _external("keyed_pair", _RNG, _U64, _U64, _U64, _U64)
_tile_sites = _external("tile_sites", _TILE)
_tile_id = _external("tile_id", _TILE, _U64)
_metropolis = _external("metropolis", _RNG, _F64)
_turn_to_axis = _external("turn_to_axis", None, *[_F64] * 6)
_categorical = _external("categorical", _RNG, None, _U64, _U64)
_note_refusal = _external("note_refusal")
_branch = _external("branch", _RNG, _RNG)
_load = _external("load", _RNG, _BANK, _U64)
_store = _external("store", _BANK, _RNG)
_draw = _external("draw", _RNG, _U64, _U64, *[_F64] * 4, _U64, _I64, _I64, _TABLE, None, _U64)


@njit  # type: ignore[untyped-decorator]
def _holds(condition: Any) -> Any:
    """Goes round each condition whose failure raises, since prange would drop the exception."""
    if not condition:
        _note_refusal(())
    return condition


@njit  # type: ignore[untyped-decorator]
def keyed(key: int, id: int, step: int) -> Any:
    rng = structref.new(_RNG)
    if not _holds(_keyed((rng, key, id, step))):
        raise ValueError("the step must be from 0 to 2**40 - 1")
    return rng


@njit  # type: ignore[untyped-decorator]
def keyed_pair(key: int, i: int, j: int, step: int) -> Any:
    rng = structref.new(_RNG)
    if not _holds(_keyed_pair((rng, key, i, j, step))):
        raise ValueError("the step must be from 0 to 2**40 - 1")
    return rng


@njit  # type: ignore[untyped-decorator]
def tile_id(tile: Any, place: int) -> Any:
    if not _holds(np.uint64(place) < _tile_sites((tile,))):
        raise IndexError("the place is outside the tile")
    return _tile_id((tile, place))


@njit  # type: ignore[untyped-decorator]
def turn_to_axis(vector: Any, axis: Any) -> Any:
    if not _holds(len(vector) == 3 and len(axis) == 3):
        raise ValueError("the vector and the axis must each have three components")
    turned = np.empty(3)
    _turn_to_axis((turned, vector[0], vector[1], vector[2], axis[0], axis[1], axis[2]))
    return turned


@njit  # type: ignore[untyped-decorator]
def load(bank: Any, slot: int) -> Any:
    rng = structref.new(_RNG)
    if not _holds(_load((rng, bank, slot))):
        raise IndexError("the slot is outside the bank")
    return rng


@njit  # type: ignore[untyped-decorator]
def store(bank: Any, rng: Any) -> None:
    if not _holds(_store((bank, rng))):
        raise ValueError("the rng came from a bank of another generator")


@overload_method(_RngType, "branch")  # type: ignore[untyped-decorator]
def _branch_method(rng: Any) -> Callable[..., Any]:
    def branch(rng: Any) -> Any:
        child = structref.new(_RNG)
        _branch((rng, child))
        return child

    return branch


@overload_method(_RngType, "metropolis")  # type: ignore[untyped-decorator]
def _metropolis_method(rng: Any, log_ratio: Any) -> Callable[..., Any]:
    def metropolis(rng: Any, log_ratio: Any) -> Any:
        return _metropolis((rng, log_ratio)) != 0

    return metropolis


@njit  # type: ignore[untyped-decorator]
def _choose_by_weights(rng: Any, weights: Any) -> Any:
    index = np.int64(_categorical((rng, weights, weights.size, weights.itemsize)))
    if not _holds(index >= 0):
        raise ValueError("the weights must be finite and not negative, and not all 0")
    return index


def _method_for_weights(weights: Any, result: Any) -> Callable[..., Any] | None:
    if not isinstance(weights, types.Array) or weights.ndim != 1:
        return None
    if weights.layout == "C" and isinstance(weights.dtype, types.Float):
        return lambda rng, weights: result(_choose_by_weights(rng, weights))
    if isinstance(weights.dtype, (types.Float, types.Integer, types.Boolean)):
        return lambda rng, weights: result(_choose_by_weights(rng, weights.astype(np.float64)))
    return None


def _add_method(method: Method) -> None:
    """Compiled from text, since Numba matches arguments by a function's signature."""
    row, dtype, given = method.row, method.dtype, method.names
    fields = ", ".join(
        given.get(field, "None" if field == "table" else "0") for field in _abi.FIELDS
    )
    signature = ", ".join(["rng", *map(str, method.signature.parameters.values())])
    lines = [f"def method({signature}):"]
    if "table" in given:
        lines += [
            f"  if not _holds({given['table']}[0].kind == {row.kind}):",
            f"    raise ValueError('the table is not of {row.name}')",
        ]
    if row.name == "bernoulli":  # `if` would take a marked value for true
        lines += [
            "  if not _holds(0 <= probability <= 1):",
            "    raise ValueError('the probability must be from 0 to 1')",
        ]
    if dtype:
        bits = f"np.uint{dtype[-2:]}(_draw((rng, {row.kind}, {_abi.TYPES.index(dtype)}, {fields}, None, 1)))"
        lines.append(f"  return {bits}.view(np.{dtype})")
    else:
        lines += [
            f"  if not _holds(_draw((rng, {row.kind}, type, {fields}, out, out.size))):",
            f"    raise ValueError('the array must hold whole draws of {row.name}')",
            "  return out",
        ]

    def choose(**arguments: Any) -> Any:
        scope: dict[str, Any] = {"np": np, "_draw": _draw, "_holds": _holds}
        if row.kind == CATEGORICAL and views.identify(arguments["weights"])[0] is None:
            return _method_for_weights(arguments["weights"], getattr(np, str(dtype)))
        if "table" in given:
            views.require(arguments[given["table"]], _TABLE, in_kernel=False)
        if not dtype:
            scope["type"] = _abi.TYPES.index(method.dtype_of(arguments["out"]))
        exec("\n".join(lines), scope)  # noqa: S102
        return scope["method"]

    scope: dict[str, Any] = {"choose": choose}
    exec(f"def method({signature}): return choose(**locals())", scope)  # noqa: S102
    overload_method(_RngType, method.name)(scope["method"])


for _method in methods():
    _add_method(_method)
