"""The structs and the API of the C headers."""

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
GENERATOR_KINDS = ("counter", "recurrence", "block", "points")
TYPES = ("uint32", "uint64", "float32", "float64", "int32", "int64")
FIELDS = ("a", "b", "c", "d", "n", "i", "j", "table")
WORD_RULES = ("fixed", "per_attempt", "any")
MODES = ("portable", "curand")
SCRAMBLES = ("none", "owen")
DEVICES = ("auto", "cpu", "cuda")
IDS_STRIDED, IDS_EXPLICIT, IDS_TILE, IDS_PAIRS = range(4)
MAX_TILE_DIMENSIONS = 6
AS_NUMBER = 256
KEYED_ARRAY_STEPS = 2**38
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


class Tile(c.Structure):
    _fields_ = (
        *fields(u32, "dimensions reserved"),
        ("shape", u64 * MAX_TILE_DIMENSIONS),
        ("start", c.c_int64 * MAX_TILE_DIMENSIONS),
        ("size", u64 * MAX_TILE_DIMENSIONS),
    )


class StreamIds(Sized):
    _fields_ = (
        *fields(u32, "size kind"),
        *fields(u64, "slots first stride"),
        *fields(pointer, "list tile"),
    )


class BankOptions(Sized):
    _fields_ = (
        *fields(u32, "size devices"),
        ("ids", c.POINTER(StreamIds)),
        ("memory", pointer),
        ("memory_bytes", u64),
        ("curand_states", pointer),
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


class ParameterArray(c.Structure):
    _fields_ = (
        ("data", pointer),
        *fields(c.c_int64, "stride row_stride"),
        *fields(u32, "type reserved"),
    )


class Distribution(Sized):
    _fields_ = (
        *fields(u32, "size kind type reserved"),
        *fields(c.c_double, "a b"),
        ("n", u64),
        ("table", pointer),
        *fields(c.c_double, "c d"),
        *fields(c.c_int64, "i j"),
        ("each", ParameterArray * 4),
    )


class GeneratorInfo(Sized):
    _fields_ = (
        *fields(u32, "size kind"),
        *fields(string, "name summary"),
        ("streams", u64),
        *fields(u32, "state_bytes has_curand_mode point_bits reserved"),
    )


class DistributionInfo(Sized):
    _fields_ = (
        *fields(u32, "size types"),
        *fields(string, "name summary"),
        *fields(u32, "parameter_count values word_rule"),
        ("words", u32 * 2),
        *fields(u32, "draws has_points reserved"),
        ("lists", string * 2),
    )


class ParameterInfo(Sized):
    _fields_ = (
        *fields(u32, "size field"),
        ("name", string),
        *fields(c.c_double, "least most default_value"),
        *fields(u32, "excludes_least has_default"),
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
        *fields(u32, "has_curand_states reserved"),
    )


def function(*arguments: Any) -> Any:
    """A function of the API, with these arguments before its error. Structs are passed by reference."""
    passed = (c.POINTER(a) if issubclass(a, Sized) else a for a in (*arguments, Error))
    return c.CFUNCTYPE(i32, *passed)


class Api(c.Structure):
    _fields_ = (
        ("size", u32),
        *fields(c.c_uint16, "major minor"),
        ("plugin_info", function(PluginInfo)),
        ("read_settings", function(SettingsSource, Settings)),
        ("print_settings", function(Settings, string, u64)),
        ("derive_key", function(Settings, string, c.POINTER(u64))),
        ("bank_bytes", function(Settings, BankOptions, c.POINTER(u64))),
        ("create", function(Settings, BankOptions, c.POINTER(pointer))),
        ("init", function(pointer, Settings, StreamIds, pointer)),
        ("clone", function(pointer, c.POINTER(pointer), pointer)),
        ("destroy", c.CFUNCTYPE(None, pointer)),
        ("describe", function(pointer, BankInfo, Settings, pointer)),
        ("view", function(pointer, u32, u32, View)),
        *fields(function(pointer, Distribution, pointer, u64, pointer), "draw fill"),
        ("skip", function(pointer, u64, pointer)),
        *fields(function(pointer, pointer, u64, pointer, u32, pointer), "gather scatter"),
        ("checkpoint_bytes", function(pointer, c.POINTER(u64), pointer)),
        ("save", function(pointer, u64, Medium, pointer)),
        ("restore", function(pointer, RestoreOptions, c.POINTER(u64), pointer)),
        ("inspect", function(Medium, u32, CheckpointInfo, Settings)),
        ("create_table", function(pointer, pointer, u64, c.POINTER(pointer))),
        ("create_poisson_table", function(pointer, c.c_double, c.POINTER(pointer))),
        ("table_view", function(pointer, u32, TableView)),
        ("destroy_table", c.CFUNCTYPE(None, pointer)),
        ("points", function(pointer, Distribution, pointer, u64, u64, pointer)),
        ("set_sobol_directions", function(pointer, pointer, pointer, u32, u32, pointer)),
        *fields(
            function(pointer, pointer, u64, pointer), "set_mtgp32_parameters get_mtgp32_parameters"
        ),
        ("describe_generator", function(u32, GeneratorInfo)),
        ("describe_distribution", function(u32, DistributionInfo)),
        ("describe_parameter", function(u32, u32, ParameterInfo)),
        ("get_memory", function(pointer, u32, u32, c.POINTER(pointer), c.POINTER(u64))),
        ("set_memory", function(pointer, pointer, u64, pointer)),
        ("header_text", function(c.POINTER(string))),
        ("prepare_table", function(pointer, u32, pointer, u64, pointer, u64, c.POINTER(pointer))),
        ("shuffle", function(pointer, pointer, u64, u64, pointer)),
        ("count_bad_draws", function(pointer, c.POINTER(u64), pointer)),
        *fields(
            function(pointer, c.POINTER(u64), StreamIds, u64, Distribution, pointer, u64, pointer),
            "draw_keyed fill_keyed",
        ),
        ("init_curand_states", function(Settings, BankOptions, pointer)),
        ("seek_fill", function(pointer, u64, pointer)),
        ("update_table", function(pointer, c.POINTER(pointer), pointer, u32, u64, pointer)),
        *fields(
            function(
                pointer, c.POINTER(u64), StreamIds, pointer, Distribution, pointer, u64, pointer
            ),
            "draw_keyed_indirect fill_keyed_indirect",
        ),
    )


class Plugin(c.Structure):
    _fields_ = (("api", c.POINTER(Api)), ("library", pointer))
