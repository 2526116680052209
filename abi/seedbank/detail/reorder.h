/* Puts items in a given order, in place, by following the order's cycles. One walk would wait for
 * memory at every step, so several go on at once. For the plugin and its bindings. */
#ifndef SEEDBANK_DETAIL_REORDER_H
#define SEEDBANK_DETAIL_REORDER_H

#include "../base.h"

enum { SBK_MOST_WALKS = 16 };

/* No index has this bit. It marks a place whose item has gone, and where a walk began, the other
 * bits say which of the saved items that is. */
#define SBK_GONE 0x80000000U

/* The place `gap` awaits the item of the place `source`. */
typedef struct sbk_cycle_walk {
    uint32_t gap, source;
} sbk_cycle_walk;

/* Item i becomes what item order[i] was, and the order is used up. */
typedef struct sbk_reordering {
    char *items;
    ptrdiff_t stride;
    uint32_t *order, count;
    char *saved; /* room for an item of each walk */
} sbk_reordering;

SBK_INLINE uint32_t sbk_walks_for(size_t item_bytes) {
    return item_bytes <= 256 ? SBK_MOST_WALKS : 1;
}

/* Inlined with a constant size, the copies are plain moves. */
SBK_HOT void sbk_follow_cycles(sbk_reordering j, size_t bytes) {
    const uint32_t most_walks = sbk_walks_for(bytes);
    sbk_cycle_walk walks[SBK_MOST_WALKS];
    uint32_t walking = 0,
             spare[SBK_MOST_WALKS]; /* from spare[walking] on, the unused saved items */
    for (uint32_t i = 0; i < most_walks; i++) spare[i] = i;
    for (uint32_t start = 0; start < j.count || walking != 0;) {
        for (; start < j.count && walking < most_walks; start++) {
            if (j.order[start] & SBK_GONE) continue;
            memcpy(j.saved + spare[walking] * bytes, j.items + start * j.stride, bytes);
            walks[walking] = (sbk_cycle_walk){start, j.order[start]};
            j.order[start] = SBK_GONE | spare[walking++];
        }
        for (uint32_t i = 0; i < walking;) {
            const sbk_cycle_walk w = walks[i];
            const uint32_t next = j.order[w.source];
            if (next & SBK_GONE) {
                walks[i] = walks[--walking], spare[walking] = next & ~SBK_GONE;
                memcpy(j.items + w.gap * j.stride, j.saved + spare[walking] * bytes, bytes);
            } else {
                __builtin_prefetch(j.order + next), __builtin_prefetch(j.items + next * j.stride);
                memmove(j.items + w.gap * j.stride, j.items + w.source * j.stride, bytes);
                j.order[w.source] = SBK_GONE, walks[i++] = (sbk_cycle_walk){w.source, next};
            }
        }
    }
}

SBK_INLINE void sbk_reorder(sbk_reordering j, size_t item_bytes) {
    item_bytes == 8   ? sbk_follow_cycles(j, 8)
    : item_bytes == 4 ? sbk_follow_cycles(j, 4)
                      : sbk_follow_cycles(j, item_bytes);
}

#endif
