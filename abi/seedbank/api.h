/** @file
 * The plugin's API. Functions are only ever appended, and none is NULL.
 *
 * Every function ends with its contract, in these words:
 * - Any thread: safe from several threads at once.
 * - One thread: one thread at a time per bank. Separate banks do not affect each other.
 * - Enqueues: on a GPU, puts work on `queue` (a cudaStream_t) and returns, with no allocation or
 *   synchronisation, so it may be captured in a graph. Arrays are in the GPU's memory, or managed
 *   or pinned. On the CPU, `queue` is ignored and the work is done on return.
 * - Blocks: waits for `queue`, if it takes one, and is done on return. Not for graph capture.
 *
 * A bank's calls take effect in the order in which they are made, whatever their queues. The
 * caller's own kernels and a graph's replays are not in that order. So where one of them may have
 * the bank, a call that blocks on its states with a NULL queue waits for the whole device.
 *
 * A NULL queue is otherwise CUDA's legacy default stream, however the caller was compiled; for a
 * thread's own default stream, pass cudaStreamPerThread.
 *
 * No call keeps a pointer that it is given, except to a bank's memory or states, or changes the
 * current device or CUDA context. Calls neither heed nor change the thread's floating-point modes,
 * traps and flags. In an optimised build, a call takes at most 96 KiB of stack, besides what its
 * callbacks take. Structs open with their size: start from their initialisers, results included. */
#ifndef SEEDBANK_API_H
#define SEEDBANK_API_H

#include "bank.h"
#include "catalogue.h"
#include "checkpoint.h"
#include "distribution.h"
#include "mtgp32_parameters.h"
#include "status.h"

/** The API's major version in these headers. A plugin of another is refused. */
#define SBK_API_MAJOR 1
/** Its minor version, which rises when functions are appended. */
#define SBK_API_MINOR 2

/** The steps of draw_keyed and fill_keyed are below this. */
#define SBK_KEYED_ARRAY_STEPS (SBK_WIDE(1) << 38)

/* Defined in keyed.h. */
struct sbk_key;

/** A build of the plugin and the GPUs that it finds, as plugin_info describes them. */
typedef struct sbk_plugin_info {
    uint32_t size;              /**< This struct's size in bytes. */
    uint32_t view_layout;       /**< Its SBK_VIEW_LAYOUT. */
    uint32_t numbers_version;   /**< Its SBK_NUMBERS_VERSION. */
    uint32_t checkpoint_format; /**< Its SBK_CHECKPOINT_FORMAT. */
    uint32_t generators;        /**< The mask of those that it has. */
    uint32_t devices;           /**< The back ends in this build. */
    uint32_t gpu_count;         /**< How many GPUs it finds. */
    uint32_t reserved;          /**< Always 0. */
    char version[32];           /**< Its release, as text. */
    char cpu_path[32];          /**< The instruction set in use. */
    char gpu_status[256];       /**< The first GPU's name, or why there is none. */
} sbk_plugin_info;

/** An empty result, with its size set. */
SBK_INLINE sbk_plugin_info sbk_default_plugin_info(void) {
    sbk_plugin_info info = {sizeof info, 0, 0, 0, 0, 0, 0, 0, {0}, {0}, {0}};
    return info;
}

