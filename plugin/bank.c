#include "plugin/bank.h"

#include <inttypes.h>
#include <stdio.h>

sbk_status sbk_check_ready(const sbk_bank *bank, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    if (bank->is_initialised) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_UNINITIALISED,
                    "the bank is not initialised; call init or restore first");
}

sbk_status sbk_check_has_slots(const sbk_bank *bank, const char *call, sbk_error *error) {
    if (!bank || bank->storage.generator->point_bits == 0) return sbk_check_ready(bank, error);
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "%s needs streams, but %s has none: a point depends on its index alone; call "
                    "points",
                    call, sbk_generator_name(bank->settings.generator));
}

sbk_status sbk_check_own_states(const sbk_bank *bank, const char *call, sbk_error *error) {
    if (!bank || !bank->storage.generator->is_curand_struct) return sbk_check_ready(bank, error);
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "%s is not for a bank of cuRAND's structs, which only cuRAND's header draws "
                    "from; create a bank without curand_states",
                    call);
}

sbk_status sbk_check_streams(const sbk_bank *bank, const char *call, sbk_error *error) {
    SBK_TRY(sbk_check_has_slots(bank, call, error));
    return sbk_check_own_states(bank, call, error);
}

sbk_status sbk_check_array(const sbk_bank *bank, const void *array, uint64_t count,
                           uint64_t element_bytes, uint32_t alignment, const char *name,
                           void *queue, sbk_error *error) {
    if (!array) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is NULL", name);
    if (count > PTRDIFF_MAX / element_bytes) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the size of %s overflows: %" PRIu64 " times %" PRIu64 " bytes", name,
                        count, element_bytes);
    }
    if ((uintptr_t)array % alignment != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is not aligned to %u bytes", name,
                        alignment);
    }
    if (!bank->backend->reaches(bank->storage.device, array, queue)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "%s is in host memory that is not pinned, or on another GPU, but the bank "
                        "is on cuda:%d",
                        name, bank->storage.device.index);
    }
    return SBK_OK;
}

sbk_status sbk_check_states(const sbk_bank *bank, const sbk_move_job *job, sbk_error *error) {
    const sbk_generator *generator = bank->storage.generator;
    if (!generator->state_is_sound) return SBK_OK;
    const uint32_t id_words = job->with_ids ? 2 : 0, *record = job->records;
    for (uint64_t i = 0; i < job->count; i++, record += id_words + sbk_state_words(generator)) {
        if (job->with_ids && sbk_join_words(record[0], record[1]) == SBK_VACANT) continue;
        if (generator->state_is_sound(record + id_words)) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the state for slot %" PRIu64
                        " is not one of %s; states come from init, gather or %s",
                        job->slots ? job->slots[i] : job->first + i,
                        sbk_generator_name(bank->settings.generator),
                        generator->is_curand_struct ? "curand_init" : "sbk_occupy");
    }
    return SBK_OK;
}

sbk_status sbk_check_layout(uint32_t layout, sbk_error *error) {
    if (layout == SBK_VIEW_LAYOUT) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_VERSION,
                    "this program was compiled for view layout %u, but the plugin has layout %d",
                    layout, SBK_VIEW_LAYOUT);
}

sbk_status sbk_take_settings(sbk_settings *ours, const sbk_settings *settings, sbk_error *error) {
    SBK_TRY(SBK_TAKE(ours, settings, error));
    return sbk_config_resolve(ours, error);
}

sbk_status sbk_backend_status(const sbk_backend *backend, int code, const char *action,
                              sbk_error *error) {
    if (code == 0) return SBK_OK;
    return SBK_FAIL_NATIVE(error, backend->status_of(code), code, "cannot %s: %s", action,
                           backend->message_of(code));
}

sbk_status sbk_allocate(const sbk_backend *backend, sbk_device device, uint64_t bytes,
                        void **memory, sbk_error *error) {
    char action[64];
    snprintf(action, sizeof action, "allocate %" PRIu64 " bytes on the %s", bytes,
             backend->kind == SBK_DEVICE_CUDA ? "GPU" : "host");
    sbk_status status;
    SBK_ON_DEVICE(status, backend, device, backend->allocate(bytes, memory), action, error);
    return status;
}

void sbk_release(const sbk_backend *backend, sbk_device device, void *memory) {
    void *previous = NULL;
    device.memory = memory;
    /* Entering fails once the process is exiting, and then the memory goes with it. */
    if (!memory || backend->enter(device, &previous) != 0) return;
    backend->release(memory);
    backend->leave(previous);
}

sbk_status sbk_copy(const sbk_bank *bank, void *to, const void *from, uint64_t bytes, void *queue,
                    sbk_error *error) {
    SBK_TRY_ON_BANK(bank, bank->backend->copy(to, from, bytes, queue), "copy the bank's memory",
                    error);
    return SBK_OK;
}
