/* A Philox bank stores only positions, so a slot that stops inside a block would make it again at
 * its next turn. Beside the bank lies each slot's last block, under its number. That is no part of
 * the state: a block that is missing, or another one, is made anew. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_KEPT_BLOCKS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_KEPT_BLOCKS_H

#include "kernels/backends/backend.h"

typedef struct sbk_cpu_kept {
    uint64_t *numbers; /* NULL if none are kept */
    uint32_t *words;   /* four rows */
    uint64_t pitch;
} sbk_cpu_kept;

/* Memory for a storage's `kept_blocks`, for free(). NULL where it would not pay, or cannot be had.
 */
void *sbk_cpu_new_kept_blocks(const sbk_storage *storage);

/* Forgets them first if the slots have been given other streams. */
sbk_cpu_kept sbk_cpu_kept_blocks_of(const sbk_storage *storage);

static inline sbk_cpu_kept sbk_cpu_kept_from(sbk_cpu_kept kept, uint64_t slot) {
    if (kept.numbers) kept.numbers += slot, kept.words += slot;
    return kept;
}

#endif
