/* Whether an array's type can hold every value that any words could give. An inline call has no
 * way to refuse, and does not ask. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_FIT_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_FIT_H

#include "../../distribution.h"
#include "limits.h"

#if SBK_HAS_DOUBLES

enum { SBK_FITS, SBK_MAY_OVERFLOW, SBK_MAY_UNDERFLOW, SBK_WIDTH_OVERFLOWS, SBK_NO_NUMBER_BETWEEN };

#define SBK_TYPE_BYTES(type) ((type)&1 ? 8U : 4U)

typedef struct sbk_real_type {
    double least, most; /* positive normal numbers */
    double least_exponential, most_exponential, most_normal;
} sbk_real_type;

SBK_INLINE sbk_real_type sbk_limits_of(uint32_t type) {
    sbk_real_type of_floats = {SBK_POW2_M126_F64, 3.4028234663852886e38, 1.0 / (1 << 24), 22.9,
                               6.77};
    sbk_real_type of_doubles = {SBK_POW2_M1022_F64, SBK_LARGEST_F64, SBK_POW2_M53_F64, 36.8, 8.66};
    return type == SBK_F32 ? of_floats : of_doubles;
}

/* For a distribution of positive values. */
SBK_INLINE int sbk_fit_of_reals(uint32_t type, double least, double most) {
    if (most > sbk_limits_of(type).most) return SBK_MAY_OVERFLOW;
    return least < sbk_limits_of(type).least ? SBK_MAY_UNDERFLOW : SBK_FITS;
}

SBK_INLINE int sbk_fit_of_counts(uint32_t type, uint64_t greatest) {
    uint64_t most =
        ~SBK_WIDE(0) >> (64 - 8 * SBK_TYPE_BYTES(type) + (SBK_SIGNED_TYPES >> type & 1));
    return greatest <= most ? SBK_FITS : SBK_MAY_OVERFLOW;
}

#endif

#endif
