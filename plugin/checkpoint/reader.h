/* One open checkpoint. Nothing is handed on as read until it has passed its checks. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_READER_H
#define SEEDBANK_PLUGIN_CHECKPOINT_READER_H

#include "plugin/checkpoint/header.h"
#include "plugin/checkpoint/source.h"

/* Starts as zeros, and may open one checkpoint after another. */
typedef struct sbk_reader {
    sbk_input in;
    sbk_header header;
    sbk_extent extent;
    uint64_t *buffer; /* the chunk that was read last */
    uint64_t capacity;
} sbk_reader;

/* Reads the header. Close the reader whether or not this succeeds. */
sbk_status sbk_reader_open(sbk_reader *reader, const sbk_source *source, uint64_t index,
                           sbk_error *error);
void sbk_reader_close(sbk_reader *reader);

/* The saved ids, without their list. */
sbk_id_set sbk_saved_set(const sbk_reader *reader);

/* What `visit` was given is known to be right only once this has succeeded. It may be NULL. */
sbk_status sbk_read_slot_table(sbk_reader *reader, sbk_id_visitor visit, void *context,
                               sbk_error *error);

sbk_status sbk_read_range(const sbk_reader *reader, uint64_t chunk, sbk_id_range *range,
                          sbk_error *error);
sbk_status sbk_read_records(sbk_reader *reader, uint64_t chunk, const sbk_id_range *range,
                            sbk_error *error);

static inline uint32_t *sbk_record_at(const sbk_reader *reader, uint64_t record) {
    return (uint32_t *)reader->buffer + record * (reader->extent.record_bytes / sizeof(uint32_t));
}

static inline const uint32_t *sbk_state_at(const sbk_reader *reader, uint64_t record) {
    return sbk_record_at(reader, record + 1) - reader->header.state_words;
}

/* Strided ids are known before the records are read. */
static inline uint64_t sbk_record_id(const sbk_reader *reader, const sbk_id_range *range,
                                     uint64_t record) {
    if (reader->header.id_stride) return range->first + record * reader->header.id_stride;
    const uint32_t *halves = sbk_record_at(reader, record);
    return sbk_join_words(halves[0], halves[1]);
}

#endif
