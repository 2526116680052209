/* Finds wanted ids in one checkpoint. Both are in rising order, so each can leap over what the
 * other lacks, and chunks that hold no wanted id are never read. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_MATCH_H
#define SEEDBANK_PLUGIN_CHECKPOINT_MATCH_H

#include "plugin/checkpoint/reader.h"

/* The chunk's `count` records from `record` on hold the wanted ids from `place` on. */
typedef struct sbk_run {
    uint64_t place;
    uint32_t record, count;
} sbk_run;

typedef struct sbk_matcher {
    sbk_reader *reader;
    const sbk_id_set *wanted;
    uint64_t place, end; /* the wanted places that are left */
    uint64_t chunk;      /* the first that is left */
    sbk_run *runs;       /* with room for every record of a chunk */
    uint64_t run_count, matched;
} sbk_matcher;

/* Reads the next chunk that holds wanted ids, and lists them. At the end it matches none. */
sbk_status sbk_match_next(sbk_matcher *matcher, sbk_error *error);

#endif
