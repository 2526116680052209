/* A cuRAND generator, as a bank and the counters that cuRAND keeps on the host. Once it meets
 * something that the bank cannot match, a generator of NVIDIA's takes over for good. */
#ifndef SEEDBANK_CURAND_STATE_H
#define SEEDBANK_CURAND_STATE_H

#include "capture.h"
#include "history.h"
#include "plugin.h"

/* Before the type below, which its parameters would shadow. */
#include <seedbank/curand.h>

/* One of cuRAND's types of generator. */
typedef struct family {
    const char *name;
    int type;
    uint32_t number;            /* the plugin's */
    uint32_t turn_places;       /* a turn is so many of fill_offset's units; 0 for points */
    uint32_t slow_host_normals; /* NVIDIA's are faster from so many a call on; 0 if never */
    bool is_served;
    bool pairs_normals; /* two normals take one place, and so must be asked for in pairs */
    bool takes_seeded_order;
    bool wraps_offsets;    /* the streams that an offset takes past turn 2^64 start over */
    bool starts_at_create; /* and so can be captured in a graph before its first call */
    bool works_in_rounds;  /* has no offset, and makes a round of all its streams at once */
    bool has_long_words;
} family;

typedef struct retired_bank {
    sbk_bank *bank;
    struct retired_bank *next;
} retired_bank;

/* Whole rounds of MTGP32, in either order. */
enum { KEPT_WORDS = 32 * 192 * 256 };

#define OUR_MARK UINT64_C(0x6B6E616264656553)

typedef struct generator {
    uint64_t mark; /* tells it from one of NVIDIA's */
    const family *family;
    int type;
    bool is_on_host;
    void *stream;
    int order;
    uint32_t dimensions;
    /* The offset is the next point, or what a new seed would go on from. */
    uint64_t seed, offset;

    void *theirs;
    const char *cause; /* why there is `theirs`, or else why the values may differ */

    sbk_bank *bank;
    uint64_t width; /* the bank's streams or dimensions */
    bool is_stale;  /* the bank lacks a change of seed, offset or order */
    uint64_t place; /* of the next value in its round */
    output_kind last_output;
    bool is_in_graph; /* replays move the bank, but not `place` */
    retired_bank *retired;
    scratch words; /* if it works in rounds; they end with the present one */
    history history;
} generator;

static inline bool has_points(const generator *g) { return g->family->turn_places == 0; }

static inline bool inverts_cdf(const generator *g) {
    return has_points(g) || g->family->works_in_rounds;
}

static inline uint64_t round_places(const generator *g) {
    return g->width * g->family->turn_places;
}

static inline bool is_philox(const generator *g) { return g->family->turn_places == 4; }

/* Where a new seed starts. At offset 0, cuRAND's Philox keeps its place in the first block. */
static inline uint64_t first_value(const generator *g) {
    return g->offset == 0 && is_philox(g) ? g->place % g->family->turn_places : g->offset;
}

/* On a GPU, cuRAND gives the rest of a round that it has made before a new seed counts. */
static inline uint64_t leftovers(const generator *g) {
    return g->family->works_in_rounds && !g->is_on_host && g->place != 0
               ? round_places(g) - g->place
               : 0;
}

static inline bool is_being_captured(const generator *g) {
    return !g->is_on_host && is_capturing(g->stream);
}

/* There the bank rounds in another way. */
static inline bool is_inexact_normal(const generator *g, output_kind output) {
    return is_normal(output) && g->is_on_host && inverts_cdf(g);
}

static inline void begin_history(generator *g) {
    restart_history(&g->history, g->seed, g->offset, g->order);
    add_to_history(&g->history, WORDS, first_value(g) - g->offset);
}

#endif
