"""Rngs in numba-cuda's kernels. NVRTC compiles each call from the headers, and the linker inlines it.

A kernel has no heap, so each call that makes an rng has a slot for it in its caller's frame. The
slot counts the rngs that it has held, and an rng is its slot's address and that serial number. So
the use of one that was overwritten can stop the kernel. Where it cannot happen, the test folds away.

numba-cuda reads Numba's own registries, so nothing here imports it before a kernel is compiled.
"""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, Signature
from pathlib import Path
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, typing
from numba.core.errors import TypingError
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr
from numba.extending import lower_builtin, models, register_model

from .. import _abi
from .._distributions import CATEGORICAL
from .._plugin import header_text, native
from . import views
from .methods import Method, methods, require_number

_U64, _F64 = types.uint64, types.float64
_WORD, _ADDRESS = ir.IntType(64), cgutils.voidptr_t
_RNG_WORDS = native().sbk_python_rng_bytes() // 8


class _RngType(types.Type):  # type: ignore[misc]
    mutable = True


_RNG = _RngType("seedbank.Rng")


@register_model(_RngType)
class _RngModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, [("slot", types.voidptr), ("serial", _U64)])


@functools.cache
def _source(file: str, **macros: object) -> Any:
    from numba import cuda

    if getattr(cuda, "implementation", None) != "NVIDIA":
        raise TypingError("seedbank's rngs in a kernel need the package numba-cuda; install it")
    definitions = "".join(f"#define {name} {value}\n" for name, value in macros.items())
    text = (Path(__file__).parent / file).read_text()
    return cuda.CUSource(f"{header_text()}\n{definitions}#line 1\n{text}", name=file)


def _draw_source(function: str, method: Method, dtype: str) -> Any:
    row, type = method.row, _abi.TYPES.index(dtype)
    statement = ctypes.CFUNCTYPE(_abi.string, _abi.u32, _abi.u32)(("sbk_numba_statement", native()))
    return _source(
        "draw.cu",
        FUNCTION=function,
        NAME=f'"{row.name}"',
        KIND=row.kind,
        TYPE=type,
        VALUES=row.values,
        TAKES_TABLE=int("table" in method.names),
        STATEMENT=statement(row.kind, type).decode(),
    )


@dataclass
class _Site:
    """The place of a call, as its caller is lowered."""

    context: Any
    builder: Any

    def call(self, name: str, *arguments: Any, source: Any = None) -> None:
        self.context.active_code_library.add_linking_file(source or _source("calls.cu"))
        passed = [
            self.builder.bitcast(value, _ADDRESS) if value.type.is_pointer else value
            for value in arguments
        ]
        shape = ir.FunctionType(ir.VoidType(), [value.type for value in passed])
        function = cgutils.get_or_insert_function(self.builder.module, shape, f"sbk_numba_{name}")
        self.builder.call(function, passed)

    def result(self, kind: Any, name: str, *arguments: Any, source: Any = None) -> Any:
        """What a function writes through its first parameter."""
        model = self.context.data_model_manager[kind]
        place = cgutils.alloca_once(self.builder, model.get_data_type())
        self.call(name, place, *arguments, source=source)
        return model.load_from_data_pointer(self.builder, place)

    def new_rng(self, name: str, *arguments: Any) -> Any:
        builder, returned = self.builder, self.context.fndesc.restype
        if _holds_rng(returned):
            raise TypingError(
                f"{self.context.fndesc.qualname} makes an rng and returns one, but on a GPU an rng "
                'ends with the function that made it; give that function inline="always"'
            )
        slot = cgutils.alloca_once(builder, ir.ArrayType(_WORD, _RNG_WORDS + 1))  # zeroed on entry
        self.call(name, slot, *arguments)
        count = cgutils.gep_inbounds(builder, slot, 0, _RNG_WORDS)
        serial = builder.add(builder.load(count), _WORD(1))
        builder.store(serial, count)
        return cgutils.make_anonymous_struct(builder, [builder.bitcast(slot, _ADDRESS), serial])

    def passed(self, kind: Any, value: Any) -> list[Any]:
        """An argument as calls.cu takes it. A bank comes with its generator."""
        if kind == _RNG:
            slot, serial = cgutils.unpack_tuple(self.builder, value, 2)
            self.call("insist_on_latest", slot, serial)
            return [slot]
        if isinstance(kind, types.Array):
            array = self.context.make_array(kind)(self.context, self.builder, value)
            return [array.data, array.nitems]
        if (viewed := views.identify(kind)[0]) is None:
            return [value]
        struct = cgutils.alloca_once_value(self.builder, value)
        return [struct, _WORD(kind.instance_class.generator)] if viewed == views.BANK else [struct]

    def components(self, kind: Any, vector: Any) -> list[Any]:
        context, builder = self.context, self.builder
        if isinstance(kind, types.Array):
            array = context.make_array(kind)(context, builder, vector)
            self.call("insist_on_three", array.nitems)
            numbers = [
                builder.load(cgutils.get_item_pointer(context, builder, kind, array, [_WORD(i)]))
                for i in range(3)
            ]
            kind = [kind.dtype] * 3
        else:
            numbers = cgutils.unpack_tuple(builder, vector)
        return [context.cast(builder, *pair, _F64) for pair in zip(numbers, kind, strict=True)]


