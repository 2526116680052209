/* Arrays from keyed rngs, against the inline calls. */
#include "tests/bank/cases.h"
#include "tests/distributions/calls.h"
#include "tests/support/examples.h"

#include <stdlib.h>
#include <string.h>

enum { IDS = 70 };
static const sbk_key key = {0x0123456789ABCDEF};

/* Its generator and mode must not matter, and it needs no init. */
static sbk_bank *new_bank(void) {
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_CURAND, 1, 1);
    sbk_bank_options options = sbk_default_bank_options(test_device);
    sbk_bank *bank;
    assert_ok(api->create(&settings, &options, &bank, &test_error));
    return bank;
}

static void every_distribution_gives_the_inline_calls(void **state) {
    (void)state;
    sbk_settings on_cpu = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    on_cpu.device = SBK_DEVICE_CPU;
    sbk_bank *bank = new_bank(), *host = ready_bank(&on_cpu, NULL);
    uint64_t list[IDS], seed = 1;
    for (size_t i = 0; i < IDS; i++) list[i] = i == 9 ? list[0] : next_case(&seed);
    uint64_t *on_device = device_clone(test_device, list, sizeof list);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        const bool is_listed = index / 2 % 2 == index % 2;
        const sbk_stream_ids ids =
            is_listed ? sbk_explicit_ids(IDS, on_device) : sbk_strided_ids(IDS, 1000, 3);
        const uint64_t step = index % 3 == 0 ? SBK_KEYED_ARRAY_STEPS - 1 : index;
        sbk_table *table = example_table(bank, d.kind), *own = example_table(host, d.kind);
        d.table = table;
        const size_t values = draw_values_of(d), width = type_bytes(d.type),
                     bytes = IDS * values * width;
        char *found = calloc(bytes, 1), *out = device_clone(test_device, found, bytes);
        assert_ok(api->draw_keyed(bank, &key, &ids, step, &d, out, values, NULL, &test_error));
        device_copy(test_device, found, out, bytes);
        const flat_case q = flatten(d);
        for (size_t i = 0; i < IDS; i++) {
            uint64_t *expected = calloc(values + 1, sizeof *expected);
            sbk_rng rng = sbk_keyed(key, is_listed ? list[i] : 1000 + 3 * i, step);
            draw_inline(&q, view_of(own), &rng, expected);
            for (size_t v = 0; v < values; v++)
                assert_memory_equal(found + (v * IDS + i) * width, &expected[v], width);
            free(expected);
        }
        device_free(test_device, out), free(found);
        api->destroy_table(table), api->destroy_table(own);
    }
    device_free(test_device, on_device), api->destroy(bank), api->destroy(host);
}

/* At step 0, keyed rngs are the streams of a bank in curand mode, whose seed is as written. */
static void a_fill_is_that_of_a_new_bank(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_CURAND, key.bits, IDS);
    const sbk_stream_ids ids = sbk_strided_ids(IDS, 0, 1);
    const sbk_distribution cases[] = {sbk_dist_bits(SBK_U32),
                                      sbk_dist(SBK_DIST_GAMMA, SBK_F32, 2, 1)};
    uint32_t found[2000] = {0}, *out = device_clone(test_device, found, sizeof found);
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        for (size_t count = 1; count < COUNT_OF(found); count = 3 * count + 2) {
            sbk_bank *stored = ready_bank(&settings, &ids);
            void *expected = fill_to_host(stored, cases[c], count);
            assert_ok(
                api->fill_keyed(bank, &key, &ids, 0, &cases[c], out, count, NULL, &test_error));
            device_copy(test_device, found, out, sizeof found);
            assert_memory_equal(found, expected, count * sizeof *found);
            free(expected), api->destroy(stored);
        }
    }
    device_free(test_device, out), api->destroy(bank);
}

