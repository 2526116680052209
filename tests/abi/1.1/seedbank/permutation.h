/** @file
 * Orders and samples without replacement, in which every outcome is equally likely. These calls
 * suit a few hundred values; the plugin's arrays give the same ones, and are fast at any size. */
#ifndef SEEDBANK_PERMUTATION_H
#define SEEDBANK_PERMUTATION_H

#include "detail/distributions/selection.h"

#if SBK_HAS_DOUBLES

/** Writes `size` different integers below `population`, in random order. If there are too few, or
 * the size is 0 or past SBK_MAX_SELECTION, it draws and writes nothing, and returns false. */
SBK_INLINE bool sbk_without_replacement(sbk_rng *rng, uint64_t population, uint64_t size,
                                        uint64_t *out) {
    sbk_selection s = {population, size};
    if (size == 0 || size > population || size > SBK_MAX_SELECTION) return false;
    if (sbk_goes_by_ranks(s)) {
        sbk_put_ranks(sbk_take_selection_key(rng), s, sbk_row_at(out, 1, true));
    } else {
        sbk_put_short_selection(rng, s, sbk_row_at(out, 1, true));
    }
    return true;
}

/** As sbk_without_replacement, for all the integers below `size`. */
SBK_INLINE bool sbk_permutation(sbk_rng *rng, uint64_t size, uint64_t *out) {
    return sbk_without_replacement(rng, size, size, out);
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
