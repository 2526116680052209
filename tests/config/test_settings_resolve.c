#include "config/config.h"
#include "expect.h"

#define SETTINGS(...) with_defaults((sbk_settings){__VA_ARGS__})

static sbk_settings with_defaults(sbk_settings settings) {
    settings.size = sizeof settings;
    if (!settings.ranks) settings.ranks = 1;
    if (!settings.dimensions) settings.dimensions = 1;
    if (!settings.threads) settings.threads = 1;
    return settings;
}

static sbk_settings resolved(sbk_settings settings) {
    assert_int_equal(sbk_config_resolve(&settings, NULL), SBK_OK);
    return settings;
}

static void refused(sbk_settings settings, const char *message) {
    sbk_settings before = settings;
    sbk_error error = sbk_default_error();
    assert_int_equal(sbk_config_resolve(&settings, &error), SBK_ERROR_SETTINGS);
    assert_contains(error.message, message);
    assert_memory_equal(&settings, &before, sizeof before);
}

static void junk_in_a_struct_is_named(void **state) {
    (void)state;
    refused(SETTINGS(.generator = 1000), "generator is 1000");
    refused(SETTINGS(.mode = 2), "mode is 2");
    refused(SETTINGS(.scramble = 2), "scramble is 2");
    refused(SETTINGS(.device = 3), "device is 3");
    refused(SETTINGS(.device_index = -2), "device_index is -2");
    refused(SETTINGS(.seed_is_random = 2), "seed_is_random is 2");
    refused(SETTINGS(.reserved = 1), "reserved");
    refused(SETTINGS(.rank = 1), "rank is 1");
    refused(SETTINGS(.threads = 1025), "threads is 1025");
    refused(SETTINGS(.generator = SBK_SOBOL32, .dimensions = 21202), "dimensions is 21202");
    refused(SETTINGS(.generator = SBK_SOBOL32, .seed = 1), "takes no seed");
    refused(SETTINGS(.generator = SBK_SOBOL64, .ranks = 2), "range of points");
    refused(SETTINGS(.first_stream = UINT64_MAX - 65534), "past the last id");
    refused((sbk_settings){.size = sizeof(sbk_settings)}, "ranks is 0");

    sbk_settings endless_name = sbk_default_settings();
    memset(endless_name.name, 'a', sizeof endless_name.name);
    refused(endless_name, "no closing NUL");
}

static void names_are_printable_utf8(void **state) {
    (void)state;
    static const char *const faulty[] = {"a\n",      "\x7F",     "\x80",         "\xC2\x9B",
                                         "\xC0\xAF", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                         "\xFF"};
    for (size_t i = 0; i < COUNT(faulty); i++) {
        sbk_settings settings = sbk_default_settings();
        stpcpy(settings.name, faulty[i]);
        refused(settings, "UTF-8");
    }
    sbk_settings settings =
        resolved(SETTINGS(.name = "A\xC3\x89\xE2\x82\xAC\xF0\x9F\x8E\xB2\0junk"));
    const char expected[SBK_NAME_BYTES] = "a\xC3\x89\xE2\x82\xAC\xF0\x9F\x8E\xB2";
    assert_memory_equal(settings.name, expected, sizeof expected);
}

static void stream_counts_default_to_those_of_curand(void **state) {
    (void)state;
    static const uint64_t expected[] = {65536, 4096, 4096, 64, 0, 0};
    for (uint32_t generator = 0; generator < COUNT(expected); generator++) {
        assert_int_equal(resolved(SETTINGS(.generator = generator)).streams, expected[generator]);
    }
}

static void ranks_share_the_streams_without_gap_or_overlap(void **state) {
    (void)state;
    static const struct {
        uint64_t streams, counts[3];
    } cases[] = {{10, {3, 3, 4}},
                 {2, {0, 1, 1}},
                 {UINT64_MAX, {UINT64_MAX / 3, UINT64_MAX / 3, UINT64_MAX / 3}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        uint64_t next = 1;
        for (uint32_t rank = 0; rank < 3; rank++) {
            sbk_settings settings = resolved(
                SETTINGS(.streams = cases[i].streams, .first_stream = 1, .rank = rank, .ranks = 3));
            sbk_share share = sbk_config_share(&settings);
            assert_int_equal(share.first, next);
            assert_int_equal(share.count, cases[i].counts[rank]);
            next += share.count;
        }
    }
}

static uint64_t effective_seed(sbk_settings settings) {
    settings = resolved(settings);
    return sbk_effective_seed(&settings);
}

/* The hashes come from Python's xxhash package, on the bytes of docs/reference/streams.md. */
static void seeds_and_keys_are_the_documented_hashes(void **state) {
    (void)state;
    assert_int_equal(effective_seed(SETTINGS(.seed = 42)), 0x5621D469AE780684);
    assert_int_equal(effective_seed(SETTINGS(.seed = 42, .run = 1)), 0x405970BF441D4979);
    assert_int_equal(effective_seed(SETTINGS(.seed = 42, .name = "Noise")), 0x283A7810EE3DD830);
    assert_int_equal(effective_seed(SETTINGS(.seed = UINT64_MAX, .run = 1ULL << 63)),
                     0x3D8BEEFC6143F55C);

    sbk_settings settings = resolved(SETTINGS(.seed = 42));
    assert_int_equal(sbk_purpose_key(&settings, "thermostat"), 0x7114D86CF8B03388);
    char long_purpose[1001] = {0};
    memset(long_purpose, 'p', 1000);
    assert_int_equal(sbk_purpose_key(&settings, long_purpose), 0xBF02E861998C5A36);
}

static void curand_mode_takes_the_seed_as_written_only_without_run_and_name(void **state) {
    (void)state;
    assert_int_equal(effective_seed(SETTINGS(.mode = SBK_MODE_CURAND, .seed = 42)), 42);
    assert_int_equal(effective_seed(SETTINGS(.mode = SBK_MODE_CURAND, .seed = 42, .run = 1)),
                     0x405970BF441D4979);
    assert_int_equal(effective_seed(SETTINGS(.mode = SBK_MODE_CURAND, .seed = 42, .name = "noise")),
                     0x283A7810EE3DD830);
}

static void printing_needs_room_for_every_byte(void **state) {
    (void)state;
    static const char expected[] =
        "[rng]\ngenerator = philox\nseed = 42\nrun = 0\nname = \"a b\"\nmode = portable\n"
        "streams = 65536\nfirst_stream = 0\nrank = 0\nranks = 1\noffset = 0\nfill_offset = "
        "0\ndevice = cuda:0\nthreads = 1\n";
    sbk_settings settings = SETTINGS(.seed = 42, .name = "A b", .device = SBK_DEVICE_CUDA);
    char text[sizeof expected] = "untouched";
    assert_int_equal(sbk_config_print(&settings, text, sizeof text - 1, NULL), SBK_ERROR_ARGUMENT);
    assert_string_equal(text, "untouched");
    assert_int_equal(sbk_config_print(&settings, text, sizeof text, NULL), SBK_OK);
    assert_string_equal(text, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(junk_in_a_struct_is_named),
        cmocka_unit_test(names_are_printable_utf8),
        cmocka_unit_test(stream_counts_default_to_those_of_curand),
        cmocka_unit_test(ranks_share_the_streams_without_gap_or_overlap),
        cmocka_unit_test(seeds_and_keys_are_the_documented_hashes),
        cmocka_unit_test(curand_mode_takes_the_seed_as_written_only_without_run_and_name),
        cmocka_unit_test(printing_needs_room_for_every_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
