#include "tests/numbers/answer_file.h"

#include "tests/generators/points.h"
#include "tests/support/examples.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define ALL_ANSWERS 416

_Static_assert(sizeof(answer_job) % SBK_MEMORY_ALIGNMENT == 0, "a bank follows it");
#define FIRST_POINT 3141592653U

static const char *const generators[] = {"philox",  "xorwow",  "mrg32k3a",   "mtgp32",
                                         "sobol32", "sobol64", "xoshiro128", NULL};
static const char *const types[] = {"u32", "u64", "f32", "f64", "i32", "i64", NULL};
#define KIND(constant, number, name, ...) [constant] = #name,
static const char *const kinds[] = {SBK_DISTRIBUTION_ROWS(KIND)[ANSWER_LOG] = "log",
                                    "exp",
                                    "sincos",
                                    "quantile",
                                    "arithmetic",
                                    "neighbours",
                                    "keyed",
                                    "pair",
                                    NULL};

static const char *next_field(char **rest) {
    const char *field = strtok_r(NULL, " \n", rest);
    assert_non_null(field);
    return field ? field : "";
}

static uint32_t index_in(const char *const *names, const char *name) {
    uint32_t i = 0;
    while (names[i] && strcmp(names[i], name) != 0) i++;
    assert_non_null(names[i]);
    return i;
}

static sbk_table *table_for(answer_case *c) {
    sbk_table *table = NULL;
    sbk_distribution *d = &c->d;
    if (d->kind >= SBK_DISTRIBUTION_COUNT) return NULL;
    if (d->kind != SBK_DIST_TABLE) {
        d->table = table = example_table(c->bank, d->kind), c->table = view_of(table);
        return table;
    }
    double *weights = host_alloc(d->n * sizeof *weights);
    for (uint64_t i = 0; i < d->n; i++) weights[i] = (double)(i * i % 17);
    assert_ok(d->n ? api->create_table(c->bank, weights, d->n, &table, &test_error)
                   : api->create_poisson_table(c->bank, d->a, &table, &test_error));
    assert_ok(api->table_view(table, SBK_VIEW_LAYOUT, &c->table, &test_error));
    free(weights);
    *d = sbk_dist_table(d->type, table);
    return table;
}

static uint64_t hash_of(const uint64_t *values) {
    uint64_t hash = 0;
    for (size_t i = 0; i < ANSWER_COUNT; i++) {
        hash = (hash ^ values[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash;
}

typedef enum outcome { LACKED, RIGHT, WRONG } outcome;

static outcome try_line(char *line, answer_fn *answer, const void *context) {
    char *rest = NULL;
    answer_case c = {.d = sbk_dist_bits(SBK_U32)};
    c.generator = index_in(generators, strtok_r(line, " ", &rest));
    uint64_t seed = strtoull(next_field(&rest), NULL, 10);
    uint64_t effective_seed = strtoull(next_field(&rest), NULL, 16);
    c.d.kind = index_in(kinds, next_field(&rest));
    c.d.type = index_in(types, next_field(&rest));
    c.d.a = strtod(next_field(&rest), NULL);
    c.d.b = strtod(next_field(&rest), NULL);
    c.d.n = strtoull(next_field(&rest), NULL, 10);
    uint64_t hash = strtoull(next_field(&rest), NULL, 16);
    uint64_t first = strtoull(next_field(&rest), NULL, 16);
    c.d.c = strtod(rest, &rest), c.d.d = strtod(rest, &rest);
    c.d.i = strtoll(rest, &rest, 10), c.d.j = strtoll(rest, &rest, 10);

    sbk_settings settings = test_settings(c.generator, SBK_MODE_PORTABLE, seed, ANSWER_STREAMS);
    if (is_sobol(&c)) {
        settings = sobol_settings(c.generator, ANSWER_STREAMS, seed);
        settings.offset = FIRST_POINT;
    }
    c.bank = ready_bank(&settings, NULL);
    if (!is_sobol(&c)) assert_int_equal(bank_info(c.bank).effective_seed, effective_seed);
    sbk_table *table = table_for(&c);
    uint64_t values[ANSWER_COUNT];
    bool answered = answer(&c, context, values);
    api->destroy_table(table);
    api->destroy(c.bank);
    if (!answered) return LACKED;
    if (values[0] == first && hash_of(values) == hash) return RIGHT;
    print_error("%s %s %s with a = %g is wrong; it starts with %" PRIx64 " for %" PRIx64 "\n",
                generators[c.generator], kinds[c.d.kind], types[c.d.type], c.d.a, values[0], first);
    return WRONG;
}

void assert_known_answers(answer_fn *answer, const void *context, int least) {
    FILE *file = fopen(NUMBERS_FOLDER "/known_answers.txt", "r");
    assert_non_null(file);
    int outcomes[3] = {0};
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (line[0] != '#') outcomes[try_line(line, answer, context)]++;
    }
    fclose(file);
    assert_int_equal(outcomes[WRONG], 0);
    assert_true(outcomes[RIGHT] >= least);
}

typedef struct runnable {
    answer_runner *run;
    const void *build;
} runnable;

static bool answer_inline(const answer_case *c, const void *context, uint64_t *values) {
    const runnable *r = context;
    void *memory = NULL;
    uint64_t bank_bytes = 0;
    assert_ok(api->get_memory(c->bank, SBK_VIEW_LAYOUT, SBK_ONLY(c->generator), &memory,
                              &bank_bytes, &test_error));
    size_t table_bytes = c->table.entries ? (c->table.mask + 1ULL) * sizeof(uint64_t) : 0;
    size_t bytes = sizeof(answer_job) + bank_bytes + table_bytes;
    answer_job *job = host_alloc(bytes);
    char *rest = (char *)(job + 1);
    job->q = flatten(c->d), job->bank_words = bank_bytes / sizeof(uint64_t);
    device_copy(test_device, rest, memory, bank_bytes);
    if (table_bytes) device_copy(test_device, rest + bank_bytes, c->table.entries, table_bytes);
    r->run(r->build, job, bytes);
    assert_ok(api->set_memory(c->bank, rest, bank_bytes, NULL, &test_error));
    memcpy(values, job->values, sizeof job->values);
    free(job);
    return true;
}

void assert_build_gives_known_answers(answer_runner *run, const void *build) {
    runnable r = {run, build};
    assert_known_answers(answer_inline, &r, ALL_ANSWERS);
}
