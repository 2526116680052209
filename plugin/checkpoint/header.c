#include "plugin/checkpoint/header.h"

#include "config/resolve.h"

#include <inttypes.h>
#include <string.h>

/* As in PNG, these show up a transfer that took the file for text. */
static const uint8_t magic[] = {0x89, 'S', 'B', 'K', '\r', '\n', 0x1A, '\n'};

sbk_status sbk_check_has_state(const sbk_bank *bank, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    if (!sbk_config_has_points(&bank->settings)) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "%s has nothing to checkpoint: a point follows from its index, so keep that",
                    sbk_generator_name(bank->settings.generator));
}

static uint32_t record_bytes(const sbk_header *header) {
    return (header->state_words + (header->id_kind == SBK_IDS_EXPLICIT ? 2 : 0)) * 4;
}

static size_t bytes_before_checksum(const sbk_header *header) {
    return offsetof(sbk_header, tail) + header->turn_outputs * sizeof(uint32_t);
}

static uint64_t stored_checksum(const sbk_header *header) {
    const uint32_t *halves = &header->tail[header->turn_outputs];
    return sbk_join_words(halves[0], halves[1]);
}

void sbk_make_header(sbk_header *header, const sbk_bank *bank, const sbk_control *control,
                     const sbk_id_set *ids, uint64_t step) {
    const sbk_settings *settings = &control->settings;
    *header = (sbk_header){
        .format_version = SBK_CHECKPOINT_FORMAT,
        .numbers_version = SBK_NUMBERS_VERSION,
        .step = step,
        .generator = settings->generator,
        .mode = settings->mode | (bank->curand_states ? SBK_CURAND_STRUCTS : 0),
        .seed = settings->seed,
        .run = settings->run,
        .offset = settings->offset,
        .fill_offset = settings->fill_offset,
        .job_streams = settings->streams,
        .first_stream = settings->first_stream,
        .rank = settings->rank,
        .ranks = settings->ranks,
        .id_kind = ids->is_explicit ? SBK_IDS_EXPLICIT : SBK_IDS_STRIDED,
        .state_words = sbk_state_words(bank->storage.generator),
        .slots = ids->slots,
        .streams = ids->count,
        .first_id = ids->first,
        .last_id = ids->last,
        .id_stride = ids->stride,
        .slot_table_hash = ids->slot_table_hash,
        .turn_outputs = control->fill.tag ? control->unfinished_count : 0,
        .fill = control->fill,
    };
    header->chunk_records = SBK_CHUNK_BYTES / record_bytes(header);
    memcpy(header->magic, magic, sizeof magic);
    memcpy(header->name, settings->name, sizeof header->name);
    memcpy(header->tail, control->unfinished, header->turn_outputs * sizeof(uint32_t));
    uint64_t checksum = XXH3_64bits(header, bytes_before_checksum(header));
    memcpy(&header->tail[header->turn_outputs], &checksum, sizeof checksum);
}

sbk_settings sbk_saved_settings(const sbk_header *header) {
    sbk_settings settings = sbk_default_settings();
    settings.generator = header->generator;
    settings.mode = header->mode & ~SBK_CURAND_STRUCTS;
    settings.seed = header->seed;
    settings.run = header->run;
    settings.offset = header->offset;
    settings.fill_offset = header->fill_offset;
    settings.streams = header->job_streams;
    settings.first_stream = header->first_stream;
    settings.rank = header->rank;
    settings.ranks = header->ranks;
    memcpy(settings.name, header->name, sizeof settings.name);
    return settings;
}

const sbk_generator *sbk_saved_generator(const sbk_header *header) {
    const sbk_generator *generator = sbk_find_generator(header->generator);
    return header->mode & SBK_CURAND_STRUCTS ? generator->as_curand_struct : generator;
}

sbk_extent sbk_extent_of(const sbk_header *header) {
    bool is_explicit = header->id_kind == SBK_IDS_EXPLICIT;
    sbk_extent extent = {
        .header_checksum = stored_checksum(header),
        .slot_table = bytes_before_checksum(header) + SBK_CHECKSUM_BYTES,
        .chunks = (header->streams + header->chunk_records - 1) / header->chunk_records,
        .range_bytes = is_explicit ? sizeof(sbk_id_range) : 0,
        .record_bytes = record_bytes(header),
    };
    extent.first_chunk = extent.slot_table + (is_explicit ? header->slots * sizeof(uint64_t) : 0);
    extent.end = extent.first_chunk + header->streams * extent.record_bytes +
                 extent.chunks * (extent.range_bytes + SBK_CHECKSUM_BYTES);
    return extent;
}

sbk_chunk sbk_chunk_at(const sbk_header *header, const sbk_extent *extent, uint64_t index) {
    uint64_t first = index * header->chunk_records;
    uint64_t start = extent->first_chunk + first * extent->record_bytes +
                     index * (extent->range_bytes + SBK_CHECKSUM_BYTES);
    return (sbk_chunk){start, start + extent->range_bytes, first,
                       sbk_smaller(header->chunk_records, header->streams - first)};
}

uint64_t sbk_block_checksum(const sbk_extent *extent, uint64_t offset, const void *block,
                            uint64_t bytes) {
    return XXH3_64bits_withSeed(block, bytes, extent->header_checksum + offset);
}

