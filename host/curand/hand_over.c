/* Giving a generator to NVIDIA's library in the middle of its sequence. A seed and an offset cannot
 * say where streams stand once calls have been mixed, so that library makes the same calls again,
 * into memory that is thrown away. */
#include "generator.h"
#include "nvidia.h"

#include <stdlib.h>

/* 16 MiB of history, and 32 MiB of values at a time. */
enum { MOST_RUNS = 1 << 20, REPLAY_VALUES = 1 << 22 };

void begin_history(generator *g) {
    history *h = &g->history;
    *h = (history){g->seed, g->offset, g->order, h->runs, 0, h->capacity, false};
    const uint64_t passed = first_value(g) - g->offset;
    if (passed != 0) add_to_history(g, &(request){WORDS, .count = passed});
}

void add_to_history(generator *g, const request *r) {
    history *h = &g->history;
    if (h->is_lost) return;
    if (h->count != 0 && h->runs[h->count - 1].output == r->output) {
        h->runs[h->count - 1].count += r->count;
        return;
    }
    if (h->count == h->capacity) {
        size_t capacity = h->capacity ? 2 * h->capacity : 16;
        run *runs = capacity <= MOST_RUNS ? realloc(h->runs, capacity * sizeof *runs) : NULL;
        h->is_lost = !runs;
        if (!runs) return;
        h->runs = runs, h->capacity = capacity;
    }
    h->runs[h->count++] = (run){r->count, r->output};
}

static status configure(const generator *g, void *theirs, uint64_t seed, uint64_t offset,
                        int order) {
    if (!g->family->is_served) return SUCCESS;
    TRY(ASK_NVIDIA("curandSetGeneratorOrdering", (void *, int), theirs, order));
    if (has_points(g)) {
        TRY(ASK_NVIDIA("curandSetQuasiRandomGeneratorDimensions", (void *, unsigned), theirs,
                       g->dimensions));
    } else {
        TRY(ASK_NVIDIA("curandSetPseudoRandomGeneratorSeed", (void *, uint64_t), theirs, seed));
    }
    if (g->family->works_in_rounds) return SUCCESS;
    return ASK_NVIDIA("curandSetGeneratorOffset", (void *, uint64_t), theirs, offset);
}

static status repeat_calls(const history *h, void *theirs, void *out) {
    for (const run *r = h->runs; r != h->runs + h->count; r++) {
        request again = {r->output, out, .deviation = 1};
        for (uint64_t left = r->count; left != 0; left -= again.count) {
            again.count = left < REPLAY_VALUES ? left : REPLAY_VALUES;
            TRY(generate_with_nvidia(theirs, &again));
        }
    }
    return SUCCESS;
}

static status replay(const generator *g, void *theirs) {
    const history *h = &g->history;
    TRY(configure(g, theirs, h->seed, h->offset, h->order));
    scratch values;
    if (make_scratch(g, REPLAY_VALUES * sizeof(double), &values) != SBK_OK)
        return ALLOCATION_FAILED;
    status replayed = repeat_calls(h, theirs, values.memory);
    api->describe(values.owner, NULL, NULL, g->stream, NULL); /* waits for the stream */
    api->destroy(values.owner);
    return replayed;
}

static status catch_up(const generator *g, void *theirs) {
    TRY(ASK_NVIDIA("curandSetStream", (void *, void *), theirs, g->stream));
    if (g->history.count == 0) return configure(g, theirs, g->seed, g->offset, g->order);
    TRY(replay(g, theirs));
    if (!g->is_stale || leftovers(g) == 0) return SUCCESS;
    /* The seed may have been changed and changed back, which counts as new. */
    TRY(configure(g, theirs, ~g->seed, g->offset, g->order));
    return configure(g, theirs, g->seed, g->offset, g->order);
}

const char *hand_over(generator *g, const char *cause) {
    if (!has_nvidia()) return WITHOUT_NVIDIA;
    if (g->cause) return "NVIDIA's library cannot take over after other values";
    if (g->is_in_graph || (!g->is_on_host && is_capturing(g->stream)))
        return "NVIDIA's library cannot take over a generator that is in a graph";
    if (g->is_stale && leftovers(g) == 0) begin_history(g);
    if (g->history.is_lost)
        return "NVIDIA's library cannot take over after so many changes of distribution";

    void *theirs = NULL;
    const char *create = g->is_on_host ? "curandCreateGeneratorHost" : "curandCreateGenerator";
    if (ASK_NVIDIA(create, (void **, int), &theirs, g->family->type) != SUCCESS)
        return "NVIDIA's library cannot create it";
    if (catch_up(g, theirs) != SUCCESS) {
        ASK_NVIDIA("curandDestroyGenerator", (void *), theirs);
        return "NVIDIA's library failed to take over";
    }
    g->theirs = theirs, g->cause = cause;
    return NULL;
}
