"""Keyed and stored rngs inside Numba's `njit` functions and CUDA kernels, with the bits of the C headers.

An rng has a method for each distribution. One of a single value returns it in 64 bits, or in 32
with the suffix `_32`. The others write whole draws to an array that is given last.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from numba import types
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from ._bank import Bank
from ._distributions import Table
from ._ids import Tile
from ._numba import cpu, gpu, views
from ._numba.cpu import Rng

__all__ = ["Rng", "keyed", "keyed_pair", "load", "store", "tile_id", "turn_to_axis", "view"]

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled(function: _Function) -> _Function:
    """Lets compiled code call it: its namesake in `cpu`, or in a kernel that in `gpu`."""
    on_cpu = types.Dispatcher(getattr(cpu, function.__name__))
    in_kernel = gpu.FUNCTIONS[function.__name__]

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, args: Any, kws: Any) -> Any:
            if gpu.is_kernels(self.context):
                return in_kernel.typed(args, kws)
            plain = {name: types.unliteral(kind) for name, kind in kws.items()}
            return on_cpu.get_call_type(self.context, tuple(map(types.unliteral, args)), plain)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if gpu.is_kernels(context):
            return gpu.lowering(in_kernel)(context, builder, signature, values)
        return context.get_function(on_cpu, signature)(builder, values)

    infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(lower)
    return function


def view(source: Bank | Table | Tile) -> Any:
    """A bank, a table or a tile as an argument of compiled functions. It keeps that alive.

    One on the CPU serves `njit` functions, and one on a GPU kernels. A tile serves both.
    """
    return views.view(source)


@_compiled
def keyed(key: int, id: int, step: int) -> Any:
    """The rng of `id` at `step`, for a key from `Settings.key`."""
    return cpu.keyed(key, id, step)


@_compiled
def keyed_pair(key: int, i: int, j: int, step: int) -> Any:
    """The rng of the ids `i` and `j` at `step`, which is the same from either end."""
    return cpu.keyed_pair(key, i, j, step)


@_compiled
def tile_id(tile: Any, place: int) -> Any:
    """The id, for `keyed`, of the site at `place` in the row-major order of a tile's `view`."""
    return cpu.tile_id(tile, place)


@_compiled
def turn_to_axis(vector: Any, axis: Any) -> Any:
    """Turns a vector that was drawn about +z to `axis`, of any length.

    It gives an array of three, or in a kernel a tuple.
    """
    return cpu.turn_to_axis(vector, axis)


@_compiled
def load(bank: Any, slot: int) -> Any:
    """The rng in a slot of a bank's `view`."""
    return cpu.load(bank, slot)


@_compiled
def store(bank: Any, rng: Any) -> None:
    """Puts an rng back in the slot that it came from."""
    cpu.store(bank, rng)