/** The plugin's functions, from sbk_plugin_open. */
typedef struct sbk_api {
    uint32_t size;  /**< This struct's size in the plugin, in bytes. */
    uint16_t major; /**< The plugin's SBK_API_MAJOR. */
    uint16_t minor; /**< The plugin's SBK_API_MINOR. */

    /** Describes this build and looks for GPUs. Any thread; blocks. Since 1.0. */
    sbk_status (*plugin_info)(sbk_plugin_info *info, sbk_error *error);

    /** Reads and checks settings, which are written only if all of them pass.
     * Any thread; blocks. Since 1.0. */
    sbk_status (*read_settings)(const sbk_settings_source *source, sbk_settings *settings,
                                sbk_error *error);

    /** Prints settings as INI text that replays the run. SBK_SETTINGS_TEXT_BYTES is enough.
     * Any thread; blocks. Since 1.0. */
    sbk_status (*print_settings)(const sbk_settings *settings, char *text, uint64_t capacity,
                                 sbk_error *error);

    /** The key for sbk_keyed that these settings give to `purpose`, such as "thermostat".
     * Any thread; blocks. Since 1.0. */
    sbk_status (*derive_key)(const sbk_settings *settings, const char *purpose, struct sbk_key *key,
                             sbk_error *error);

    /** All the device memory that such a bank takes. Any thread; blocks. Since 1.0. */
    sbk_status (*bank_bytes)(const sbk_settings *settings, const sbk_bank_options *options,
                             uint64_t *bytes, sbk_error *error);

    /** Makes a bank, which needs an init or a restore before use. The caller owns it.
     * Any thread; blocks. Since 1.0. */
    sbk_status (*create)(const sbk_settings *settings, const sbk_bank_options *options,
                         sbk_bank **bank, sbk_error *error);

    /** Puts every slot at the start of its stream, in one kernel. `settings` and `ids` may be NULL
     * to keep the present ones. New ones may not change the generator, mode, dimensions, scramble,
     * slot count or kind of ids; their device and threads are ignored.
     * One thread; enqueues, but first waits for the queue if a list of ids is in host memory and no
     * graph is being captured. Since 1.0. */
    sbk_status (*init)(sbk_bank *bank, const sbk_settings *settings, const sbk_stream_ids *ids,
                       void *queue, sbk_error *error);

    /** Makes a bank in its own memory, on the same device, that goes on as `bank` does. The caller
     * owns it. One thread; blocks. Since 1.0. */
    sbk_status (*clone)(sbk_bank *bank, sbk_bank **copy, void *queue, sbk_error *error);

    /** Frees a bank, or does nothing with NULL. It waits for the bank's calls and, if the memory is
     * its own, for all work on the device. One thread; blocks. Since 1.0. */
    void (*destroy)(sbk_bank *bank);

    /** The bank's shape, and the settings that its last init or restore left. Either may be NULL.
     * One thread; blocks. Since 1.0. */
    sbk_status (*describe)(sbk_bank *bank, sbk_bank_info *info, sbk_settings *settings, void *queue,
                           sbk_error *error);

    /** The view for the caller's kernels. Pass SBK_VIEW_LAYOUT and the mask of the generators that
     * they were compiled for; any other bank is refused. One thread; never waits. Since 1.0. */
    sbk_status (*view)(sbk_bank *bank, uint32_t layout, uint32_t generators, sbk_view *view,
                       sbk_error *error);

    /** Writes `count` values from every slot: value j of slot i goes to out[j * slots + i], and is
     * what the inline calls would give. A vacant slot's places are left alone.
     * One thread; enqueues. Since 1.0. */
    sbk_status (*draw)(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                       uint64_t count, void *queue, sbk_error *error);

    /** Writes `count` values as one flat array, visiting the slots in turns. Two fills give what
     * one of their total length gives. A vacant slot's places are left alone.
     * One thread; enqueues. Since 1.0. */
    sbk_status (*fill)(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                       uint64_t count, void *queue, sbk_error *error);

    /** Advances every slot by `words`. With 0 it only puts the queue's work in the order of the
     * bank's calls. One thread; enqueues. Since 1.0. */
    sbk_status (*skip)(sbk_bank *bank, uint64_t words, void *queue, sbk_error *error);

    /** Copies the `count` distinct slots listed in `slots` (NULL: 0, 1, 2, ...) to records of
     * record_bytes each, aligned to 8. A record opens with its 64-bit stream id. `flags` are
     * SBK_MOVE_ bits. A slot past the end is an error with SBK_MOVE_HOST, and reads as vacant
     * without it. One thread; enqueues, or blocks with SBK_MOVE_HOST. Since 1.0. */
    sbk_status (*gather)(sbk_bank *bank, const uint64_t *slots, uint64_t count, void *records,
                         uint32_t flags, void *queue, sbk_error *error);

    /** The reverse of gather, into an explicit-id bank with the same generator, mode, effective
     * seed and offset, which records do not carry. A slot past the end is an error with
     * SBK_MOVE_HOST, and is passed over without it. With that flag, or on the CPU, it refuses to
     * leave an id in two slots. One thread; enqueues, or blocks with SBK_MOVE_HOST. Since 1.0. */
    sbk_status (*scatter)(sbk_bank *bank, const uint64_t *slots, uint64_t count,
                          const void *records, uint32_t flags, void *queue, sbk_error *error);

    /** The exact length of the checkpoint that save would write now. One thread; blocks. Since 1.0.
     */
    sbk_status (*checkpoint_bytes)(sbk_bank *bank, uint64_t *bytes, void *queue, sbk_error *error);

    /** Saves the bank with the caller's step number. A file is replaced whole or not at all.
     * One thread; blocks. Since 1.0. */
    sbk_status (*save)(sbk_bank *bank, uint64_t step, const sbk_sink *sink, void *queue,
                       sbk_error *error);

    /** Takes each wanted stream from whichever checkpoint holds it, and gives their step, unless
     * `step` is NULL. Only an I/O failure after verification changes the bank on failure, and
     * leaves it uninitialised. One thread; blocks. Since 1.0. */
    sbk_status (*restore)(sbk_bank *bank, const sbk_restore_options *options, uint64_t *step,
                          void *queue, sbk_error *error);

    /** Describes a checkpoint. Either result may be NULL. If `verify` is not 0 it checks every
     * byte, and otherwise only those that it reports. Any thread; blocks. Since 1.0. */
    sbk_status (*inspect)(const sbk_source *source, uint32_t verify, sbk_checkpoint_info *info,
                          sbk_settings *settings, sbk_error *error);

    /** Prepares the distribution that gives i with a chance in proportion to weights[i], on the
     * device of `bank`. The weights are in host memory. The caller owns the table, which serves
     * any bank on that device and may outlive this one. Any thread; blocks. Since 1.0. */
    sbk_status (*create_table)(const sbk_bank *bank, const double *weights, uint64_t count,
                               sbk_table **table, sbk_error *error);

    /** As create_table, for a Poisson distribution. Any thread; blocks. Since 1.0. */
    sbk_status (*create_poisson_table)(const sbk_bank *bank, double mean, sbk_table **table,
                                       sbk_error *error);

    /** The view for the caller's kernels; pass SBK_VIEW_LAYOUT. Any thread; never waits. Since 1.0.
     */
    sbk_status (*table_view)(const sbk_table *table, uint32_t layout, sbk_table_view *view,
                             sbk_error *error);

    /** Frees a table, or does nothing with NULL. It waits for all work on the table's device.
     * One thread at a time per table; blocks. Since 1.0. */
    void (*destroy_table)(sbk_table *table);

    /** Writes `count` Sobol points, one dimension after another: dimension d of point
     * first_index + i goes to out[d * count + i]. Indices count from the sum of the settings'
     * offset and fill_offset. It leaves the bank as it is. One thread; enqueues. Since 1.0. */
    sbk_status (*points)(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                         uint64_t first_index, uint64_t count, void *queue, sbk_error *error);

    /** Replaces a Sobol bank's direction vectors, `bits` for each dimension in turn (NULL: Joe and
     * Kuo's), and the constant that is XORed into each dimension (NULL: zeros). Both are in host
     * memory, as integers of `bits` bits; that and `dimensions` must be the bank's. Init keeps
     * them. One thread; blocks. Since 1.0. */
    sbk_status (*set_sobol_directions)(sbk_bank *bank, const void *vectors, const void *constants,
                                       uint32_t dimensions, uint32_t bits, void *queue,
                                       sbk_error *error);

    /** Gives slot i of an MTGP32 bank sets[i], from host memory, and leaves its state's terms
     * alone. `count` must be the slot count. Init keeps these sets.
     * One thread; blocks. Since 1.0. */
    sbk_status (*set_mtgp32_parameters)(sbk_bank *bank, const sbk_mtgp32_parameters *sets,
                                        uint64_t count, void *queue, sbk_error *error);

    /** Reads each slot's set back to host memory. One thread; blocks. Since 1.0. */
    sbk_status (*get_mtgp32_parameters)(sbk_bank *bank, sbk_mtgp32_parameters *sets, uint64_t count,
                                        void *queue, sbk_error *error);

    /** With `describe_distribution` and `describe_parameter`, describes the plugin's catalogues.
     * Numbers run from 0, and the first past the end gives SBK_ERROR_UNSUPPORTED. They make no CUDA
     * call. Any thread; never wait. Since 1.1. */
    sbk_status (*describe_generator)(uint32_t generator, sbk_generator_info *info,
                                     sbk_error *error);
    sbk_status (*describe_distribution)(uint32_t kind, sbk_distribution_info *info,
                                        sbk_error *error);
    sbk_status (*describe_parameter)(uint32_t kind, uint32_t parameter, sbk_parameter_info *info,
                                     sbk_error *error);

    /** All of the bank's memory, on its device, for kernels that make their view with sbk_view_at
     * from it or from a copy. `layout` and `generators` are as in view.
     * One thread; never waits. Since 1.1. */
    sbk_status (*get_memory)(sbk_bank *bank, uint32_t layout, uint32_t generators, void **memory,
                             uint64_t *bytes, sbk_error *error);

    /** Takes the states and ids from such a copy, in host memory or on the bank's device. It
     * refuses one of another shape, generator, seed or offset. One thread; blocks. Since 1.1. */
    sbk_status (*set_memory)(sbk_bank *bank, const void *memory, uint64_t bytes, void *queue,
                             sbk_error *error);

    /** random.h, sobol.h and mtgp32.h as one string that includes nothing, for compilers that run
     * inside a program. It lasts as long as the plugin is open. Any thread; never waits. Since 1.1.
     */
    sbk_status (*header_text)(const char **text, sbk_error *error);

    /** As create_table, for any kind that takes a table. The catalogue names the one or two lists
     * that it is made from, which are in host memory. Any thread; blocks. Since 1.1. */
    sbk_status (*prepare_table)(const sbk_bank *bank, uint32_t kind, const double *first,
                                uint64_t first_count, const double *second, uint64_t second_count,
                                sbk_table **table, sbk_error *error);

    /** Reorders items in place: place i gets the one that value i of a fill of one permutation
     * names, from the next slot that has a stream. One thread; enqueues, and borrows memory in the
     * queue's order. Since 1.1. */
    sbk_status (*shuffle)(sbk_bank *bank, void *items, uint64_t count, uint64_t item_bytes,
                          void *queue, sbk_error *error);

    /** Writes how many draws a GPU has marked, in the bank and any that it is a clone of, for a bad
     * element in a parameter array. The CPU refuses such calls, and so counts none. One thread;
     * enqueues, or blocks if `count` is in the host's ordinary memory. Since 1.1. */
    sbk_status (*count_bad_draws)(sbk_bank *bank, uint64_t *count, void *queue, sbk_error *error);

    /** This and `fill_keyed` are as draw and fill from a new bank whose slot i holds
     * `sbk_keyed(*key, id i, step)`. `bank` only gives the device and the threads, and counts bad
     * draws. Ids may repeat, and the step is below SBK_KEYED_ARRAY_STEPS. A count that could take
     * over SBK_KEYED_WORDS words of an id is refused. Any thread; enqueues. Since 1.1. */
    sbk_status (*draw_keyed)(const sbk_bank *bank, const struct sbk_key *key,
                             const sbk_stream_ids *ids, uint64_t step,
                             const sbk_distribution *distribution, void *out, uint64_t count,
                             void *queue, sbk_error *error);
    sbk_status (*fill_keyed)(const sbk_bank *bank, const struct sbk_key *key,
                             const sbk_stream_ids *ids, uint64_t step,
                             const sbk_distribution *distribution, void *out, uint64_t count,
                             void *queue, sbk_error *error);

    /** Starts the array `options->curand_states` as create and init would, but makes no bank. With
     * mode = curand, element i gets what curand_init(seed, id i, offset) gives. The ids must be
     * strided. Any thread; enqueues. Since 1.1. */
    sbk_status (*init_curand_states)(const sbk_settings *settings, const sbk_bank_options *options,
                                     void *queue, sbk_error *error);

    /** Makes the next fill start at `place` in its round over the slots, which counts as
     * fill_offset does, and moves no stream on. An unfinished turn is dropped, but Philox's goes
     * back to its stream, as in cuRAND's host API. One thread; enqueues. Since 1.1. */
    sbk_status (*seek_fill)(sbk_bank *bank, uint64_t place, void *queue, sbk_error *error);

    /** Gives a categorical table `count` weights of `type` SBK_F32 or SBK_F64, which lie on the
     * device of `bank`. If `*table` is NULL, it makes one that the caller owns. The CPU refuses bad
     * weights. A GPU counts them as one bad draw, and the table then gives SBK_NO_COUNT. One
     * thread; enqueues, but blocks to make a table. Since 1.2. */
    sbk_status (*update_table)(sbk_bank *bank, sbk_table **table, const void *weights,
                               uint32_t type, uint64_t count, void *queue, sbk_error *error);

    /** This and `fill_keyed_indirect` are as draw_keyed and fill_keyed, but read the step from the
     * device of `bank` when the work runs, so that each replay of a graph may have its own. A GPU
     * marks every draw as bad if the step is past the limit. Any thread; enqueues. Since 1.2. */
    sbk_status (*draw_keyed_indirect)(const sbk_bank *bank, const struct sbk_key *key,
                                      const sbk_stream_ids *ids, const uint64_t *step,
                                      const sbk_distribution *distribution, void *out,
                                      uint64_t count, void *queue, sbk_error *error);
    sbk_status (*fill_keyed_indirect)(const sbk_bank *bank, const struct sbk_key *key,
                                      const sbk_stream_ids *ids, const uint64_t *step,
                                      const sbk_distribution *distribution, void *out,
                                      uint64_t count, void *queue, sbk_error *error);
} sbk_api;

/** The plugin's one symbol: the API of that major version, or NULL. It makes no CUDA call.
 * Major 0 gives the newest API, of which only size, major and minor may be read. */
typedef const sbk_api *(*sbk_get_api_fn)(uint32_t major);
/** That symbol's name, for `dlsym`. */
#define SBK_GET_API_SYMBOL "seedbank_get_api"

#endif
