/* The block at the start of a bank's memory. All that a call can change is kept there and not on
 * the host, so that a replayed CUDA graph goes on from where the bank really is. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CONTROL_H
#define SEEDBANK_KERNELS_BACKENDS_CONTROL_H

#include <seedbank/memory.h>
#include <seedbank/settings.h>

#define SBK_MAX_TURN_WORDS 256

/* Where fill stands. With no tag, `used` counts the draws that fill_offset
 * drops from the next turn. With one, the last turn is unfinished and has given `used` values. */
typedef struct sbk_fill_position {
    uint64_t next_slot;
    uint32_t tag;
    uint32_t used;
} sbk_fill_position;

typedef struct sbk_control {
    sbk_memory_head head;
    sbk_origin origin;
    sbk_fill_position fill;
    sbk_settings settings;
    /* Blocks of a running GPU fill that have read `fill`. The last one moves it on. 0 at rest. */
    uint32_t readers;
    /* While `fill` has a tag: the generator's outputs for that turn, or none if it was a vacant
     * slot's. */
    uint32_t unfinished_count;
    uint32_t unfinished[SBK_MAX_TURN_WORDS];
    uint64_t bad_draws;
} sbk_control;

/* A fill first gives `head` values of the unfinished turn, from value `head_start` on. Then turn t
 * takes slot (first_slot + t) mod slots, and its values go to shift + t * turn_values onwards, as
 * far as that lies between `head` and the fill's length. */
typedef struct sbk_fill_plan {
    uint64_t first_slot, turns;
    int32_t shift;
    uint32_t head, head_start;
    uint32_t used_after; /* if not 0, the last turn stays unfinished */
} sbk_fill_plan;

SBK_INLINE sbk_fill_plan sbk_plan_fill(sbk_fill_position at, uint32_t tag, uint32_t draw_values,
                                       uint32_t turn_values, uint64_t count) {
    if (at.tag == 0) at.used *= draw_values;
    uint32_t used = at.used < turn_values ? at.used : 0;
    uint32_t left = at.tag == tag && used != 0 ? turn_values - used : 0;
    uint32_t dropped = at.tag == 0 ? used : 0;
    sbk_fill_plan plan = {at.next_slot, 0, 0, count < left ? (uint32_t)count : left, used, 0};
    plan.shift = (int32_t)plan.head - (int32_t)dropped;
    if (count > left) {
        uint64_t values = count - left + dropped;
        plan.turns = (values + turn_values - 1) / turn_values;
        plan.used_after = (uint32_t)(values % turn_values);
    } else {
        plan.used_after = (used + plan.head) % turn_values;
    }
    return plan;
}

/* For a fill whose every turn is one whole draw. */
SBK_INLINE sbk_fill_plan sbk_plan_draws(sbk_fill_position at, uint64_t draws) {
    return sbk_plan_fill(at, 0, 1, 1, draws);
}

/* Gives the next turn to a slot that has a stream, if there is one. */
SBK_INLINE void sbk_pass_vacant_slots(sbk_view view, sbk_fill_position *at) {
    for (uint64_t left = view.slots; left != 0 && sbk_is_vacant(view, at->next_slot); left--)
        at->next_slot = at->next_slot + 1 == view.slots ? 0 : at->next_slot + 1;
}

SBK_INLINE sbk_fill_position sbk_position_after(sbk_fill_plan plan, uint32_t tag, uint64_t slots) {
    sbk_fill_position after = {(plan.first_slot + plan.turns) % slots, plan.used_after ? tag : 0,
                               plan.used_after};
    return after;
}

#endif
