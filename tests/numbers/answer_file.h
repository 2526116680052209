/* Holds a way of drawing to every line of known_answers.txt. */
#ifndef SEEDBANK_TESTS_ANSWER_FILE_H
#define SEEDBANK_TESTS_ANSWER_FILE_H

#include "tests/numbers/answer_job.h"
#include "tests/support/support.h"

#include <seedbank/sobol.h>

/* A line's case, with a fresh bank and any table on the back end under test. */
typedef struct answer_case {
    sbk_distribution d;
    sbk_table_view table;
    sbk_bank *bank;
    uint32_t generator;
} answer_case;

static inline bool is_sobol(const answer_case *c) {
    return SBK_ONLY(c->generator) & SBK_SOBOL_GENERATORS;
}

/* Writes ANSWER_COUNT bit patterns in draw's layout, or returns false for a case that it lacks. */
typedef bool answer_fn(const answer_case *c, const void *context, uint64_t *values);

/* Fails unless at least `least` lines are answered, all rightly. */
void assert_known_answers(answer_fn *answer, const void *context, int least);

/* Has a build of answers.h do a job, which with its bank and table is `bytes` of host memory. */
typedef void answer_runner(const void *build, answer_job *job, size_t bytes);

/* Holds a build to all the lines. */
void assert_build_gives_known_answers(answer_runner *run, const void *build);

#endif
