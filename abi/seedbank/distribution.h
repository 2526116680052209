/** @file
 * Names a distribution, its parameters and its result type for draw, fill and points.
 * docs/formulas.md gives the ranges, and docs/reference/distributions.md the words that each takes.
 */
#ifndef SEEDBANK_DISTRIBUTION_H
#define SEEDBANK_DISTRIBUTION_H

#include "base.h"
#include "catalogue/distributions.h"

/** A prepared distribution on one device. */
typedef struct sbk_table sbk_table;

/** The types of an array's elements. The signed ones are since 1.1. They hold the same bits, and
 * SBK_NO_COUNT reads as -1. */
enum {
    SBK_U32 = 0, /**< `uint32_t` */
    SBK_U64 = 1, /**< `uint64_t` */
    SBK_F32 = 2, /**< `float` */
    SBK_F64 = 3, /**< `double` */
    SBK_I32 = 4, /**< `int32_t` */
    SBK_I64 = 5  /**< `int64_t` */
};

/** Sets of types, with bit t for type t. */
enum {
    /** The signed integers. */
    SBK_SIGNED_TYPES = 1 << SBK_I32 | 1 << SBK_I64,
    /** All four integers. */
    SBK_INTEGER_TYPES = 1 << SBK_U32 | 1 << SBK_U64 | SBK_SIGNED_TYPES,
    /** Float and double. */
    SBK_REAL_TYPES = 1 << SBK_F32 | 1 << SBK_F64
};

/** A table as kernels take it, by value. It is valid until its table is destroyed. */
typedef struct sbk_table_view {
    uint32_t size; /**< This struct's size in bytes. */
    uint32_t mask; /**< The number of entries, less one. */
    /** A discrete table's least value, or another's count of values or intervals. */
    uint64_t first;
    SBK_GLOBAL const uint64_t *entries; /**< On the table's device. */
} sbk_table_view;

/** A view for a kernel that cannot be passed one, from a copy of its mask + 1 entries and its two
 * numbers. */
SBK_INLINE sbk_table_view sbk_table_view_at(SBK_GLOBAL const uint64_t *entries, uint32_t mask,
                                            uint64_t first) {
    sbk_table_view view = {sizeof view, mask, first, entries};
    return view;
}

#if SBK_HAS_DOUBLES

/** The most parameters that a distribution has. */
#define SBK_MAX_PARAMETERS 4

/** Added to the type of a parameter array in a keyed draw, it says that each id's element stands
 * for a plain number, and so gives the values that the number would. Its row_stride must be 0. The
 * difference is that normals then come in pairs, unless another array lacks this. Since 1.2. */
#define SBK_AS_NUMBER 256U

/** A parameter with a value for each draw, in memory on the bank's device. Draw k of a fill takes
 * element k * stride, and draw j of slot i takes element i * stride + j * row_stride. If all
 * here is zero, the parameter is in its field. */
typedef struct sbk_parameter_array {
    const void *data; /**< Element 0. */
    /** `stride` and `row_stride` count elements, not bytes. */
    int64_t stride, row_stride;
    uint32_t type;     /**< Any type for a real parameter, and an integer one for a count. */
    uint32_t reserved; /**< Must be 0. */
} sbk_parameter_array;

/** What draw, fill and points make. The catalogue says which field holds each parameter. The others
 * must be 0. */
typedef struct sbk_distribution {
    uint32_t size;          /**< This struct's size in bytes. */
    uint32_t kind;          /**< SBK_DIST_NORMAL and so on. */
    uint32_t type;          /**< That of the values, such as SBK_F32. */
    uint32_t reserved;      /**< Must be 0. */
    double a;               /**< The first real parameter. */
    double b;               /**< The second real parameter. */
    uint64_t n;             /**< A count, such as a bound or a number of trials. */
    const sbk_table *table; /**< For a kind that is made from lists. */
    /** `c` and `d` are the third and fourth real parameters. Since 1.1. */
    double c, d;
    /** `i` and `j` are signed integers, such as the ends of a range. Since 1.1. */
    int64_t i, j;
    /** Arrays that take the parameters' places, in the catalogue's order. Since 1.1. */
    sbk_parameter_array each[SBK_MAX_PARAMETERS];
} sbk_distribution;

/** A distribution of any kind, with the fields `a` and `b` set and the other parameters 0. */
SBK_INLINE sbk_distribution sbk_dist(uint32_t kind, uint32_t type, double a, double b) {
    const sbk_parameter_array none = {NULL, 0, 0, 0, 0};
    sbk_distribution distribution = {
        sizeof distribution, kind, type, 0, a, b, 0, NULL, 0, 0, 0, 0, {none, none, none, none}};
    return distribution;
}

/** An array of parameters with one element for each slot of a draw, or for each draw of a fill. */
SBK_INLINE sbk_parameter_array sbk_each(const void *data, uint32_t type) {
    sbk_parameter_array array = {data, 1, 0, type, 0};
    return array;
}

#endif

#include "catalogue/constructors.h"

#endif
