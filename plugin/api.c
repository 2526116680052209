/* The API, the boundary that each of its calls crosses, and the plugin's one exported symbol. */
#include "plugin/bank.h"
#include "plugin/float_state.h"
#include "plugin/functions.h"
#include "plugin/order.h"

#include <stdio.h>

sbk_status sbk_api_plugin_info(sbk_plugin_info *info, sbk_error *error) {
    SBK_TRY(SBK_CHECK_RESULT(info, error));
    sbk_plugin_info ours = sbk_default_plugin_info();
    ours.view_layout = SBK_VIEW_LAYOUT;
    ours.numbers_version = SBK_NUMBERS_VERSION;
    ours.checkpoint_format = SBK_CHECKPOINT_FORMAT;
    ours.generators = SBK_ONLY(SBK_GENERATOR_COUNT) - 1;
    ours.devices = SBK_DEVICE_CPU | (SEEDBANK_HAS_CUDA ? SBK_DEVICE_CUDA : 0);
    ours.gpu_count = sbk_count_gpus();
    snprintf(ours.version, sizeof ours.version, "%s", SEEDBANK_VERSION);
    snprintf(ours.cpu_path, sizeof ours.cpu_path, "%s", sbk_cpu_path_name());
    sbk_name_first_gpu(ours.gpu_status, sizeof ours.gpu_status);
    SBK_GIVE(info, &ours);
    return SBK_OK;
}

_Thread_local sbk_float_state sbk_callers_floats;

/* Inside a call, and in the threads that it starts, floating point is in its default modes. The
 * caller gets back its own modes and flags. */
#define GUARDED(name, parameters, call)                                                            \
    static sbk_status guarded_##name parameters {                                                  \
        sbk_float_state found = sbk_use_default_floats();                                          \
        sbk_status status;                                                                         \
        status = (call);                                                                           \
        sbk_put_back_floats(found);                                                                \
        return status;                                                                             \
    }

#define GUARDED_FOR_CALLBACKS(name, parameters, call)                                              \
    static sbk_status guarded_##name parameters {                                                  \
        sbk_callers_floats = sbk_use_default_floats();                                             \
        sbk_status status;                                                                         \
        status = (call);                                                                           \
        sbk_put_back_floats(sbk_callers_floats);                                                   \
        return status;                                                                             \
    }

/* A call that takes a bank and a queue comes after the bank's earlier ones. */
#define AFTER(step, call) ((status = step(bank, queue, error)) != SBK_OK ? status : (call))
#define IN_QUEUE(call) AFTER(sbk_follow_calls, sbk_lead_calls(bank, queue, call, error))
#define AT_REST(call) AFTER(sbk_wait_for_all_work, call)

