/* Holds a way of drawing to every line of known_answers.txt. */
#ifndef SEEDBANK_TESTS_ANSWER_FILE_H
#define SEEDBANK_TESTS_ANSWER_FILE_H

#include "tests/numbers/answers.h"
#include "tests/support/support.h"

#define ANSWER_COUNT ((size_t)ANSWER_STREAMS * ANSWER_VALUES)

/* A line's case, with a fresh bank and any table on the back end under test. */
typedef struct answer_case {
    question q;
    sbk_bank *bank;
    uint32_t generator;
    uint64_t effective_seed;
} answer_case;

static inline bool is_sobol(const answer_case *c) {
    return SBK_ONLY(c->generator) & SBK_SOBOL_GENERATORS;
}

/* Writes ANSWER_COUNT bit patterns in draw's layout, or returns false for a case that it lacks. */
typedef bool answer_fn(const answer_case *c, const void *context, uint64_t *values);

/* Fails unless at least `least` lines are answered, all rightly. */
void assert_known_answers(answer_fn *answer, const void *context, int least);

/* The function or kernel of answer_build.c, and what calls or launches it. */
typedef void answer_build(question q, const sbk_rng *rngs, uint64_t *out);
typedef void answer_runner(const void *build, question q, const sbk_rng *rngs, uint64_t *out);

/* Holds a build on the back end under test to all the lines. */
void assert_build_gives_known_answers(answer_runner *run, const void *build);

#endif
