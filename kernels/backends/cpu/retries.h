/* The list of slots whose attempts were refused. They try again a tile at a time. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_RETRIES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_RETRIES_H

#include "kernels/backends/cpu/lanes.h"
#include "kernels/backends/cpu/own_parameters.h"

#define SBK_CPU_MOST_WAITING ((size_t)2 * SBK_CPU_TILE)

typedef struct sbk_cpu_retries {
    /* Room to work in, which first attempts may use too. */
    sbk_cpu_tile tile;
    sbk_cpu_words words;
    const sbk_cpu_path *path;
    const sbk_view *view;
    const sbk_sampler *sampler;
    const sbk_cpu_weights *weights;
    sbk_cpu_own_parameters *own; /* with these a slot owes one value; NULL if all are alike */
    /* A slot that owes n values writes the next to element end - n * pitch + slot. Elements have
     * the sampler's width or, with `own`, 64 bits. */
    void *out;
    uint64_t end, pitch;
    /* The slots that owe values, in rising order, and their refusals since their last value. */
    size_t waiting;
    uint64_t slots[SBK_CPU_MOST_WAITING];
    uint16_t owed[SBK_CPU_MOST_WAITING], failures[SBK_CPU_MOST_WAITING];
} sbk_cpu_retries;

static inline void sbk_cpu_wait_for_retry(sbk_cpu_retries *r, uint64_t slot, uint32_t owed,
                                          uint32_t failures) {
    r->slots[r->waiting] = slot, r->owed[r->waiting] = (uint16_t)owed;
    r->failures[r->waiting++] = (uint16_t)failures;
}

/* An attempt's words for each of up to a tile of slots, which rise. They may run on past the bank's
 * last, and wrap round. */
void sbk_cpu_take_words(sbk_cpu_retries *r, const uint64_t *slots, size_t count);

/* Retries until at most `most` slots wait. */
void sbk_cpu_retry(sbk_cpu_retries *r, size_t most);

#endif