#define PLAIN(name, parameters, arguments) GUARDED(name, parameters, sbk_api_##name arguments)
#define CALLS_BACK(name, parameters, arguments)                                                    \
    GUARDED_FOR_CALLBACKS(name, parameters, sbk_api_##name arguments)
#define ENQUEUES(name, parameters, arguments)                                                      \
    GUARDED(name, parameters, IN_QUEUE(sbk_api_##name arguments))
#define BLOCKS(name, parameters, arguments)                                                        \
    GUARDED(name, parameters, AT_REST(sbk_api_##name arguments))
#define BLOCKS_AND_CALLS_BACK(name, parameters, arguments)                                         \
    GUARDED_FOR_CALLBACKS(name, parameters, AT_REST(sbk_api_##name arguments))
#define MOVES(name, parameters, arguments)                                                         \
    GUARDED(name, parameters,                                                                      \
            (flags & SBK_MOVE_HOST) ? AT_REST(sbk_api_##name arguments)                            \
                                    : IN_QUEUE(sbk_api_##name arguments))

#define DESTRUCTOR(name, parameters, arguments)                                                    \
    static void guarded_##name parameters {                                                        \
        sbk_float_state found = sbk_use_default_floats();                                          \
        sbk_api_##name arguments;                                                                  \
        sbk_put_back_floats(found);                                                                \
    }

/* A function in SBK_API_FUNCTIONS does not compile without its row here. */
/* clang-format off */
PLAIN(plugin_info, (sbk_plugin_info *info, sbk_error *error), (info, error))
PLAIN(read_settings, (const sbk_settings_source *source, sbk_settings *settings, sbk_error *error),
    (source, settings, error))
PLAIN(print_settings, (const sbk_settings *settings, char *text, uint64_t capacity,
    sbk_error *error), (settings, text, capacity, error))
PLAIN(derive_key, (const sbk_settings *settings, const char *purpose, struct sbk_key *key,
    sbk_error *error), (settings, purpose, key, error))
PLAIN(bank_bytes, (const sbk_settings *settings, const sbk_bank_options *options, uint64_t *bytes,
    sbk_error *error), (settings, options, bytes, error))
PLAIN(create, (const sbk_settings *settings, const sbk_bank_options *options, sbk_bank **bank,
    sbk_error *error), (settings, options, bank, error))
ENQUEUES(init, (sbk_bank *bank, const sbk_settings *settings, const sbk_stream_ids *ids,
    void *queue, sbk_error *error), (bank, settings, ids, queue, error))
BLOCKS(clone, (sbk_bank *bank, sbk_bank **copy, void *queue, sbk_error *error),
    (bank, copy, queue, error))
DESTRUCTOR(destroy, (sbk_bank *bank), (bank))
PLAIN(describe, (sbk_bank *bank, sbk_bank_info *info, sbk_settings *settings, void *queue,
    sbk_error *error), (bank, info, settings, queue, error))
PLAIN(view, (sbk_bank *bank, uint32_t layout, uint32_t generators, sbk_view *view,
    sbk_error *error), (bank, layout, generators, view, error))
ENQUEUES(draw, (sbk_bank *bank, const sbk_distribution *distribution, void *out, uint64_t count,
    void *queue, sbk_error *error), (bank, distribution, out, count, queue, error))
ENQUEUES(fill, (sbk_bank *bank, const sbk_distribution *distribution, void *out, uint64_t count,
    void *queue, sbk_error *error), (bank, distribution, out, count, queue, error))
ENQUEUES(skip, (sbk_bank *bank, uint64_t words, void *queue, sbk_error *error),
    (bank, words, queue, error))
MOVES(gather, (sbk_bank *bank, const uint64_t *slots, uint64_t count, void *records, uint32_t flags,
    void *queue, sbk_error *error), (bank, slots, count, records, flags, queue, error))
MOVES(scatter, (sbk_bank *bank, const uint64_t *slots, uint64_t count, const void *records,
    uint32_t flags, void *queue, sbk_error *error),
    (bank, slots, count, records, flags, queue, error))
BLOCKS(checkpoint_bytes, (sbk_bank *bank, uint64_t *bytes, void *queue, sbk_error *error),
    (bank, bytes, queue, error))
BLOCKS_AND_CALLS_BACK(save, (sbk_bank *bank, uint64_t step, const sbk_sink *sink, void *queue,
    sbk_error *error), (bank, step, sink, queue, error))
BLOCKS_AND_CALLS_BACK(restore, (sbk_bank *bank, const sbk_restore_options *options, uint64_t *step,
    void *queue, sbk_error *error), (bank, options, step, queue, error))
CALLS_BACK(inspect, (const sbk_source *source, uint32_t verify, sbk_checkpoint_info *info,
    sbk_settings *settings, sbk_error *error), (source, verify, info, settings, error))
PLAIN(create_table, (const sbk_bank *bank, const double *weights, uint64_t count, sbk_table **table,
    sbk_error *error), (bank, weights, count, table, error))
PLAIN(create_poisson_table, (const sbk_bank *bank, double mean, sbk_table **table,
    sbk_error *error), (bank, mean, table, error))
PLAIN(table_view, (const sbk_table *table, uint32_t layout, sbk_table_view *view, sbk_error *error),
    (table, layout, view, error))
DESTRUCTOR(destroy_table, (sbk_table *table), (table))
ENQUEUES(points, (sbk_bank *bank, const sbk_distribution *distribution, void *out,
    uint64_t first_index, uint64_t count, void *queue, sbk_error *error),
    (bank, distribution, out, first_index, count, queue, error))
BLOCKS(set_sobol_directions, (sbk_bank *bank, const void *vectors, const void *constants,
    uint32_t dimensions, uint32_t bits, void *queue, sbk_error *error),
    (bank, vectors, constants, dimensions, bits, queue, error))
BLOCKS(set_mtgp32_parameters, (sbk_bank *bank, const sbk_mtgp32_parameters *sets, uint64_t count,
    void *queue, sbk_error *error), (bank, sets, count, queue, error))
BLOCKS(get_mtgp32_parameters, (sbk_bank *bank, sbk_mtgp32_parameters *sets, uint64_t count,
    void *queue, sbk_error *error), (bank, sets, count, queue, error))
PLAIN(describe_generator, (uint32_t generator, sbk_generator_info *info, sbk_error *error),
    (generator, info, error))
PLAIN(describe_distribution, (uint32_t kind, sbk_distribution_info *info, sbk_error *error),
    (kind, info, error))
PLAIN(describe_parameter, (uint32_t kind, uint32_t parameter, sbk_parameter_info *info,
    sbk_error *error), (kind, parameter, info, error))
PLAIN(get_memory, (sbk_bank *bank, uint32_t layout, uint32_t generators, void **memory,
    uint64_t *bytes, sbk_error *error), (bank, layout, generators, memory, bytes, error))
BLOCKS(set_memory, (sbk_bank *bank, const void *memory, uint64_t bytes, void *queue,
    sbk_error *error), (bank, memory, bytes, queue, error))
PLAIN(header_text, (const char **text, sbk_error *error), (text, error))
PLAIN(prepare_table, (const sbk_bank *bank, uint32_t kind, const double *first,
    uint64_t first_count, const double *second, uint64_t second_count, sbk_table **table,
    sbk_error *error), (bank, kind, first, first_count, second, second_count, table, error))
ENQUEUES(shuffle, (sbk_bank *bank, void *items, uint64_t count, uint64_t item_bytes, void *queue,
    sbk_error *error), (bank, items, count, item_bytes, queue, error))
ENQUEUES(count_bad_draws, (sbk_bank *bank, uint64_t *count, void *queue, sbk_error *error),
    (bank, count, queue, error))
PLAIN(draw_keyed, (const sbk_bank *bank, const struct sbk_key *key, const sbk_stream_ids *ids,
    uint64_t step, const sbk_distribution *distribution, void *out, uint64_t count, void *queue,
    sbk_error *error), (bank, key, ids, step, distribution, out, count, queue, error))
PLAIN(fill_keyed, (const sbk_bank *bank, const struct sbk_key *key, const sbk_stream_ids *ids,
    uint64_t step, const sbk_distribution *distribution, void *out, uint64_t count, void *queue,
    sbk_error *error), (bank, key, ids, step, distribution, out, count, queue, error))
PLAIN(init_curand_states, (const sbk_settings *settings, const sbk_bank_options *options,
    void *queue, sbk_error *error), (settings, options, queue, error))
PLAIN(draw_keyed_indirect, (const sbk_bank *bank, const struct sbk_key *key,
    const sbk_stream_ids *ids, const uint64_t *step, const sbk_distribution *distribution,
    void *out, uint64_t count, void *queue, sbk_error *error),
    (bank, key, ids, step, distribution, out, count, queue, error))
PLAIN(fill_keyed_indirect, (const sbk_bank *bank, const struct sbk_key *key,
    const sbk_stream_ids *ids, const uint64_t *step, const sbk_distribution *distribution,
    void *out, uint64_t count, void *queue, sbk_error *error),
    (bank, key, ids, step, distribution, out, count, queue, error))
ENQUEUES(update_table, (sbk_bank *bank, sbk_table **table, const void *weights, uint32_t type,
    uint64_t count, void *queue, sbk_error *error),
    (bank, table, weights, type, count, queue, error))
ENQUEUES(seek_fill, (sbk_bank *bank, uint64_t place, void *queue, sbk_error *error),
    (bank, place, queue, error))
/* clang-format on */

#define SBK_LIST_FUNCTION(name) .name = guarded_##name,
static const sbk_api api = {.size = sizeof api,
                            .major = SBK_API_MAJOR,
                            .minor = SBK_API_MINOR,
                            SBK_API_FUNCTIONS(SBK_LIST_FUNCTION)};

__attribute__((visibility("default"))) const sbk_api *seedbank_get_api(uint32_t major) {
    return major == SBK_API_MAJOR || major == 0 ? &api : NULL;
}
