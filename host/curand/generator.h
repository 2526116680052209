/* A cuRAND generator, as a bank and the counters that cuRAND keeps on the host. Once it meets
 * something that the bank cannot match, a generator of NVIDIA's takes over for good. */
#ifndef SEEDBANK_CURAND_GENERATOR_H
#define SEEDBANK_CURAND_GENERATOR_H

#include "interface.h"

#include <seedbank/api.h>

/* One of cuRAND's types of generator. */
typedef struct family {
    const char *name;
    int type;
    bool is_served;
    uint32_t number;      /* the plugin's */
    uint32_t turn_places; /* a turn is so many of fill_offset's units; 0 for points */
    bool pairs_normals;   /* two normals take one place, and so must be asked for in pairs */
    bool takes_seeded_order;
    bool wraps_offsets;    /* the streams that an offset takes past turn 2^64 start over */
    bool starts_at_create; /* and so can be captured in a graph before its first call */
    bool works_in_rounds;  /* has no offset, and makes a round of all its streams at once */
    bool has_long_words;
} family;

/* Neighbouring calls for one kind of output. */
typedef struct run {
    uint64_t count;
    output_kind output;
} run;

/* All that brings a generator of NVIDIA's to where the bank stands. */
typedef struct history {
    uint64_t seed, offset;
    int order;
    run *runs;
    size_t count, capacity;
    bool is_lost;
} history;

/* Memory on a generator's device. A bank of counters, at eight bytes a slot, owns it. */
typedef struct scratch {
    sbk_bank *owner;
    void *memory;
} scratch;

typedef struct retired_bank {
    sbk_bank *bank;
    struct retired_bank *next;
} retired_bank;

/* Whole rounds of MTGP32, in either order. */
enum { KEPT_WORDS = 32 * 192 * 256 };

typedef struct generator {
    const family *family;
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

/* The plugin, once any generator has a bank. */
extern const sbk_api *api;

status create_generator(generator **created, int type, bool is_on_host);
void destroy_generator(generator *g);

/* These may hand the generator over. Only the last takes one that has been, and passes its call on.
 */
status set_order(generator *g, int order);
status start_streams(generator *g);
status generate(generator *g, const request *r);

sbk_status make_scratch(const generator *g, uint64_t bytes, scratch *made);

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

/* values.c: writes the start of the request, or all of it, and cuts its count to that. */
sbk_status write_part(generator *g, request *r);

/* hand_over.c */
void begin_history(generator *g);
void add_to_history(generator *g, const request *r);

/* Makes `theirs`, or else says what stands in the way. */
const char *hand_over(generator *g, const char *cause);

/* host_normals.c: writes what the bank's fill would from `place` on, and moves the same streams. */
void write_host_normals(const generator *g, sbk_view view, const request *r);

#endif
