/* Replaces a file so that a crash at any moment leaves the old one or the new one. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_REPLACE_H
#define SEEDBANK_PLUGIN_CHECKPOINT_REPLACE_H

#include "plugin/checkpoint/partial.h"

#include <seedbank/detail/text/error.h>

typedef struct sbk_replacement {
    const char *path; /* as the caller gave it */
    int folder, file;
    uint64_t written, flushed;
    char name[NAME_MAX + 1];
    sbk_partial partial;
    bool has_partial;
    bool was_removed; /* the partial file vanished, as when another save took this one for dead */
} sbk_replacement;

/* Close the replacement whether or not these succeed. Without a commit, that leaves no trace. */
sbk_status sbk_replacement_open(sbk_replacement *r, const char *path, sbk_error *error);
sbk_status sbk_replacement_write(sbk_replacement *r, const void *data, uint64_t bytes,
                                 sbk_error *error);
/* Brings the partial file to the disk. The commit then gives it the target's name. */
sbk_status sbk_replacement_finish(sbk_replacement *r, sbk_error *error);
sbk_status sbk_replacement_commit(sbk_replacement *r, sbk_error *error);
void sbk_replacement_close(sbk_replacement *r);

#endif
