#include "tests/faults/whole_job.h"

#include <seedbank/keyed.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 37, VALUES = 40 * SLOTS, MANY = 1 << 19, SAVED_BYTES = 1 << 17 };

static void note(whole_job *job, bool as_expected, const char *call) {
    if (!job->failure && !(as_expected && (!job->is_well || job->is_well()))) job->failure = call;
}

#define CALL(function, ...)                                                                        \
    note(job, api->function(__VA_ARGS__, job->failure ? NULL : &test_error) == SBK_OK, #function)
#define REFUSE(function, ...)                                                                      \
    note(job, api->function(__VA_ARGS__, NULL) == SBK_ERROR_ARGUMENT, "bad " #function)

static void hash_values(whole_job *job, size_t count) {
    const uint32_t *words = job->out;
    for (size_t i = 0; test_device == SBK_DEVICE_CPU && i < count; i++)
        job->hash = (job->hash ^ words[i]) * 0x100000001B3U;
}

static sbk_bank *open_bank(whole_job *job, uint32_t generator, uint32_t mode,
                           const sbk_stream_ids *ids) {
    sbk_settings settings = test_settings(generator, mode, ids ? 1 : 0, ids ? SLOTS : 0);
    settings.threads = job->threads, settings.offset = 1000003;
    sbk_bank_options options = sbk_default_bank_options(test_device);
    options.ids = ids;
    sbk_bank *bank = NULL;
    uint64_t bytes = 0;
    CALL(bank_bytes, &settings, &options, &bytes);
    CALL(create, &settings, &options, &bank);
    CALL(init, bank, NULL, NULL, NULL);
    return bank;
}

static void close_bank(whole_job *job, sbk_bank *bank) {
    api->destroy(bank);
    note(job, true, "destroy");
}

static void use_settings(whole_job *job) {
    sbk_plugin_info info = sbk_default_plugin_info();
    sbk_settings settings = sbk_default_settings();
    sbk_settings_source source = sbk_default_settings_source();
    source.text = "[rng]\nseed = 1e3\n";
    char text[SBK_SETTINGS_TEXT_BYTES];
    sbk_key key;
    CALL(plugin_info, &info);
    CALL(read_settings, &source, &settings);
    CALL(print_settings, &settings, text, sizeof text);
    CALL(derive_key, &settings, "heat", &key);
    CALL(header_text, &(const char *){NULL});
    CALL(describe_generator, SBK_XORWOW, &(sbk_generator_info){.size = sizeof(sbk_generator_info)});
    CALL(describe_distribution, SBK_DIST_GAMMA,
         &(sbk_distribution_info){.size = sizeof(sbk_distribution_info)});
    CALL(describe_parameter, SBK_DIST_GAMMA, 0,
         &(sbk_parameter_info){.size = sizeof(sbk_parameter_info)});
}

static void write_arrays(whole_job *job, sbk_bank *bank, uint32_t mode) {
    static const double weights[] = {1e-320, 3, 1e300, 0.1};
    sbk_table *table = NULL, *poisson = NULL;
    sbk_table_view view;
    CALL(create_table, bank, weights, COUNT_OF(weights), &table);
    CALL(create_poisson_table, bank, 800, &poisson);
    CALL(table_view, table, SBK_VIEW_LAYOUT, &view);
    for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
        array_case c = array_case_at(index, index % 2 ? table : poisson);
        if (c.mode != mode) continue;
        CALL(fill, bank, &c.distribution, job->out, count_for(c, VALUES + 1), NULL);
        hash_values(job, VALUES);
        CALL(draw, bank, &c.distribution, job->out, count_for(c, VALUES / SLOTS), NULL);
        hash_values(job, VALUES);
    }
    api->destroy_table(table);
    api->destroy_table(poisson);
    note(job, true, "destroy_table");

    /* The second is long enough for threads, and its values are subnormal. */
    const sbk_distribution more[] = {sbk_dist(SBK_DIST_POISSON, SBK_U32, 64, 0),
                                     sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 3e-308)};
    CALL(fill, bank, &more[0], job->out, VALUES, NULL);
    CALL(fill, bank, &more[1], job->out, MANY, NULL);
    hash_values(job, MANY);
    CALL(skip, bank, UINT64_C(1) << 40, NULL);
}

