/* A checkpoint's header, and where it puts the other parts.
 * docs/reference/checkpoint-format.md has the format. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_HEADER_H
#define SEEDBANK_PLUGIN_CHECKPOINT_HEADER_H

#include "plugin/checkpoint/id_set.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "checkpoints are little-endian, and are written as they lie in memory"
#endif

#define SBK_CHECKSUM_BYTES sizeof(uint64_t)

/* The most that the records of one chunk take. */
#define SBK_CHUNK_BYTES (1U << 20)

/* Added to the header's mode if the states are cuRAND's structs. */
#define SBK_CURAND_STRUCTS 256U

/* As it lies in a checkpoint, up to the end of the `turn_outputs` that are in use. */
typedef struct sbk_header {
    uint8_t magic[8];
    uint32_t format_version, numbers_version;
    uint64_t step;

    uint32_t generator, mode;
    uint64_t seed, run, offset, fill_offset, job_streams, first_stream;
    uint32_t rank, ranks;
    char name[SBK_NAME_BYTES];

    uint32_t id_kind, state_words;
    uint64_t slots, streams, first_id, last_id, id_stride, slot_table_hash;
    uint32_t chunk_records;

    uint32_t turn_outputs;
    sbk_fill_position fill;
    /* The checksum follows the outputs directly. */
    uint32_t tail[SBK_MAX_TURN_WORDS + SBK_CHECKSUM_BYTES / sizeof(uint32_t)];
} sbk_header;

_Static_assert(offsetof(sbk_header, tail) == 232, "the header is frozen, and has no padding");

/* Opens each chunk of a checkpoint with explicit ids. */
typedef struct sbk_id_range {
    uint64_t first, last, checksum;
} sbk_id_range;

/* Where the parts lie. */
typedef struct sbk_extent {
    uint64_t header_checksum;
    uint64_t slot_table, first_chunk, end; /* offsets */
    uint64_t chunks;
    uint32_t range_bytes, record_bytes;
} sbk_extent;

typedef struct sbk_chunk {
    uint64_t range, records; /* offsets */
    uint64_t first, count;   /* in records */
} sbk_chunk;

/* Refuses a bank that is null or whose generator keeps no state. */
sbk_status sbk_check_has_state(const sbk_bank *bank, sbk_error *error);

void sbk_make_header(sbk_header *header, const sbk_bank *bank, const sbk_control *control,
                     const sbk_id_set *ids, uint64_t step);

/* `header` holds the start of a source of `bytes` bytes, or all of it and then zeros. After this,
 * every field may be trusted. */
sbk_status sbk_check_header(const sbk_header *header, uint64_t bytes, const char *name,
                            sbk_error *error);

/* With the defaults for what is not saved. */
sbk_settings sbk_saved_settings(const sbk_header *header);

/* In the form that the states have, or NULL if it has no such form. */
const sbk_generator *sbk_saved_generator(const sbk_header *header);

sbk_extent sbk_extent_of(const sbk_header *header);
sbk_chunk sbk_chunk_at(const sbk_header *header, const sbk_extent *extent, uint64_t index);

/* Of a block after the header. It ties the block to its place and to its checkpoint. */
uint64_t sbk_block_checksum(const sbk_extent *extent, uint64_t offset, const void *block,
                            uint64_t bytes);

#endif
