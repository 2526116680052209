/* All that the plugin asks of a back end. Arguments have been checked by then. Functions return 0
 * or the back end's own error code. */
#ifndef SEEDBANK_KERNELS_BACKENDS_BACKEND_H
#define SEEDBANK_KERNELS_BACKENDS_BACKEND_H

#include "kernels/backends/control.h"
#include "kernels/backends/id_search.h"
#include "kernels/backends/keyed.h"
#include "kernels/backends/running_sums.h"
#include "kernels/distributions/arguments.h"
#include "kernels/distributions/sampler.h"
#include "kernels/distributions/scaled_normals.h"
#include "kernels/generators/generator.h"

#include <seedbank/status.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sbk_device {
    int32_t index;
    uint32_t processors; /* a GPU's multiprocessors, or the CPU threads that one call may use */
    /* NULL, or an allocation whose CUDA context serves a thread that has none on this device. */
    const void *memory;
} sbk_device;

/* A bank's memory and the way to work on it. */
typedef struct sbk_storage {
    sbk_view view;
    sbk_control *control; /* NULL where there is no bank: for cuRAND's structs, or keyed rngs */
    const sbk_generator *generator;
    sbk_device device;
    void *kept_blocks; /* NULL, or as cpu/kept_blocks.h describes */
} sbk_storage;

typedef struct sbk_init_job {
    sbk_origin origin;
    sbk_settings settings;
    /* Explicit ids to take; they may be the bank's own. NULL vacates the slots of such a bank. */
    const uint64_t *ids;
    /* What fill_offset stands for: every slot has had `rounds` turns of `turn_words` words, those
     * below `next_slot` one more, and the next turn loses its first `dropped` draws. */
    uint64_t rounds, next_slot;
    uint32_t turn_words, dropped;
} sbk_init_job;

typedef struct sbk_array_job {
    sbk_sampler sampler;
    void *out;
    uint64_t count; /* at least 1: from each slot for draw, and in all for fill */
    /* If not NULL, each draw has parameters of its own, and a turn is one draw. */
    const sbk_arguments *arguments;
} sbk_array_job;

/* Whole draws, in rounds of one from each lane. Lane i is slot first_slot + i, wrapped round. */
typedef struct sbk_rounds {
    void *out;
    uint64_t slots, draws;
    uint32_t values, value_bytes;
    bool is_fill;
} sbk_rounds;

SBK_INLINE sbk_rounds sbk_rounds_of(const sbk_storage *storage, const sbk_array_job *job,
                                    bool is_fill) {
    uint64_t slots = storage->view.slots, draws = job->count / job->sampler.draw_values;
    sbk_rounds rounds = {job->out,
                         slots,
                         is_fill ? draws : draws * slots,
                         job->sampler.draw_values,
                         job->sampler.value_bytes,
                         is_fill};
    return rounds;
}

SBK_INLINE sbk_row sbk_row_of(const sbk_rounds *r, uint64_t lane, uint64_t round) {
    uint64_t place = round * r->slots * r->values + lane * (r->is_fill ? r->values : 1);
    return sbk_row_at((char *)r->out + place * r->value_bytes, r->is_fill ? 1 : r->slots,
                      r->value_bytes == sizeof(uint64_t));
}

/* The job that writes a long selection's keys in its stead. */
SBK_INLINE sbk_array_job sbk_job_for_keys(const sbk_array_job *job, uint64_t *keys) {
    sbk_array_job of_keys = *job;
    of_keys.out = keys, of_keys.count = job->count / job->sampler.draw_values * SBK_KEY_VALUES;
    of_keys.sampler.values = of_keys.sampler.draw_values = SBK_KEY_VALUES;
    of_keys.sampler.value_bytes = sizeof *keys;
    return of_keys;
}

/* `sampler` makes a permutation of the items, in 32 bits. */
typedef struct sbk_shuffle_job {
    sbk_sampler sampler;
    void *items;
    uint64_t item_bytes;
} sbk_shuffle_job;

typedef struct sbk_points_job {
    sbk_sampler sampler;
    void *out;
    uint64_t first_index, count; /* at least 1 point of each dimension */
} sbk_points_job;

/* One generator on one back end, with either points or the three functions of streams. They
 * enqueue. Of those for streams, only init is called on an empty bank. */
typedef struct sbk_engine {
    int (*init)(const sbk_storage *storage, const sbk_init_job *job, void *queue);
    int (*skip)(const sbk_storage *storage, uint64_t words, void *queue);
    int (*draw)(const sbk_storage *storage, const sbk_array_job *job, void *queue);
    int (*fill)(const sbk_storage *storage, const sbk_array_job *job, void *queue);
    int (*points)(const sbk_storage *storage, const sbk_points_job *job, void *queue);
} sbk_engine;

/* Moves slots to or from records in the device's memory. A record is the stream id, if `with_ids`,
 * and then the state's words. Slots past the end gather as vacant, and scatter passes them over.
 * The state in a vacant slot's record is zero. */
typedef struct sbk_move_job {
    const uint64_t *slots; /* NULL: first, first + 1, ... */
    uint64_t first, count;
    uint32_t *records;
    bool with_ids; /* scatter writes them only to a bank with explicit ids */
    bool vacate;
} sbk_move_job;

