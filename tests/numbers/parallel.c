#include "tests/numbers/parallel.h"

#include "tests/support/support.h"

#include <pthread.h>
#include <string.h>

typedef struct job {
    void (*work)(void *context, unsigned part);
    void *context;
    unsigned part;
    pthread_t thread;
} job;

static void *run_job(void *argument) {
    const job *mine = argument;
    mine->work(mine->context, mine->part);
    return NULL;
}

void run_parts(void (*work)(void *context, unsigned part), void *context) {
    job jobs[PARTS];
    for (unsigned i = 0; i < PARTS; i++) {
        jobs[i] = (job){.work = work, .context = context, .part = i};
        assert_int_equal(pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]), 0);
    }
    for (unsigned i = 0; i < PARTS; i++) assert_int_equal(pthread_join(jobs[i].thread, NULL), 0);
}

bool wants_long_run(int argc, char **argv) { return strcmp(argv[argc - 1], "--long") == 0; }
