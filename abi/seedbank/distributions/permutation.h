/** @file
 * The integers below `size`, in an order that is as likely as any other. The inline calls suit a
 * few hundred values; arrays are fast at any size.
 *
 *     P(each order) = 1 / size!
 *
 * Method: Fisher and Yates's swaps, up to 256. A longer one sorts by random keys, and draws more
 * bits wherever two agree. */
#ifndef SEEDBANK_DISTRIBUTIONS_PERMUTATION_H
#define SEEDBANK_DISTRIBUTIONS_PERMUTATION_H

#include "../detail/distributions/selection.h"

#define SBK_PARAMETERS_OF_permutation(NEEDS, MAY) NEEDS(size, n, SBK_FROM(1, SBK_MAX_SELECTION))
#define SBK_RULES_OF_permutation(RULE, FITS)
#define SBK_METHOD_OF_permutation SBK_BY_RNG

#if SBK_HAS_DOUBLES

typedef sbk_selection sbk_permutation_plan;

SBK_INLINE sbk_permutation_plan sbk_plan_permutation(uint64_t size) {
    sbk_permutation_plan plan = {size, size};
    return plan;
}

SBK_INLINE void sbk_put_permutation(sbk_rng *rng, const sbk_permutation_plan *p, sbk_row row) {
    if (sbk_goes_by_ranks(*p)) {
        sbk_put_ranks(sbk_take_selection_key(rng), *p, row);
    } else {
        sbk_put_short_selection(rng, *p, row);
    }
}

SBK_DEFINE_CHECK(permutation)

/** Writes the integers below `size`, in random order. If the size is 0 or past SBK_MAX_SELECTION,
 * it draws and writes nothing, and returns false. */
SBK_INLINE bool sbk_permutation(sbk_rng *rng, uint64_t size, uint64_t *out) {
    if (!sbk_takes_permutation(size)) return false;
    const sbk_permutation_plan plan = sbk_plan_permutation(size);
    sbk_put_permutation(rng, &plan, sbk_row_at(out, 1, true));
    return true;
}

/** Shuffles items in place by swaps, in linear time at any count. Up to 256 items, place i gets the
 * one that value i of sbk_permutation names. */
SBK_INLINE void sbk_shuffle(sbk_rng *rng, void *items, uint32_t count, size_t item_bytes) {
    unsigned char *bytes = (unsigned char *)items;
    for (uint32_t place = 1; place < count; place++) {
        unsigned char *a = bytes + place * item_bytes,
                      *b = bytes + sbk_below_u32(rng, place + 1) * item_bytes;
        for (size_t i = 0; i < item_bytes; i++) {
            unsigned char kept = a[i];
            a[i] = b[i], b[i] = kept;
        }
    }
}

#endif

#endif
