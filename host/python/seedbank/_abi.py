"""The structs and the table of the C headers."""

from __future__ import annotations

import ctypes as c
from typing import Any

u32 = c.c_uint32
i32 = c.c_int32
u64 = c.c_uint64
pointer = c.c_void_p
string = c.c_char_p

VIEW_LAYOUT = 1
SETTINGS_TEXT_BYTES = 2048
GENERATORS = ("philox", "xorwow", "mrg32k3a", "mtgp32", "sobol32", "sobol64")
RNG_GENERATORS = GENERATORS[:3]
MODES = ("portable", "curand")
SCRAMBLES = ("none", "owen")
DEVICES = ("auto", "cpu", "cuda")
IDS_STRIDED, IDS_EXPLICIT = range(2)
MEDIUM_FILE, MEDIUM_MEMORY = range(2)
RESTORE_BANK_IDS, RESTORE_LISTED_IDS, RESTORE_SAVED_IDS, RESTORE_SAVED_SLOTS = range(4)
MOVE_VACATE, MOVE_HOST = 1, 2


def fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Sized(c.Structure):
    """A struct that opens with its size."""

    def __init__(self, **values: object) -> None:
        super().__init__(size=c.sizeof(self), **values)


class Error(Sized):
    _fields_ = (("size", u32), ("native_code", i32), ("message", c.c_char * 1016))


class PluginInfo(Sized):
    _fields_ = (
        *fields(u32, "size view_layout numbers_version checkpoint_format generators devices"),
        *fields(u32, "gpu_count reserved"),
        *fields(c.c_char * 32, "version cpu_path"),
        ("gpu_status", c.c_char * 256),
    )


class Settings(Sized):
    _fields_ = (
        *fields(u32, "size generator"),
        *fields(u64, "seed run streams first_stream offset fill_offset"),
        *fields(u32, "mode seed_is_random rank ranks dimensions scramble device"),
        ("device_index", i32),
        *fields(u32, "threads reserved"),
        ("name", c.c_char * 64),
    )


class SettingsSource(Sized):
    _fields_ = (
        *fields(u32, "size override_count"),
        ("base", c.POINTER(Settings)),
        *fields(string, "path text section"),
        ("overrides", c.POINTER(string)),
    )


class StreamIds(Sized):
    _fields_ = (*fields(u32, "size kind"), *fields(u64, "slots first stride"), ("list", pointer))


class BankOptions(Sized):
    _fields_ = (
        *fields(u32, "size devices"),
        ("ids", c.POINTER(StreamIds)),
        ("memory", pointer),
        ("memory_bytes", u64),
    )


class BankInfo(Sized):
    _fields_ = (
        *fields(u32, "size device"),
        ("device_index", i32),
        ("id_kind", u32),
        *fields(u64, "slots first_id id_stride effective_seed memory_bytes"),
        *fields(u32, "record_bytes is_initialised"),
    )


class View(Sized):
    _fields_ = (*fields(u32, "size generator"), *fields(u64, "slots origin states pitch ids"))


class TableView(Sized):
    _fields_ = (*fields(u32, "size mask"), *fields(u64, "first entries"))


class Distribution(Sized):
    _fields_ = (
        *fields(u32, "size kind type reserved"),
        *fields(c.c_double, "a b"),
        ("n", u64),
        ("table", pointer),
    )


class Medium(Sized):
    """sbk_sink and sbk_source, which have one layout."""

    _fields_ = (
        *fields(u32, "size medium"),
        *fields(string, "path memory"),
        ("bytes", u64),
        *fields(pointer, "callback context"),
    )


class RestoreOptions(Sized):
    _fields_ = (
        *fields(u32, "size wanted"),
        ("sources", c.POINTER(Medium)),
        ("source_count", u64),
        ("ids", pointer),
        ("id_count", u64),
    )


class CheckpointInfo(Sized):
    _fields_ = (
        *fields(u32, "size format_version numbers_version id_kind"),
        *fields(u64, "step bytes streams first_id id_stride slots"),
    )


def slot(*arguments: Any) -> Any:
    """A slot with these arguments before its error. Structs are passed by reference."""
    passed = (c.POINTER(a) if issubclass(a, Sized) else a for a in (*arguments, Error))
    return c.CFUNCTYPE(i32, *passed)


class Api(c.Structure):
    _fields_ = (
        ("size", u32),
        *fields(c.c_uint16, "major minor"),
        ("plugin_info", slot(PluginInfo)),
        ("read_settings", slot(SettingsSource, Settings)),
        ("print_settings", slot(Settings, string, u64)),
        ("derive_key", slot(Settings, string, c.POINTER(u64))),
        ("bank_bytes", slot(Settings, BankOptions, c.POINTER(u64))),
        ("create", slot(Settings, BankOptions, c.POINTER(pointer))),
        ("init", slot(pointer, Settings, StreamIds, pointer)),
        ("clone", slot(pointer, c.POINTER(pointer), pointer)),
        ("destroy", c.CFUNCTYPE(None, pointer)),
        ("describe", slot(pointer, BankInfo, Settings, pointer)),
        ("view", slot(pointer, u32, u32, View)),
        *fields(slot(pointer, Distribution, pointer, u64, pointer), "draw fill"),
        ("skip", slot(pointer, u64, pointer)),
        *fields(slot(pointer, pointer, u64, pointer, u32, pointer), "gather scatter"),
        ("checkpoint_bytes", slot(pointer, c.POINTER(u64), pointer)),
        ("save", slot(pointer, u64, Medium, pointer)),
        ("restore", slot(pointer, RestoreOptions, c.POINTER(u64), pointer)),
        ("inspect", slot(Medium, u32, CheckpointInfo, Settings)),
        ("create_table", slot(pointer, pointer, u64, c.POINTER(pointer))),
        ("create_poisson_table", slot(pointer, c.c_double, c.POINTER(pointer))),
        ("table_view", slot(pointer, u32, TableView)),
        ("destroy_table", c.CFUNCTYPE(None, pointer)),
        ("points", slot(pointer, Distribution, pointer, u64, u64, pointer)),
        ("set_sobol_directions", slot(pointer, pointer, pointer, u32, u32, pointer)),
        *fields(
            slot(pointer, pointer, u64, pointer), "set_mtgp32_parameters get_mtgp32_parameters"
        ),
        ("describe_generator", slot(u32, pointer)),
        ("describe_distribution", slot(u32, pointer)),
        ("describe_parameter", slot(u32, u32, pointer)),
    )


class Plugin(c.Structure):
    _fields_ = (("api", c.POINTER(Api)), ("library", pointer))