def _holds_rng(kind: Any) -> bool:
    if isinstance(kind, types.Generator):  # whose frame ends at each yield
        return True
    if isinstance(kind, types.BaseTuple):
        return any(map(_holds_rng, kind))
    return _holds_rng(kind.type) if isinstance(kind, types.Optional) else bool(kind == _RNG)


def _taken(kind: Any, wanted: Any) -> Any:
    """The type to which Numba is to cast an argument. `wanted` is a type, or what a view is of."""
    if isinstance(wanted, str):
        views.require(kind, wanted, in_kernel=True)
        return kind
    if wanted != _RNG:
        require_number(kind, wanted)
    elif kind != _RNG:
        raise TypingError(f"seedbank needs an rng here, not {kind}")
    return wanted


class _Call:
    """A function of calls.cu, which has a result and parameters of these types."""

    def __init__(self, name: str, result: Any, **wanted: Any) -> None:
        self.name, self.result, self.wanted = name, result, wanted
        self.signature = Signature([Parameter(n, Parameter.POSITIONAL_OR_KEYWORD) for n in wanted])

    def take(self, name: str, kind: Any) -> Any:
        return _taken(kind, self.wanted[name])

    def typed(self, arguments: Any, keywords: Any, receiver: Any = None) -> Any:
        try:
            bound = self.signature.bind(*arguments, **keywords).arguments
        except TypeError as error:
            raise TypingError(f"seedbank's {self.name}{self.signature}: {error}") from None
        kinds = [self.take(name, bound.get(name, _F64)) for name in self.signature.parameters]
        result = kinds[-1] if self.result is None else self.result
        return typing.signature(result, *kinds, recvr=receiver).replace(pysig=self.signature)

    def lower(self, site: _Site, kinds: Any, values: Any) -> Any:
        passed = [x for pair in zip(kinds, values, strict=True) for x in site.passed(*pair)]
        if self.result == _RNG:
            return site.new_rng(self.name, *passed)
        if self.result == types.none:
            site.call(self.name, *passed)
            return site.context.get_dummy_value()
        return site.result(self.result, self.name, *passed)


class _TurnToAxis(_Call):
    def take(self, name: str, kind: Any) -> Any:
        is_flat = isinstance(kind, types.Array) and kind.ndim == 1
        if not is_flat and not (isinstance(kind, types.BaseTuple) and len(kind) == 3):
            raise TypingError(f"the {name} must be a tuple or an array of three, not {kind}")
        for number in [kind.dtype] if is_flat else kind:
            require_number(number, _F64)
        return kind

    def lower(self, site: _Site, kinds: Any, values: Any) -> Any:
        passed = [x for pair in zip(kinds, values, strict=True) for x in site.components(*pair)]
        return site.result(self.result, self.name, *passed)


