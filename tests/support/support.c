#include "tests/support/support.h"

#include "seedbank_loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const sbk_api *api;
uint32_t test_device = SBK_DEVICE_CPU;
sbk_error test_error;

void reload_plugin(void) {
    static sbk_plugin plugin;
    sbk_plugin_close(&plugin);
    if (sbk_plugin_open(PLUGIN_PATH, &plugin, &test_error) != SBK_OK) {
        fprintf(stderr, "%s\n", test_error.message);
        exit(EXIT_FAILURE);
    }
    api = plugin.api;
}

void start_tests(int argc, char **argv) {
    cmocka_set_test_filter(getenv("SEEDBANK_TEST_FILTER"));
    reload_plugin();
    if (argc < 2 || strcmp(argv[1], "cuda") != 0) return;

    test_device = SBK_DEVICE_CUDA;
    sbk_plugin_info info = sbk_default_plugin_info();
    if (api->plugin_info(&info, &test_error) != SBK_OK) exit(EXIT_FAILURE);
    if (info.gpu_count == 0) {
        printf("skipped: %s\n", info.gpu_status);
        exit(TEST_SKIPPED);
    }
}

void check_status(sbk_status status, sbk_status expected, const char *words, const char *file,
                  int line) {
    if (status == expected && (!words || strstr(test_error.message, words))) return;
    print_error("expected status %d \"%s\", got %d \"%s\"\n", expected, words ? words : "", status,
                status == SBK_OK ? "" : test_error.message);
    _fail(file, line);
}

sbk_settings test_settings(uint32_t generator, uint32_t mode, uint64_t seed, uint64_t streams) {
    sbk_settings settings = sbk_default_settings();
    settings.generator = generator;
    settings.mode = mode;
    settings.seed = seed;
    settings.streams = streams;
    settings.device = test_device;
    return settings;
}

sbk_bank *create_bank(const sbk_settings *settings, const sbk_stream_ids *ids) {
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU | SBK_DEVICE_CUDA);
    options.ids = ids;
    sbk_bank *bank = NULL;
    assert_ok(api->create(settings, &options, &bank, &test_error));
    return bank;
}

void start_tests_on_path(int argc, char **argv) {
    if (argc != 2 || setenv("SEEDBANK_CPU_PATH", argv[1], 1) != 0) exit(EXIT_FAILURE);
    start_tests(argc, argv);
    sbk_plugin_info info = sbk_default_plugin_info();
    if (api->plugin_info(&info, &test_error) != SBK_OK) exit(EXIT_FAILURE);
    if (test_device == SBK_DEVICE_CPU && strcmp(info.cpu_path, argv[1]) != 0) exit(TEST_SKIPPED);
}

sbk_bank *ready_bank(const sbk_settings *settings, const sbk_stream_ids *ids) {
    sbk_bank *bank = create_bank(settings, ids);
    assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
    return bank;
}

size_t type_bytes(uint32_t type) {
    return type == SBK_U32 || type == SBK_F32 || type == SBK_I32 ? 4 : 8;
}

sbk_bank_info bank_info(sbk_bank *bank) {
    sbk_bank_info info = sbk_default_bank_info();
    assert_ok(api->describe(bank, &info, NULL, NULL, &test_error));
    return info;
}

sbk_distribution triangular(uint32_t type, double left, double mode, double right) {
    sbk_distribution distribution = sbk_dist(SBK_DIST_TRIANGULAR, type, left, mode);
    distribution.c = right;
    return distribution;
}

void *write_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t count, bool is_fill,
                    size_t element_offset) {
    const size_t guard = 256;
    sbk_bank_info info = bank_info(bank);
    size_t width = type_bytes(distribution.type);
    size_t start = guard + element_offset * width;
    size_t bytes = count * (is_fill ? 1 : info.slots) * width;
    size_t total = start + bytes + guard;

    unsigned char *host = memset(host_alloc(total), UNWRITTEN, total);
    unsigned char *array = device_clone(info.device, host, total);
    assert_ok((is_fill ? api->fill : api->draw)(bank, &distribution, array + start, count, NULL,
                                                &test_error));
    device_copy(info.device, host, array, total);
    device_free(info.device, array);

    for (size_t i = 0; i < start; i++) assert_int_equal(host[i], UNWRITTEN);
    for (size_t i = start + bytes; i < total; i++) assert_int_equal(host[i], UNWRITTEN);
    return memmove(host, host + start, bytes);
}

void *draw_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t count) {
    return write_to_host(bank, distribution, count, false, 0);
}

void *fill_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t count) {
    return write_to_host(bank, distribution, count, true, 0);
}

/* SplitMix64 (Steele, Lea and Flood, 2014). */
uint64_t next_case(uint64_t *state) {
    uint64_t z = *state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

char *after_header_text(const char *source) {
    const char *header = "";
    assert_ok(api->header_text(&header, &test_error));
    size_t bytes = strlen(header) + strlen(source) + 1;
    char *joined = host_alloc(bytes);
    snprintf(joined, bytes, "%s%s", header, source);
    return joined;
}
