/* Every constant, offset and slot type of release 1.0. This compiles against the frozen headers and
 * against today's. Never edit a line: a later release adds a contract of its own. */
#include <seedbank/api.h>
#include <seedbank/keyed.h>

#define CONSTANT(name, value) _Static_assert((name) == (value), #name)
#define FIXED(type, bytes) _Static_assert(sizeof(type) == (bytes), #type)
#define GROWING(type, bytes) _Static_assert(sizeof(type) >= (bytes), #type)
#define FIELD(type, name, offset, ...)                                                             \
    _Static_assert(offsetof(type, name) == (offset) &&                                             \
                       __builtin_types_compatible_p(__typeof__(((type *)0)->name), __VA_ARGS__),   \
                   #name)
#define SLOT(name, offset, result, ...) FIELD(sbk_api, name, offset, result (*)(__VA_ARGS__))

CONSTANT(SBK_OK, 0);
CONSTANT(SBK_ERROR_ARGUMENT, 1);
CONSTANT(SBK_ERROR_SETTINGS, 2);
CONSTANT(SBK_ERROR_UNSUPPORTED, 3);
CONSTANT(SBK_ERROR_VERSION, 4);
CONSTANT(SBK_ERROR_NO_MEMORY, 5);
CONSTANT(SBK_ERROR_NO_DEVICE, 6);
CONSTANT(SBK_ERROR_DEVICE, 7);
CONSTANT(SBK_ERROR_UNINITIALISED, 8);
CONSTANT(SBK_ERROR_IO, 9);
CONSTANT(SBK_ERROR_DAMAGED, 10);
CONSTANT(SBK_ERROR_MISMATCH, 11);
CONSTANT(SBK_ERROR_LOAD, 12);
CONSTANT(SBK_PHILOX, 0);
CONSTANT(SBK_XORWOW, 1);
CONSTANT(SBK_MRG32K3A, 2);
CONSTANT(SBK_MTGP32, 3);
CONSTANT(SBK_SOBOL32, 4);
CONSTANT(SBK_SOBOL64, 5);
CONSTANT(SBK_MODE_PORTABLE, 0);
CONSTANT(SBK_MODE_CURAND, 1);
CONSTANT(SBK_SCRAMBLE_NONE, 0);
CONSTANT(SBK_SCRAMBLE_OWEN, 1);
CONSTANT(SBK_DEVICE_AUTO, 0);
CONSTANT(SBK_DEVICE_CPU, 1);
CONSTANT(SBK_DEVICE_CUDA, 2);
CONSTANT(SBK_IDS_STRIDED, 0);
CONSTANT(SBK_IDS_EXPLICIT, 1);
CONSTANT(SBK_MOVE_VACATE, 1);
CONSTANT(SBK_MOVE_HOST, 2);
CONSTANT(SBK_U32, 0);
CONSTANT(SBK_U64, 1);
CONSTANT(SBK_F32, 2);
CONSTANT(SBK_F64, 3);
CONSTANT(SBK_DIST_BITS, 0);
CONSTANT(SBK_DIST_BELOW, 1);
CONSTANT(SBK_DIST_UNIFORM, 2);
CONSTANT(SBK_DIST_NORMAL, 3);
CONSTANT(SBK_DIST_NORMAL_ICDF, 4);
CONSTANT(SBK_DIST_LOGNORMAL, 5);
CONSTANT(SBK_DIST_EXPONENTIAL, 6);
CONSTANT(SBK_DIST_GAMMA, 7);
CONSTANT(SBK_DIST_POISSON, 8);
CONSTANT(SBK_DIST_BINOMIAL, 9);
CONSTANT(SBK_DIST_DIRECTION, 10);
CONSTANT(SBK_DIST_TABLE, 11);
CONSTANT(SBK_MEDIUM_FILE, 0);
CONSTANT(SBK_MEDIUM_MEMORY, 1);
CONSTANT(SBK_MEDIUM_CALLBACK, 2);
CONSTANT(SBK_RESTORE_BANK_IDS, 0);
CONSTANT(SBK_RESTORE_LISTED_IDS, 1);
CONSTANT(SBK_RESTORE_SAVED_IDS, 2);
CONSTANT(SBK_RESTORE_SAVED_SLOTS, 3);
CONSTANT(SBK_VIEW_LAYOUT, 1);
CONSTANT(SBK_NUMBERS_VERSION, 1);
CONSTANT(SBK_RNG_GENERATORS, 7);
CONSTANT(SBK_VACANT, UINT64_MAX);
CONSTANT(SBK_CURRENT_DEVICE, -1);
CONSTANT(SBK_NAME_BYTES, 64);
CONSTANT(SBK_SETTINGS_TEXT_BYTES, 2048);
CONSTANT(SBK_MEMORY_ALIGNMENT, 16);
CONSTANT(SBK_MAX_SOURCES, 1048576);
CONSTANT(SBK_API_MAJOR, 1);
CONSTANT(SBK_KEYED_STEPS, 1099511627776);
CONSTANT(SBK_KEYED_WORDS, 67108864);

FIXED(sbk_error, 1024);
FIELD(sbk_error, size, 0, uint32_t);
FIELD(sbk_error, native_code, 4, int32_t);
FIELD(sbk_error, message, 8, char[1016]);

FIXED(sbk_origin, 48);
FIELD(sbk_origin, seed, 0, uint64_t);
FIELD(sbk_origin, offset, 8, uint64_t);
FIELD(sbk_origin, first_id, 16, uint64_t);
FIELD(sbk_origin, id_stride, 24, uint64_t);
FIELD(sbk_origin, warm_up, 32, uint64_t);
FIELD(sbk_origin, reserved, 40, uint64_t);

FIXED(sbk_view, 48);
FIELD(sbk_view, size, 0, uint32_t);
FIELD(sbk_view, generator, 4, uint32_t);
FIELD(sbk_view, slots, 8, uint64_t);
FIELD(sbk_view, origin, 16, const sbk_origin *);
FIELD(sbk_view, states, 24, void *);
FIELD(sbk_view, pitch, 32, uint64_t);
FIELD(sbk_view, ids, 40, uint64_t *);

GROWING(sbk_settings, 160);
FIELD(sbk_settings, size, 0, uint32_t);
FIELD(sbk_settings, generator, 4, uint32_t);
FIELD(sbk_settings, seed, 8, uint64_t);
FIELD(sbk_settings, run, 16, uint64_t);
FIELD(sbk_settings, streams, 24, uint64_t);
FIELD(sbk_settings, first_stream, 32, uint64_t);
FIELD(sbk_settings, offset, 40, uint64_t);
FIELD(sbk_settings, fill_offset, 48, uint64_t);
FIELD(sbk_settings, mode, 56, uint32_t);
FIELD(sbk_settings, seed_is_random, 60, uint32_t);
FIELD(sbk_settings, rank, 64, uint32_t);
FIELD(sbk_settings, ranks, 68, uint32_t);
FIELD(sbk_settings, dimensions, 72, uint32_t);
FIELD(sbk_settings, scramble, 76, uint32_t);
FIELD(sbk_settings, device, 80, uint32_t);
FIELD(sbk_settings, device_index, 84, int32_t);
FIELD(sbk_settings, threads, 88, uint32_t);
FIELD(sbk_settings, reserved, 92, uint32_t);
FIELD(sbk_settings, name, 96, char[64]);

GROWING(sbk_settings_source, 48);
FIELD(sbk_settings_source, size, 0, uint32_t);
FIELD(sbk_settings_source, override_count, 4, uint32_t);
FIELD(sbk_settings_source, base, 8, const sbk_settings *);
FIELD(sbk_settings_source, path, 16, const char *);
FIELD(sbk_settings_source, text, 24, const char *);
FIELD(sbk_settings_source, section, 32, const char *);
FIELD(sbk_settings_source, overrides, 40, const char *const *);

GROWING(sbk_stream_ids, 40);
FIELD(sbk_stream_ids, size, 0, uint32_t);
FIELD(sbk_stream_ids, kind, 4, uint32_t);
FIELD(sbk_stream_ids, slots, 8, uint64_t);
FIELD(sbk_stream_ids, first, 16, uint64_t);
FIELD(sbk_stream_ids, stride, 24, uint64_t);
FIELD(sbk_stream_ids, list, 32, const uint64_t *);

GROWING(sbk_bank_options, 32);
FIELD(sbk_bank_options, size, 0, uint32_t);
FIELD(sbk_bank_options, devices, 4, uint32_t);
FIELD(sbk_bank_options, ids, 8, const sbk_stream_ids *);
FIELD(sbk_bank_options, memory, 16, void *);
FIELD(sbk_bank_options, memory_bytes, 24, uint64_t);

GROWING(sbk_bank_info, 64);
FIELD(sbk_bank_info, size, 0, uint32_t);
FIELD(sbk_bank_info, device, 4, uint32_t);
FIELD(sbk_bank_info, device_index, 8, int32_t);
FIELD(sbk_bank_info, id_kind, 12, uint32_t);
FIELD(sbk_bank_info, slots, 16, uint64_t);
FIELD(sbk_bank_info, first_id, 24, uint64_t);
FIELD(sbk_bank_info, id_stride, 32, uint64_t);
FIELD(sbk_bank_info, effective_seed, 40, uint64_t);
FIELD(sbk_bank_info, memory_bytes, 48, uint64_t);
FIELD(sbk_bank_info, record_bytes, 56, uint32_t);
FIELD(sbk_bank_info, is_initialised, 60, uint32_t);

GROWING(sbk_distribution, 48);
FIELD(sbk_distribution, size, 0, uint32_t);
FIELD(sbk_distribution, kind, 4, uint32_t);
FIELD(sbk_distribution, type, 8, uint32_t);
FIELD(sbk_distribution, reserved, 12, uint32_t);
FIELD(sbk_distribution, a, 16, double);
FIELD(sbk_distribution, b, 24, double);
FIELD(sbk_distribution, n, 32, uint64_t);
FIELD(sbk_distribution, table, 40, const sbk_table *);

FIXED(sbk_table_view, 24);
FIELD(sbk_table_view, size, 0, uint32_t);
FIELD(sbk_table_view, mask, 4, uint32_t);
FIELD(sbk_table_view, first, 8, uint64_t);
FIELD(sbk_table_view, entries, 16, const uint64_t *);

GROWING(sbk_sink, 48);
FIELD(sbk_sink, size, 0, uint32_t);
FIELD(sbk_sink, medium, 4, uint32_t);
FIELD(sbk_sink, path, 8, const char *);
FIELD(sbk_sink, memory, 16, void *);
FIELD(sbk_sink, capacity, 24, uint64_t);
FIELD(sbk_sink, write, 32, int32_t (*)(void *, const void *, uint64_t));
FIELD(sbk_sink, context, 40, void *);

GROWING(sbk_source, 48);
FIELD(sbk_source, size, 0, uint32_t);
FIELD(sbk_source, medium, 4, uint32_t);
FIELD(sbk_source, path, 8, const char *);
FIELD(sbk_source, memory, 16, const void *);
FIELD(sbk_source, bytes, 24, uint64_t);
FIELD(sbk_source, read_at, 32, int32_t (*)(void *, uint64_t, void *, uint64_t));
FIELD(sbk_source, context, 40, void *);

GROWING(sbk_restore_options, 40);
FIELD(sbk_restore_options, size, 0, uint32_t);
FIELD(sbk_restore_options, wanted, 4, uint32_t);
FIELD(sbk_restore_options, sources, 8, const sbk_source *);
FIELD(sbk_restore_options, source_count, 16, uint64_t);
FIELD(sbk_restore_options, ids, 24, const uint64_t *);
FIELD(sbk_restore_options, id_count, 32, uint64_t);

GROWING(sbk_checkpoint_info, 64);
FIELD(sbk_checkpoint_info, size, 0, uint32_t);
FIELD(sbk_checkpoint_info, format_version, 4, uint32_t);
FIELD(sbk_checkpoint_info, numbers_version, 8, uint32_t);
FIELD(sbk_checkpoint_info, id_kind, 12, uint32_t);
FIELD(sbk_checkpoint_info, step, 16, uint64_t);
FIELD(sbk_checkpoint_info, bytes, 24, uint64_t);
FIELD(sbk_checkpoint_info, streams, 32, uint64_t);
FIELD(sbk_checkpoint_info, first_id, 40, uint64_t);
FIELD(sbk_checkpoint_info, id_stride, 48, uint64_t);
FIELD(sbk_checkpoint_info, slots, 56, uint64_t);

FIXED(sbk_mtgp32_parameters, 44);
FIELD(sbk_mtgp32_parameters, position, 0, uint32_t);
FIELD(sbk_mtgp32_parameters, shift1, 4, uint32_t);
FIELD(sbk_mtgp32_parameters, shift2, 8, uint32_t);
FIELD(sbk_mtgp32_parameters, recursion, 12, uint32_t[4]);
FIELD(sbk_mtgp32_parameters, tempering, 28, uint32_t[4]);

GROWING(sbk_plugin_info, 352);
FIELD(sbk_plugin_info, size, 0, uint32_t);
FIELD(sbk_plugin_info, view_layout, 4, uint32_t);
FIELD(sbk_plugin_info, numbers_version, 8, uint32_t);
FIELD(sbk_plugin_info, checkpoint_format, 12, uint32_t);
FIELD(sbk_plugin_info, generators, 16, uint32_t);
FIELD(sbk_plugin_info, devices, 20, uint32_t);
FIELD(sbk_plugin_info, gpu_count, 24, uint32_t);
FIELD(sbk_plugin_info, reserved, 28, uint32_t);
FIELD(sbk_plugin_info, version, 32, char[32]);
FIELD(sbk_plugin_info, cpu_path, 64, char[32]);
FIELD(sbk_plugin_info, gpu_status, 96, char[256]);

GROWING(sbk_api, 232);
FIELD(sbk_api, size, 0, uint32_t);
FIELD(sbk_api, major, 4, uint16_t);
FIELD(sbk_api, minor, 6, uint16_t);
SLOT(plugin_info, 8, sbk_status, sbk_plugin_info *, sbk_error *);
SLOT(read_settings, 16, sbk_status, const sbk_settings_source *, sbk_settings *, sbk_error *);
SLOT(print_settings, 24, sbk_status, const sbk_settings *, char *, uint64_t, sbk_error *);
SLOT(derive_key, 32, sbk_status, const sbk_settings *, const char *, struct sbk_key *, sbk_error *);
SLOT(bank_bytes, 40, sbk_status, const sbk_settings *, const sbk_bank_options *, uint64_t *,
     sbk_error *);
SLOT(create, 48, sbk_status, const sbk_settings *, const sbk_bank_options *, sbk_bank **,
     sbk_error *);
SLOT(init, 56, sbk_status, sbk_bank *, const sbk_settings *, const sbk_stream_ids *, void *,
     sbk_error *);
SLOT(clone, 64, sbk_status, sbk_bank *, sbk_bank **, void *, sbk_error *);
SLOT(destroy, 72, void, sbk_bank *);
SLOT(describe, 80, sbk_status, sbk_bank *, sbk_bank_info *, sbk_settings *, void *, sbk_error *);
SLOT(view, 88, sbk_status, sbk_bank *, uint32_t, uint32_t, sbk_view *, sbk_error *);
SLOT(draw, 96, sbk_status, sbk_bank *, const sbk_distribution *, void *, uint64_t, void *,
     sbk_error *);
SLOT(fill, 104, sbk_status, sbk_bank *, const sbk_distribution *, void *, uint64_t, void *,
     sbk_error *);
SLOT(skip, 112, sbk_status, sbk_bank *, uint64_t, void *, sbk_error *);
SLOT(gather, 120, sbk_status, sbk_bank *, const uint64_t *, uint64_t, void *, uint32_t, void *,
     sbk_error *);
SLOT(scatter, 128, sbk_status, sbk_bank *, const uint64_t *, uint64_t, const void *, uint32_t,
     void *, sbk_error *);
SLOT(checkpoint_bytes, 136, sbk_status, sbk_bank *, uint64_t *, void *, sbk_error *);
SLOT(save, 144, sbk_status, sbk_bank *, uint64_t, const sbk_sink *, void *, sbk_error *);
SLOT(restore, 152, sbk_status, sbk_bank *, const sbk_restore_options *, uint64_t *, void *,
     sbk_error *);
SLOT(inspect, 160, sbk_status, const sbk_source *, uint32_t, sbk_checkpoint_info *, sbk_settings *,
     sbk_error *);
SLOT(create_table, 168, sbk_status, const sbk_bank *, const double *, uint64_t, sbk_table **,
     sbk_error *);
SLOT(create_poisson_table, 176, sbk_status, const sbk_bank *, double, sbk_table **, sbk_error *);
SLOT(table_view, 184, sbk_status, const sbk_table *, uint32_t, sbk_table_view *, sbk_error *);
SLOT(destroy_table, 192, void, sbk_table *);
SLOT(points, 200, sbk_status, sbk_bank *, const sbk_distribution *, void *, uint64_t, uint64_t,
     void *, sbk_error *);
SLOT(set_sobol_directions, 208, sbk_status, sbk_bank *, const void *, const void *, uint32_t,
     uint32_t, void *, sbk_error *);
SLOT(set_mtgp32_parameters, 216, sbk_status, sbk_bank *, const sbk_mtgp32_parameters *, uint64_t,
     void *, sbk_error *);
SLOT(get_mtgp32_parameters, 224, sbk_status, sbk_bank *, sbk_mtgp32_parameters *, uint64_t, void *,
     sbk_error *);

FIXED(sbk_key, 8);
FIELD(sbk_key, bits, 0, uint64_t);

FIXED(sbk_rng, 56);
