/* Every host allocation of a whole job is made to fail in turn. This program replaces glibc's
 * allocator for the plugin and for the C library's own calls alike. */
#include "tests/bank/cases.h"

#include <seedbank/keyed.h>
#include <seedbank/mtgp32.h>

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define VISIBLE __attribute__((visibility("default")))

void *real_malloc(size_t bytes) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t bytes) __asm__("__libc_calloc");
void *real_realloc(void *memory, size_t bytes) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t bytes) __asm__("__libc_memalign");
void real_free(void *memory) __asm__("__libc_free");

static volatile long until_failure = -1, live;

static bool fails(void) {
    if (until_failure < 0 || until_failure-- != 0) return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *memory) {
    live += memory != NULL;
    return memory;
}

VISIBLE void *malloc(size_t bytes) { return fails() ? NULL : counted(real_malloc(bytes)); }

VISIBLE void *calloc(size_t count, size_t bytes) {
    return fails() ? NULL : counted(real_calloc(count, bytes));
}

VISIBLE void *realloc(void *memory, size_t bytes) {
    if (!memory) return malloc(bytes);
    return fails() ? NULL : real_realloc(memory, bytes);
}

VISIBLE int posix_memalign(void **memory, size_t alignment, size_t bytes) {
    void *found = fails() ? NULL : counted(real_memalign(alignment, bytes));
    if (found) *memory = found;
    return found ? 0 : ENOMEM;
}

VISIBLE void free(void *memory) {
    live -= memory != NULL;
    real_free(memory);
}

#define STEP(call)                                                                                 \
    do {                                                                                           \
        if (status == SBK_OK) status = (call);                                                     \
    } while (0)

static char path[] = "allocation-XXXXXX";

static sbk_status run_stream_job(const char *generator, uint32_t *last_word) {
    const uint64_t list[] = {9, SBK_VACANT, 4};
    const double weights[] = {1, 2, 3};
    sbk_error *e = &test_error;
    sbk_status status = SBK_OK;
    sbk_settings settings = sbk_default_settings();
    sbk_settings_source text = sbk_default_settings_source();
    text.text = "[rng]\nseed = 1\n";
    text.overrides = &generator;
    text.override_count = 1;
    sbk_stream_ids ids = sbk_explicit_ids(COUNT_OF(list), list);
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    options.ids = &ids;
    sbk_sink sink = sbk_to_file(path);
    sbk_source source = sbk_from_file(path);
    sbk_restore_options restore = sbk_restore_from(&source, 1);
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    sbk_mtgp32_parameters sets[COUNT_OF(list)];
    sbk_bank *bank = NULL, *copy = NULL;
    sbk_table *tables[2] = {NULL, NULL};

    STEP(api->read_settings(&text, &settings, e));
    STEP(api->create(&settings, &options, &bank, e));
    STEP(api->init(bank, NULL, &ids, NULL, e));
    STEP(api->clone(bank, &copy, NULL, e));
    STEP(api->skip(bank, 1000, NULL, e));
    STEP(api->save(bank, 1, &sink, NULL, e));
    STEP(api->inspect(&source, 1, NULL, NULL, e));
    for (; restore.wanted <= SBK_RESTORE_SAVED_IDS; restore.wanted++) {
        restore.ids = restore.wanted == SBK_RESTORE_LISTED_IDS ? list : NULL;
        restore.id_count = restore.ids ? COUNT_OF(list) : 0;
        STEP(api->restore(copy, &restore, NULL, NULL, e));
    }
    STEP(api->create_table(bank, weights, COUNT_OF(weights), &tables[0], e));
    STEP(api->create_poisson_table(bank, 10, &tables[1], e));
    if (settings.generator == SBK_MTGP32) {
        STEP(api->get_mtgp32_parameters(bank, sets, COUNT_OF(sets), NULL, e));
        sets[1] = sets[0];
        STEP(api->set_mtgp32_parameters(bank, sets, COUNT_OF(sets), NULL, e));
    }
    STEP(api->fill(copy, &bits, last_word, 1, NULL, e));

    api->destroy_table(tables[0]);
    api->destroy_table(tables[1]);
    api->destroy(copy);
    api->destroy(bank);
    return status;
}

static sbk_status run_sobol_job(const char *generator, uint32_t *last_word) {
    sbk_status status = SBK_OK;
    sbk_settings settings = sbk_default_settings();
    sbk_settings_source text = sbk_default_settings_source();
    text.overrides = &generator;
    text.override_count = 1;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    sbk_bank *bank = NULL;
    STEP(api->read_settings(&text, &settings, &test_error));
    STEP(api->create(&settings, &options, &bank, &test_error));
    STEP(api->init(bank, NULL, NULL, NULL, &test_error));
    STEP(api->set_sobol_directions(bank, NULL, NULL, 1, 32, NULL, &test_error));
    STEP(api->points(bank, &bits, last_word, 5, 1, NULL, &test_error));
    api->destroy(bank);
    return status;
}

