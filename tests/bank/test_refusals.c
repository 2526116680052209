/* Bad input gets a status and a message that names the cause, and changes nothing. */
#include "tests/bank/cases.h"

#include <seedbank/keyed.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 6 };

/* Only `bank` gets the bad calls. Each test ends by comparing it with its twin. */
static sbk_settings settings;
static sbk_bank *bank, *twin;
static sbk_distribution bits, normal;
static char *out;

static int make_twins(void **state) {
    (void)state;
    settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, SLOTS);
    bits = sbk_dist_bits(SBK_U32);
    normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    bank = ready_bank(&settings, NULL);
    free(fill_to_host(bank, normal, 3));
    assert_ok(api->clone(bank, &twin, NULL, &test_error));
    out = device_alloc(test_device, 1024);
    return 0;
}

static int compare_twins(void **state) {
    (void)state;
    assert_same_and_free(fill_to_host(bank, normal, 50), fill_to_host(twin, normal, 50),
                         50 * sizeof(float));
    api->destroy(bank);
    api->destroy(twin);
    device_free(test_device, out);
    return 0;
}

static void assert_bank_calls_refused(sbk_bank *unusable, sbk_status status, const char *words) {
    sbk_view view;
    sbk_bank *copy = NULL;
    uint64_t bytes = 0;
    sbk_sink sink = sbk_to_memory(&bytes, sizeof bytes);
    assert_refused(api->draw(unusable, &bits, out, 1, NULL, &test_error), status, words);
    assert_refused(api->fill(unusable, &bits, out, 1, NULL, &test_error), status, words);
    assert_refused(api->skip(unusable, 1, NULL, &test_error), status, words);
    assert_refused(api->view(unusable, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error),
                   status, words);
    assert_refused(api->clone(unusable, &copy, NULL, &test_error), status, words);
    assert_refused(api->gather(unusable, NULL, 1, out, 0, NULL, &test_error), status, words);
    assert_refused(api->scatter(unusable, NULL, 1, out, 0, NULL, &test_error), status, words);
    assert_refused(api->checkpoint_bytes(unusable, &bytes, NULL, &test_error), status, words);
    assert_refused(api->save(unusable, 0, &sink, NULL, &test_error), status, words);
    assert_null(copy);
}

