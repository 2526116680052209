/* A line of the known answers as flat bytes, which any device can be sent. */
#ifndef SEEDBANK_TESTS_ANSWER_JOB_H
#define SEEDBANK_TESTS_ANSWER_JOB_H

#include "../distributions/flat_case.h"

#define ANSWER_STREAMS 131
#define ANSWER_VALUES 12
#define ANSWER_COUNT ((size_t)ANSWER_STREAMS * ANSWER_VALUES)

/* Cases that only inline calls have follow the distributions. */
enum {
    ANSWER_LOG = SBK_DISTRIBUTION_COUNT,
    ANSWER_EXP,
    ANSWER_SINCOS,
    ANSWER_QUANTILE,
    ANSWER_ARITHMETIC,
    ANSWER_NEIGHBOURS,
    ANSWER_KEYED,
    ANSWER_PAIR
};

/* The bank's memory follows it, and then the entries of any table. */
typedef struct answer_job {
    flat_case q;
    uint64_t bank_words;
    uint64_t values[ANSWER_COUNT];
    uint64_t padding;
} answer_job;

#endif
