/* Moving fill's place by hand, on both back ends. */
#ifndef SEEDBANK_KERNELS_BACKENDS_SEEK_H
#define SEEDBANK_KERNELS_BACKENDS_SEEK_H

#include "kernels/backends/control.h"

#include <seedbank/rng.h>

/* If the slot has drawn anything since the unfinished turn, that would be drawn twice, so it stays.
 */
SBK_INLINE void sbk_take_back_turn(sbk_view view, const sbk_control *control, uint64_t slot) {
    uint64_t *position = (uint64_t *)view.states + slot;
    uint64_t before = *position - control->unfinished_count;
    sbk_philox state = sbk_philox_resume(view.origin->seed, sbk_stream_id(view, slot),
                                         view.origin->offset, before);
    for (uint32_t i = 0; i < control->unfinished_count; i++) {
        if (sbk_philox_next(&state) != control->unfinished[i]) return;
    }
    *position = before;
}

SBK_INLINE void sbk_seek_fill(sbk_view view, sbk_control *control, sbk_fill_position to) {
    const sbk_fill_position at = control->fill;
    if (at.tag != 0 && sbk_is_counter(view.generator))
        sbk_take_back_turn(view, control, (at.next_slot != 0 ? at.next_slot : view.slots) - 1);
    control->fill = to;
}

#endif
