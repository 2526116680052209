/* The arguments of save and restore. docs/checkpoints.md gives the rules and the byte format. */
#ifndef SEEDBANK_CHECKPOINT_H
#define SEEDBANK_CHECKPOINT_H

#include "bank.h"

#define SBK_CHECKPOINT_FORMAT 1

enum { SBK_MEDIUM_FILE = 0, SBK_MEDIUM_MEMORY = 1, SBK_MEDIUM_CALLBACK = 2 };

/* Callbacks move all `bytes` and return 0, or return a code that becomes the error's native_code.
 * They run in the calling thread. A save writes every byte once and in order. */
typedef int32_t (*sbk_write_fn)(void *context, const void *data, uint64_t bytes);
typedef int32_t (*sbk_read_at_fn)(void *context, uint64_t offset, void *data, uint64_t bytes);

typedef struct sbk_sink {
    uint32_t size;
    uint32_t medium;
    const char *path;
    void *memory; /* on the host */
    uint64_t capacity;
    sbk_write_fn write;
    void *context;
} sbk_sink;

SBK_INLINE sbk_sink sbk_to_file(const char *path) {
    sbk_sink sink = {sizeof sink, SBK_MEDIUM_FILE, path, NULL, 0, NULL, NULL};
    return sink;
}

SBK_INLINE sbk_sink sbk_to_memory(void *memory, uint64_t capacity) {
    sbk_sink sink = {sizeof sink, SBK_MEDIUM_MEMORY, NULL, memory, capacity, NULL, NULL};
    return sink;
}

SBK_INLINE sbk_sink sbk_to_callback(sbk_write_fn write, void *context) {
    sbk_sink sink = {sizeof sink, SBK_MEDIUM_CALLBACK, NULL, NULL, 0, write, context};
    return sink;
}

typedef struct sbk_source {
    uint32_t size;
    uint32_t medium;
    const char *path;   /* for the other media, an optional name for messages */
    const void *memory; /* on the host */
    uint64_t bytes;     /* the checkpoint's exact length, unless it is a file */
    sbk_read_at_fn read_at;
    void *context;
} sbk_source;

SBK_INLINE sbk_source sbk_from_file(const char *path) {
    sbk_source source = {sizeof source, SBK_MEDIUM_FILE, path, NULL, 0, NULL, NULL};
    return source;
}

SBK_INLINE sbk_source sbk_from_memory(const void *memory, uint64_t bytes) {
    sbk_source source = {sizeof source, SBK_MEDIUM_MEMORY, NULL, memory, bytes, NULL, NULL};
    return source;
}

SBK_INLINE sbk_source sbk_from_callback(sbk_read_at_fn read_at, void *context, uint64_t bytes) {
    sbk_source source = {sizeof source, SBK_MEDIUM_CALLBACK, NULL, NULL, bytes, read_at, context};
    return source;
}

/* Which streams a restore puts into which slots. All but the first are for explicit-id banks, and
 * leave the slots after those that they fill vacant. */
enum {
    SBK_RESTORE_BANK_IDS = 0,   /* each slot gets the stream whose id it has now */
    SBK_RESTORE_LISTED_IDS = 1, /* slot i gets ids[i] */
    SBK_RESTORE_SAVED_IDS = 2,  /* every saved stream, by source and then slot, with no gaps */
    SBK_RESTORE_SAVED_SLOTS = 3 /* the same, but saved slots that were vacant keep their places */
};

#define SBK_MAX_SOURCES 1048576

typedef struct sbk_restore_options {
    uint32_t size;
    uint32_t wanted;
    const sbk_source *sources; /* an array, whose elements are sources[0].size bytes apart */
    uint64_t source_count;
    const uint64_t *ids; /* on the host; SBK_VACANT leaves a slot vacant */
    uint64_t id_count;
} sbk_restore_options;

SBK_INLINE sbk_restore_options sbk_restore_from(const sbk_source *sources, uint64_t count) {
    sbk_restore_options options = {sizeof options, SBK_RESTORE_BANK_IDS, sources, count, NULL, 0};
    return options;
}

typedef struct sbk_checkpoint_info {
    uint32_t size;
    uint32_t format_version;
    uint32_t numbers_version;
    uint32_t id_kind;
    uint64_t step;
    uint64_t bytes;
    uint64_t streams;  /* saved here: vacant slots are not */
    uint64_t first_id; /* this and the stride are 0 with explicit ids */
    uint64_t id_stride;
    uint64_t slots;             /* of the bank that was saved, vacant ones included */
    uint32_t has_curand_states; /* 1 if that bank was an array of cuRAND's structs. Since 1.1. */
    uint32_t reserved;
} sbk_checkpoint_info;

SBK_INLINE sbk_checkpoint_info sbk_default_checkpoint_info(void) {
    sbk_checkpoint_info info = {sizeof info, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return info;
}

#endif
