/* Names a distribution, its parameters and its result type for draw, fill and points.
 * docs/distributions.md gives the ranges and the words that each takes. */
#ifndef SEEDBANK_DISTRIBUTION_H
#define SEEDBANK_DISTRIBUTION_H

#include "base.h"
#include "catalogue/distributions.h"

/* A prepared distribution on one device. */
typedef struct sbk_table sbk_table;

/* The signed types are since 1.1. They hold the same bits, and SBK_NO_COUNT reads as -1. */
enum { SBK_U32 = 0, SBK_U64 = 1, SBK_F32 = 2, SBK_F64 = 3, SBK_I32 = 4, SBK_I64 = 5 };

/* Sets of types, with bit t for type t. */
enum {
    SBK_SIGNED_TYPES = 1 << SBK_I32 | 1 << SBK_I64,
    SBK_INTEGER_TYPES = 1 << SBK_U32 | 1 << SBK_U64 | SBK_SIGNED_TYPES,
    SBK_REAL_TYPES = 1 << SBK_F32 | 1 << SBK_F64
};

/* A table as kernels take it, by value. It is valid until its table is destroyed. */
typedef struct sbk_table_view {
    uint32_t size;
    uint32_t mask;  /* the number of entries, less one */
    uint64_t first; /* a discrete table's least value, or another's count of values or intervals */
    SBK_GLOBAL const uint64_t *entries;
} sbk_table_view;

/* For a kernel that cannot be passed a view: a copy of its mask + 1 entries, and its numbers. */
SBK_INLINE sbk_table_view sbk_table_view_at(SBK_GLOBAL const uint64_t *entries, uint32_t mask,
                                            uint64_t first) {
    sbk_table_view view = {sizeof view, mask, first, entries};
    return view;
}

#if SBK_HAS_DOUBLES

#define SBK_MAX_PARAMETERS 4

/* A parameter with a value for each draw, in memory on the bank's device. Draw k of a fill takes
 * element k * stride, and draw j of slot i takes element i * stride + j * row_stride. If all
 * here is zero, the parameter is in its field. */
typedef struct sbk_parameter_array {
    const void *data;
    int64_t stride, row_stride;
    uint32_t type; /* any for a real parameter, and an integer one for a count */
    uint32_t reserved;
} sbk_parameter_array;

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
    /* Since 1.1. */
    double c, d;
    int64_t i, j;
    sbk_parameter_array each[SBK_MAX_PARAMETERS]; /* in the catalogue's order of parameters */
} sbk_distribution;

SBK_INLINE sbk_distribution sbk_dist(uint32_t kind, uint32_t type, double a, double b) {
    const sbk_parameter_array none = {NULL, 0, 0, 0, 0};
    sbk_distribution distribution = {
        sizeof distribution, kind, type, 0, a, b, 0, NULL, 0, 0, 0, 0, {none, none, none, none}};
    return distribution;
}

/* One element for each slot of a draw, or for each draw of a fill. */
SBK_INLINE sbk_parameter_array sbk_each(const void *data, uint32_t type) {
    sbk_parameter_array array = {data, 1, 0, type, 0};
    return array;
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
