/* The functions that measure and write a checkpoint. */
#include "plugin/checkpoint/header.h"
#include "plugin/checkpoint/owner.h"
#include "plugin/checkpoint/sink.h"
#include "plugin/functions.h"
#include "plugin/staging.h"

#include <stdlib.h>
#include <string.h>

typedef struct writer {
    const sbk_bank *bank;
    void *queue;
    sbk_id_set ids;
    sbk_header header;
    sbk_extent extent;
    sbk_output_stream out;
    sbk_staging staging;
    uint32_t *records; /* of one chunk, and its checksum */
    uint64_t *slots;   /* where they come from, if the ids are explicit */
} writer;

static sbk_status read_control(const sbk_bank *bank, sbk_control *control, void *queue,
                               sbk_error *error) {
    SBK_TRY(sbk_check_has_state(bank, error));
    SBK_TRY(sbk_check_ready(bank, error));
    return sbk_copy(bank, control, bank->storage.control, sizeof *control, queue, error);
}

static sbk_status discount_vacant(void *set, const uint64_t *ids, uint64_t count,
                                  sbk_error *error) {
    (void)error;
    for (uint64_t i = 0; i < count; i++) ((sbk_id_set *)set)->count -= ids[i] == SBK_VACANT;
    return SBK_OK;
}

sbk_status sbk_api_checkpoint_bytes(sbk_bank *bank, uint64_t *bytes, void *queue,
                                    sbk_error *error) {
    sbk_control control;
    SBK_TRY(read_control(bank, &control, queue, error));
    SBK_REQUIRE(bytes, error);
    sbk_view view = bank->storage.view;
    sbk_id_set shape = {.is_explicit = view.ids, .slots = view.slots, .count = view.slots};
    SBK_TRY(sbk_visit_bank_ids(bank, queue, discount_vacant, &shape, error));
    sbk_header header;
    sbk_make_header(&header, bank, &control, &shape, 0);
    *bytes = sbk_extent_of(&header).end;
    return SBK_OK;
}

static sbk_status write_ids(void *out, const uint64_t *ids, uint64_t count, sbk_error *error) {
    return sbk_sink_write(out, ids, count * sizeof *ids, error);
}

static sbk_status write_chunk(writer *w, sbk_chunk chunk, sbk_error *error) {
    sbk_move_job job = {NULL, chunk.first, chunk.count, w->records, w->ids.is_explicit, false};
    if (w->ids.is_explicit) {
        const sbk_placed_id *list = w->ids.list + chunk.first;
        sbk_id_range range = {list[0].id, list[chunk.count - 1].id, 0};
        range.checksum =
            sbk_block_checksum(&w->extent, chunk.range, &range, offsetof(sbk_id_range, checksum));
        SBK_TRY(sbk_sink_write(&w->out, &range, sizeof range, error));
        for (uint64_t i = 0; i < chunk.count; i++) w->slots[i] = list[i].slot;
        job.slots = w->slots;
    }
    SBK_TRY(sbk_staging_gather(&w->staging, &job, error));
    SBK_TRY(sbk_check_states(w->bank, &job, error));
    uint64_t bytes = chunk.count * w->extent.record_bytes;
    uint64_t checksum = sbk_block_checksum(&w->extent, chunk.records, w->records, bytes);
    memcpy((char *)w->records + bytes, &checksum, sizeof checksum);
    return sbk_sink_write(&w->out, w->records, bytes + sizeof checksum, error);
}

static sbk_status allocate_buffers(writer *w, sbk_error *error) {
    uint64_t most = sbk_smaller(w->header.chunk_records, w->header.streams);
    w->records = sbk_host_array(most * w->extent.record_bytes + SBK_CHECKSUM_BYTES, 1, error);
    if (!w->records) return SBK_ERROR_NO_MEMORY;
    w->slots = sbk_host_array(w->ids.is_explicit ? most : 0, sizeof *w->slots, error);
    if (!w->slots) return SBK_ERROR_NO_MEMORY;
    return sbk_staging_open(&w->staging, w->bank, most, w->queue, error);
}

static sbk_status write_checkpoint(writer *w, const sbk_sink *sink, sbk_error *error) {
    SBK_TRY(sbk_sink_open(&w->out, sink, w->extent.end, error));
    SBK_TRY(sbk_sink_write(&w->out, &w->header, w->extent.slot_table, error));
    SBK_TRY(sbk_visit_bank_ids(w->bank, w->queue, write_ids, &w->out, error));
    for (uint64_t index = 0; index < w->extent.chunks; index++) {
        SBK_TRY(write_chunk(w, sbk_chunk_at(&w->header, &w->extent, index), error));
    }
    return sbk_sink_commit(&w->out, &w->header, error);
}

static sbk_status save(writer *w, uint64_t step, const sbk_sink *sink, sbk_error *error) {
    sbk_control control;
    SBK_TRY(read_control(w->bank, &control, w->queue, error));
    SBK_TRY(sbk_bank_id_set(&w->ids, w->bank, &control.origin, w->queue, error));
    sbk_name_owner(&control.settings, w->bank);
    sbk_make_header(&w->header, w->bank, &control, &w->ids, step);
    w->extent = sbk_extent_of(&w->header);
    SBK_TRY(allocate_buffers(w, error));

    /* From another machine, a job that is suspended for long looks like one that was killed. */
    sbk_error cause = sbk_default_error();
    sbk_status status = write_checkpoint(w, sink, &cause);
    if (status == SBK_OK) return SBK_OK;
    if (!w->out.file.was_removed)
        return SBK_FAIL_NATIVE(error, status, cause.native_code, "%s", cause.message);
    sbk_sink_close(&w->out);
    return write_checkpoint(w, sink, error);
}

sbk_status sbk_api_save(sbk_bank *bank, uint64_t step, const sbk_sink *sink, void *queue,
                        sbk_error *error) {
    writer w = {.bank = bank, .queue = queue};
    sbk_status status = save(&w, step, sink, error);
    sbk_sink_close(&w.out);
    sbk_staging_close(&w.staging);
    sbk_free_set(&w.ids);
    free(w.records);
    free(w.slots);
    return status;
}