static bool ids_are_sound(const sbk_header *h) {
    if (h->slots > UINT64_C(1) << 48 || h->streams > h->slots) return false;
    if (h->id_kind == SBK_IDS_EXPLICIT) {
        if (h->id_stride != 0 || h->first_id > h->last_id) return false;
        if (h->streams == 0) return h->last_id == 0;
        return h->last_id != SBK_VACANT && h->last_id - h->first_id >= h->streams - 1;
    }
    uint64_t strides = h->streams ? h->streams - 1 : 0;
    return h->id_kind == SBK_IDS_STRIDED && h->streams == h->slots && h->slot_table_hash == 0 &&
           h->id_stride != 0 && strides <= (UINT64_MAX - h->first_id) / h->id_stride &&
           h->last_id == h->first_id + strides * h->id_stride;
}

static bool fill_is_sound(const sbk_header *h, const sbk_generator *generator) {
    if (h->fill.next_slot != 0 && h->fill.next_slot >= h->slots) return false;
    if (h->fill.tag == 0)
        return h->turn_outputs == 0 && h->fill.used < generator->offset_turn_words;
    for (uint32_t i = 0; generator->output_is_sound && i < h->turn_outputs; i++) {
        if (!generator->output_is_sound(h->tail[i])) return false;
    }
    return h->fill.used != 0 && h->fill.used < SBK_MAX_TURN_WORDS * SBK_MAX_SAMPLE_VALUES;
}

/* What no save can have written, or NULL. */
static const char *impossible_part(const sbk_header *header) {
    sbk_settings saved = sbk_saved_settings(header), resolved = saved;
    if (sbk_config_resolve(&resolved, NULL) != SBK_OK || sbk_config_has_points(&saved) ||
        memcmp(&saved, &resolved, sizeof saved) != 0) {
        return "settings";
    }
    const sbk_generator *generator = sbk_saved_generator(header);
    if (!generator || header->state_words != sbk_state_words(generator)) return "state size";
    if (!ids_are_sound(header)) return "stream ids";
    if (header->chunk_records == 0 ||
        header->chunk_records > SBK_CHUNK_BYTES / record_bytes(header)) {
        return "chunk size";
    }
    return fill_is_sound(header, generator) ? NULL : "fill position";
}

static sbk_status check_known(const char *name, const char *field, uint32_t number,
                              uint32_t highest, sbk_error *error) {
    if (number <= highest) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_VERSION,
                    "%s: has %s %u, which this plugin does not know; use a newer plugin", name,
                    field, number);
}

/* A later release may add to these within the format, and then has its own rules for the rest. */
static sbk_status check_not_newer(const sbk_header *header, const char *name, sbk_error *error) {
    SBK_TRY(
        check_known(name, "generator number", header->generator, SBK_GENERATOR_COUNT - 1, error));
    SBK_TRY(check_known(name, "mode number", header->mode & ~SBK_CURAND_STRUCTS, SBK_MODE_CURAND,
                        error));
    SBK_TRY(check_known(name, "kind of ids number", header->id_kind, SBK_IDS_EXPLICIT, error));
    return check_known(name, "numbers version", header->numbers_version, SBK_NUMBERS_VERSION,
                       error);
}

sbk_status sbk_check_header(const sbk_header *header, uint64_t bytes, const char *name,
                            sbk_error *error) {
    if (bytes == 0) return SBK_FAIL(error, SBK_ERROR_DAMAGED, "%s: is empty", name);
    if (memcmp(header->magic, magic, sbk_smaller(bytes, sizeof magic)) != 0) {
        return SBK_FAIL(error, SBK_ERROR_DAMAGED, "%s: is not a Seedbank checkpoint", name);
    }
    /* Before the checksum, which a newer format may keep elsewhere. */
    if (header->format_version > SBK_CHECKPOINT_FORMAT) {
        return SBK_FAIL(error, SBK_ERROR_VERSION,
                        "%s: has the newer format %u, but this plugin reads format %d; use a newer "
                        "plugin",
                        name, header->format_version, SBK_CHECKPOINT_FORMAT);
    }
    bool turn_fits = header->turn_outputs <= SBK_MAX_TURN_WORDS;
    if (turn_fits && bytes < bytes_before_checksum(header) + SBK_CHECKSUM_BYTES) {
        return SBK_FAIL(error, SBK_ERROR_DAMAGED,
                        "%s: is truncated: it ends after %" PRIu64 " bytes, inside its header",
                        name, bytes);
    }
    if (!turn_fits ||
        XXH3_64bits(header, bytes_before_checksum(header)) != stored_checksum(header)) {
        return SBK_FAIL(error, SBK_ERROR_DAMAGED, "%s: is damaged: its header fails its checksum",
                        name);
    }
    const char *part = header->format_version == 0 ? "format version" : impossible_part(header);
    if (part) {
        SBK_TRY(check_not_newer(header, name, error));
        return SBK_FAIL(error, SBK_ERROR_DAMAGED, "%s: is damaged: its %s cannot be right", name,
                        part);
    }
    uint64_t end = sbk_extent_of(header).end;
    if (bytes == end) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_DAMAGED,
                    "%s: is %s: it has %" PRIu64 " bytes, but was saved with %" PRIu64, name,
                    bytes < end ? "truncated" : "too long", bytes, end);
}
