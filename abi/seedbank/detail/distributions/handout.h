/* A whole number that is handed out, one category at a time. Each category has two entries: its
 * own weight, and the sum of those after it. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_HANDOUT_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_HANDOUT_H

#include "entries.h"
#include "row.h"

#if SBK_HAS_DOUBLES

typedef struct sbk_handout {
    sbk_table_view table;
    uint64_t whole;
} sbk_handout;

/* What is left starts as SBK_NO_COUNT if it is out of range, and becomes that if the state is
 * stuck. */
SBK_INLINE uint64_t sbk_put_part(sbk_row row, uint64_t v, uint64_t left, uint64_t count,
                                 bool is_of_rest) {
    bool is_lost = count == SBK_NO_COUNT;
    if (is_of_rest && !is_lost) count = left - count;
    sbk_put_count(row, v, count);
    return is_lost ? count : left - count;
}

#endif

#endif
