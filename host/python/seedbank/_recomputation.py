"""Activation checkpointing runs a function again in the backward pass, and expects the same values."""

from __future__ import annotations

import sys

from ._plugin import extension

NO_PASS = -1


def backward_pass() -> int:
    """The number of the one that PyTorch is in."""
    number: int = extension().backward_pass()
    return number


def refuse_recomputation(*set_in: int) -> None:
    """Comes before a draw from a state, which was last made or set in those passes.

    A function that sets the state itself repeats its values. Hooks run with gradients disabled.
    """
    if "torch" not in sys.modules or (now := backward_pass()) == NO_PASS or now in set_in:
        return
    if sys.modules["torch"].is_grad_enabled():
        raise RuntimeError(
            "this draw is being repeated in a backward pass, as activation checkpointing does, so "
            "it would give other values and wrong gradients; use seedbank.keyed there, or draw "
            "outside that function (in a hook, draw under torch.no_grad())"
        )
