/* A line of the known answers as flat bytes, which any device can be sent. */
#ifndef SEEDBANK_TESTS_QUESTION_H
#define SEEDBANK_TESTS_QUESTION_H

#include <seedbank/distribution.h>

#define ANSWER_STREAMS 131
#define ANSWER_VALUES 12
#define ANSWER_COUNT ((size_t)ANSWER_STREAMS * ANSWER_VALUES)

#define MOST_DRAW_VALUES 300

/* Cases that only inline calls have follow the distributions. */
enum {
    ANSWER_LOG = SBK_DISTRIBUTION_COUNT,
    ANSWER_EXP,
    ANSWER_SINCOS,
    ANSWER_QUANTILE,
    ANSWER_ARITHMETIC,
    ANSWER_NEIGHBOURS
};

typedef struct question {
    uint32_t kind, type;
    double a, b, c, d;
    uint64_t n;
    int64_t i, j;
    uint64_t mask, first; /* of the table */
    uint64_t bank_words;
} question;

/* The bank's memory follows it, and then the entries of any table. */
typedef struct answer_job {
    question q;
    uint64_t values[ANSWER_COUNT];
    uint64_t padding;
} answer_job;

#endif
