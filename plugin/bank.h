/* A bank as the host sees it, and the checks and device calls that the API's functions share. */
#ifndef SEEDBANK_PLUGIN_BANK_H
#define SEEDBANK_PLUGIN_BANK_H

#include "config/config.h"
#include "kernels/backends/backend.h"
#include "plugin/sized_struct.h"

#include <seedbank/api.h>

struct sbk_bank {
    const sbk_backend *backend;
    sbk_storage storage;   /* the control block is at the start of the memory */
    uint64_t *bad_draws;   /* on the device */
    void *curand_states;   /* NULL, or the caller's array that holds the states */
    sbk_call_order *order; /* NULL if the back end has no queues */
    uint64_t memory_bytes;
    bool owns_memory;
    bool is_initialised;
    bool ids_follow_settings;   /* the caller has never given ids of its own */
    bool has_custom_parameters; /* the caller has given every slot a parameter set */
    /* From the last create, init or restore, as the defaults of the next init. A replayed graph can
     * leave these behind, so what is reported or saved comes from the control block. */
    sbk_settings settings;
    sbk_stream_ids ids;
};

/* Refuses a null or uninitialised bank. */
sbk_status sbk_check_ready(const sbk_bank *bank, sbk_error *error);

/* The same, and refuses a bank that has points instead of streams. `call` is the function's name.
 */
sbk_status sbk_check_has_slots(const sbk_bank *bank, const char *call, sbk_error *error);

/* As sbk_check_ready, and refuses a bank whose states are cuRAND's structs. */
sbk_status sbk_check_own_states(const sbk_bank *bank, const char *call, sbk_error *error);

/* Both of these. */
sbk_status sbk_check_streams(const sbk_bank *bank, const char *call, sbk_error *error);

/* Refuses an array that is null, misaligned, too long to address, or not on the bank's device. */
sbk_status sbk_check_array(const sbk_bank *bank, const void *array, uint64_t count,
                           uint64_t element_bytes, uint32_t alignment, const char *name,
                           void *queue, sbk_error *error);

/* Refuses records in host memory that hold a state which the generator cannot reach, such as zeros.
 * Drawing from one could hang, and a checkpoint of one would not open. */
sbk_status sbk_check_states(const sbk_bank *bank, const sbk_move_job *job, sbk_error *error);

/* Refuses a view layout other than this plugin's. */
sbk_status sbk_check_layout(uint32_t layout, sbk_error *error);

/* Copies the caller's settings, checks them and brings them to their resolved form. */
sbk_status sbk_take_settings(sbk_settings *ours, const sbk_settings *settings, sbk_error *error);

/* Turns a back end's code into a status. `action` completes "cannot ...". */
sbk_status sbk_backend_status(const sbk_backend *backend, int code, const char *action,
                              sbk_error *error);

/* Runs `call`, which returns a back end's code, with the device current, and sets `status`. */
#define SBK_ON_DEVICE(status, backend, device, call, action, error)                                \
    do {                                                                                           \
        void *previous_context = NULL;                                                             \
        int backend_code = (backend)->enter(device, &previous_context);                            \
        if (backend_code == 0) {                                                                   \
            backend_code = (call);                                                                 \
            (backend)->leave(previous_context);                                                    \
        }                                                                                          \
        (status) = sbk_backend_status(backend, backend_code, action, error);                       \
    } while (0)

/* The same on a bank's device, returning from the caller if it fails. */
#define SBK_TRY_ON_BANK(bank, call, action, error)                                                 \
    do {                                                                                           \
        sbk_status device_status;                                                                  \
        SBK_ON_DEVICE(device_status, (bank)->backend, (bank)->storage.device, call, action,        \
                      error);                                                                      \
        if (device_status != SBK_OK) return device_status;                                         \
    } while (0)

sbk_status sbk_allocate(const sbk_backend *backend, sbk_device device, uint64_t bytes,
                        void **memory, sbk_error *error);
void sbk_release(const sbk_backend *backend, sbk_device device, void *memory);

/* Blocks. Either side may be in host memory or on the bank's device. */
sbk_status sbk_copy(const sbk_bank *bank, void *to, const void *from, uint64_t bytes, void *queue,
                    sbk_error *error);

static inline const sbk_engine *sbk_engine_of(const sbk_bank *bank) {
    return bank->backend->engine_of(bank->storage.view.generator);
}

/* A stream id and a state. */
static inline uint32_t sbk_record_bytes(const sbk_bank *bank) {
    return (uint32_t)sizeof(uint64_t) +
           sbk_state_words(bank->storage.generator) * (uint32_t)sizeof(uint32_t);
}

#endif
