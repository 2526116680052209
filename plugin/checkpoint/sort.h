/* Sorts in linear time and 3 MiB. The C library's qsort may take a second copy of the array. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_SORT_H
#define SEEDBANK_PLUGIN_CHECKPOINT_SORT_H

#include <stdint.h>

typedef struct sbk_placed_id {
    uint64_t id, slot;
} sbk_placed_id;

void sbk_sort_by_id(sbk_placed_id *list, uint64_t count);

#endif
