"""Settings, which the plugin reads, checks and prints."""

from __future__ import annotations

import ctypes
import os
import pickle
from typing import TYPE_CHECKING

import numpy as np

from . import _abi
from ._catalogue import generators
from ._plugin import api, c_string, call

_WORDS = {"mode": _abi.MODES, "scramble": _abi.SCRAMBLES}


def _override(key: str, value: object) -> bytes:
    if key == "name":  # quoted, so that it stays the text that it is
        value = '"' + str(value).replace('"', '""').replace("${", "$${") + '"'
    elif isinstance(value, float) and abs(value) >= 2**53:
        raise ValueError(f"{key} = {value!r} is too large to be exact as a float; give an int")
    return c_string(f"{key}={value}")


class Settings:
    """Checked, immutable settings. `str` gives INI text that replays the run.

    Later sources win: `base`, then the file at `path` or `text`, then keywords such as `seed=42`.
    A keyword that is None counts as not given.
    """

    __slots__ = ("_raw",)

    generator: str
    """Its name, such as `philox`."""
    seed: int
    """With `run` and `name`, it gives the effective seed."""
    run: int
    """The index of a replica or array job."""
    name: str
    """What the bank is for."""
    mode: str
    """`portable`, or `curand` for cuRAND's own values."""
    streams: int
    """How many the whole job has, or 0 if that was not given."""
    first_stream: int
    """The id of the job's first stream."""
    rank: int
    """Which share of the streams this bank takes, from 0."""
    ranks: int
    """How many shares there are."""
    offset: int
    """Words skipped in every stream."""
    fill_offset: int
    """Where `Bank.fill` starts, in words."""
    dimensions: int
    """Those of a Sobol point."""
    scramble: str
    """`none` or, for Sobol, `owen`."""
    device: str
    """`auto`, `cpu`, `cuda` or `cuda:N`."""
    threads: int
    """CPU threads for one call."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        text: str | None = None,
        section: str | None = None,
        base: Settings | None = None,
        **keys: float | str | None,
    ) -> None:
        overrides = [_override(key, value) for key, value in keys.items() if value is not None]
        source = _abi.SettingsSource(
            base=None if base is None else ctypes.pointer(base._raw),
            path=None if path is None else c_string(path),
            text=None if text is None else c_string(text),
            section=None if section is None else c_string(section),
            overrides=(_abi.string * len(overrides))(*overrides),
            override_count=len(overrides),
        )
        self._raw: _abi.Settings = _abi.Settings()
        call(api().read_settings, source, self._raw)

    def key(self, purpose: str) -> np.uint64:
        """The key of keyed rngs for `purpose`. A kernel takes it as an sbk_key."""
        key = _abi.u64()
        call(api().derive_key, self._raw, c_string(purpose), key)
        return np.uint64(key.value)

    if not TYPE_CHECKING:  # or a type checker would allow any attribute

        def __getattr__(self, key: str) -> int | str:
            if key not in Settings.__annotations__:
                raise AttributeError(f"Settings has no key {key!r}")
            value = getattr(self._raw, key)
            if key == "device":
                index = self._raw.device_index
                return _abi.DEVICES[value] + (f":{index}" if index >= 0 else "")
            if key == "generator":
                return generators()[value].name
            if key == "name":
                return value.decode()
            return _WORDS[key][value] if key in _WORDS else value

    def __str__(self) -> str:
        text = ctypes.create_string_buffer(_abi.SETTINGS_TEXT_BYTES)
        call(api().print_settings, self._raw, text, len(text))
        return text.value.decode()

    def __repr__(self) -> str:
        return f"Settings(text={str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, ...]:
        # Not the text, which loses that a seed is random and that `streams` was not given. Zeros
        # are left out: in a field that another release lacks, zero means that release's behaviour.
        fields = {name: getattr(self._raw, name) for name in _field_names() if name != "size"}
        return _unpickle, ({name: value for name, value in fields.items() if value},)


def _field_names() -> list[str]:
    return [field[0] for field in _abi.Settings._fields_]


# Saved pickles name these two functions, so their names and arguments stay.
def _unpickle(fields: dict[str, object]) -> Settings:
    if unknown := sorted(fields.keys() - _field_names()):
        raise pickle.UnpicklingError(
            f"the settings use {', '.join(unknown)}, from a newer Seedbank; upgrade to load them"
        )
    settings = from_bytes(bytes(_abi.Settings(**fields)))
    str(settings)  # the plugin refuses values that it does not know
    return settings


def from_bytes(struct: bytes) -> Settings:
    """From an sbk_settings of this release or an earlier, shorter one."""
    settings, size = Settings.__new__(Settings), ctypes.sizeof(_abi.Settings)
    settings._raw = _abi.Settings.from_buffer_copy(struct.ljust(size, b"\0"))
    settings._raw.size = size
    return settings
