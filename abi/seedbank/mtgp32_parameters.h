/** @file
 * An MTGP32 recurrence, as the API's set_mtgp32_parameters takes it. */
#ifndef SEEDBANK_MTGP32_PARAMETERS_H
#define SEEDBANK_MTGP32_PARAMETERS_H

#include "base.h"

/** One slot's recurrence. The arrays are entries 1, 2, 4 and 8 of the authors' tables, whose other
 * entries are sums of these. This struct never grows. */
typedef struct sbk_mtgp32_parameters {
    uint32_t position; /**< The recurrence's middle term, 2 to 95. */
    /** `shift1` and `shift2` are each 1 to 31. */
    uint32_t shift1, shift2;
    uint32_t recursion[4]; /**< From `tbl`. */
    uint32_t tempering[4]; /**< From `tmp_tbl`. */
} sbk_mtgp32_parameters;

#endif
