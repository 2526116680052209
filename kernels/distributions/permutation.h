/* Permutations and samples without replacement. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_PERMUTATION_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_PERMUTATION_H

#include "kernels/distributions/family.h"

typedef sbk_selection sbk_permutation_parameters, sbk_without_replacement_parameters;

SBK_CHECK(permutation) { return sbk_require(true, NULL); }
SBK_PREPARE(permutation) { p->population = p->size = r->n; }

SBK_CHECK(without_replacement) {
    if (r->n > (uint64_t)r->i) return sbk_require(false, "size must be at most the population");
    return sbk_check_integer_reach(r, (uint64_t)r->i - 1);
}

SBK_PREPARE(without_replacement) { p->population = (uint64_t)r->i, p->size = r->n; }

/* A long one has an engine of its own, which asks this sampler only for each draw's key. */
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

SBK_RNG_SAMPLER(permutation) {
    if (sbk_is_long_selection(*p)) {
        sbk_selection_key k = sbk_take_selection_key(rng);
        sbk_put_count(row, 0, k.key), sbk_put_count(row, 1, k.stream), sbk_put_count(row, 2, 1);
    } else {
        sbk_put_short_selection(rng, *p, row);
    }
}

/* clang-format off */
#define SBK_PERMUTATION_SAMPLERS(X, ANY, SAME) \
    ANY(permutation) \
    SAME(permutation, without_replacement, SBK_EITHER_WIDTH, SBK_FOR_STREAMS)
/* clang-format on */

#endif