static void write_whole_draws(whole_job *job, sbk_bank *bank) {
    static const double lists[] = {2, 1, 1, 3};
    const uint32_t kinds[] = {SBK_DIST_MULTIVARIATE_NORMAL, SBK_DIST_DIRICHLET,
                              SBK_DIST_MULTINOMIAL};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        sbk_table *table = NULL;
        CALL(prepare_table, bank, kinds[i], lists, 2, lists, i == 0 ? 4 : 0, &table);
        sbk_distribution d = sbk_dist_table(i == 2 ? SBK_U32 : SBK_F32, table);
        d.kind = kinds[i], d.n = i == 2 ? 100 : 0;
        CALL(fill, bank, &d, job->out, VALUES, NULL);
        hash_values(job, VALUES);
        api->destroy_table(table);
    }
    const sbk_distribution weight = sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 0, 1);
    sbk_distribution picks = sbk_dist(SBK_DIST_CATEGORICAL, SBK_U32, 0, 0);
    sbk_table *weights = NULL;
    CALL(fill, bank, &weight, job->out, SLOTS, NULL);
    for (int round = 0; round < 2; round++)
        CALL(update_table, bank, &weights, job->out, SBK_F32, SLOTS, NULL);
    picks.table = weights;
    CALL(fill, bank, &picks, job->out, VALUES, NULL);
    api->destroy_table(weights);

    sbk_distribution counts = sbk_dist(SBK_DIST_POISSON, SBK_U32, 0, 0);
    counts.each[0] = sbk_each(job->out, SBK_U32);
    CALL(fill, bank, &counts, job->out, VALUES, NULL);
    CALL(shuffle, bank, job->out, VALUES, sizeof(uint32_t), NULL);
    CALL(count_bad_draws, bank, &(uint64_t){0}, NULL);
    hash_values(job, VALUES);
}

/* Lists and steps lie on the bank's device, so random integers serve as those. */
static void write_keyed_arrays(whole_job *job, sbk_bank *bank) {
    enum { IDS = 600, ENDS = 2 * IDS, FEW = 3 };
    const sbk_key key = {5};
    const sbk_distribution bits = sbk_dist_bits(SBK_U64), below = sbk_dist_below(SBK_U64, 50);
    uint64_t *list = (uint64_t *)job->out + MANY / 2;
    CALL(fill, bank, &below, list, ENDS, NULL);
    const sbk_tile tile = {3, 0, {9, 9, 99}, {-1, 4, 90}, {2, 3, IDS / 6}};
    const sbk_stream_ids ids[] = {sbk_strided_ids(IDS, 7, 2), sbk_explicit_ids(IDS, list),
                                  sbk_tile_ids(&tile), sbk_pair_ids(IDS, list),
                                  sbk_pair_ids(FEW, list)};
    sbk_distribution cases[] = {
        sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), sbk_dist(SBK_DIST_POISSON, SBK_U32, 64, 0),
        sbk_dist(SBK_DIST_POISSON, SBK_U32, 0, 0), sbk_dist(SBK_DIST_MULTINOMIAL, SBK_U32, 0, 0)};
    sbk_table *table = NULL;
    CALL(prepare_table, bank, SBK_DIST_MULTINOMIAL, ((const double[]){1, 2}), 2, NULL, 0, &table);
    cases[2].each[0] = cases[3].each[0] = sbk_each(list, SBK_U64), cases[3].table = table;
    for (size_t i = 0; i < COUNT_OF(ids) * COUNT_OF(cases); i++) {
        const sbk_stream_ids *own = &ids[i % COUNT_OF(ids)];
        const sbk_distribution *d = &cases[i / COUNT_OF(ids)];
        CALL(draw_keyed, bank, &key, own, 3, d, job->out, 2, NULL);
        CALL(fill_keyed, bank, &key, own, 3, d, job->out, ENDS, NULL);
        hash_values(job, ENDS);
    }
    api->destroy_table(table);
    CALL(draw_keyed_indirect, bank, &key, &ids[2], list, &bits, job->out, 1, NULL);
    CALL(fill_keyed_indirect, bank, &key, &ids[0], list, &bits, job->out, MANY / 2, NULL);
    hash_values(job, MANY);
    REFUSE(draw_keyed, bank, &key, &ids[0], SBK_KEYED_ARRAY_STEPS, &bits, job->out, 1, NULL);
}

static void pass_bad_parameters(whole_job *job, sbk_bank *bank) {
    static const double bad_weights[] = {1, __builtin_nans("")};
    const sbk_distribution bad[] = {
        sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1e39), sbk_dist(SBK_DIST_NORMAL, SBK_F64, NAN, 1),
        sbk_dist(SBK_DIST_UNIFORM, SBK_F64, -INFINITY, INFINITY),
        sbk_dist(SBK_DIST_EXPONENTIAL, SBK_F64, 0, 0), sbk_dist(SBK_DIST_GAMMA, SBK_F32, 1e-60, 1)};
    sbk_table *table = NULL;
    for (size_t i = 0; i < COUNT_OF(bad); i++) REFUSE(fill, bank, &bad[i], job->out, 1, NULL);
    REFUSE(create_table, bank, bad_weights, COUNT_OF(bad_weights), &table);
    REFUSE(create_poisson_table, bank, NAN, &table);
}