/* What a back end with queues remembers of one bank's calls. */
typedef struct sbk_call_order sbk_call_order;

/* These enter the device by themselves. */
typedef struct sbk_ordering {
    int (*open)(sbk_device device, sbk_call_order **order);
    /* Waits for the last call. */
    void (*close)(sbk_call_order *order);
    /* The first puts the queue behind the last call. The second makes all that the queue now holds
     * the last call. Both enqueue. */
    int (*follow)(sbk_call_order *order, void *queue);
    int (*lead)(sbk_call_order *order, void *queue);
    /* For the last call, before one that blocks on this queue. If asked, and if unseen work has
     * been noted, also for the whole device. */
    int (*wait)(sbk_call_order *order, void *queue, bool for_unseen_work);
    void (*note_unseen_work)(sbk_call_order *order);
} sbk_ordering;

typedef struct sbk_backend {
    uint32_t kind;
    sbk_status (*status_of)(int code);
    const char *(*message_of)(int code);

    /* Whether work on the device can reach this address, and whether it is the host's memory. */
    bool (*reaches)(sbk_device device, const void *address, void *queue);
    bool (*is_on_host)(sbk_device device, const void *address);

    /* The calls below run between these two. `previous` carries the caller's CUDA context. */
    int (*enter)(sbk_device device, void **previous);
    void (*leave)(void *previous);

    /* Release waits for all work on the device. */
    int (*allocate)(uint64_t bytes, void **memory);
    void (*release)(void *memory);
    /* Memory for the work of one queue, which they alone wait for. */
    int (*borrow)(uint64_t bytes, void **memory, void *queue);
    int (*give_back)(void *memory, void *queue);
    /* These three follow the queue's work and block. Copy takes host or device memory on each side.
     */
    int (*copy)(void *to, const void *from, uint64_t bytes, void *queue);
    int (*set)(void *to, uint8_t value, uint64_t bytes, void *queue);
    int (*wait)(void *queue);

    /* These four enqueue. */
    int (*seek_fill)(const sbk_storage *storage, sbk_fill_position to, void *queue);
    int (*copy_later)(void *to, const void *from, uint64_t bytes, void *queue);
    int (*gather)(const sbk_storage *storage, const sbk_move_job *job, void *queue);
    int (*scatter)(const sbk_storage *storage, const sbk_move_job *job, void *queue);

    const sbk_engine *(*engine_of)(uint32_t generator);
    /* For every generator: draws and fills with a function of an rng, or with parameters for each
     * draw. Its `points` shapes the normals that a Sobol engine has written. */
    const sbk_engine *slot_engine;
    const sbk_engine *long_selection_engine;
    int (*shuffle)(const sbk_storage *storage, const sbk_shuffle_job *job, void *queue);
    /* The first draw, counted round by round, whose arguments are bad, or else UINT64_MAX. A GPU
     * has none of this, and marks such draws as it meets them. */
    uint64_t (*find_bad_draw)(const sbk_storage *storage, const sbk_array_job *job, bool is_fill);
    /* The first slot that holds an arrival's id and gets no arrival, or else UINT64_MAX. The lists
     * are in host memory. It blocks. */
    int (*find_id)(const sbk_storage *storage, sbk_arrivals arrivals, uint64_t *slot, void *queue);

    /* It enqueues. */
    int (*write_keyed)(sbk_device device, const sbk_keyed_rngs *rngs, const sbk_array_job *job,
                       bool is_fill, void *queue);
    /* It enqueues. */
    int (*scale_normals)(const sbk_scaling_job *job, void *queue);
    /* NULL where the host can read the weights itself. It enqueues. */
    int (*put_running_sums)(const sbk_sums_job *job, void *queue);

    /* NULL on a back end without queues. Waiting for the device ends any capture on it. */
    bool (*is_capturing)(void *queue);
    int (*wait_for_device)(void);
    const sbk_ordering *ordering;
} sbk_backend;

static inline const sbk_engine *sbk_engine_for(const sbk_backend *backend, uint32_t generator,
                                               const sbk_array_job *job) {
    const sbk_sampler *sampler = &job->sampler;
    if (sampler->id == SBK_SAMPLER_permutation &&
        sbk_is_long_selection(sampler->parameters.permutation))
        return backend->long_selection_engine;
    return sampler->words == 0 || job->arguments ? backend->slot_engine
                                                 : backend->engine_of(generator);
}

extern const sbk_backend sbk_cpu_backend;

/* Finds GPU `index`, or the current one, or writes why it cannot be had. */
int sbk_open_gpu(int32_t index, const sbk_backend **backend, sbk_device *device, char *text,
                 size_t capacity);
/* Fails, and writes why, only if the plugin has no code that the GPU can run. It makes a context.
 */
int sbk_load_gpu_code(sbk_device device, char *text, size_t capacity);
uint32_t sbk_count_gpus(void);
/* Or writes why there is none. */
void sbk_name_first_gpu(char *text, size_t capacity);

/* The instruction set that the CPU back end uses. */
const char *sbk_cpu_path_name(void);

#ifdef __cplusplus
}
#endif

#endif
