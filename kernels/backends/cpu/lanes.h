/* Lanes in a bank or in a copy, and table-driven ways to move them along their streams. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_LANES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_LANES_H

#include "kernels/backends/cpu/instruction_set.h"

/* Room for lanes outside a bank. */
typedef struct sbk_cpu_tile {
    _Alignas(64) union {
        struct {
            uint64_t positions[SBK_CPU_TILE], keys[SBK_CPU_TILE];
        };
        uint32_t columns[SBK_RECURRENCE_WORDS][SBK_CPU_TILE];
    } states;
    uint64_t ids[SBK_CPU_TILE];
} sbk_cpu_tile;

typedef enum sbk_cpu_unit { SBK_CPU_WORDS, SBK_CPU_STREAMS } sbk_cpu_unit;

/* A window of pairs has this for its view's size, and a second column with each slot's key. */
#define SBK_CPU_VIEW_WITH_KEYS 1

static inline const uint64_t *sbk_cpu_keys_of(const sbk_view *bank) {
    return bank->size == SBK_CPU_VIEW_WITH_KEYS ? (uint64_t *)bank->states + bank->pitch / 2 : NULL;
}

/* The view from which sbk_load gives that slot its own key. It may point to `spare`. */
static inline sbk_view sbk_cpu_view_for_slot(const sbk_view *bank, uint64_t slot,
                                             sbk_origin *spare) {
    sbk_view view = *bank;
    const uint64_t *keys = sbk_cpu_keys_of(bank);
    if (keys) *spare = *bank->origin, spare->seed = keys[slot], view.origin = spare;
    return view;
}

/* Lanes `first` onwards of `lanes`, in place. */
static inline sbk_cpu_lanes sbk_cpu_slice(sbk_cpu_lanes lanes, uint64_t first, uint64_t count) {
    lanes.count = (uint32_t)count;
    lanes.states = (uint32_t *)lanes.states + (sbk_is_counter(lanes.generator) ? 2 * first : first);
    if (lanes.ids) lanes.ids += first;
    if (lanes.keys) lanes.keys += first;
    lanes.origin.first_id += first * lanes.origin.id_stride;
    return lanes;
}

/* A bank's slots, in place. Unless they are whole groups, only a copy may go to a path. */
static inline sbk_cpu_lanes sbk_cpu_bank_lanes(const sbk_view *bank, uint64_t first,
                                               uint64_t count) {
    sbk_cpu_lanes all = {bank->generator,       0,         bank->states,
                         bank->pitch,           bank->ids, *bank->origin,
                         sbk_cpu_keys_of(bank), {0}};
    return sbk_cpu_slice(all, first, count);
}

/* Copies the states alone. The two may overlap. */
void sbk_cpu_copy_states(const sbk_cpu_lanes *to, const sbk_cpu_lanes *from);

/* Copies states, ids and any keys to a tile, with zeros up to the end of the group. */
sbk_cpu_lanes sbk_cpu_load_tile(sbk_cpu_tile *tile, const sbk_cpu_lanes *from);

/* The same for a list of slots, and the way back for their states. */
sbk_cpu_lanes sbk_cpu_gather_tile(sbk_cpu_tile *tile, const sbk_view *bank, const uint64_t *slots,
                                  size_t count);
void sbk_cpu_scatter_tile(const sbk_cpu_tile *tile, const sbk_view *bank, const uint64_t *slots,
                          size_t count);

/* Follows a tile's lanes with copies of them, to make `copies` in all. */
sbk_cpu_lanes sbk_cpu_repeat_tile(sbk_cpu_tile *tile, sbk_cpu_lanes lanes, uint32_t copies);

/* A recurrence's jump over any distance. */
sbk_jump sbk_cpu_jump_over(uint32_t generator, sbk_cpu_unit unit, uint64_t distance);

/* One distance for all lanes, prepared once for many tiles. */
typedef struct sbk_cpu_move {
    uint64_t words;
    sbk_jump jump;
} sbk_cpu_move;

sbk_cpu_move sbk_cpu_move_of(uint32_t generator, uint64_t words);
void sbk_cpu_move_all(const sbk_cpu_lanes *lanes, const sbk_cpu_move *move);

/* Moves each lane by its own distance. Philox moves only by words. */
void sbk_cpu_move_each(const sbk_cpu_lanes *lanes, sbk_cpu_unit unit, const uint64_t *distances);

#endif
