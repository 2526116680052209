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
    /* The restore would say so too, but only after a whole job's bank had been allocated. */
    if (p->missing_streams != 0) {
        return FAIL("at least %" PRIu64 " of the streams are missing; give the checkpoints of all "
                    "the ranks, or pick saved streams with rank and ranks",
                    p->missing_streams);
    }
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

/* A batch that ended inside a draw or a pair of them would be refused, or drop the rest. */
static uint64_t whole_draws_past(const job *j, uint64_t values) {
    uint64_t group = (uint64_t)j->wanted.info.values * j->wanted.info.draws;
    return (values / group + 1) * group;
}

/* The plugin would refuse only the last batch, after the others had been written. */
static outcome check_count(const job *j) {
    const sbk_distribution_info *info = &j->wanted.info;
    if (info->word_rule != SBK_WORDS_ANY || j->parsed->count % info->values == 0) return DONE;
    return FAIL("a draw of %s has %u values, so -n must be a multiple of that", info->name,
                info->values);
}

/* Files of parameters have a number for each draw, or in a draw for each stream. */
static outcome check_each_count(const job *j, uint64_t draws, const char *otherwise) {
    if (j->wanted.each_count == draws) return DONE;
    return FAIL("the file has %" PRIu64 " parameters, but there are %" PRIu64 " draws%s",
                j->wanted.each_count, draws, otherwise);
}

/* Both loops make one call even for -n 0, so that bad parameters are still refused. */
static outcome fill(job *j) {
    bool is_endless = !j->parsed->has_count;
    uint64_t batch = whole_draws_past(j, BATCH_VALUES - 1);
    uint64_t left = is_endless ? batch : j->parsed->count;
    if (j->wanted.each_count != 0) {
        left = batch = is_endless ? j->wanted.each_count * j->wanted.info.values : left;
        is_endless = false;
        TRY(check_each_count(j, left / j->wanted.info.values, "; leave out -n"));
    }
    TRY(allocate_batch(j, smaller(left, batch)));
    do {
        uint64_t count = smaller(left, batch);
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

    uint64_t left = j->parsed->count;
    uint64_t rows = info.slots ? whole_draws_past(j, BATCH_VALUES / info.slots) : left;
    if (j->wanted.each_count != 0 && j->wanted.each_count != info.slots) {
        uint64_t draws = 0;
        if (__builtin_mul_overflow(left / j->wanted.info.values, info.slots, &draws))
            draws = UINT64_MAX;
        TRY(check_each_count(j, draws, "; give one for each draw, or for each stream"));
        for (size_t i = 0; i < SBK_MAX_PARAMETERS; i++)
            j->wanted.distribution.each[i].row_stride =
                j->wanted.distribution.each[i].stride * (int64_t)info.slots;
        rows = left;
    }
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

/* cuRAND's layout puts all points of one dimension first, so only one dimension has batches. */
static outcome fill_points(job *j, uint32_t point_bits) {
    const arguments *parsed = j->parsed;
    sbk_distribution *distribution = &j->wanted.distribution;
    uint32_t dimensions = j->plan.settings.dimensions;
    if (parsed->save) return FAIL("Sobol has no checkpoint; go on from a later point with offset");
    if (dimensions > 1 && (!parsed->has_count || parsed->count % dimensions != 0)) {
        return FAIL("-n counts values, so it must be a multiple of the %u dimensions", dimensions);
    }
    if (parsed->type == DEFAULT_TYPE && distribution->kind == SBK_DIST_BITS && point_bits == 64) {
        distribution->type = SBK_U64;
    }
    uint64_t total = parsed->has_count ? parsed->count / dimensions : UINT64_MAX;
    uint64_t batch = dimensions > 1 ? total : smaller(total, BATCH_VALUES);
    TRY(allocate_batch(j, batch * dimensions));

    /* The last point goes first, so that a range past the end is refused before any output. */
    uint64_t last = parsed->has_count && total > 0 ? total - 1 : 0;
    TRY(check(j->api->points(j->bank, distribution, j->batch, last, total > 0, NULL, &j->error),
              &j->error));
    for (uint64_t done = 0, count; done < total && !j->has_lost_reader; done += count) {
        count = smaller(total - done, batch);
        TRY(check(j->api->points(j->bank, distribution, j->batch, done, count, NULL, &j->error),
                  &j->error));
        TRY(write_batch(j, count * dimensions));
    }
    return DONE;
}

static outcome generate(job *j) {
    const arguments *parsed = j->parsed;
    TRY(parse_distribution(j->api, parsed, &j->wanted));
    TRY(check_count(j));
    if (parsed->is_raw && isatty(STDOUT_FILENO)) {
        return MISUSE("raw output is not for a terminal; send it to a file or a pipe");
    }
    /* A closed pipe is how an endless fill ends, and an error where a checkpoint is owed. */
    if (!parsed->has_count || parsed->save) (void)signal(SIGPIPE, SIG_IGN);

    TRY(make_plan(j->api, parsed, &j->plan));
    if (j->plan.vacant_in && (parsed->command == FILL || parsed->save)) {
        return FAIL("%s: has vacant slots, which this command leaves out, so %s; use draw without "
                    "--save",
                    j->plan.vacant_in,
                    parsed->command == FILL ? "fill would not go on as the saved bank does"
                                            : "--save would move streams to other slots");
    }
    if (j->plan.settings.seed_is_random) complain("seed = %" PRIu64, j->plan.settings.seed);
    TRY(start_bank(j));
    TRY(prepare_table(j->api, j->bank, &j->wanted, &j->table));
    sbk_generator_info generator = sbk_default_generator_info();
    TRY(check(j->api->describe_generator(j->plan.settings.generator, &generator, &j->error),
              &j->error));
    TRY(parsed->command == DRAW             ? draw(j)
        : generator.kind == SBK_KIND_POINTS ? fill_points(j, generator.point_bits)
                                            : fill(j));
    if (!parsed->save) return DONE;
    sbk_sink sink = sbk_to_file(parsed->save);
    return check(j->api->save(j->bank, j->step, &sink, NULL, &j->error), &j->error);
}

outcome run_generate(const sbk_api *api, const arguments *parsed) {
    job j = {.api = api, .parsed = parsed};
    outcome result = generate(&j);
    free(j.batch);
    release_request(&j.wanted);
    api->destroy_table(j.table);
    api->destroy(j.bank);
    return result;
}
