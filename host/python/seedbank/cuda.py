"""`from seedbank.cuda import default_rng` moves a script's random arrays to the GPU."""

from __future__ import annotations

from typing import Any

from . import _generator


def default_rng(seed: Any = None) -> _generator.Generator:
    """`seedbank.default_rng(seed, device="cuda")`."""
    return _generator.default_rng(seed, device="cuda")
