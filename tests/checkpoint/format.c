#include "tests/checkpoint/format.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

uint64_t get_number(const uint8_t *at, int bytes) {
    uint64_t number = 0;
    while (bytes-- > 0) number = number << 8 | at[bytes];
    return number;
}

void put_number(uint8_t *at, int bytes, uint64_t number) {
    for (int i = 0; i < bytes; i++) at[i] = (uint8_t)(number >> 8 * i);
}

uint64_t id_in_slot(const sbk_stream_ids *ids, uint64_t slot) {
    return ids->kind == SBK_IDS_EXPLICIT ? ids->list[slot] : ids->first + slot * ids->stride;
}

static uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

static void *allocate(uint64_t bytes) {
    void *memory = calloc(bytes + 1, 1);
    if (!memory) abort();
    return memory;
}

static int compare_ids(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static void write_header(uint8_t *out, const recipe *from, uint64_t streams, uint64_t first,
                         uint64_t last) {
    const sbk_settings *s = &from->settings;
    const uint64_t fields[][3] = {
        {0, 8, 0x0A1A0A0D4B425389},
        {AT_FORMAT, 4, 1},
        {AT_NUMBERS, 4, 1},
        {AT_STEP, 8, from->step},
        {AT_GENERATOR, 4, s->generator},
        {AT_MODE, 4, s->mode},
        {AT_SEED, 8, s->seed},
        {AT_RUN, 8, s->run},
        {AT_OFFSET, 8, s->offset},
        {AT_FILL_OFFSET, 8, s->fill_offset},
        {AT_JOB_STREAMS, 8, s->streams},
        {AT_FIRST_STREAM, 8, s->first_stream},
        {AT_RANK, 4, s->rank},
        {AT_RANKS, 4, s->ranks},
        {AT_ID_KIND, 4, from->ids.kind},
        {AT_STATE_WORDS, 4, from->state_words},
        {AT_SLOTS, 8, from->ids.slots},
        {AT_STREAMS, 8, streams},
        {AT_FIRST_ID, 8, first},
        {AT_LAST_ID, 8, last},
        {AT_STRIDE, 8, from->ids.stride},
        {AT_CHUNK_RECORDS, 4, from->chunk_records},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        put_number(out + fields[i][0], (int)fields[i][1], fields[i][2]);
    }
    memcpy(out + AT_NAME, s->name, SBK_NAME_BYTES);
}

static uint8_t *write_chunk(uint8_t *out, const recipe *from, const uint64_t *ids, uint64_t count) {
    bool is_explicit = from->ids.kind == SBK_IDS_EXPLICIT;
    if (is_explicit) {
        put_number(out, 8, ids[0]);
        put_number(out + 8, 8, ids[count - 1]);
        out += RANGE_BYTES;
    }
    for (uint64_t i = 0; i < count; i++) {
        if (is_explicit) put_number(out, 8, ids[i]), out += 8;
        for (uint32_t word = 0; word < from->state_words; word++, out += 4) {
            put_number(out, 4, from->state(ids[i], word));
        }
    }
    return out + 8;
}

blob write_by_the_docs(const recipe *from) {
    recipe r = *from;
    bool is_explicit = r.ids.kind == SBK_IDS_EXPLICIT;
    uint32_t record_bytes = 4 * r.state_words + (is_explicit ? 8 : 0);
    if (r.chunk_records == 0) r.chunk_records = MEBIBYTE / record_bytes;

    uint8_t *start = allocate(PLAIN_HEADER_BYTES + r.ids.slots * (8 + record_bytes + 32));
    uint8_t *out = start + PLAIN_HEADER_BYTES;
    uint64_t *ids = allocate(r.ids.slots * sizeof *ids), streams = 0;
    for (uint64_t slot = 0; slot < r.ids.slots; slot++) {
        uint64_t id = id_in_slot(&r.ids, slot);
        if (is_explicit) put_number(out, 8, id), out += 8;
        if (!is_explicit || id != SBK_VACANT) ids[streams++] = id;
    }
    qsort(ids, streams, sizeof *ids, compare_ids);
    write_header(start, &r, streams, streams ? ids[0] : r.ids.first,
                 streams ? ids[streams - 1] : r.ids.first);
    for (uint64_t done = 0; done < streams; done += r.chunk_records) {
        out = write_chunk(out, &r, ids + done, smaller(r.chunk_records, streams - done));
    }
    free(ids);
    blob checkpoint = {start, (uint64_t)(out - start)};
    reseal(checkpoint);
    return checkpoint;
}

/* Moves `at` past the block and its checksum, or returns false if they do not fit. */
static bool seal_block(blob checkpoint, uint64_t *at, uint64_t bytes, uint64_t seed) {
    if (bytes > checkpoint.size || *at + bytes + 8 > checkpoint.size) return false;
    uint8_t *block = checkpoint.bytes + *at;
    put_number(block + bytes, 8, XXH3_64bits_withSeed(block, bytes, seed + *at));
    *at += bytes + 8;
    return true;
}

void reseal(blob checkpoint) {
    uint8_t *start = checkpoint.bytes;
    if (checkpoint.size < PLAIN_HEADER_BYTES) return;
    bool is_explicit = get_number(start + AT_ID_KIND, 4) == SBK_IDS_EXPLICIT;
    uint64_t fields = AT_OUTPUTS + 4 * get_number(start + AT_TURN_OUTPUTS, 4);
    uint64_t table =
        is_explicit ? 8 * smaller(get_number(start + AT_SLOTS, 8), checkpoint.size) : 0;
    if (is_explicit && fields + 8 + table <= checkpoint.size) {
        put_number(start + AT_TABLE_HASH, 8, XXH3_64bits(start + fields + 8, table));
    }
    uint64_t at = 0;
    if (!seal_block(checkpoint, &at, fields, 0)) return;

    at += table;
    uint64_t seed = get_number(start + fields, 8);
    uint64_t state_words = smaller(get_number(start + AT_STATE_WORDS, 4), MEBIBYTE);
    uint64_t record_bytes = 4 * state_words + (is_explicit ? 8 : 0);
    for (uint64_t left = get_number(start + AT_STREAMS, 8), count = 0; left != 0; left -= count) {
        count = smaller(left, get_number(start + AT_CHUNK_RECORDS, 4));
        if (is_explicit && !seal_block(checkpoint, &at, 16, seed)) return;
        if (!seal_block(checkpoint, &at, count * record_bytes, seed)) return;
    }
}

enum { COUNTING_RECORDS = MEBIBYTE / 8, COUNTING_CHUNK_BYTES = MEBIBYTE + 8 };

counting_checkpoint make_counting(const sbk_settings *settings, uint64_t first, uint64_t streams) {
    uint64_t chunks = (streams + COUNTING_RECORDS - 1) / COUNTING_RECORDS;
    counting_checkpoint made = {
        .first = first, .streams = streams, .size = PLAIN_HEADER_BYTES + 8 * (streams + chunks)};
    recipe from = {*settings, 0, sbk_strided_ids(streams, first, 1), 2, COUNTING_RECORDS, NULL};
    write_header(made.header, &from, streams, first, first + streams - 1);
    reseal((blob){made.header, sizeof made.header});
    return made;
}

/* The bytes from `offset` on, of which `*bytes` are cut down to those that are there. */
static const uint8_t *counting_bytes(const counting_checkpoint *c, uint64_t offset,
                                     uint64_t *bytes) {
    static uint64_t chunk[COUNTING_RECORDS + 1];
    if (offset < PLAIN_HEADER_BYTES) {
        *bytes = smaller(*bytes, PLAIN_HEADER_BYTES - offset);
        return c->header + offset;
    }
    uint64_t done = (offset - PLAIN_HEADER_BYTES) / COUNTING_CHUNK_BYTES * COUNTING_RECORDS;
    uint64_t within = (offset - PLAIN_HEADER_BYTES) % COUNTING_CHUNK_BYTES;
    uint64_t count = smaller(COUNTING_RECORDS, c->streams - done), first = c->first + done;
    for (uint64_t i = 0; i < count; i++) chunk[i] = first + i;
    uint64_t seed = get_number(c->header + AT_OUTPUTS, 8) + offset - within;
    chunk[count] = XXH3_64bits_withSeed(chunk, 8 * count, seed);
    *bytes = smaller(*bytes, COUNTING_CHUNK_BYTES - within);
    return (const uint8_t *)chunk + within;
}

int32_t read_counting(void *checkpoint, uint64_t offset, void *data, uint64_t bytes) {
    const counting_checkpoint *c = checkpoint;
    if (offset + bytes > c->size) return 1;
    for (uint64_t done = 0, piece = 0; done < bytes; done += piece) {
        piece = bytes - done;
        const uint8_t *from = counting_bytes(c, offset + done, &piece);
        memcpy((uint8_t *)data + done, from, piece);
    }
    return 0;
}

int32_t compare_counting(void *checkpoint, const void *data, uint64_t bytes) {
    counting_checkpoint *c = checkpoint;
    if (c->written + bytes > c->size) return 1;
    for (uint64_t done = 0, piece = 0; done < bytes; done += piece, c->written += piece) {
        piece = bytes - done;
        const uint8_t *right = counting_bytes(c, c->written, &piece);
        c->wrong_pieces += memcmp((const uint8_t *)data + done, right, piece) != 0;
    }
    return 0;
}
