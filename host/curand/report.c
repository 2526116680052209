#include "report.h"

#include "switches.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

static const char *const fate_names[] = {"served", "passed on",
                                         "served, perhaps with other values,", "refused"};

typedef struct tally {
    fate fate;
    const char *subject, *cause;
    uint64_t calls, values;
} tally;

/* More than there are fates, subjects and causes that go together. */
enum { MOST_TALLIES = 256 };

static tally tallies[MOST_TALLIES];
static size_t tally_count;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool reports;

/* True if it is the first of its kind. */
static bool add(tally new) {
    pthread_mutex_lock(&lock);
    tally *t = tallies, *end = tallies + tally_count;
    while (t != end && (t->fate != new.fate || t->subject != new.subject || t->cause != new.cause))
        t++;
    if (t != end) {
        t->calls += new.calls, t->values += new.values;
    } else if (tally_count < MOST_TALLIES) {
        tallies[tally_count++] = new;
    }
    pthread_mutex_unlock(&lock);
    return t == end;
}

void note_call(const char *subject, fate what, const char *cause, uint64_t values) {
    if (reports) add((tally){what, subject, cause, 1, values});
}

void warn_of_differences(const char *subject, const char *cause, const char *obstacle) {
    if (!add((tally){DIFFERING, subject, cause, 0, 0})) return;
    fprintf(stderr,
            "seedbank: %s's values may differ from cuRAND's from here on: the stand-in cannot "
            "match %s, and %s\n",
            subject, cause, obstacle);
}

static void refuse(const char *subject, const char *cause, const char *obstacle,
                   const char *advice) {
    if (!add((tally){REFUSED, subject, cause, 1, 0})) return;
    fprintf(stderr, "seedbank: %s is refused: the stand-in cannot serve %s, and %s%s\n", subject,
            cause, obstacle, advice);
}

void note_refused(const char *subject, const char *cause, const char *obstacle) {
    refuse(subject, cause, obstacle, "");
}

void note_refused_values(const char *subject, const char *cause, const char *obstacle) {
    refuse(subject, cause, obstacle,
           "; run without the stand-in, or accept other values with SEEDBANK_CURAND_ALONE=1");
}

/* A child reports its own calls, and may have been forked while another thread held the lock. */
static void start_afresh(void) {
    tally_count = 0;
    pthread_mutex_init(&lock, NULL);
}

__attribute__((constructor)) static void prepare_report(void) {
    reports = wants_report();
    pthread_atfork(NULL, NULL, start_afresh);
}

__attribute__((destructor)) static void print_report(void) {
    pthread_mutex_lock(&lock);
    for (const tally *t = tallies; reports && t != tallies + tally_count; t++) {
        fprintf(stderr, "seedbank: %s: %s: %s %" PRIu64 " call%s, %" PRIu64 " values%s%s\n",
                program_invocation_short_name, t->subject, fate_names[t->fate], t->calls,
                t->calls == 1 ? "" : "s", t->values, t->cause ? ", because of " : "",
                t->cause ? t->cause : "");
    }
    pthread_mutex_unlock(&lock);
}
