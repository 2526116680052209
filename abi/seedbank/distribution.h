/* Names a distribution, its parameters and its result type for draw, fill and points.
 * docs/distributions.md gives the ranges and the words that each takes. */
#ifndef SEEDBANK_DISTRIBUTION_H
#define SEEDBANK_DISTRIBUTION_H

#include "base.h"
#include "catalogue/distributions.h"

/* A prepared discrete distribution on one device. */
typedef struct sbk_table sbk_table;

enum { SBK_U32 = 0, SBK_U64 = 1, SBK_F32 = 2, SBK_F64 = 3 };

/* Sets of types, with bit t for type t. */
enum {
    SBK_INTEGER_TYPES = 1 << SBK_U32 | 1 << SBK_U64,
    SBK_REAL_TYPES = 1 << SBK_F32 | 1 << SBK_F64
};

/* A table as kernels take it, by value. It is valid until its table is destroyed. */
typedef struct sbk_table_view {
    uint32_t size;
    uint32_t mask;  /* the number of entries, a power of two, less one */
    uint64_t first; /* the value of entry 0 */
    SBK_GLOBAL const uint64_t *entries;
} sbk_table_view;

/* For a kernel that cannot be passed a view: a copy of its mask + 1 entries, and its numbers. */
SBK_INLINE sbk_table_view sbk_table_view_at(SBK_GLOBAL const uint64_t *entries, uint32_t mask,
                                            uint64_t first) {
    sbk_table_view view = {sizeof view, mask, first, entries};
    return view;
}

#if SBK_HAS_DOUBLES

/* The catalogue says which field holds each parameter. The others must be 0. */
typedef struct sbk_distribution {
    uint32_t size;
    uint32_t kind;
    uint32_t type;
    uint32_t reserved;
    double a;
    double b;
    uint64_t n;
    const sbk_table *table;
    double c, d; /* since 1.1 */
} sbk_distribution;

SBK_INLINE sbk_distribution sbk_dist(uint32_t kind, uint32_t type, double a, double b) {
    sbk_distribution distribution = {sizeof distribution, kind, type, 0, a, b, 0, NULL, 0, 0};
    return distribution;
}

SBK_INLINE sbk_distribution sbk_dist_bits(uint32_t type) {
    return sbk_dist(SBK_DIST_BITS, type, 0, 0);
}

SBK_INLINE sbk_distribution sbk_dist_below(uint32_t type, uint64_t bound) {
    sbk_distribution distribution = sbk_dist(SBK_DIST_BELOW, type, 0, 0);
    distribution.n = bound;
    return distribution;
}

SBK_INLINE sbk_distribution sbk_dist_binomial(uint32_t type, uint64_t trials, double probability) {
    sbk_distribution distribution = sbk_dist(SBK_DIST_BINOMIAL, type, probability, 0);
    distribution.n = trials;
    return distribution;
}

SBK_INLINE sbk_distribution sbk_dist_table(uint32_t type, const sbk_table *table) {
    sbk_distribution distribution = sbk_dist(SBK_DIST_TABLE, type, 0, 0);
    distribution.table = table;
    return distribution;
}

#endif

#endif
