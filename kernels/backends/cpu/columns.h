/* Reads parameter arrays a group at a time. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_COLUMNS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_COLUMNS_H

#include "kernels/backends/cpu/instruction_set.h"

/* For a slot below twice their number. */
static inline uint64_t sbk_cpu_wrapped(const sbk_view *view, uint64_t slot) {
    return slot < view->slots ? slot : slot - view->slots;
}

/* For offsets that rise, of which there is at least one. */
static inline bool sbk_cpu_adjoin(const uint16_t *offsets, size_t count) {
    return (size_t)(offsets[count - 1] - offsets[0]) == count - 1;
}

/* Lists the offsets of those of `length` slots, wrapped round, that are not vacant. */
static inline size_t sbk_cpu_list_present(const sbk_view *view, uint64_t first_slot, size_t length,
                                          uint16_t *offsets) {
    size_t count = 0;
    if (!view->ids) {
        for (uint16_t i = 0; i < (uint16_t)length; i++) offsets[i] = i;
        return length;
    }
    for (size_t i = 0; i < length; i++) {
        offsets[count] = (uint16_t)i;
        count += !sbk_is_vacant(*view, sbk_cpu_wrapped(view, first_slot + i));
    }
    return count;
}

/* Gives the fixed parameters to so many lanes, or to a whole group if that is fewer. */
void sbk_cpu_fix_columns(sbk_cpu_columns *columns, const sbk_request *fixed, size_t lanes);

/* Reads those that vary, for the draws of lanes first + offsets[i] in a round. They must be in
 * range. */
void sbk_cpu_read_columns(sbk_cpu_columns *columns, const sbk_arguments *arguments, uint64_t first,
                          const uint16_t *offsets, size_t count, uint64_t round);

#endif
