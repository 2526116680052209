"""The methods that an rng has for the distributions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import Any

from numba import types
from numba.core.errors import TypingError

from .._catalogue import DistributionInfo, distributions
from .._distributions import CATEGORICAL


@dataclass(frozen=True)
class Method:
    row: DistributionInfo
    name: str
    dtype: str | None  # of its one value, or None if it writes to an array

    @property
    def names(self) -> dict[str, str]:
        """Of its parameters, by field."""
        is_weighted = self.row.kind == CATEGORICAL
        return {p.field: "weights" if is_weighted else p.name for p in self.row.parameters}

    @property
    def signature(self) -> Signature:
        """Without the rng."""
        defaults = {self.names[p.field]: p.default for p in self.row.parameters}
        defaults |= {} if self.dtype else {"out": None}
        return Signature(
            [
                Parameter(
                    name,
                    Parameter.POSITIONAL_OR_KEYWORD,
                    default=Parameter.empty if default is None else default,
                )
                for name, default in defaults.items()
            ]
        )

    def dtype_of(self, out: Any) -> str:
        """That of the array that it is given."""
        is_plain = isinstance(out, types.Array) and out.layout == "C" and out.mutable
        if not is_plain or str(out.dtype) not in self.row.dtypes:
            raise TypingError(
                f"{self.name} writes to a C-contiguous array of {' or '.join(self.row.dtypes)}, "
                f"not to {out}"
            )
        return str(out.dtype)


def methods() -> Iterator[Method]:
    for row in distributions():
        if row.values != 1:
            yield Method(row, row.name, None)
            continue
        family = "float" if "float64" in row.dtypes else "uint" if row.name == "bits" else "int"
        yield Method(row, row.name, f"{family}64")
        yield Method(row, f"{row.name}_32", f"{family}32")


def require_number(kind: Any, wanted: Any) -> None:
    """Numba itself would cut a fraction off."""
    if isinstance(wanted, types.Integer) and not isinstance(kind, types.Integer):
        raise TypingError(f"seedbank needs an integer here, not {kind}")
    if not isinstance(kind, (types.Integer, types.Float)):
        raise TypingError(f"seedbank needs a number here, not {kind}")
