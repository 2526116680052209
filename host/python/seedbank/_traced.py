"""What JAX and PyTorch share: a keyed draw as constants and operands, its batches and its gradients.

PyTorch's compiler traces this text, so it asks the plugin nothing after its import.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from . import _arrays
from ._catalogue import distributions
from ._distributions import FIELDS, Distribution, Table
from ._halves import HALVES, check_ends
from ._ids import Pairs, Tile, checked_key, shape_of
from ._plugin import unsigned

ROWS = distributions()
(_NORMAL,) = (row.kind for row in ROWS if row.name == "normal")

# The fields of a location and a scale, or of the two that play their parts.
_PLACED = (
    "normal",
    "normal_icdf",
    "lognormal",
    "cauchy",
    "gumbel",
    "laplace",
    "logistic",
    "uniform",
)
_DIFFERENTIABLE = {
    **dict.fromkeys(_PLACED, "ab"),
    **dict.fromkeys(("exponential", "maxwell", "rayleigh", "vonmises"), "a"),
    "gamma": "b",
}


class Call(NamedTuple):
    """The constants of a draw whose result has the shape (count, *lanes).

    Its operands are any array of ids, the step, an array for each of `fields` and any lists. Such
    an array has as many axes as the result, and broadcasts to its draws.
    """

    kind: int
    key: int
    numbers: tuple[Any, ...]  # in the order of FIELDS, with 0 for an array
    fields: str
    as_numbers: bool  # the caller gave no array with an axis
    named_ids: range | Tile | None
    are_pairs: bool
    count: int  # type: ignore[assignment]
    lanes: tuple[int, ...]
    threads: int
    dtype: str


def _with_axes(array: Any, shape: tuple[int, ...]) -> Any:
    given = (1,) * (len(shape) - array.ndim) + tuple(array.shape)
    if len(given) > len(shape) or any(n not in (1, m) for n, m in zip(given, shape, strict=True)):
        raise ValueError(
            f"parameters of the shape {tuple(array.shape)} do not fit draws of the shape "
            f"{shape[shape[0] == 1 :]}"
        )
    return array.reshape(given)


def describe(
    distribution: Distribution,
    key: Any,
    ids: Any,
    count: int | None,
    dtype: str,
    threads: int,
    is_operand: Callable[[Any], bool],
    as_array: Callable[[Any], Any],
) -> tuple[Call, list[Any], bool]:
    """The call, its arrays of parameters, and whether the result drops its first axis."""
    if isinstance(distribution, Table):
        raise TypeError("a Table lies on one device; give the distribution that it was made from")
    row, lanes = ROWS[distribution.kind], shape_of(ids)
    given = [getattr(distribution, field) for field in FIELDS]
    if row.values:
        values = row.values
    elif row.lists:
        values = len(distribution.lists[0])  # type: ignore[attr-defined]
    else:  # the parameters set the result's shape
        given = [value if isinstance(value, float) else operator.index(value) for value in given]
        values = given[FIELDS.index("n")]
    total = values if count is None else unsigned("count", count)
    varies = [_arrays.is_array(value) or is_operand(value) for value in given]
    arrays = [as_array(value) for value, is_array in zip(given, varies, strict=True) if is_array]
    if dtype in HALVES and row.name == "uniform" and not arrays:
        check_ends(dtype, given[0], given[1])
    call = Call(
        distribution.kind,
        checked_key(key),
        tuple(
            0 if is_array else _arrays.plain_number(value)
            for value, is_array in zip(given, varies, strict=True)
        ),
        "".join([field for field, is_array in zip(FIELDS, varies, strict=True) if is_array]),
        all(array.ndim == 0 for array in arrays),
        ids if isinstance(ids, (range, Tile)) else None,
        isinstance(ids, Pairs),
        total,
        lanes,
        threads,
        dtype,
    )
    draws = (total // max(values, 1), *lanes)
    return call, [_with_axes(array, draws) for array in arrays], count is None and row.values == 1


def folded(
    library: Any, size: int, operands: Sequence[Any], are_batched: Sequence[bool]
) -> tuple[Any, list[Any]]:
    """Makes a batch, which is the first axis of some of the ids and arrays, the first of the lanes."""
    ids, *arrays = operands
    return ids if are_batched[0] else library.broadcast_to(ids, (size, *ids.shape)), [
        array.swapaxes(0, 1) if is_batched else array[:, None]
        for array, is_batched in zip(arrays, are_batched[1:], strict=True)
    ]


def has_gradient(kind: int, field: str) -> bool:
    return field in _DIFFERENTIABLE.get(ROWS[kind].name, "")


def no_gradient(kind: int, field: str, remedy: str) -> ValueError:
    """Any field that is no parameter's stands for the lists."""
    row = ROWS[kind]
    names = [p.name for p in row.parameters if p.field == field] or row.lists
    return ValueError(
        f"no gradient passes through the {names[0]} of {row.name}, since it is neither a location "
        f"nor a scale; pass {remedy}"
    )


def moved(
    library: Any,
    call: Call,
    values: Any,
    arrays: Sequence[Any],
    changes: dict[str, Any],
    draw: Callable[[Call, list[Any]], Any],
) -> Any:
    """What `values` would be, from the same random words, if those fields changed by so much.

    The changes are zeros that carry derivatives. Standard values are drawn again, since taking a
    location off would lose their digits.
    """
    name, a, b = ROWS[call.kind].name, changes.get("a", 0), changes.get("b", 0)

    def standard(kind: int, numbers: dict[str, int]) -> Any:
        # Arrays stay arrays, which keeps normals in or out of their pairs.
        again = [
            library.full_like(array, numbers[field]) if field in numbers else array
            for field, array in zip(call.fields, arrays, strict=True)
        ]
        plain = [
            number if field in call.fields else numbers.get(field, number)
            for field, number in zip(FIELDS, call.numbers, strict=True)
        ]
        dtype = "float32" if call.dtype in HALVES else call.dtype
        return draw(Call(kind, call.key, tuple(plain), *call[3:-1], dtype), again)

    if name == "exponential":
        return values * (arrays[0] / (arrays[0] + a))
    if name == "gamma":
        return values + b * standard(call.kind, {"b": 1})
    if name in ("maxwell", "rayleigh"):
        return values + a * standard(call.kind, {"a": 1})
    if name == "uniform":
        return values + (a + (b - a) * standard(call.kind, {"a": 0, "b": 1}))
    if "b" in changes:
        a = a + b * standard(_NORMAL if name == "lognormal" else call.kind, {"a": 0, "b": 1})
    return values * library.exp(a) if name == "lognormal" else values + a
