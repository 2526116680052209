#include "plugin/move_repeats.h"

#include "plugin/repeats.h"

#include <inttypes.h>
#include <stdlib.h>

static sbk_status no_memory(const sbk_move_job *job, sbk_error *error) {
    return SBK_FAIL(error, SBK_ERROR_NO_MEMORY,
                    "no host memory to check %" PRIu64 " records for repeats", job->count);
}

/* SBK_VACANT for one past the end. */
static uint64_t slot_at(const sbk_bank *bank, const sbk_move_job *job, uint64_t i) {
    const uint64_t slot = job->slots ? job->slots[i] : i;
    return slot < bank->storage.view.slots ? slot : SBK_VACANT;
}

static uint64_t id_at(const sbk_bank *bank, const sbk_move_job *job, uint64_t i) {
    const uint32_t *record = job->records + i * (sbk_record_bytes(bank) / sizeof *record);
    return slot_at(bank, job, i) == SBK_VACANT ? SBK_VACANT : sbk_join_words(record[0], record[1]);
}

static sbk_status check_ids_are_new(const sbk_bank *bank, const sbk_move_job *job,
                                    const uint64_t *ids, void *queue, sbk_error *error) {
    uint64_t holder = UINT64_MAX, id = SBK_VACANT, record = 0;
    const sbk_arrivals arrivals = {ids, job->slots, job->count};
    SBK_TRY_ON_BANK(bank, bank->backend->find_id(&bank->storage, arrivals, &holder, queue),
                    "search the bank for the records' ids", error);
    if (holder == UINT64_MAX) return SBK_OK;
    SBK_TRY(sbk_copy(bank, &id, bank->storage.view.ids + holder, sizeof id, queue, error));
    while (record + 1 < job->count && ids[record] != id) record++;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "records[%" PRIu64 "] has stream id %" PRIu64 ", which slot %" PRIu64
                    " holds already; vacate a slot when you gather its stream to move it",
                    record, id, holder);
}

typedef uint64_t value_at(const sbk_bank *bank, const sbk_move_job *job, uint64_t i);

static uint64_t *list_of(value_at *value, const sbk_bank *bank, const sbk_move_job *job) {
    uint64_t *list = calloc(job->count, sizeof *list);
    for (uint64_t i = 0; list && i < job->count; i++) list[i] = value(bank, job, i);
    return list;
}

static sbk_status check_slots(const sbk_bank *bank, const sbk_move_job *job, bool is_padded,
                              sbk_error *error) {
    if (!is_padded) return sbk_check_no_repeat(job->slots, job->count, "slot", "slots", error);
    uint64_t *slots = list_of(slot_at, bank, job);
    if (!slots) return no_memory(job, error);
    const sbk_status status = sbk_check_no_repeat(slots, job->count, "slot", "slots", error);
    free(slots);
    return status;
}

sbk_status sbk_check_move_repeats(const sbk_bank *bank, const sbk_move_job *job, bool into_bank,
                                  void *queue, sbk_error *error) {
    if (job->count == 0) return SBK_OK;
    uint64_t reached = 0;
    for (uint64_t i = 0; i < job->count; i++) reached += slot_at(bank, job, i) != SBK_VACANT;
    if (job->slots) SBK_TRY(check_slots(bank, job, reached != job->count, error));
    if (!into_bank) return SBK_OK;
    uint64_t *ids = list_of(id_at, bank, job);
    if (!ids) return no_memory(job, error);
    sbk_status status = sbk_check_no_repeat(ids, job->count, "stream id", "records", error);
    if (status == SBK_OK && reached != bank->storage.view.slots)
        status = check_ids_are_new(bank, job, ids, queue, error);
    free(ids);
    return status;
}
