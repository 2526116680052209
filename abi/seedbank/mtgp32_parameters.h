/* An MTGP32 recurrence, as the API's set_mtgp32_parameters takes it. */
#ifndef SEEDBANK_MTGP32_PARAMETERS_H
#define SEEDBANK_MTGP32_PARAMETERS_H

#include "base.h"

/* The arrays are entries 1, 2, 4 and 8 of the authors' tbl and tmp_tbl, whose other entries are
 * sums of these. This struct never grows. */
typedef struct sbk_mtgp32_parameters {
    uint32_t position;       /* 2 to 95 */
    uint32_t shift1, shift2; /* 1 to 31 */
    uint32_t recursion[4];
    uint32_t tempering[4];
} sbk_mtgp32_parameters;

#endif
