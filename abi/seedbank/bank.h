/* The arguments that describe a bank: a set of slots on one device, each holding one stream. */
#ifndef SEEDBANK_BANK_H
#define SEEDBANK_BANK_H

#include "settings.h"

typedef struct sbk_bank sbk_bank;

enum {
    SBK_IDS_STRIDED = 0, /* slot i holds stream first + i * stride */
    SBK_IDS_EXPLICIT = 1 /* each slot stores its id in 8 more bytes, and may be vacant */
};

/* Takes the place of the settings' streams, first_stream, rank and ranks. */
typedef struct sbk_stream_ids {
    uint32_t size;
    uint32_t kind;
    uint64_t slots;
    uint64_t first;
    uint64_t stride;
    /* With explicit ids: `slots` distinct ids or SBK_VACANT, in memory on the bank's device. Create
     * also takes host memory. NULL makes every slot vacant. A repeat is refused, except in a list
     * that only a GPU reads: one given to init, or in device or managed memory. */
    const uint64_t *list;
} sbk_stream_ids;

SBK_INLINE sbk_stream_ids sbk_strided_ids(uint64_t slots, uint64_t first, uint64_t stride) {
    sbk_stream_ids ids = {sizeof ids, SBK_IDS_STRIDED, slots, first, stride, NULL};
    return ids;
}

SBK_INLINE sbk_stream_ids sbk_explicit_ids(uint64_t slots, const uint64_t *list) {
    sbk_stream_ids ids = {sizeof ids, SBK_IDS_EXPLICIT, slots, 0, 0, list};
    return ids;
}

#define SBK_MEMORY_ALIGNMENT 16

typedef struct sbk_bank_options {
    uint32_t size;
    /* The back ends whose memory the caller can use. Settings that ask for another are refused. */
    uint32_t devices;
    /* NULL: the settings' share of their streams. */
    const sbk_stream_ids *ids;
    /* NULL: the bank allocates. Otherwise the caller's memory on the bank's device, aligned to
     * SBK_MEMORY_ALIGNMENT and as large as bank_bytes says, which must outlive the bank. Create
     * writes it on the default queue, so other queues must have finished with it. */
    void *memory;
    uint64_t memory_bytes;
    /* NULL: the states lie in the bank's memory. Otherwise the caller's array of cuRAND's structs
     * for XORWOW, MRG32k3a or Philox, one for each slot, on the bank's device. It must outlive the
     * bank, which takes it as it is and needs no init. Such a bank can init, save, restore, gather
     * and scatter, but gives no values or views. Since 1.1. */
    void *curand_states;
} sbk_bank_options;

SBK_INLINE sbk_bank_options sbk_default_bank_options(uint32_t devices) {
    sbk_bank_options options = {sizeof options, devices, NULL, NULL, 0, NULL};
    return options;
}

typedef struct sbk_bank_info {
    uint32_t size;
    uint32_t device; /* SBK_DEVICE_CPU or SBK_DEVICE_CUDA */
    int32_t device_index;
    uint32_t id_kind;
    uint64_t slots;
    uint64_t first_id; /* this and the stride are 0 with explicit ids */
    uint64_t id_stride;
    uint64_t effective_seed;
    uint64_t memory_bytes;
    uint32_t record_bytes; /* one slot in the buffer of gather and scatter */
    uint32_t is_initialised;
} sbk_bank_info;

SBK_INLINE sbk_bank_info sbk_default_bank_info(void) {
    sbk_bank_info info = {sizeof info, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return info;
}

/* Flags of gather and scatter. */
enum {
    SBK_MOVE_VACATE = 1, /* gather leaves the slots vacant */
    SBK_MOVE_HOST = 2    /* the slot list and the records are in host memory, and the call blocks */
};

#endif
