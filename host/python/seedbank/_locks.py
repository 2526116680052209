"""A bank's lock, once bit generators draw from its slots."""

from __future__ import annotations

import contextlib
import threading
import weakref


class BankLock:
    """Each slot in use has a lock, so that slots may run in threads of their own.

    The bank's methods hold those in order, and then `whole`. So the holder of a slot's lock may
    still take `whole`.
    """

    def __init__(self, whole: threading.RLock) -> None:
        self._whole = whole
        self._of_slots = weakref.WeakValueDictionary[int, "threading.RLock"]()
        self._held: list[contextlib.ExitStack] = []

    def of_slot(self, slot: int, new: threading.RLock) -> threading.RLock:
        """The lock that the slot has, or else `new`."""
        with self._whole:
            return self._of_slots.setdefault(slot, new)

    def _slot_locks(self) -> list[threading.RLock]:
        with self._whole:
            return [lock for _, lock in sorted(self._of_slots.items())]

    def __enter__(self) -> None:
        while True:
            locks = self._slot_locks()
            with contextlib.ExitStack() as held:
                for lock in (*locks, self._whole):
                    held.enter_context(lock)
                if locks == self._slot_locks():  # or else a slot came into use meanwhile
                    self._held.append(held.pop_all())
                    return

    def __exit__(self, *error: object) -> None:
        self._held.pop().close()
