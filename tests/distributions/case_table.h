/* The rows of cases.txt, which says what each use is for. */
#ifndef SEEDBANK_TESTS_DISTRIBUTIONS_CASE_TABLE_H
#define SEEDBANK_TESTS_DISTRIBUTIONS_CASE_TABLE_H

#include <seedbank/distribution.h>

enum {
    USE_EXAMPLE = 1,
    USE_ANSWER = 2,
    USE_FIT = 4,
    USE_PLOT = 8,
    USE_EVERY_GENERATOR = 16,
    USE_SOBOL32 = 32,
    USE_SOBOL64 = 64,
    USE_GSL = 128,
    USE_LAYOUT = 256,
    USE_CURAND = 512
};

#define LONGEST_LIST 32

/* A row in one of its types. */
typedef struct test_case {
    sbk_distribution distribution; /* with no table yet */
    unsigned uses;
    double lists[2][LONGEST_LIST];
    size_t lengths[2];
} test_case;

/* Counts only the cases with any of `uses`, in the table's order. NULL past the last. */
const test_case *case_at(unsigned uses, size_t index);

/* The first of a kind, or NULL. */
const test_case *first_case(uint32_t kind, unsigned uses);

/* Whether a value lies within the bounds that the table gives its kind. */
bool is_within_bounds(sbk_distribution d, double value);

/* Where a distribution holds SBK_FIELD_A and so on. */
void *field_of(sbk_distribution *d, uint32_t field);

#endif