static void null_arguments_are_named(void **state) {
    (void)state;
    sbk_bank_options options = sbk_default_bank_options(test_device);
    sbk_bank *made = NULL;
    sbk_key key;
    assert_bank_calls_refused(NULL, SBK_ERROR_ARGUMENT, "bank is NULL");
    assert_refused(api->init(NULL, NULL, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "bank is NULL");
    assert_refused(api->describe(NULL, NULL, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "bank is NULL");
    assert_refused(api->create(NULL, &options, &made, &test_error), SBK_ERROR_ARGUMENT,
                   "settings is NULL");
    assert_refused(api->create(&settings, NULL, &made, &test_error), SBK_ERROR_ARGUMENT,
                   "options is NULL");
    assert_refused(api->create(&settings, &options, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "bank is NULL");
    assert_refused(api->fill(bank, NULL, out, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "distribution is NULL");
    assert_refused(api->fill(bank, &bits, NULL, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "out is NULL");
    assert_refused(api->derive_key(&settings, NULL, &key, &test_error), SBK_ERROR_ARGUMENT,
                   "purpose is NULL");
    assert_refused(api->plugin_info(NULL, &test_error), SBK_ERROR_ARGUMENT, "info is NULL");
    assert_int_equal(api->fill(bank, &bits, NULL, 1, NULL, NULL), SBK_ERROR_ARGUMENT);
    api->destroy(NULL);
}

static void use_before_init_is_refused(void **state) {
    (void)state;
    sbk_bank *fresh = create_bank(&settings, NULL);
    assert_bank_calls_refused(fresh, SBK_ERROR_UNINITIALISED, "call init or restore");
    api->destroy(fresh);
}

static void assert_create_refused(sbk_settings wanted, sbk_bank_options options, sbk_status status,
                                  const char *words) {
    sbk_bank *made = NULL;
    assert_refused(api->create(&wanted, &options, &made, &test_error), status, words);
    assert_null(made);
}

static void counts_that_overflow_or_exceed_memory_are_refused(void **state) {
    (void)state;
    assert_refused(api->fill(bank, &bits, out, UINT64_MAX / 4, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "overflows");
    assert_refused(api->draw(bank, &bits, out, UINT64_MAX / SLOTS + 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "overflows");

    sbk_bank_options options = sbk_default_bank_options(test_device);
    sbk_settings huge = settings;
    huge.streams = UINT64_MAX / 24 + 1;
    assert_create_refused(huge, options, SBK_ERROR_ARGUMENT, "overflow");
    huge.streams = UINT64_C(1) << 47;
    assert_create_refused(huge, options, SBK_ERROR_NO_MEMORY, "out of memory");

    sbk_stream_ids ids = sbk_strided_ids(SLOTS, UINT64_MAX - SLOTS, 2);
    assert_refused(api->init(bank, NULL, &ids, NULL, &test_error), SBK_ERROR_ARGUMENT, "overflow");
    ids.stride = 0;
    assert_refused(api->init(bank, NULL, &ids, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "stride of 0");
}

static void only_declared_devices_generators_and_layouts_are_served(void **state) {
    (void)state;
    assert_create_refused(settings, sbk_default_bank_options(3 - test_device),
                          SBK_ERROR_UNSUPPORTED, "declared only");
    assert_create_refused(settings, sbk_default_bank_options(0), SBK_ERROR_ARGUMENT,
                          "declares no device");
    sbk_view view;
    assert_refused(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_PHILOX), &view, &test_error),
                   SBK_ERROR_UNSUPPORTED, "generator = xorwow");
    assert_refused(api->view(bank, 7, SBK_ALL_RNG_GENERATORS, &view, &test_error),
                   SBK_ERROR_VERSION, "layout 7");
}

static void cuda_never_falls_back_but_auto_does(void **state) {
    (void)state;
    sbk_plugin_info info = sbk_default_plugin_info();
    assert_ok(api->plugin_info(&info, &test_error));
    sbk_settings wanted = settings;
    wanted.device = SBK_DEVICE_CUDA;
    wanted.device_index = 99;
    assert_create_refused(wanted, sbk_default_bank_options(SBK_DEVICE_CPU | SBK_DEVICE_CUDA),
                          SBK_ERROR_NO_DEVICE,
                          info.gpu_count ? "there is no cuda:99" : info.gpu_status);
    if (info.gpu_count == 0)
        assert_true(strstr(info.gpu_status, "CUDA") || strstr(info.gpu_status, "driver"));

    wanted.device = SBK_DEVICE_AUTO;
    wanted.device_index = SBK_CURRENT_DEVICE;
    sbk_bank *chosen = create_bank(&wanted, NULL);
    assert_int_equal(bank_info(chosen).device, info.gpu_count ? SBK_DEVICE_CUDA : SBK_DEVICE_CPU);
    api->destroy(chosen);
}

static void misplaced_memory_is_refused(void **state) {
    (void)state;
    assert_refused(api->fill(bank, &bits, out + 2, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "not aligned");
    sbk_bank_options options = sbk_default_bank_options(test_device);
    options.memory = out;
    options.memory_bytes = 1024;
    assert_create_refused(settings, options, SBK_ERROR_ARGUMENT, "the bank needs");
    if (test_device == SBK_DEVICE_CPU) return;

    uint64_t on_host[64];
    assert_refused(api->fill(bank, &bits, on_host, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "host memory");
    assert_refused(api->draw(bank, &bits, on_host, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "host memory");
    assert_refused(api->gather(bank, NULL, 1, on_host, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "host memory");
}

static void bad_parameters_consume_nothing(void **state) {
    (void)state;
    const sbk_distribution bad[] = {
        sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, -1), sbk_dist(SBK_DIST_NORMAL, SBK_F64, NAN, 1),
        sbk_dist(SBK_DIST_POISSON, SBK_U32, 1e12, 0), sbk_dist(99, SBK_F32, 0, 1)};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(api->fill(bank, &bad[i], out, 4, NULL, &test_error), SBK_ERROR_ARGUMENT, "");
        assert_refused(api->draw(bank, &bad[i], out, 4, NULL, &test_error), SBK_ERROR_ARGUMENT, "");
    }
}

static void init_cannot_change_the_shape(void **state) {
    (void)state;
    sbk_settings other = settings;
    other.generator = SBK_PHILOX;
    assert_refused(api->init(bank, &other, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "generator");
    other = settings;
    other.streams++;
    assert_refused(api->init(bank, &other, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "slot count");
    sbk_stream_ids ids = sbk_explicit_ids(SLOTS, NULL);
    assert_refused(api->init(bank, NULL, &ids, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "kind of ids");
}

static void a_host_list_with_an_id_twice_is_refused(void **state) {
    (void)state;
    const uint64_t good[] = {9, SBK_VACANT, 5, SBK_VACANT}, twice[] = {5, 9, SBK_VACANT, 5};
    const char *words = "stream id 5 is listed twice, as list[0] and list[3]";
    sbk_stream_ids ids = sbk_explicit_ids(4, good), bad_ids = sbk_explicit_ids(4, twice);
    sbk_bank_options options = sbk_default_bank_options(test_device);
    options.ids = &bad_ids;
    unsigned char before[4096], after[sizeof before];
    options.memory =
        device_clone(test_device, memset(before, UNWRITTEN, sizeof before), sizeof before);
    options.memory_bytes = sizeof before;
    assert_create_refused(settings, options, SBK_ERROR_ARGUMENT, words);
    device_copy(test_device, after, options.memory, sizeof after);
    assert_memory_equal(after, before, sizeof before);
    device_free(test_device, options.memory);

    sbk_bank *listed = ready_bank(&settings, &ids), *untouched = ready_bank(&settings, &ids);
    assert_refused(api->init(listed, NULL, &bad_ids, NULL, &test_error), SBK_ERROR_ARGUMENT, words);
    assert_same_streams(listed, untouched);
    api->destroy(listed);
    api->destroy(untouched);
}

static void create_refuses_a_device_list_with_an_id_twice(void **state) {
    (void)state;
    uint64_t *twice = device_clone(test_device, (uint64_t[]){5, 9, 5}, 3 * sizeof *twice);
    const sbk_stream_ids ids = sbk_explicit_ids(3, twice);
    sbk_bank_options options = sbk_default_bank_options(test_device);
    options.ids = &ids;
    assert_create_refused(settings, options, SBK_ERROR_ARGUMENT, "as list[0] and list[2]");
    device_free(test_device, twice);
}

static void init_takes_a_host_list_on_any_device(void **state) {
    (void)state;
    const uint64_t list[] = {9, SBK_VACANT, 5};
    const sbk_stream_ids vacant = sbk_explicit_ids(3, NULL), ids = sbk_explicit_ids(3, list);
    sbk_bank *late = ready_bank(&settings, &vacant), *early = ready_bank(&settings, &ids);
    assert_ok(api->init(late, NULL, &ids, NULL, &test_error));
    assert_same_streams(late, early);
    api->destroy(late);
    api->destroy(early);
}

/* An odd factor permutes the integers below any power of two, so these ids are distinct. */
static void one_repeat_is_found_among_dense_or_sparse_ids(void **state) {
    (void)state;
    uint64_t list[1000], seed = 1;
    sbk_settings philox = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 0);
    for (int width = 10; width <= 63; width++) {
        uint64_t count = 2 + next_case(&seed) % (COUNT_OF(list) - 1), factor = next_case(&seed) | 1;
        uint64_t mask = (UINT64_C(1) << width) - 1, base = width % 2 ? 0 : SBK_VACANT - 1 - mask;
        for (uint64_t i = 0; i < count; i++)
            list[i] = i % 7 == 3 ? SBK_VACANT : base + (i * factor & mask);
        sbk_stream_ids ids = sbk_explicit_ids(count, list);
        api->destroy(create_bank(&philox, &ids));

        uint64_t to = 1 + next_case(&seed) % (count - 1), from = next_case(&seed) % to / 7 * 7;
        list[to] = list[from];
        char words[64];
        snprintf(words, sizeof words, "list[%" PRIu64 "] and list[%" PRIu64 "]", from, to);
        sbk_bank_options options = sbk_default_bank_options(test_device);
        options.ids = &ids;
        assert_create_refused(philox, options, SBK_ERROR_ARGUMENT, words);
    }
}

static void a_dead_mrg_seed_is_refused(void **state) {
    (void)state;
    sbk_settings dead = test_settings(SBK_MRG32K3A, SBK_MODE_CURAND, 0xAAAAAAAA55555555U, 1);
    assert_create_refused(dead, sbk_default_bank_options(test_device), SBK_ERROR_SETTINGS,
                          "dead state");
    dead.seed ^= 4294944443U; /* the second modulus, which zeroes that component alone */
    assert_create_refused(dead, sbk_default_bank_options(test_device), SBK_ERROR_SETTINGS,
                          "dead state");
}

static void moves_check_their_bank_and_slots(void **state) {
    (void)state;
    uint64_t records[64], slots[] = {0, SLOTS};
    assert_refused(api->scatter(bank, NULL, 1, out, 0, NULL, &test_error), SBK_ERROR_UNSUPPORTED,
                   "explicit ids");
    assert_refused(api->gather(bank, NULL, 1, out, SBK_MOVE_VACATE, NULL, &test_error),
                   SBK_ERROR_UNSUPPORTED, "explicit ids");
    assert_refused(api->gather(bank, NULL, SLOTS + 1, out, 0, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "6 slots");
    assert_refused(api->gather(bank, slots, 2, records, SBK_MOVE_HOST, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "slots[1] is 6");
    assert_refused(api->gather(bank, NULL, 1, out, 64, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "flags");
}

static void a_longer_struct_passes_only_with_a_zero_tail(void **state) {
    (void)state;
    struct {
        sbk_distribution known;
        uint64_t later;
    } newer = {bits, 0};
    newer.known.size = sizeof newer;
    assert_ok(api->fill(bank, &newer.known, out, 0, NULL, &test_error));
    newer.later = 1;
    assert_refused(api->fill(bank, &newer.known, out, 1, NULL, &test_error), SBK_ERROR_VERSION,
                   "newer plugin");
    newer.known.size = 0;
    assert_refused(api->fill(bank, &newer.known, out, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "initialiser");
}

#define TWIN_TEST(test) cmocka_unit_test_setup_teardown(test, make_twins, compare_twins)

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        TWIN_TEST(null_arguments_are_named),
        TWIN_TEST(use_before_init_is_refused),
        TWIN_TEST(counts_that_overflow_or_exceed_memory_are_refused),
        TWIN_TEST(only_declared_devices_generators_and_layouts_are_served),
        TWIN_TEST(cuda_never_falls_back_but_auto_does),
        TWIN_TEST(misplaced_memory_is_refused),
        TWIN_TEST(bad_parameters_consume_nothing),
        TWIN_TEST(init_cannot_change_the_shape),
        TWIN_TEST(a_host_list_with_an_id_twice_is_refused),
        TWIN_TEST(create_refuses_a_device_list_with_an_id_twice),
        TWIN_TEST(init_takes_a_host_list_on_any_device),
        TWIN_TEST(one_repeat_is_found_among_dense_or_sparse_ids),
        TWIN_TEST(a_dead_mrg_seed_is_refused),
        TWIN_TEST(moves_check_their_bank_and_slots),
        TWIN_TEST(a_longer_struct_passes_only_with_a_zero_tail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
