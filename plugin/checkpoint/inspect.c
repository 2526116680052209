/* The function that describes a checkpoint. */
#include "plugin/checkpoint/reader.h"
#include "plugin/functions.h"

/* Sums of these show whether two lists hold the same ids, in any order and with no memory. */
static uint64_t fingerprint(uint64_t id) { return XXH3_64bits(&id, sizeof id); }

static sbk_status add_fingerprints(void *sum, const uint64_t *ids, uint64_t count,
                                   sbk_error *error) {
    (void)error;
    for (uint64_t i = 0; i < count; i++) {
        if (ids[i] != SBK_VACANT) *(uint64_t *)sum += fingerprint(ids[i]);
    }
    return SBK_OK;
}

static sbk_status verify_all(sbk_reader *reader, sbk_error *error) {
    bool is_explicit = reader->header.id_kind == SBK_IDS_EXPLICIT, chunks_rise = true;
    uint64_t unmatched = 0;
    if (is_explicit) SBK_TRY(sbk_read_slot_table(reader, add_fingerprints, &unmatched, error));
    sbk_id_range range = {0};
    for (uint64_t index = 0; index < reader->extent.chunks; index++) {
        uint64_t previous = range.last;
        SBK_TRY(sbk_read_range(reader, index, &range, error));
        SBK_TRY(sbk_read_records(reader, index, &range, error));
        chunks_rise &= index == 0 || range.first > previous;
        uint64_t count = sbk_chunk_at(&reader->header, &reader->extent, index).count;
        for (uint64_t record = 0; is_explicit && record < count; record++) {
            unmatched -= fingerprint(sbk_record_id(reader, &range, record));
        }
    }
    if (chunks_rise && unmatched == 0) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_DAMAGED, "%s: is damaged: its %s", reader->in.name.text,
                    chunks_rise ? "slot table and its records hold different ids"
                                : "chunks have ids out of order");
}

sbk_status sbk_api_inspect(const sbk_source *source, uint32_t verify, sbk_checkpoint_info *info,
                           sbk_settings *settings, sbk_error *error) {
    if (info) SBK_TRY(SBK_CHECK_RESULT(info, error));
    if (settings) SBK_TRY(SBK_CHECK_RESULT(settings, error));
    sbk_reader reader = {0};
    sbk_status status = sbk_reader_open(&reader, source, 0, error);
    if (status == SBK_OK && verify) status = verify_all(&reader, error);
    sbk_reader_close(&reader);
    SBK_TRY(status);

    const sbk_header *header = &reader.header;
    sbk_settings saved = sbk_saved_settings(header);
    sbk_checkpoint_info ours = {
        .format_version = header->format_version,
        .numbers_version = header->numbers_version,
        .id_kind = header->id_kind,
        .step = header->step,
        .bytes = reader.extent.end,
        .streams = header->streams,
        .first_id = header->id_kind == SBK_IDS_STRIDED ? header->first_id : 0,
        .id_stride = header->id_stride,
        .slots = header->slots,
        .has_curand_states = sbk_saved_generator(header)->is_curand_struct,
    };
    if (info) SBK_GIVE(info, &ours);
    if (settings) SBK_GIVE(settings, &saved);
    return SBK_OK;
}
