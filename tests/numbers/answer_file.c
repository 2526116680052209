#include "tests/numbers/answer_file.h"

#include "tests/generators/points.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define INLINE_ANSWERS 236
#define FIRST_POINT 3141592653U

static const char *const generators[] = {"philox",  "xorwow",  "mrg32k3a",   "mtgp32",
                                         "sobol32", "sobol64", "xoshiro128", NULL};
static const char *const types[] = {"u32", "u64", "f32", "f64", NULL};
#define KIND(constant, number, name, ...) [constant] = #name,
static const char *const kinds[] = {SBK_DISTRIBUTION_ROWS(KIND)[ANSWER_LOG] = "log",
                                    "exp",
                                    "sincos",
                                    "quantile",
                                    "arithmetic",
                                    "neighbours",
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
    sbk_distribution *d = &c->q.d;
    if (d->kind != SBK_DIST_TABLE) return NULL;
    double *weights = host_alloc(d->n * sizeof *weights);
    for (uint64_t i = 0; i < d->n; i++) weights[i] = (double)(i * i % 17);
    assert_ok(d->n ? api->create_table(c->bank, weights, d->n, &table, &test_error)
                   : api->create_poisson_table(c->bank, d->a, &table, &test_error));
    assert_ok(api->table_view(table, SBK_VIEW_LAYOUT, &c->q.table, &test_error));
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
    answer_case c = {.q.d = sbk_dist_bits(SBK_U32)};
    c.generator = index_in(generators, strtok_r(line, " ", &rest));
    uint64_t seed = strtoull(next_field(&rest), NULL, 10);
    c.effective_seed = strtoull(next_field(&rest), NULL, 16);
    c.q.d.kind = index_in(kinds, next_field(&rest));
    c.q.d.type = index_in(types, next_field(&rest));
    c.q.d.a = strtod(next_field(&rest), NULL);
    c.q.d.b = strtod(next_field(&rest), NULL);
    c.q.d.n = strtoull(next_field(&rest), NULL, 10);
    uint64_t hash = strtoull(next_field(&rest), NULL, 16);
    uint64_t first = strtoull(next_field(&rest), NULL, 16);
    const char *third = strtok_r(NULL, " \n", &rest);
    c.q.d.c = third ? strtod(third, NULL) : 0;

    sbk_settings settings = test_settings(c.generator, SBK_MODE_PORTABLE, seed, ANSWER_STREAMS);
    if (is_sobol(&c)) {
        settings = sobol_settings(c.generator, ANSWER_STREAMS, seed);
        settings.offset = FIRST_POINT;
    }
    c.bank = ready_bank(&settings, NULL);
    assert_ok(api->view(c.bank, SBK_VIEW_LAYOUT, SBK_ONLY(c.generator), &c.q.bank, &test_error));
    sbk_table *table = table_for(&c);
    uint64_t values[ANSWER_COUNT];
    bool answered = answer(&c, context, values);
    api->destroy_table(table);
    api->destroy(c.bank);
    if (!answered) return LACKED;
    if (values[0] == first && hash_of(values) == hash) return RIGHT;
    print_error("%s %s %s with a = %g is wrong; it starts with %" PRIx64 " for %" PRIx64 "\n",
                generators[c.generator], kinds[c.q.d.kind], types[c.q.d.type], c.q.d.a, values[0],
                first);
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

/* MTGP32's and Sobol's other distributions are arrays, or the caller's own use of these. */
static bool has_call_for_every_generator(const sbk_distribution *d) {
    return d->kind == SBK_DIST_BITS || d->kind == SBK_DIST_NORMAL ||
           d->kind == SBK_DIST_NORMAL_ICDF || (d->kind == SBK_DIST_UNIFORM && d->b == 1);
}

static bool answer_inline(const answer_case *c, const void *context, uint64_t *values) {
    const runnable *r = context;
    bool has_rngs = SBK_ONLY(c->generator) & SBK_ALL_RNG_GENERATORS;
    if (!has_rngs && !has_call_for_every_generator(&c->q.d)) return false;
    sbk_rng rngs[ANSWER_STREAMS] = {0};
    for (size_t i = 0; has_rngs && i < ANSWER_STREAMS; i++)
        rngs[i] = sbk_init(c->generator, c->effective_seed, i, PORTABLE_WARM_UP(c->generator));
    sbk_rng *in = device_clone(test_device, rngs, sizeof rngs);
    uint64_t *out = device_alloc(test_device, ANSWER_COUNT * sizeof *out);
    r->run(r->build, c->q, in, out);
    device_copy(test_device, values, out, ANSWER_COUNT * sizeof *out);
    device_free(test_device, in);
    device_free(test_device, out);
    return true;
}

void assert_build_gives_known_answers(answer_runner *run, const void *build) {
    runnable r = {run, build};
    assert_known_answers(answer_inline, &r, INLINE_ANSWERS);
}
