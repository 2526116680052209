"""Each GPU keeps the last categorical table that fell out of use, for the next of its length.

Weights may change at every call, and a GPU takes longer to allocate a table than to sum them.
"""

from __future__ import annotations

from collections import defaultdict

from . import _abi
from ._plugin import api

# A finalizer may run in any thread and at any time, so this has no lock, and only pops and appends.
_spares = defaultdict[int, list[tuple[int, _abi.pointer]]](list)


def _pop(gpu: int) -> tuple[int, _abi.pointer]:
    try:
        return _spares[gpu].pop()
    except IndexError:
        return 0, _abi.pointer()


def keep(gpu: int, count: int, handle: _abi.pointer) -> None:
    api().destroy_table(_pop(gpu)[1])
    _spares[gpu].append((count, handle))


def take(gpu: int, count: int) -> _abi.pointer:
    """A table for so many weights, which earlier work may still read, or else a null pointer."""
    own_count, handle = _pop(gpu)
    if own_count != count:
        api().destroy_table(handle)
        handle = _abi.pointer()
    return handle
