/* The functions that need settings and no bank. */
#include "plugin/bank.h"
#include "plugin/functions.h"

#include <seedbank/keyed.h>

sbk_status sbk_api_read_settings(const sbk_settings_source *source, sbk_settings *settings,
                                 sbk_error *error) {
    sbk_settings_source our_source;
    sbk_settings base, result = sbk_default_settings();
    SBK_TRY(SBK_TAKE(&our_source, source, error));
    SBK_TRY(SBK_CHECK_RESULT(settings, error));
    source = &our_source;
    if (source->base) {
        SBK_TRY(SBK_TAKE(&base, source->base, error));
        our_source.base = &base;
    }
    SBK_TRY(sbk_config_read(&our_source, &result, error));
    SBK_GIVE(settings, &result);
    return SBK_OK;
}

sbk_status sbk_api_print_settings(const sbk_settings *settings, char *text, uint64_t capacity,
                                  sbk_error *error) {
    sbk_settings ours;
    SBK_TRY(sbk_take_settings(&ours, settings, error));
    SBK_REQUIRE(text, error);
    return sbk_config_print(&ours, text, capacity, error);
}

sbk_status sbk_api_derive_key(const sbk_settings *settings, const char *purpose, sbk_key *key,
                              sbk_error *error) {
    sbk_settings ours;
    SBK_TRY(sbk_take_settings(&ours, settings, error));
    SBK_REQUIRE(purpose, error);
    SBK_REQUIRE(key, error);
    key->bits = sbk_purpose_key(&ours, purpose);
    return SBK_OK;
}
