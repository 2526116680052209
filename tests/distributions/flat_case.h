/* A distribution as flat bytes, which any device can be sent. */
#ifndef SEEDBANK_TESTS_DISTRIBUTIONS_FLAT_CASE_H
#define SEEDBANK_TESTS_DISTRIBUTIONS_FLAT_CASE_H

#include <seedbank/distribution.h>

/* The most values in a draw of any test case. */
#define MOST_DRAW_VALUES 300
#define MOST_DRAW_REALS 12

typedef struct flat_case {
    uint32_t kind, type;
    double a, b, c, d;
    uint64_t n;
    int64_t i, j;
    uint64_t mask, first; /* of the table */
} flat_case;

#endif
