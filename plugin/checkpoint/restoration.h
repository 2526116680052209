/* What the steps of a restore share. Only the last, in restore.c, changes the bank. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_RESTORATION_H
#define SEEDBANK_PLUGIN_CHECKPOINT_RESTORATION_H

#include "plugin/checkpoint/match.h"
#include "plugin/staging.h"

/* The little that is kept of each source, so that there may be very many. */
typedef struct sbk_source_note {
    uint64_t header_checksum, first_id, last_id;
    uint64_t taken; /* how many wanted streams it holds */
} sbk_source_note;

typedef struct sbk_restoration {
    sbk_bank *bank;
    void *queue;
    sbk_restore_options options;
    sbk_control control; /* as it will be */
    uint64_t step;

    sbk_source_note *notes;
    uint64_t saved_streams, saved_slots; /* over all sources, and at most 2^64-1 */
    sbk_reader reader;                   /* only one file is open at a time */
    uint64_t open_source;

    sbk_id_set wanted;
    sbk_run *runs;
    /* A chunk's wanted streams on their way to the bank. */
    uint64_t *slots;
    uint32_t *records;
    sbk_staging staging;
} sbk_restoration;

/* Makes `reader` read that source, from its header on. */
sbk_status sbk_open_source(sbk_restoration *r, uint64_t source, sbk_error *error);

/* The same once every source has its note, which the header must still match. */
sbk_status sbk_turn_to_source(sbk_restoration *r, uint64_t source, sbk_error *error);

static inline sbk_matcher sbk_matcher_for(sbk_restoration *r, uint64_t place, uint64_t end) {
    return (sbk_matcher){&r->reader, &r->wanted, place, end, 0, r->runs, 0, 0};
}

#endif
