/* All that brings a generator of NVIDIA's to where a bank stands: a seed, and the calls since. */
#ifndef SEEDBANK_CURAND_HISTORY_H
#define SEEDBANK_CURAND_HISTORY_H

#include "interface.h"

/* Neighbouring calls for `count` values of one output. With a period, it stands for `count` more
 * runs that go round the `period` runs before it, as a program's timesteps do. */
typedef struct run {
    uint64_t count;
    output_kind output;
    uint32_t period;
} run;

typedef struct history {
    uint64_t seed, offset;
    int order;
    run *runs;
    size_t count, capacity;
    run latest; /* comes after the others, and may still grow */
    bool is_lost;
} history;

/* 16 MiB. */
enum { MOST_RUNS = 1 << 20 };

void restart_history(history *h, uint64_t seed, uint64_t offset, int order);
void add_to_history(history *h, output_kind output, uint64_t count);
void free_history(const history *h);

/* Visits the calls in their order, until one fails. */
typedef status (*visitor)(output_kind output, uint64_t count, void *context);
status walk_history(const history *h, visitor visit, void *context);

static inline bool history_is_empty(const history *h) { return h->latest.count == 0; }

/* One more change of output may lose it. */
static inline bool history_is_nearly_full(const history *h) {
    return h->count == MOST_RUNS && !h->is_lost;
}

#endif
