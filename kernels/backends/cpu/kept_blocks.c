#include "kernels/backends/cpu/kept_blocks.h"

#include "kernels/backends/cpu/instruction_set.h"

#include <stdlib.h>
#include <string.h>

/* More would not stay in the processor's caches, and then making a block is as quick. */
#define MOST_SLOTS (1 << 17)

typedef struct kept_blocks {
    _Alignas(64) sbk_origin origin; /* of the streams that they belong to */
    _Alignas(64) uint64_t numbers[];
} kept_blocks;

/* The extra group puts the rows in different sets of the first-level cache. */
static uint64_t pitch_of(const sbk_view *view) {
    return (view->slots / SBK_CPU_GROUP + 2) * SBK_CPU_GROUP;
}

/* A caller's own code may change explicit ids unseen. */
void *sbk_cpu_new_kept_blocks(const sbk_storage *storage) {
    const sbk_view *view = &storage->view;
    if (storage->generator != sbk_find_generator(SBK_PHILOX) || view->ids ||
        view->slots < SBK_CPU_GROUP || view->slots > MOST_SLOTS)
        return NULL;
    const size_t slot_bytes = sizeof(uint64_t) + sizeof(sbk_u32x4);
    void *memory;
    if (posix_memalign(&memory, _Alignof(kept_blocks),
                       sizeof(kept_blocks) + pitch_of(view) * slot_bytes) != 0)
        return NULL;
    /* No bank has this origin. */
    ((kept_blocks *)memory)->origin = (sbk_origin){.reserved = 1};
    return memory;
}

sbk_cpu_kept sbk_cpu_kept_blocks_of(const sbk_storage *storage) {
    kept_blocks *kept = storage->kept_blocks;
    if (!kept) return (sbk_cpu_kept){NULL, NULL, 0};
    const uint64_t pitch = pitch_of(&storage->view);
    if (memcmp(&kept->origin, storage->view.origin, sizeof kept->origin) != 0) {
        kept->origin = *storage->view.origin;
        memset(kept->numbers, 0xFF, pitch * sizeof *kept->numbers);
    }
    return (sbk_cpu_kept){kept->numbers, (uint32_t *)(kept->numbers + pitch), pitch};
}
