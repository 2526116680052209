/** @file
 * The arguments that describe a bank: a set of slots on one device, each holding one stream. */
#ifndef SEEDBANK_BANK_H
#define SEEDBANK_BANK_H

#include "settings.h"
#include "tile.h"

/** A bank, from the API's create or clone. It is opaque. */
typedef struct sbk_bank sbk_bank;

/** How slots get their stream ids. */
enum {
    SBK_IDS_STRIDED = 0,  /**< Slot i holds stream first + i * stride. */
    SBK_IDS_EXPLICIT = 1, /**< Each slot stores its id in 8 more bytes, and may be vacant. */
    SBK_IDS_TILE = 2,     /**< For keyed arrays only: the sites of a tile. Since 1.2. */
    SBK_IDS_PAIRS = 3     /**< For keyed arrays only: pairs of ids. Since 1.2. */
};

/** Which stream each slot holds. It takes the place of the settings' streams, first_stream, rank
 * and ranks. */
typedef struct sbk_stream_ids {
    uint32_t size;   /**< This struct's size in bytes. */
    uint32_t kind;   /**< SBK_IDS_STRIDED and so on. */
    uint64_t slots;  /**< How many ids there are. */
    uint64_t first;  /**< With strided ids: that of slot 0. */
    uint64_t stride; /**< With strided ids: from one slot's to the next. */
    /** With explicit ids: `slots` distinct ids or SBK_VACANT, in host memory or on the bank's
     * device. NULL makes every slot vacant. A repeat is refused, except where init only enqueues:
     * with a list in a GPU's own or managed memory, or in a graph's capture. With pairs: two ids
     * for each. */
    const uint64_t *list;
    const sbk_tile *tile; /**< With a tile: that, in host memory. Since 1.2. */
} sbk_stream_ids;

/** Ids with which slot i holds stream first + i * stride. */
SBK_INLINE sbk_stream_ids sbk_strided_ids(uint64_t slots, uint64_t first, uint64_t stride) {
    sbk_stream_ids ids = {sizeof ids, SBK_IDS_STRIDED, slots, first, stride, NULL, NULL};
    return ids;
}

/** Ids with which slot i holds stream list[i]. The list is not copied. */
SBK_INLINE sbk_stream_ids sbk_explicit_ids(uint64_t slots, const uint64_t *list) {
    sbk_stream_ids ids = {sizeof ids, SBK_IDS_EXPLICIT, slots, 0, 0, list, NULL};
    return ids;
}

/** The ids of a tile's sites, in the box's row-major order. The tile is not copied. */
SBK_INLINE sbk_stream_ids sbk_tile_ids(const sbk_tile *tile) {
    sbk_stream_ids ids = {sizeof ids, SBK_IDS_TILE, sbk_tile_sites(tile), 0, 0, NULL, tile};
    return ids;
}

/** Ids with which slot i holds the rng of sbk_keyed_pair for list[2 i] and list[2 i + 1]. The list
 * is not copied. */
SBK_INLINE sbk_stream_ids sbk_pair_ids(uint64_t pairs, const uint64_t *list) {
    sbk_stream_ids ids = {sizeof ids, SBK_IDS_PAIRS, pairs, 0, 0, list, NULL};
    return ids;
}

/** What a bank's memory is aligned to, in bytes. */
#define SBK_MEMORY_ALIGNMENT 16

/** What create needs besides the settings. */
typedef struct sbk_bank_options {
    uint32_t size; /**< This struct's size in bytes. */
    /** The back ends whose memory the caller can use. Settings that ask for another are refused. */
    uint32_t devices;
    /** NULL: the settings' share of their streams. */
    const sbk_stream_ids *ids;
    /** NULL: the bank allocates. Otherwise the caller's memory on the bank's device, aligned to
     * SBK_MEMORY_ALIGNMENT and as large as bank_bytes says, which must outlive the bank. Create
     * waits for all work on the device before it writes there. */
    void *memory;
    uint64_t memory_bytes; /**< The length of `memory`. */
    /** NULL: the states lie in the bank's memory. Otherwise the caller's array of cuRAND's structs
     * for XORWOW, MRG32k3a or Philox, one for each slot, on the bank's device. It must outlive the
     * bank, which takes it as it is and needs no init. Such a bank can init, save, restore, gather
     * and scatter, but has no draw, fill or view. Since 1.1. */
    void *curand_states;
} sbk_bank_options;

/** Options for a bank that allocates its memory and takes the settings' streams. `devices` is a set
 * of back ends, such as SBK_DEVICE_CPU | SBK_DEVICE_CUDA. */
SBK_INLINE sbk_bank_options sbk_default_bank_options(uint32_t devices) {
    sbk_bank_options options = {sizeof options, devices, NULL, NULL, 0, NULL};
    return options;
}

/** A bank's shape, as describe gives it. */
typedef struct sbk_bank_info {
    uint32_t size;           /**< This struct's size in bytes. */
    uint32_t device;         /**< SBK_DEVICE_CPU or SBK_DEVICE_CUDA. */
    int32_t device_index;    /**< Which GPU, for SBK_DEVICE_CUDA. */
    uint32_t id_kind;        /**< SBK_IDS_STRIDED or SBK_IDS_EXPLICIT. */
    uint64_t slots;          /**< How many it has, vacant ones included. */
    uint64_t first_id;       /**< The stream of slot 0, or 0 with explicit ids. */
    uint64_t id_stride;      /**< From one slot's id to the next, or 0 with explicit ids. */
    uint64_t effective_seed; /**< What its generator is seeded with. */
    uint64_t memory_bytes;   /**< The size of its block of memory. */
    uint32_t record_bytes;   /**< One slot's size in the buffer of gather and scatter. */
    uint32_t is_initialised; /**< 0 while it needs an init or a restore. */
} sbk_bank_info;

/** An empty result, with its size set. */
SBK_INLINE sbk_bank_info sbk_default_bank_info(void) {
    sbk_bank_info info = {sizeof info, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return info;
}

/** Flags of gather and scatter. */
enum {
    SBK_MOVE_VACATE = 1, /**< Gather leaves the slots vacant. */
    SBK_MOVE_HOST = 2 /**< The slot list and the records are in host memory, and the call blocks. */
};

#endif
