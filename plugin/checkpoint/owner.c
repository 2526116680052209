#define _GNU_SOURCE

#include "plugin/checkpoint/owner.h"

#include "config/launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

void sbk_name_owner(sbk_settings *saved, const sbk_bank *bank) {
    bool program_chose_streams = !bank->ids_follow_settings || bank->curand_states;
    /* The format allows a fill_offset on one rank only. */
    if (program_chose_streams && saved->ranks == 1 && saved->fill_offset == 0)
        (void)sbk_take_launchers_rank(saved, NULL);
}

typedef struct search {
    int folder;
    const sbk_header *ours;
    uint32_t owner; /* our own rank, until another's file is found */
} search;

/* A job that resumes on another number of ranks is another job, and may hand out names anew. */
static bool is_same_job(const sbk_header *a, const sbk_header *b) {
    return memcmp(a->magic, b->magic, sizeof a->magic) == 0 && a->ranks == b->ranks &&
           a->seed == b->seed && a->run == b->run && memcmp(a->name, b->name, sizeof a->name) == 0;
}

static void look_at(void *context, const char *name) {
    search *s = context;
    int file = (int)TEMP_FAILURE_RETRY(openat(s->folder, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (file < 0) return;
    sbk_header theirs;
    const size_t bytes = offsetof(sbk_header, id_kind);
    if (TEMP_FAILURE_RETRY(pread(file, &theirs, bytes, 0)) == (ssize_t)bytes &&
        is_same_job(&theirs, s->ours) && theirs.rank != s->ours->rank) {
        s->owner = theirs.rank;
    }
    close(file);
}

sbk_status sbk_check_owner(const sbk_replacement *r, const sbk_header *ours, sbk_error *error) {
    if (ours->ranks == 1) return SBK_OK;
    search s = {r->folder, ours, ours->rank};
    /* In this order, a file that is renamed meanwhile is seen under one name or the other. */
    sbk_partial_visit(&r->partial, look_at, &s);
    look_at(&s, r->name);
    if (s.owner == ours->rank) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "%.700s: rank %u of %u saves its streams there, and those of rank %u would "
                    "replace them; put the rank in the file's name, or remove the file if it is "
                    "an old one",
                    r->path, s.owner, ours->ranks, ours->rank);
}
