/* Long permutations and samples without replacement, which have an engine of their own. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_LONG_SELECTION_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_LONG_SELECTION_H

#include <seedbank/permutation.h>

SBK_INLINE bool sbk_is_long_selection(sbk_selection s) {
    return s.size > SBK_SHORT_SELECTION || sbk_goes_by_ranks(s);
}

/* The last value tells a key from the zeros that a vacant slot leaves. */
enum { SBK_KEY_VALUES = 3 };

SBK_INLINE bool sbk_get_key(sbk_row row, sbk_selection_key *k) {
    k->key = sbk_get_count(row, 0), k->stream = sbk_get_count(row, 1);
    return sbk_get_count(row, 2) != 0;
}

/* What a vacant slot leaves at the start of a shuffle's order. */
#define SBK_NO_ORDER UINT32_MAX

/* The bits that tell so many things apart, from two up. */
static inline uint32_t sbk_bits_for(uint64_t count) {
    return 64 - (uint32_t)__builtin_clzll(count - 1);
}

/* That engine asks the sampler only for each draw's key. */
SBK_INLINE void sbk_put_order_or_key(sbk_rng *rng, const sbk_selection *p, sbk_row row) {
    if (sbk_is_long_selection(*p)) {
        sbk_selection_key k = sbk_take_selection_key(rng);
        sbk_put_count(row, 0, k.key), sbk_put_count(row, 1, k.stream), sbk_put_count(row, 2, 1);
    } else {
        sbk_put_short_selection(rng, *p, row);
    }
}

#endif
