/** @file
 * A bank's memory describes itself, so a kernel in any programming model can make its view from one
 * pointer to a copy. The API's get_memory gives the bytes, and set_memory takes them back. */
#ifndef SEEDBANK_MEMORY_H
#define SEEDBANK_MEMORY_H

#include "detail/memory_head.h"

/** The view of a bank's memory, or of a copy. `memory` is aligned to 16 bytes. If it is no bank of
 * this layout, the view has no slots, so test an index against them. */
SBK_INLINE sbk_view sbk_view_at(SBK_GLOBAL void *memory) {
    sbk_memory_head head = *(SBK_GLOBAL const sbk_memory_head *)memory;
    if (head.mark != SBK_MEMORY_MARK || head.layout != SBK_VIEW_LAYOUT)
        head.slots = head.pitch = head.states = head.ids = 0;
    return sbk_view_by_head(head, memory);
}

#endif
