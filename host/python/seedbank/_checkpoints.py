"""Checkpoints as files or bytes."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import TypeAlias

from . import _abi
from ._plugin import api, c_string, call
from ._settings import Settings, from_bytes

Checkpoint: TypeAlias = "str | os.PathLike[str] | bytes"


def medium(checkpoint: Checkpoint) -> _abi.Medium:
    if isinstance(checkpoint, bytes):
        return _abi.Medium(medium=_abi.MEDIUM_MEMORY, memory=checkpoint, bytes=len(checkpoint))
    return _abi.Medium(medium=_abi.MEDIUM_FILE, path=c_string(checkpoint))


@dataclass(frozen=True)
class CheckpointInfo:
    """A checkpoint, as `inspect` describes it."""

    settings: Settings
    """Those of the bank that was saved."""
    step: int
    """The number that was given to `Bank.save`."""
    streams: int
    """How many are saved here; vacant slots are not."""
    slots: int
    """Those of the bank that was saved, vacant ones included."""
    ids: range | None
    """The streams' ids, or None if they are explicit."""


def strided(count: int, first: int, stride: int) -> range:
    return range(first, first + count * (stride or 1), stride or 1)


def inspect(checkpoint: Checkpoint, *, verify: bool = True) -> CheckpointInfo:
    """Describes a checkpoint, which is a path or its bytes. `verify` checks all of it."""
    info, settings = _abi.CheckpointInfo(), _abi.Settings()
    call(api().inspect, medium(checkpoint), verify, info, settings)
    is_strided = info.id_kind == _abi.IDS_STRIDED
    ids = strided(info.streams, info.first_id, info.id_stride) if is_strided else None
    return CheckpointInfo(from_bytes(bytes(settings)), info.step, info.streams, info.slots, ids)
