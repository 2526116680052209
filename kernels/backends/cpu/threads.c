#include "kernels/backends/cpu/threads.h"

#include "kernels/backends/cpu/instruction_set.h"
#include "kernels/backends/cpu/job_cores.h"

#include <pthread.h>
#include <signal.h>

#define WORDS_WORTH_A_THREAD (1U << 18)

typedef struct team {
    sbk_cpu_work *work;
    const void *context;
    const pthread_attr_t *attributes;
    uint64_t begin, end, grain;
    uint32_t threads;
} team;

static uint64_t grains_of(const team *t) { return (t->end - t->begin + t->grain - 1) / t->grain; }

/* Each thread hands half of its team to a new one, so that N start in log N steps. */
static void *run_team(void *argument) {
    team own = *(const team *)argument, halves[32];
    pthread_t started[32];
    size_t count = 0;
    while (own.threads > 1) {
        team *half = &halves[count];
        *half = own;
        half->threads = own.threads / 2;
        uint64_t grains = grains_of(&own), kept = own.threads - half->threads;
        half->begin +=
            (grains / own.threads * kept + sbk_cpu_min(grains % own.threads, kept)) * own.grain;

        /* The simulator's signal handlers should run on its own threads. */
        sigset_t all, previous;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &previous);
        int failure = pthread_create(&started[count], own.attributes, run_team, half);
        pthread_sigmask(SIG_SETMASK, &previous, NULL);
        if (failure) break;
        own.end = half->begin, own.threads = (uint32_t)kept, count++;
    }
    own.work(own.context, own.begin, own.end);
    while (count > 0) pthread_join(started[--count], NULL);
    return NULL;
}

uint32_t sbk_cpu_threads_for(sbk_device device, uint64_t words) {
    uint64_t threads = sbk_cpu_min(device.processors, words / WORDS_WORTH_A_THREAD);
    return threads > 1 ? (uint32_t)threads : 1;
}

void sbk_cpu_share(uint32_t threads, uint64_t count, uint64_t grain, sbk_cpu_work *work,
                   const void *context) {
    if (threads == 1) {
        work(context, 0, count);
        return;
    }
    pthread_attr_t attributes;
    team all = {work, context, &attributes, 0, count, grain, 0};
    all.threads = (uint32_t)sbk_cpu_min(threads, grains_of(&all));
    /* A cancellation at the join would leave threads working from a stack that is gone. */
    int previous;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &previous);
    pthread_attr_init(&attributes);
    sbk_cpu_allow_job_cores(&attributes, all.threads);
    run_team(&all);
    pthread_attr_destroy(&attributes);
    pthread_setcancelstate(previous, &previous);
}
