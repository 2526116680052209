/* A library that one target's compiler has built around answers.h. */
#ifndef SEEDBANK_TESTS_TARGETS_RUNNER_H
#define SEEDBANK_TESTS_TARGETS_RUNNER_H

#include "tests/numbers/answer_job.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The name of the GPU or other device that it will use, or NULL if there is none. */
const char *open_device(bool wants_gpu);

/* Does the job on a copy of its bytes, and copies them back. */
bool run_job(answer_job *job, size_t bytes);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