typedef struct tape {
    whole_job *job;
    uint64_t length;
    uint64_t words[SAVED_BYTES / sizeof(uint64_t)];
} tape;

static int32_t write_tape(void *context, const void *data, uint64_t bytes) {
    tape *t = context;
    note(t->job, true, "the write callback");
    if (t->length + bytes > sizeof t->words) return 1;
    memcpy((char *)t->words + t->length, data, bytes);
    t->length += bytes;
    return 0;
}

static int32_t read_tape(void *context, uint64_t offset, void *data, uint64_t bytes) {
    tape *t = context;
    note(t->job, true, "the read callback");
    memcpy(data, (char *)t->words + offset, bytes);
    return 0;
}

static void move_states(whole_job *job, sbk_bank *bank, uint32_t generator) {
    static tape t;
    t.job = job, t.length = 0;
    sbk_bank *copy = NULL;
    sbk_view view;
    uint64_t bytes = 0;
    sbk_sink sink = sbk_to_callback(write_tape, &t);
    CALL(clone, bank, &copy, NULL);
    CALL(describe, copy, NULL, NULL, NULL);
    CALL(view, copy, SBK_VIEW_LAYOUT, SBK_ONLY(generator), &view);
    void *memory = NULL;
    CALL(get_memory, bank, SBK_VIEW_LAYOUT, SBK_ONLY(generator), &memory, &bytes);
    CALL(set_memory, copy, memory, bytes, NULL);
    CALL(checkpoint_bytes, bank, &bytes, NULL);
    CALL(save, bank, 1, &sink, NULL);
    sbk_source source = sbk_from_callback(read_tape, &t, bytes);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    CALL(inspect, &source, 1, NULL, NULL);
    CALL(restore, copy, &options, NULL, NULL);
    CALL(gather, bank, NULL, SLOTS, t.words, SBK_MOVE_HOST, NULL);
    CALL(scatter, copy, NULL, SLOTS, t.words, SBK_MOVE_HOST, NULL);
    if (generator == SBK_MTGP32) {
        sbk_mtgp32_parameters *sets = (sbk_mtgp32_parameters *)t.words;
        CALL(get_mtgp32_parameters, copy, sets, SLOTS, NULL);
        CALL(set_mtgp32_parameters, copy, sets, SLOTS, NULL);
    }
    close_bank(job, copy);
}

static void write_points(whole_job *job) {
    sbk_bank *bank = open_bank(job, SBK_SOBOL64, SBK_MODE_PORTABLE, NULL);
    sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    CALL(set_sobol_directions, bank, NULL, NULL, 1, 64, NULL);
    CALL(points, bank, &normal, job->out, 0, VALUES, NULL);
    hash_values(job, VALUES);
    close_bank(job, bank);
}

void start_whole_job(whole_job *job) {
    job->out = device_alloc(test_device, MANY * sizeof(double));
}

void *run_whole_job(void *argument) {
    whole_job *job = argument;
    uint64_t list[SLOTS];
    for (uint64_t slot = 0; slot < SLOTS; slot++) list[slot] = slot * 11 % SLOTS;
    sbk_stream_ids listed = sbk_explicit_ids(SLOTS, list), strided = sbk_strided_ids(SLOTS, 3, 2);
    use_settings(job);
    FOR_EACH_GENERATOR(g) {
        for (uint32_t mode = SBK_MODE_PORTABLE; mode <= SBK_MODE_CURAND; mode++) {
            if (!HAS_MODE(g, mode)) continue;
            bool is_portable = mode == SBK_MODE_PORTABLE;
            sbk_bank *bank = open_bank(job, g, mode, is_portable ? &listed : &strided);
            write_arrays(job, bank, mode);
            write_whole_draws(job, bank);
            pass_bad_parameters(job, bank);
            if (is_portable && g == SBK_PHILOX) write_keyed_arrays(job, bank);
            if (is_portable) move_states(job, bank, g);
            close_bank(job, bank);
        }
    }
    write_points(job);
    return NULL;
}

void finish_whole_job(whole_job *job) {
    device_free(test_device, job->out);
    if (job->failure)
        fail_msg("at %s; the error, if any, was \"%s\"", job->failure, test_error.message);
}