class _Draw(_Call):
    """A distribution's method, which draw.cu serves. With no result, it returns its array."""

    def __init__(self, method: Method) -> None:
        whole = {"n": _U64, "i": types.int64, "j": types.int64, "table": views.TABLE}
        wanted = {name: whole.get(field, _F64) for field, name in method.names.items()}
        super().__init__(method.name, method.dtype and getattr(types, method.dtype), **wanted)
        self.method, self.signature = method, method.signature

    def _is_weights(self, kind: Any) -> bool:
        is_plain = isinstance(kind, types.Array) and views.identify(kind)[0] is None
        return self.method.row.kind == CATEGORICAL and is_plain

    def take(self, name: str, kind: Any) -> Any:
        if name == "out":
            self.method.dtype_of(kind)
        elif not self._is_weights(kind):
            return super().take(name, kind)
        elif (kind.ndim, kind.layout) != (1, "C") or kind.dtype not in (types.float32, _F64):
            raise TypingError(
                f"in a kernel, the weights must be a flat, contiguous array of floats, not {kind}"
            )
        return kind

    def lower(self, site: _Site, kinds: Any, values: Any) -> Any:
        method, builder = self.method, site.builder
        rng, *given = (site.passed(*pair) for pair in zip(kinds, values, strict=True))
        if self._is_weights(kinds[-1]):
            bits = _WORD(kinds[-1].dtype.bitwidth)
            index = site.result(types.int64, "categorical", *rng, *given[0], bits)
            return site.context.cast(builder, index, types.int64, self.result)
        dtype = method.dtype or method.dtype_of(kinds[-1])
        fields = dict.fromkeys("abcd", ir.DoubleType()(0)) | dict.fromkeys("nij", _WORD(0))
        fields["table"] = _ADDRESS(None)
        fields |= {field: value[0] for field, value in zip(method.names, given, strict=False)}
        if dtype == "float32":
            fields |= {field: builder.fptrunc(fields[field], ir.FloatType()) for field in "abcd"}
        name, passed = f"{method.row.name}_{dtype}", [*rng, *fields.values()]
        source = _draw_source(f"sbk_numba_{name}", method, dtype)
        if method.dtype:
            return site.result(self.result, name, _WORD(1), *passed, source=source)
        site.call(name, *given[-1], *passed, source=source)
        if site.context.enable_nrt:
            site.context.nrt.incref(builder, kinds[-1], values[-1])
        return values[-1]


FUNCTIONS = {
    call.name: call
    for call in (
        _Call("keyed", _RNG, key=_U64, id=_U64, step=_U64),
        _Call("keyed_pair", _RNG, key=_U64, i=_U64, j=_U64, step=_U64),
        _Call("tile_id", _U64, tile=views.TILE, place=_U64),
        _Call("load", _RNG, bank=views.BANK, slot=_U64),
        _Call("store", types.none, bank=views.BANK, rng=_RNG),
        _TurnToAxis("turn_to_axis", types.UniTuple(_F64, 3), vector=None, axis=None),
    )
}


def is_kernels(context: Any) -> bool:
    """Whether a typing or target context is that of kernels and device functions."""
    return type(context).__module__.startswith("numba.cuda")


def lowering(call: _Call) -> Callable[..., Any]:
    return lambda context, builder, signature, values: call.lower(
        _Site(context, builder), signature.args, values
    )


def _method(call: _Call) -> Any:
    class Template(AbstractTemplate):  # type: ignore[misc]
        key = f"Rng.{call.name}"

        def generic(self, args: Any, kws: Any) -> Any:
            return call.typed(args, kws, _RNG)

    lower_builtin(Template.key, _RngType, types.VarArg(types.Any))(lowering(call))
    return types.BoundFunction(Template, _RNG)


_METHODS = {
    call.name: _method(call)
    for call in (
        _Call("branch", _RNG),
        _Call("metropolis", types.boolean, log_ratio=_F64),
        *map(_Draw, methods()),
    )
}


@infer_getattr
class _RngAttributes(AttributeTemplate):  # type: ignore[misc]
    key = _RngType

    def generic_resolve(self, rng: Any, name: str) -> Any:
        return _METHODS.get(name)
