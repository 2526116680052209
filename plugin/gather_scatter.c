/* Gather and scatter. */
#include "plugin/functions.h"
#include "plugin/move_repeats.h"
#include "plugin/staging.h"

#include <inttypes.h>

static sbk_status check_host_arrays(const sbk_bank *bank, const sbk_move_job *job,
                                    sbk_error *error) {
    if (!job->records || (uintptr_t)job->records % sizeof(uint64_t) != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "records is NULL or not aligned to 8 bytes");
    }
    if (!job->slots) return SBK_OK;
    for (uint64_t i = 0; i < job->count; i++) {
        if (job->slots[i] >= bank->storage.view.slots) {
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "slots[%" PRIu64 "] is %" PRIu64 ", but the bank has %" PRIu64 " slots",
                            i, job->slots[i], bank->storage.view.slots);
        }
    }
    return SBK_OK;
}

static sbk_status move_through_host(const sbk_bank *bank, const sbk_move_job *job, bool into_bank,
                                    void *queue, sbk_error *error) {
    sbk_staging staging;
    SBK_TRY(check_host_arrays(bank, job, error));
    if (into_bank) SBK_TRY(sbk_check_states(bank, job, error));
    SBK_TRY(sbk_check_move_repeats(bank, job, into_bank, queue, error));
    SBK_TRY(sbk_staging_open(&staging, bank, job->count, queue, error));
    sbk_status status =
        (into_bank ? sbk_staging_scatter : sbk_staging_gather)(&staging, job, error);
    sbk_staging_close(&staging);
    return status;
}

static sbk_status move(const sbk_bank *bank, const sbk_move_job *job, uint32_t flags,
                       bool into_bank, void *queue, sbk_error *error) {
    SBK_TRY(sbk_check_has_slots(bank, into_bank ? "scatter" : "gather", error));
    const sbk_storage *storage = &bank->storage;
    if (flags & ~(uint32_t)(into_bank ? SBK_MOVE_HOST : SBK_MOVE_HOST | SBK_MOVE_VACATE)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "flags 0x%x do not apply to this call", flags);
    }
    if ((into_bank || job->vacate) && !storage->view.ids) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED, "only a bank with explicit ids can %s",
                        into_bank ? "take scattered records" : "have vacant slots");
    }
    if (job->count == 0) return SBK_OK;
    /* On the device, a list may be padded with slots past the end. */
    if (job->count > storage->view.slots && (!job->slots || flags & SBK_MOVE_HOST)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "count is %" PRIu64 ", but the bank has %" PRIu64 " slots", job->count,
                        storage->view.slots);
    }
    if (flags & SBK_MOVE_HOST) return move_through_host(bank, job, into_bank, queue, error);

    const uint32_t id_bytes = sizeof(uint64_t);
    if (job->slots)
        SBK_TRY(sbk_check_array(bank, job->slots, job->count, id_bytes, id_bytes, "slots", queue,
                                error));
    SBK_TRY(sbk_check_array(bank, job->records, job->count, sbk_record_bytes(bank), id_bytes,
                            "records", queue, error));
    if (bank->backend->kind == SBK_DEVICE_CPU)
        SBK_TRY(sbk_check_move_repeats(bank, job, into_bank, queue, error));
    SBK_TRY_ON_BANK(
        bank, (into_bank ? bank->backend->scatter : bank->backend->gather)(storage, job, queue),
        "move the slots", error);
    return SBK_OK;
}

sbk_status sbk_api_gather(sbk_bank *bank, const uint64_t *slots, uint64_t count, void *records,
                          uint32_t flags, void *queue, sbk_error *error) {
    sbk_move_job job = {slots, 0, count, records, true, flags & SBK_MOVE_VACATE};
    return move(bank, &job, flags, false, queue, error);
}

sbk_status sbk_api_scatter(sbk_bank *bank, const uint64_t *slots, uint64_t count,
                           const void *records, uint32_t flags, void *queue, sbk_error *error) {
    sbk_move_job job = {slots, 0, count, (uint32_t *)records, true, false};
    return move(bank, &job, flags, true, queue, error);
}
