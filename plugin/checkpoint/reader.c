#include "plugin/checkpoint/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PIECE_IDS (SBK_CHUNK_BYTES / sizeof(uint64_t))

static sbk_status damaged(const sbk_reader *reader, const char *fault, uint64_t offset,
                          sbk_error *error) {
    return SBK_FAIL(error, SBK_ERROR_DAMAGED, "%s: is damaged: the block at byte %" PRIu64 " %s",
                    reader->in.name.text, offset, fault);
}

static sbk_status make_room(sbk_reader *reader, uint64_t bytes, sbk_error *error) {
    if (reader->buffer && bytes <= reader->capacity) return SBK_OK;
    free(reader->buffer);
    reader->buffer = sbk_host_array(bytes, 1, error);
    reader->capacity = bytes;
    return reader->buffer ? SBK_OK : SBK_ERROR_NO_MEMORY;
}

sbk_status sbk_reader_open(sbk_reader *reader, const sbk_source *source, uint64_t index,
                           sbk_error *error) {
    sbk_source_close(&reader->in);
    SBK_TRY(sbk_source_open(&reader->in, source, index, error));
    uint64_t bytes = reader->in.source.bytes;
    reader->header = (sbk_header){0};
    SBK_TRY(sbk_source_read(&reader->in, 0, &reader->header,
                            sbk_smaller(bytes, sizeof reader->header), error));
    SBK_TRY(sbk_check_header(&reader->header, bytes, reader->in.name.text, error));
    reader->extent = sbk_extent_of(&reader->header);
    return make_room(reader, sbk_smaller(bytes, SBK_CHUNK_BYTES + SBK_CHECKSUM_BYTES), error);
}

void sbk_reader_close(sbk_reader *reader) {
    sbk_source_close(&reader->in);
    free(reader->buffer);
    reader->buffer = NULL;
}

sbk_id_set sbk_saved_set(const sbk_reader *reader) {
    const sbk_header *h = &reader->header;
    return (sbk_id_set){.is_explicit = h->id_kind == SBK_IDS_EXPLICIT,
                        .slots = h->slots,
                        .count = h->streams,
                        .first = h->first_id,
                        .last = h->last_id,
                        .stride = h->id_stride,
                        .slot_table_hash = h->slot_table_hash};
}

/* Strided ids have no table in the checkpoint, so it is made up. It fits in the buffer, since no
 * state is smaller than an id. */
static sbk_status visit_strided_ids(sbk_reader *reader, sbk_id_visitor visit, void *context,
                                    sbk_error *error) {
    sbk_id_set saved = sbk_saved_set(reader);
    for (uint64_t slot = 0; visit && slot < saved.slots; slot += PIECE_IDS) {
        uint64_t count = sbk_smaller(saved.slots - slot, PIECE_IDS);
        for (uint64_t i = 0; i < count; i++)
            reader->buffer[i] = saved.first + (slot + i) * saved.stride;
        SBK_TRY(visit(context, reader->buffer, count, error));
    }
    return SBK_OK;
}

sbk_status sbk_read_slot_table(sbk_reader *reader, sbk_id_visitor visit, void *context,
                               sbk_error *error) {
    const sbk_header *header = &reader->header;
    if (header->id_kind == SBK_IDS_STRIDED) return visit_strided_ids(reader, visit, context, error);

    XXH3_state_t hash;
    XXH3_INITSTATE(&hash);
    XXH3_64bits_reset(&hash);
    uint64_t start = reader->extent.slot_table, streams = 0, *ids = reader->buffer;
    for (uint64_t slot = 0; slot < header->slots; slot += PIECE_IDS) {
        uint64_t count = sbk_smaller(header->slots - slot, PIECE_IDS);
        SBK_TRY(sbk_source_read(&reader->in, start + slot * sizeof *ids, ids, count * sizeof *ids,
                                error));
        XXH3_64bits_update(&hash, ids, count * sizeof *ids);
        for (uint64_t i = 0; i < count; i++) streams += ids[i] != SBK_VACANT;
        if (visit && streams <= header->streams) SBK_TRY(visit(context, ids, count, error));
    }
    if (XXH3_64bits_digest(&hash) != header->slot_table_hash)
        return damaged(reader, "fails its checksum", start, error);
    if (streams == header->streams) return SBK_OK;
    return damaged(reader, "has the wrong number of ids", start, error);
}

sbk_status sbk_read_range(const sbk_reader *reader, uint64_t index, sbk_id_range *range,
                          sbk_error *error) {
    const sbk_header *header = &reader->header;
    sbk_chunk chunk = sbk_chunk_at(header, &reader->extent, index);
    if (header->id_kind == SBK_IDS_STRIDED) {
        range->first = header->first_id + chunk.first * header->id_stride;
        range->last = range->first + (chunk.count - 1) * header->id_stride;
        return SBK_OK;
    }
    SBK_TRY(sbk_source_read(&reader->in, chunk.range, range, sizeof *range, error));
    if (range->checksum !=
        sbk_block_checksum(&reader->extent, chunk.range, range, offsetof(sbk_id_range, checksum))) {
        return damaged(reader, "fails its checksum", chunk.range, error);
    }
    bool starts_well =
        index == 0 ? range->first == header->first_id : range->first > header->first_id;
    bool ends_well = index + 1 == reader->extent.chunks ? range->last == header->last_id
                                                        : range->last < header->last_id;
    if (starts_well && ends_well && range->first <= range->last) return SBK_OK;
    return damaged(reader, "has ids out of order", chunk.range, error);
}

static bool ids_rise_through(const sbk_reader *reader, const sbk_id_range *range, uint64_t count) {
    uint64_t id = sbk_record_id(reader, range, 0);
    if (id != range->first) return false;
    for (uint64_t record = 1; record < count; record++) {
        uint64_t next = sbk_record_id(reader, range, record);
        if (next <= id) return false;
        id = next;
    }
    return id == range->last;
}

sbk_status sbk_read_records(sbk_reader *reader, uint64_t index, const sbk_id_range *range,
                            sbk_error *error) {
    sbk_chunk chunk = sbk_chunk_at(&reader->header, &reader->extent, index);
    uint64_t bytes = chunk.count * reader->extent.record_bytes, checksum;
    SBK_TRY(sbk_source_read(&reader->in, chunk.records, reader->buffer, bytes + sizeof checksum,
                            error));
    memcpy(&checksum, (const char *)reader->buffer + bytes, sizeof checksum);
    if (checksum != sbk_block_checksum(&reader->extent, chunk.records, reader->buffer, bytes))
        return damaged(reader, "fails its checksum", chunk.records, error);
    if (reader->header.id_kind == SBK_IDS_EXPLICIT && !ids_rise_through(reader, range, chunk.count))
        return damaged(reader, "has ids out of order", chunk.records, error);

    /* Kernels trust a state: a forged one could send them out of bounds or into an endless loop. */
    const sbk_generator *generator = sbk_saved_generator(&reader->header);
    for (uint64_t record = 0; generator->state_is_sound && record < chunk.count; record++) {
        if (generator->state_is_sound(sbk_state_at(reader, record))) continue;
        return SBK_FAIL(error, SBK_ERROR_DAMAGED,
                        "%s: is damaged: stream id %" PRIu64 " has a state that %s cannot reach",
                        reader->in.name.text, sbk_record_id(reader, range, record),
                        sbk_generator_name(reader->header.generator));
    }
    return SBK_OK;
}
