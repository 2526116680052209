#include "tests/support/support.h"

#include <seedbank_loader.h>
#include <stdlib.h>

static void refused(const char *path, sbk_status status, const char *words) {
    sbk_plugin plugin = {NULL, NULL};
    assert_refused(sbk_plugin_open(path, &plugin, &test_error), status, words);
    assert_int_equal(sbk_plugin_open(path, &plugin, NULL), status);
    assert_true(!plugin.api && !plugin.library);
}

static void a_missing_file_or_symbol_is_named(void **state) {
    (void)state;
    refused(FAKES "/absent.so", SBK_ERROR_LOAD, "absent.so");
    refused(FAKES "/libfake_foreign.so", SBK_ERROR_LOAD, "no symbol seedbank_get_api");
    refused("", SBK_ERROR_ARGUMENT, "path is empty");
    assert_refused(sbk_plugin_open(NULL, NULL, &test_error), SBK_ERROR_ARGUMENT, "NULL");
}

static void a_version_mismatch_gives_both_versions(void **state) {
    (void)state;
    refused(FAKES "/libfake_next_major.so", SBK_ERROR_VERSION, "has API version 2.3");
    refused(FAKES "/libfake_next_major.so", SBK_ERROR_VERSION, "this program needs 1.");
    refused(FAKES "/libfake_short.so", SBK_ERROR_VERSION, "1.0 (16 bytes)");
    refused(FAKES "/libfake_release_1_0.so", SBK_ERROR_VERSION, "use a newer plugin");
}

static void the_path_wins_over_the_variable_and_that_over_the_search(void **state) {
    (void)state;
    sbk_plugin plugin;
    setenv("SEEDBANK_PLUGIN", FAKES "/absent.so", 1);
    refused(NULL, SBK_ERROR_LOAD, "check SEEDBANK_PLUGIN");
    assert_ok(sbk_plugin_open(PLUGIN_PATH, &plugin, &test_error));
    assert_int_equal(plugin.api->minor, SBK_API_MINOR);
    sbk_plugin_close(&plugin);

    setenv("SEEDBANK_PLUGIN", FAKES "/libfake_next_minor.so", 1);
    assert_ok(sbk_plugin_open(NULL, &plugin, &test_error));
    assert_int_equal(plugin.api->minor, 99);
    sbk_plugin_close(&plugin);
}

static void closing_clears_the_plugin_and_may_repeat(void **state) {
    (void)state;
    sbk_plugin plugin;
    assert_ok(sbk_plugin_open(PLUGIN_PATH, &plugin, &test_error));
    sbk_plugin_close(&plugin);
    assert_true(!plugin.api && !plugin.library);
    sbk_plugin_close(&plugin);
    sbk_plugin_close(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_file_or_symbol_is_named),
        cmocka_unit_test(a_version_mismatch_gives_both_versions),
        cmocka_unit_test(the_path_wins_over_the_variable_and_that_over_the_search),
        cmocka_unit_test(closing_clears_the_plugin_and_may_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
