/* The format of docs/reference/checkpoint-format.md. It shares no code with the plugin. */
#ifndef SEEDBANK_TESTS_CHECKPOINT_FORMAT_H
#define SEEDBANK_TESTS_CHECKPOINT_FORMAT_H

#include <seedbank/bank.h>

enum {
    AT_FORMAT = 8,
    AT_NUMBERS = 12,
    AT_STEP = 16,
    AT_GENERATOR = 24,
    AT_MODE = 28,
    AT_SEED = 32,
    AT_RUN = 40,
    AT_OFFSET = 48,
    AT_FILL_OFFSET = 56,
    AT_JOB_STREAMS = 64,
    AT_FIRST_STREAM = 72,
    AT_RANK = 80,
    AT_RANKS = 84,
    AT_NAME = 88,
    AT_ID_KIND = 152,
    AT_STATE_WORDS = 156,
    AT_SLOTS = 160,
    AT_STREAMS = 168,
    AT_FIRST_ID = 176,
    AT_LAST_ID = 184,
    AT_STRIDE = 192,
    AT_TABLE_HASH = 200,
    AT_CHUNK_RECORDS = 208,
    AT_TURN_OUTPUTS = 212,
    AT_NEXT_SLOT = 216,
    AT_TAG = 224,
    AT_USED = 228,
    AT_OUTPUTS = 232,
    PLAIN_HEADER_BYTES = 240, /* with no unfinished turn */
    RANGE_BYTES = 24,
    MEBIBYTE = 1 << 20
};

typedef struct blob {
    uint8_t *bytes;
    uint64_t size;
} blob;

uint64_t get_number(const uint8_t *at, int bytes);
void put_number(uint8_t *at, int bytes, uint64_t number);

typedef struct recipe {
    sbk_settings settings;
    uint64_t step;
    sbk_stream_ids ids; /* a list is on the host */
    uint32_t state_words;
    uint32_t chunk_records; /* 0: as many as fit */
    /* Word `word` of the state of stream `id`. */
    uint32_t (*state)(uint64_t id, uint32_t word);
} recipe;

uint64_t id_in_slot(const sbk_stream_ids *ids, uint64_t slot);

/* A checkpoint whose fill stands at the start. The caller frees its bytes. */
blob write_by_the_docs(const recipe *from);

/* Makes every checksum right, as far as the header's sizes lie within the blob. */
void reseal(blob checkpoint);

/* A Philox checkpoint of any size that is never stored: stream i stands at word i. */
typedef struct counting_checkpoint {
    uint8_t header[PLAIN_HEADER_BYTES];
    uint64_t first, streams, size;
    uint64_t written, wrong_pieces;
} counting_checkpoint;

counting_checkpoint make_counting(const sbk_settings *settings, uint64_t first, uint64_t streams);
int32_t read_counting(void *checkpoint, uint64_t offset, void *data, uint64_t bytes);
/* A sink that counts the pieces that differ from the checkpoint. */
int32_t compare_counting(void *checkpoint, const void *data, uint64_t bytes);

#endif
