#include "hand_over.h"

#include "nvidia.h"

enum { REPLAY_VALUES = 1 << 20 };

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

typedef struct replayer {
    void *theirs, *out;
} replayer;

static status repeat_calls(output_kind output, uint64_t count, void *context) {
    const replayer *r = context;
    request again = {output, r->out, .deviation = 1};
    for (uint64_t left = count; left != 0; left -= again.count) {
        again.count = left < REPLAY_VALUES ? left : REPLAY_VALUES;
        TRY(generate_with_nvidia(r->theirs, &again));
    }
    return SUCCESS;
}

static status replay(const generator *g, void *theirs) {
    const history *h = &g->history;
    TRY(configure(g, theirs, h->seed, h->offset, h->order));
    scratch values;
    if (make_scratch(g->is_on_host, REPLAY_VALUES * sizeof(double), g->stream, &values) != SBK_OK)
        return ALLOCATION_FAILED;
    status replayed = walk_history(h, repeat_calls, &(replayer){theirs, values.memory});
    wait_for_scratch(&values, g->stream);
    free_scratch(&values);
    return replayed;
}

static status catch_up(const generator *g, void *theirs) {
    TRY(ASK_NVIDIA("curandSetStream", (void *, void *), theirs, g->stream));
    if (history_is_empty(&g->history)) return configure(g, theirs, g->seed, g->offset, g->order);
    TRY(replay(g, theirs));
    if (!g->is_stale || leftovers(g) == 0) return SUCCESS;
    /* The seed may have been changed and changed back, which counts as new. */
    TRY(configure(g, theirs, ~g->seed, g->offset, g->order));
    return configure(g, theirs, g->seed, g->offset, g->order);
}

const char *hand_over(generator *g, const char *cause) {
    if (!has_nvidia()) return WITHOUT_NVIDIA;
    if (g->cause) return "NVIDIA's library cannot take over after other values";
    /* Replays move streams, and nobody tells us of them. Points have no state to move. */
    if ((g->is_in_graph && !has_points(g)) || is_being_captured(g))
        return "NVIDIA's library cannot take over a generator that is in a graph";
    if (g->is_stale && leftovers(g) == 0) begin_history(g);
    if (g->history.is_lost)
        return "NVIDIA's library cannot take over after so many changes of distribution";

    void *theirs = NULL;
    const char *create = g->is_on_host ? "curandCreateGeneratorHost" : "curandCreateGenerator";
    if (ASK_NVIDIA(create, (void **, int), &theirs, g->type) != SUCCESS)
        return "NVIDIA's library cannot create it";
    if (catch_up(g, theirs) != SUCCESS) {
        ASK_NVIDIA("curandDestroyGenerator", (void *), theirs);
        return "NVIDIA's library failed to take over";
    }
    g->theirs = theirs, g->cause = cause;
    return NULL;
}
