/* The stream ids of a bank in rising order, each with its slot. A place is an index in that order.
 */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_ID_SET_H
#define SEEDBANK_PLUGIN_CHECKPOINT_ID_SET_H

#include "plugin/bank.h"
#include "plugin/checkpoint/sort.h"

#include <xxhash.h>

typedef struct sbk_id_set {
    bool is_explicit;
    uint64_t slots, count;
    uint64_t first, last;
    uint64_t stride;          /* 0 with explicit ids */
    sbk_placed_id *list;      /* NULL with strided ids */
    uint64_t slot_table_hash; /* 0 with strided ids */
} sbk_id_set;

static inline uint64_t sbk_smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

static inline uint64_t sbk_id_at(const sbk_id_set *set, uint64_t place) {
    return set->is_explicit ? set->list[place].id : set->first + place * set->stride;
}

static inline uint64_t sbk_slot_at(const sbk_id_set *set, uint64_t place) {
    return set->is_explicit ? set->list[place].slot : place;
}

/* The first place from `from` on whose id is at least `id`, or the count. */
uint64_t sbk_seek_id(const sbk_id_set *set, uint64_t from, uint64_t id);

sbk_id_set sbk_strided_set(uint64_t slots, uint64_t first, uint64_t stride);
void sbk_free_set(sbk_id_set *set);

/* Takes the next piece of a slot table: the id of each slot in turn, or SBK_VACANT. */
typedef sbk_status (*sbk_id_visitor)(void *context, const uint64_t *ids, uint64_t count,
                                     sbk_error *error);

/* Passes a bank's explicit ids, if it has any, to `visit`. */
sbk_status sbk_visit_bank_ids(const sbk_bank *bank, void *queue, sbk_id_visitor visit,
                              void *context, sbk_error *error);

/* Makes a set of explicit ids from a slot table. Free the set whether or not these succeed. */
typedef struct sbk_id_collector {
    XXH3_state_t hash;
    sbk_id_set *set;
    uint64_t capacity, next_slot;
    bool closes_gaps;
} sbk_id_collector;

sbk_status sbk_start_collecting(sbk_id_collector *collector, sbk_id_set *set, uint64_t slots,
                                uint64_t most_ids, sbk_error *error);
sbk_status sbk_collect_ids(void *collector, const uint64_t *ids, uint64_t count, sbk_error *error);
/* The slots that are left are vacant. */
void sbk_finish_collecting(sbk_id_collector *collector);

/* Refuses a set that holds an id twice. `holder` is where the ids came from. */
sbk_status sbk_check_distinct(const sbk_id_set *set, const char *holder, sbk_error *error);

/* The distinct ids that a bank has now. Free the set whether or not this succeeds. */
sbk_status sbk_bank_id_set(sbk_id_set *set, const sbk_bank *bank, const sbk_origin *origin,
                           void *queue, sbk_error *error);

/* Whether the sets have the same id in every slot. Their lists are not read. */
bool sbk_same_slot_table(const sbk_id_set *a, const sbk_id_set *b);

/* Host memory for `count` things, at most 2^48, or NULL and a message. */
void *sbk_host_array(uint64_t count, size_t bytes_each, sbk_error *error);

#endif
