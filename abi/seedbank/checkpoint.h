/** @file
 * The arguments of save and restore. docs/checkpoints.md gives the rules. */
#ifndef SEEDBANK_CHECKPOINT_H
#define SEEDBANK_CHECKPOINT_H

#include "bank.h"

/** The version of the checkpoints' byte format. */
#define SBK_CHECKPOINT_FORMAT 1

/** Where a checkpoint goes, or comes from. */
enum {
    SBK_MEDIUM_FILE = 0,    /**< The file at `path`. */
    SBK_MEDIUM_MEMORY = 1,  /**< The bytes at `memory`. */
    SBK_MEDIUM_CALLBACK = 2 /**< The caller's function. */
};

/** Writes all `bytes` and returns 0, or returns a code that becomes the error's native_code. It
 * runs in the calling thread. A save writes every byte once and in order. */
typedef int32_t (*sbk_write_fn)(void *context, const void *data, uint64_t bytes);
/** Reads all `bytes` from `offset`, and returns as sbk_write_fn does. It runs in the calling
 * thread. */
typedef int32_t (*sbk_read_at_fn)(void *context, uint64_t offset, void *data, uint64_t bytes);

/** Where save writes a checkpoint. */
typedef struct sbk_sink {
    uint32_t size;      /**< This struct's size in bytes. */
    uint32_t medium;    /**< SBK_MEDIUM_FILE and so on. */
    const char *path;   /**< The file's name. */
    void *memory;       /**< A buffer on the host. */
    uint64_t capacity;  /**< That buffer's length in bytes. */
    sbk_write_fn write; /**< The callback. */
    void *context;      /**< Its first argument. */
} sbk_sink;

/** A sink that replaces the file at `path`. */
SBK_INLINE sbk_sink sbk_to_file(const char *path) {
    sbk_sink sink = {sizeof sink, SBK_MEDIUM_FILE, path, NULL, 0, NULL, NULL};
    return sink;
}

/** A sink in host memory. The API's checkpoint_bytes gives the capacity that it needs. */
SBK_INLINE sbk_sink sbk_to_memory(void *memory, uint64_t capacity) {
    sbk_sink sink = {sizeof sink, SBK_MEDIUM_MEMORY, NULL, memory, capacity, NULL, NULL};
    return sink;
}

/** A sink that passes the bytes to `write`, with `context`. */
SBK_INLINE sbk_sink sbk_to_callback(sbk_write_fn write, void *context) {
    sbk_sink sink = {sizeof sink, SBK_MEDIUM_CALLBACK, NULL, NULL, 0, write, context};
    return sink;
}

/** Where restore and inspect read a checkpoint. */
typedef struct sbk_source {
    uint32_t size;   /**< This struct's size in bytes. */
    uint32_t medium; /**< SBK_MEDIUM_FILE and so on. */
    /** The file's name or, for the other media, an optional one for messages. */
    const char *path;
    const void *memory;     /**< A buffer on the host. */
    uint64_t bytes;         /**< The checkpoint's exact length, unless it is a file. */
    sbk_read_at_fn read_at; /**< The callback. */
    void *context;          /**< Its first argument. */
} sbk_source;

/** A source that reads the file at `path`. */
SBK_INLINE sbk_source sbk_from_file(const char *path) {
    sbk_source source = {sizeof source, SBK_MEDIUM_FILE, path, NULL, 0, NULL, NULL};
    return source;
}

/** A source in host memory, which is exactly `bytes` long. */
SBK_INLINE sbk_source sbk_from_memory(const void *memory, uint64_t bytes) {
    sbk_source source = {sizeof source, SBK_MEDIUM_MEMORY, NULL, memory, bytes, NULL, NULL};
    return source;
}

/** A source of exactly `bytes`, which `read_at` reads with `context`. */
SBK_INLINE sbk_source sbk_from_callback(sbk_read_at_fn read_at, void *context, uint64_t bytes) {
    sbk_source source = {sizeof source, SBK_MEDIUM_CALLBACK, NULL, NULL, bytes, read_at, context};
    return source;
}

/** Which streams a restore puts into which slots. All but the first are for explicit-id banks, and
 * leave the slots after those that they fill vacant. */
enum {
    SBK_RESTORE_BANK_IDS = 0,   /**< Each slot gets the stream whose id it has now. */
    SBK_RESTORE_LISTED_IDS = 1, /**< Slot i gets ids[i]. */
    SBK_RESTORE_SAVED_IDS = 2,  /**< Every saved stream, by source and then slot, with no gaps. */
    SBK_RESTORE_SAVED_SLOTS =
        3 /**< The same, but saved slots that were vacant keep their places. */
};

/** The most checkpoints that one restore takes. */
#define SBK_MAX_SOURCES 1048576

/** What restore reads, and which streams it takes. */
typedef struct sbk_restore_options {
    uint32_t size;             /**< This struct's size in bytes. */
    uint32_t wanted;           /**< SBK_RESTORE_BANK_IDS and so on. */
    const sbk_source *sources; /**< An array, whose elements are sources[0].size bytes apart. */
    uint64_t source_count;     /**< Its length, up to SBK_MAX_SOURCES. */
    /** For SBK_RESTORE_LISTED_IDS, on the host. SBK_VACANT leaves a slot vacant. */
    const uint64_t *ids;
    uint64_t id_count; /**< That list's length. */
} sbk_restore_options;

/** Options that take the bank's own streams from `count` checkpoints. */
SBK_INLINE sbk_restore_options sbk_restore_from(const sbk_source *sources, uint64_t count) {
    sbk_restore_options options = {sizeof options, SBK_RESTORE_BANK_IDS, sources, count, NULL, 0};
    return options;
}

/** A checkpoint, as inspect describes it. */
typedef struct sbk_checkpoint_info {
    uint32_t size;            /**< This struct's size in bytes. */
    uint32_t format_version;  /**< The version of its byte format. */
    uint32_t numbers_version; /**< The SBK_NUMBERS_VERSION of the plugin that saved it. */
    uint32_t id_kind;         /**< SBK_IDS_STRIDED or SBK_IDS_EXPLICIT. */
    uint64_t step;            /**< The number that was given to save. */
    uint64_t bytes;           /**< Its whole length. */
    uint64_t streams;         /**< How many are saved here; vacant slots are not. */
    uint64_t first_id;        /**< The stream of slot 0, or 0 with explicit ids. */
    uint64_t id_stride;       /**< From one slot's id to the next, or 0 with explicit ids. */
    uint64_t slots;           /**< Those of the bank that was saved, vacant ones included. */
    /** 1 if that bank was an array of cuRAND's structs. Since 1.1. */
    uint32_t has_curand_states;
    uint32_t reserved; /**< Always 0. */
} sbk_checkpoint_info;

/** An empty result, with its size set. */
SBK_INLINE sbk_checkpoint_info sbk_default_checkpoint_info(void) {
    sbk_checkpoint_info info = {sizeof info, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return info;
}

#endif
