/* fill and draw: values are made and written a batch at a time, so memory does not grow with -n. */
#include "commands.h"
#include "distribution.h"
#include "output.h"
#include "settings.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BATCH_VALUES = 1 << 18 };

typedef struct job {
    const sbk_api *api;
    const arguments *parsed;
    plan plan;
    request wanted;
    sbk_bank *bank;
    sbk_table *table;
    void *batch;
    uint64_t step;
    bool has_lost_reader;
    sbk_error error;
} job;

static outcome start_bank(job *j) {
    const plan *p = &j->plan;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    if (p->has_ids) options.ids = &p->ids;
    TRY(check(j->api->create(&p->settings, &options, &j->bank, &j->error), &j->error));
    if (j->parsed->checkpoint_count == 0) {
        return check(j->api->init(j->bank, NULL, NULL, NULL, &j->error), &j->error);
    }
    sbk_restore_options restore =
        sbk_restore_from(j->parsed->checkpoints, j->parsed->checkpoint_count);
    if (p->has_ids && p->ids.kind == SBK_IDS_EXPLICIT) restore.wanted = SBK_RESTORE_SAVED_IDS;
    return check(j->api->restore(j->bank, &restore, &j->step, NULL, &j->error), &j->error);
}

static outcome allocate_batch(job *j, uint64_t values) {
    j->batch = calloc(values ? values : 1, value_bytes(j->wanted.distribution.type));
    return j->batch ? DONE : FAIL("out of memory for a batch of %" PRIu64 " values", values);
}

static outcome write_batch(job *j, uint64_t values) {
    int failure = write_values(j->batch, values, j->wanted.distribution.type, j->parsed->is_raw);
    j->has_lost_reader = failure == EPIPE && !j->parsed->has_count;
    return j->has_lost_reader ? DONE : check_write(failure);
}

static uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Both loops make one call even for -n 0, so that bad parameters are still refused. */
static outcome fill(job *j) {
    bool is_endless = !j->parsed->has_count;
    uint64_t left = is_endless ? BATCH_VALUES : j->parsed->count;
    TRY(allocate_batch(j, smaller(left, BATCH_VALUES)));
    do {
        uint64_t count = smaller(left, BATCH_VALUES);
        TRY(check(j->api->fill(j->bank, &j->wanted.distribution, j->batch, count, NULL, &j->error),
                  &j->error));
        TRY(write_batch(j, count));
        if (!is_endless) left -= count;
    } while (left > 0 && !j->has_lost_reader);
    return DONE;
}

static outcome draw(job *j) {
    sbk_bank_info info = sbk_default_bank_info();
    TRY(check(j->api->describe(j->bank, &info, NULL, NULL, &j->error), &j->error));

    /* A batch that ended inside a pair or a direction would drop the rest of it. */
    uint64_t group = j->wanted.distribution.kind == SBK_DIST_DIRECTION ? 3 : 2;
    uint64_t left = j->parsed->count;
    uint64_t rows = info.slots ? (BATCH_VALUES / group / info.slots + 1) * group : left;
    TRY(allocate_batch(j, smaller(left, rows) * info.slots));
    do {
        uint64_t count = smaller(left, rows);
        TRY(check(j->api->draw(j->bank, &j->wanted.distribution, j->batch, count, NULL, &j->error),
                  &j->error));
        TRY(write_batch(j, count * info.slots));
        left -= count;
    } while (left > 0);
    return DONE;
}

static outcome generate(job *j) {
    const arguments *parsed = j->parsed;
    TRY(parse_distribution(parsed, &j->wanted));
    if (parsed->is_raw && isatty(STDOUT_FILENO)) {
        return MISUSE("raw output is not for a terminal; send it to a file or a pipe");
    }
    /* A closed pipe is how an endless fill ends, and an error where a checkpoint is owed. */
    if (!parsed->has_count || parsed->save) (void)signal(SIGPIPE, SIG_IGN);

    TRY(make_plan(j->api, parsed, &j->plan));
    if (j->plan.settings.seed_is_random) complain("seed = %" PRIu64, j->plan.settings.seed);
    TRY(start_bank(j));
    TRY(prepare_table(j->api, j->bank, &j->wanted, &j->table));
    TRY(parsed->command == FILL ? fill(j) : draw(j));
    if (!parsed->save) return DONE;
    sbk_sink sink = sbk_to_file(parsed->save);
    return check(j->api->save(j->bank, j->step, &sink, NULL, &j->error), &j->error);
}

outcome run_generate(const sbk_api *api, const arguments *parsed) {
    job j = {.api = api, .parsed = parsed};
    outcome result = generate(&j);
    free(j.batch);
    api->destroy_table(j.table);
    api->destroy(j.bank);
    return result;
}
