/* A job that calls every function of the API, with every generator and sampler. It makes no cmocka
 * call and does no arithmetic on floats, so it may run on any thread and under any traps. */
#ifndef SEEDBANK_TESTS_FAULTS_WHOLE_JOB_H
#define SEEDBANK_TESTS_FAULTS_WHOLE_JOB_H

#include "tests/bank/cases.h"

typedef struct whole_job {
    uint32_t threads;
    /* If set, is asked after each call and inside each callback. */
    bool (*is_well)(void);
    /* The first call that gave the wrong status or after which all was not well, or NULL. */
    const char *failure;
    uint64_t hash; /* of all the values */
    void *out;
} whole_job;

void start_whole_job(whole_job *job);
/* Has the type of a thread's function. */
void *run_whole_job(void *job);
/* Fails the test if the job failed. */
void finish_whole_job(whole_job *job);

#endif
