/* Reading a prepared table. Each kind's header says what its entries are. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_ENTRIES_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_ENTRIES_H

#include "../../distribution.h"
#include "../../exact.h"

#if SBK_HAS_DOUBLES

SBK_INLINE uint64_t sbk_whole_entry(sbk_table_view table, uint64_t i) {
    return sbk_read_constant_u64(table.entries + i);
}

SBK_INLINE double sbk_real_entry(sbk_table_view table, uint64_t i) {
    return sbk_f64_of_pattern(sbk_whole_entry(table, i));
}

/** How many values a draw has, for a table of a kind that gives several. */
SBK_INLINE uint64_t sbk_table_values(sbk_table_view table) { return table.first; }

#endif

#endif
