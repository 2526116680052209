/* How a bank's memory describes itself. */
#ifndef SEEDBANK_DETAIL_MEMORY_HEAD_H
#define SEEDBANK_DETAIL_MEMORY_HEAD_H

#include "../view.h"

#define SBK_MEMORY_MARK 0x4B4E4253U /* "SBNK" */

/* What the memory opens with, before its sbk_origin. It stays as create wrote it. */
typedef struct sbk_memory_head {
    uint32_t mark;
    uint32_t layout;
    uint32_t generator;
    uint32_t padding;
    uint64_t bytes;
    uint64_t slots;
    uint64_t pitch;
    uint64_t states, ids; /* bytes from the start; 0 for ids that are not explicit */
    uint64_t reserved;
} sbk_memory_head;

SBK_INLINE sbk_view sbk_view_by_head(sbk_memory_head head, SBK_GLOBAL void *memory) {
    SBK_GLOBAL char *start = (SBK_GLOBAL char *)memory;
    sbk_view view = {sizeof view,         head.generator, head.slots, NULL,
                     start + head.states, head.pitch,     NULL};
    view.origin = (SBK_GLOBAL const sbk_origin *)(start + sizeof head);
    if (head.ids != 0) view.ids = (SBK_GLOBAL uint64_t *)(start + head.ids);
    return view;
}

#endif