static void bad_arguments_are_refused_and_bad_elements_counted(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    double *means = device_clone(test_device, (double[]){1, -1}, 2 * sizeof(double));
    sbk_stream_ids ids = sbk_strided_ids(2, 0, 1), no_list = sbk_explicit_ids(2, NULL),
                   too_many = sbk_strided_ids(UINT64_MAX, 0, 1);
    sbk_distribution d = sbk_dist(SBK_DIST_POISSON, SBK_U64, 0, 0);
    assert_refused(
        api->draw_keyed(bank, &key, &ids, SBK_KEYED_ARRAY_STEPS, &d, means, 1, NULL, &test_error),
        SBK_ERROR_ARGUMENT, "below 2^38");
    assert_refused(api->draw_keyed(bank, NULL, &ids, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "key");
    assert_refused(api->draw_keyed(bank, &key, NULL, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "ids is NULL");
    assert_refused(api->draw_keyed(bank, &key, &no_list, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "list of ids");
    assert_refused(api->draw_keyed(bank, &key, &too_many, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "2^48");
    d.each[0] = sbk_each(means, SBK_F64);
    const bool is_gpu = test_device == SBK_DEVICE_CUDA;
    assert_int_equal(api->draw_keyed(bank, &key, &ids, 0, &d, means, 1, NULL, &test_error),
                     is_gpu ? SBK_OK : SBK_ERROR_ARGUMENT);
    uint64_t count;
    assert_ok(api->count_bad_draws(bank, &count, NULL, &test_error));
    assert_int_equal(count, is_gpu);
    device_free(test_device, means), api->destroy(bank);
}

/* With no array, a call that the limit lets through is refused next, and so takes no time. */
static bool fits_a_step(sbk_bank *bank, sbk_distribution d, uint64_t slots, uint64_t count,
                        bool is_fill) {
    const sbk_stream_ids ids = sbk_strided_ids(slots, 0, 1);
    assert_int_equal((is_fill ? api->fill_keyed : api->draw_keyed)(bank, &key, &ids, 3, &d, NULL,
                                                                   count, NULL, &test_error),
                     SBK_ERROR_ARGUMENT);
    if (strstr(test_error.message, "2^26 words a step")) return false;
    assert_non_null(strstr(test_error.message, "out is NULL"));
    return true;
}

static void fixed_words_are_taken_to_the_last_of_a_step(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_distribution each_normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    each_normal.each[0] = sbk_each(&key, SBK_F64);
    const struct {
        sbk_distribution d;
        uint64_t most;
    } cases[] = {{sbk_dist_bits(SBK_U32), 1 << 26},
                 {sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1), 1 << 25},
                 {sbk_dist(SBK_DIST_DIRECTION, SBK_F64, 0, 0), 3 << 24},
                 {each_normal, 1 << 25}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        for (uint64_t extra = 0; extra <= 1; extra++) {
            const uint64_t most = cases[c].most;
            assert_int_equal(fits_a_step(bank, cases[c].d, 5, most + extra, false), !extra);
            assert_int_equal(fits_a_step(bank, cases[c].d, 5, 5 * most + extra, true), !extra);
        }
        assert_false(fits_a_step(bank, cases[c].d, 5, UINT64_MAX, true));
    }
    api->destroy(bank);
}

/* The inline calls say how many draws a step's words give. */
static void no_distribution_reaches_the_next_step(void **state) {
    (void)state;
    enum { CALLS = 4000 };
    sbk_settings on_cpu = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    on_cpu.device = SBK_DEVICE_CPU;
    sbk_bank *bank = new_bank(), *host = ready_bank(&on_cpu, NULL);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        sbk_table *table = example_table(bank, d.kind), *own = example_table(host, d.kind);
        d.table = table;
        const size_t values = draw_values_of(d);
        const flat_case q = flatten(d);
        uint64_t *scratch = calloc(values + 1, sizeof *scratch), made = 0, words = 0;
        sbk_rng rng = sbk_keyed(key, 0, 0), counter = rng;
        for (size_t i = 0; i < CALLS / values + 1; i++)
            made += draw_inline(&q, view_of(own), &rng, scratch);
        const uint64_t next = sbk_bits_u64(&rng);
        uint64_t pair = sbk_bits_u64(&counter);
        do {
            pair = pair >> 32 | (uint64_t)sbk_bits_u32(&counter) << 32;
            words++;
        } while (pair != next);

        const uint64_t draws = SBK_KEYED_WORDS * made / words / values;
        const bool is_of_categories = d.kind == SBK_DIST_DIRICHLET ||
                                      d.kind == SBK_DIST_MULTINOMIAL ||
                                      d.kind == SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC;
        const uint64_t safe = is_of_categories ? draws / 8 : draws * 5 / 6;
        assert_true(fits_a_step(bank, d, 1, safe * values, false));
        assert_false(fits_a_step(bank, d, 1, draws * 21 / 20 * values, false));
        free(scratch), api->destroy_table(table), api->destroy_table(own);
    }
    api->destroy(bank), api->destroy(host);
}

/* Half the attempts at this bound fail, and an array of bounds could hold any. */
static void rejections_count_against_a_step(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_distribution below = sbk_dist_below(SBK_U32, (1U << 31) + 1);
    assert_true(fits_a_step(bank, below, 1, 30 << 20, false));
    assert_false(fits_a_step(bank, below, 1, 32 << 20, false));
    below.each[0] = sbk_each(&key, SBK_U64);
    assert_true(fits_a_step(bank, below, 1, 16 << 20, false));
    assert_false(fits_a_step(bank, below, 1, 32 << 20, false));
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_distribution_gives_the_inline_calls),
        cmocka_unit_test(a_fill_is_that_of_a_new_bank),
        cmocka_unit_test(bad_arguments_are_refused_and_bad_elements_counted),
        cmocka_unit_test(fixed_words_are_taken_to_the_last_of_a_step),
        cmocka_unit_test(no_distribution_reaches_the_next_step),
        cmocka_unit_test(rejections_count_against_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
