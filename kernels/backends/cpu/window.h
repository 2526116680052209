/* Some keyed rngs that adjoin, as a small Philox bank on the stack. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_WINDOW_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_WINDOW_H

#include "kernels/backends/cpu/lanes.h"

#define SBK_CPU_WINDOW ((size_t)2 * SBK_CPU_TILE)

/* Its slot i is the call's slot first + i. Only `count` of them exist, but its view counts all of
 * the call's, since the walks take that number for the length of a row of the output. */
typedef struct sbk_cpu_window {
    /* A window takes half as many pairs, whose keys lie in the second half of this. */
    _Alignas(64) uint64_t positions[SBK_CPU_WINDOW];
    uint64_t ids[SBK_CPU_WINDOW];
    sbk_origin origin;
    sbk_view view;
    uint64_t first, count;
} sbk_cpu_window;

/* Takes at least one of the slots from `first` up to `end`. */
void sbk_cpu_open_window(sbk_cpu_window *window, const sbk_keyed_rngs *rngs, uint64_t first,
                         uint64_t end);

#endif
