/* A draw or fill from keyed rngs. It gives what one from a new Philox bank would, whose slot i held
 * sbk_keyed_slot(rngs, i, step). */
#ifndef SEEDBANK_KERNELS_BACKENDS_KEYED_H
#define SEEDBANK_KERNELS_BACKENDS_KEYED_H

#include <seedbank/api.h>
#include <seedbank/keyed.h>

typedef struct sbk_keyed_rngs {
    sbk_key key;
    uint64_t step;
    /* If not NULL, the step lies here instead, on a GPU. Where that is not below
     * SBK_KEYED_ARRAY_STEPS, every draw is marked and counted as a bad one. */
    const uint64_t *step_on_device;
    uint64_t *bad_draws;
    uint32_t id_kind;
    uint64_t slots; /* at least 1 */
    uint64_t first_id, id_stride;
    const uint64_t *list; /* an id for each slot, or two for a pair; a lone one may be SBK_VACANT */
    sbk_tile tile;
} sbk_keyed_rngs;

SBK_INLINE sbk_rng sbk_keyed_slot(const sbk_keyed_rngs *rngs, uint64_t slot, uint64_t step) {
    if (rngs->id_kind == SBK_IDS_PAIRS)
        return sbk_keyed_pair(rngs->key, rngs->list[2 * slot], rngs->list[2 * slot + 1], step);
    const uint64_t id = rngs->id_kind == SBK_IDS_TILE ? sbk_tile_id(&rngs->tile, slot)
                        : rngs->id_kind == SBK_IDS_EXPLICIT
                            ? rngs->list[slot]
                            : rngs->first_id + slot * rngs->id_stride;
    return sbk_keyed(rngs->key, id, step);
}

#endif
