/** @file
 * The memory layout of a bank. Device code cannot cross dlopen, so this layout is the ABI between
 * the plugin and the inline functions that a simulator compiles into its kernels. */
#ifndef SEEDBANK_VIEW_H
#define SEEDBANK_VIEW_H

#include "base.h"
#include "catalogue/generators.h"

/** The version of this layout, which the API's view and table_view check. */
#define SBK_VIEW_LAYOUT 1

/** Changes when a stream or a distribution gives other values. */
#define SBK_NUMBERS_VERSION 1

/** In a bank with explicit ids, the id of a slot that holds no stream. */
#define SBK_VACANT SBK_WIDE(0xFFFFFFFFFFFFFFFF)

/** What init and restore can change. It lives in the bank's memory, at a multiple of 16 bytes, so
 * that an old view or a replayed CUDA graph sees the present values. */
typedef struct sbk_origin {
    uint64_t seed;      /**< The effective seed. */
    uint64_t offset;    /**< Words skipped in every stream at init. */
    uint64_t first_id;  /**< The stream of slot 0, unless ids are explicit. */
    uint64_t id_stride; /**< From one slot's id to the next, likewise. */
    uint64_t warm_up;   /**< Words dropped before a stream's word 0. */
    uint64_t reserved;  /**< Always 0. */
} sbk_origin;

/** A bank as kernels see it. Pass it to kernels by value. It is valid until its bank is destroyed,
 * and its pointers are on the bank's device. */
typedef struct sbk_view {
    uint32_t size;                       /**< This struct's size in bytes. */
    uint32_t generator;                  /**< SBK_PHILOX and so on. */
    uint64_t slots;                      /**< How many the bank has, vacant ones included. */
    SBK_GLOBAL const sbk_origin *origin; /**< Where its streams start. */
    /** Philox: one column of 64-bit positions. A recurrence: a column for each word of its state.
     * MTGP32 and Sobol: see their headers. */
    SBK_GLOBAL void *states;
    /** Words from the start of one column to the start of the next. */
    uint64_t pitch;
    /** An id for each slot, or NULL when slot i holds first_id + i * id_stride. */
    SBK_GLOBAL uint64_t *ids;
} sbk_view;

/** The id of the stream in a slot, or SBK_VACANT. */
SBK_INLINE uint64_t sbk_stream_id(sbk_view bank, uint64_t slot) {
    return bank.ids ? bank.ids[slot] : bank.origin->first_id + slot * bank.origin->id_stride;
}

/** Whether a slot holds no stream. */
SBK_INLINE bool sbk_is_vacant(sbk_view bank, uint64_t slot) {
    return bank.ids && bank.ids[slot] == SBK_VACANT;
}

/** Frees a slot of a bank with explicit ids. Other banks have no vacant slots. */
SBK_INLINE void sbk_vacate(sbk_view bank, uint64_t slot) {
    if (bank.ids) bank.ids[slot] = SBK_VACANT;
}

#endif