/* This bank is large enough to keep Philox's blocks, and does without if it must. */
static sbk_status run_keyed_job(const char *name, uint32_t *last_word) {
    (void)name;
    enum { SIZE = 300 };
    sbk_status status = SBK_OK;
    const sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, SIZE);
    const sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    const sbk_stream_ids ids = sbk_strided_ids(1, 0, 1);
    const sbk_distribution below = sbk_dist_below(SBK_U32, 1000);
    sbk_distribution permutation = sbk_dist(SBK_DIST_PERMUTATION, SBK_U32, 0, 0);
    permutation.n = SIZE;
    uint32_t values[SIZE] = {0};
    sbk_bank *bank = NULL;
    STEP(api->create(&settings, &options, &bank, &test_error));
    STEP(api->init(bank, NULL, NULL, NULL, &test_error));
    STEP(api->fill(bank, &below, values, SIZE, NULL, &test_error));
    STEP(api->fill(bank, &below, values, SIZE, NULL, &test_error));
    STEP(api->fill_keyed(bank, &(sbk_key){values[0]}, &ids, 0, &permutation, values, SIZE, NULL,
                         &test_error));
    *last_word = values[0];
    api->destroy(bank);
    return status;
}

static void fail_each_allocation(sbk_status (*job)(const char *, uint32_t *),
                                 const char *generator) {
    uint32_t expected = 0, found = 0;
    assert_ok(job(generator, &expected));
    long refusals = 0;
    for (long doomed = 0, left = -1; left < 0; doomed++) {
        long before = live;
        until_failure = doomed;
        sbk_status status = job(generator, &found);
        left = until_failure;
        until_failure = -1;
        assert_int_equal(live, before);
        /* The C library gets by without some of its allocations. */
        if (status == SBK_OK) {
            assert_int_equal(found, expected);
        } else {
            assert_true(status == SBK_ERROR_NO_MEMORY || test_error.native_code == ENOMEM);
            refusals++;
        }
    }
    print_message("%s: %ld failed allocations were reported\n", generator, refusals);
    assert_true(refusals >= 3);
}

static void no_failed_allocation_leaks_crashes_or_changes_the_result(void **state) {
    (void)state;
    assert_int_equal(close(mkstemp(path)), 0);
    fail_each_allocation(run_stream_job, "generator=xorwow");
    fail_each_allocation(run_stream_job, "generator=mtgp32");
    fail_each_allocation(run_sobol_job, "generator=sobol32");
    fail_each_allocation(run_keyed_job, "keyed");
    assert_int_equal(unlink(path), 0);
}

/* Long selections alone need memory, to sort in. */
static void keyed_arrays_allocate_nothing(void **state) {
    (void)state;
    enum { IDS = 600 };
    static const uint64_t list[2 * IDS] = {1, 2, 3};
    static double out[4 * IDS];
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    const sbk_tile tile = {2, 0, {100, 100}, {-1, -1}, {20, IDS / 20}};
    const sbk_stream_ids ids[] = {sbk_strided_ids(IDS, 0, 1), sbk_explicit_ids(IDS, list),
                                  sbk_tile_ids(&tile), sbk_pair_ids(IDS, list)};
    sbk_distribution cases[] = {
        sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1), sbk_dist(SBK_DIST_GAMMA, SBK_F32, 2, 1),
        sbk_dist(SBK_DIST_ROTATION, SBK_F64, 0, 0), sbk_dist(SBK_DIST_POISSON, SBK_U32, 0, 0)};
    cases[3].each[0] = sbk_each(list, SBK_U64);
    until_failure = 1;
    for (size_t i = 0; i < COUNT_OF(ids) * COUNT_OF(cases); i++) {
        assert_ok(api->draw_keyed(bank, &(sbk_key){1}, &ids[i % COUNT_OF(ids)], 0,
                                  &cases[i / COUNT_OF(ids)], out, 4, NULL, &test_error));
    }
    const long left = until_failure;
    until_failure = -1;
    assert_int_equal(left, 1);
    api->destroy(bank);
}

static void input_past_a_limit_is_refused_within_a_small_memory_cap(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    struct rlimit before, cap;
    assert_int_equal(getrlimit(RLIMIT_AS, &before), 0);
    cap = before, cap.rlim_cur = 128 << 20;
    assert_int_equal(setrlimit(RLIMIT_AS, &cap), 0);

    sbk_settings_source endless = sbk_default_settings_source(), wide = endless;
    endless.path = "/dev/zero";
    wide.text = "[rng]\ngenerator = sobol64\ndimensions = 4000000000\n";
    assert_refused(api->read_settings(&endless, &settings, &test_error), SBK_ERROR_SETTINGS,
                   "/dev/zero");
    assert_refused(api->read_settings(&wide, &settings, &test_error), SBK_ERROR_SETTINGS, "21201");

    const double weight = 1;
    sbk_table *table = NULL;
    assert_refused(api->create_table(bank, &weight, UINT64_C(1) << 40, &table, &test_error),
                   SBK_ERROR_ARGUMENT, "weights");
    assert_refused(api->create_poisson_table(bank, 1e18, &table, &test_error), SBK_ERROR_ARGUMENT,
                   "mean");
    assert_int_equal(setrlimit(RLIMIT_AS, &before), 0);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_failed_allocation_leaks_crashes_or_changes_the_result),
        cmocka_unit_test(keyed_arrays_allocate_nothing),
        cmocka_unit_test(input_past_a_limit_is_refused_within_a_small_memory_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
