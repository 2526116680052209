/* A libFuzzer target. Its input is INI text, then a NUL and a section's name, then a NUL and an
 * override. Whatever is accepted must print to text that reads back as the same settings. */
#include "config/config.h"

#include <stdlib.h>
#include <string.h>

static void require(bool condition) {
    if (!condition) abort();
}

static void check_replay(sbk_settings settings) {
    char printed[SBK_SETTINGS_TEXT_BYTES];
    require(sbk_config_resolve(&settings, NULL) == SBK_OK);
    require(sbk_config_print(&settings, printed, sizeof printed, NULL) == SBK_OK);

    sbk_settings_source source = sbk_default_settings_source();
    source.text = printed;
    sbk_settings again;
    require(sbk_config_read(&source, &again, NULL) == SBK_OK);
    settings.seed_is_random = 0;
    require(memcmp(&settings, &again, sizeof again) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = calloc(size + 3, 1);
    require(input);
    memcpy(input, data, size);

    sbk_settings_source source = sbk_default_settings_source();
    source.text = input;
    source.section = input + strlen(input) + 1;
    const char *override = source.section + strlen(source.section) + 1;
    source.overrides = &override;
    source.override_count = *override != '\0';

    sbk_settings settings;
    sbk_error error = sbk_default_error();
    if (sbk_config_read(&source, &settings, &error) == SBK_OK) {
        check_replay(settings);
    } else {
        require(error.message[0] && !strpbrk(error.message, "\n\r\x1B"));
        require(!strstr(error.message, "\xC2\x9B"));
    }
    free(input);
    return 0;
}
