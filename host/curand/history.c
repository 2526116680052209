#include "history.h"

#include <stdlib.h>

enum { LONGEST_PERIOD = 64 };

void restart_history(history *h, uint64_t seed, uint64_t offset, int order) {
    *h = (history){seed, offset, order, h->runs, .capacity = h->capacity};
}

static bool are_same_calls(run a, run b) {
    return a.count == b.count && a.output == b.output && a.period == 0 && b.period == 0;
}

static run run_in_loop(const run *loop, uint64_t index) {
    return (loop - loop->period)[index % loop->period];
}

/* Whether `next` would begin the third turn of a loop. */
static bool begins_loop(const history *h, run next, uint32_t period) {
    const run *second = h->runs + h->count - period, *first = second - period;
    for (uint32_t i = 0; i < period; i++) {
        if (!are_same_calls(first[i], second[i])) return false;
    }
    return are_same_calls(next, *first);
}

static bool append(history *h, run r) {
    if (h->count == h->capacity) {
        const size_t capacity = h->capacity ? 2 * h->capacity : 16;
        run *runs = capacity <= MOST_RUNS ? realloc(h->runs, capacity * sizeof *runs) : NULL;
        if (!runs) return false;
        h->runs = runs, h->capacity = capacity;
    }
    h->runs[h->count++] = r;
    return true;
}

static bool keep(history *h, run r) {
    if (h->count == 0) return append(h, r);
    run *last = &h->runs[h->count - 1];
    if (last->period != 0 && are_same_calls(r, run_in_loop(last, last->count))) {
        last->count++;
        return true;
    }
    for (uint32_t period = 2; period <= LONGEST_PERIOD && period <= h->count / 2; period++) {
        if (begins_loop(h, r, period)) return append(h, (run){1, .period = period});
    }
    return append(h, r);
}

void add_to_history(history *h, output_kind output, uint64_t count) {
    if (h->is_lost || count == 0) return;
    if (!history_is_empty(h) && h->latest.output != output) {
        h->is_lost = !keep(h, h->latest);
        h->latest.count = 0;
    }
    h->latest.output = output, h->latest.count += count;
}

status walk_history(const history *h, visitor visit, void *context) {
    for (size_t i = 0; i < h->count; i++) {
        const run *r = &h->runs[i];
        for (uint64_t j = 0; j < (r->period != 0 ? r->count : 1); j++) {
            const run calls = r->period != 0 ? run_in_loop(r, j) : *r;
            TRY(visit(calls.output, calls.count, context));
        }
    }
    return history_is_empty(h) ? SUCCESS : visit(h->latest.output, h->latest.count, context);
}

void free_history(const history *h) { free(h->runs); }
