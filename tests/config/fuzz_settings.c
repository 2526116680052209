/* A libFuzzer target. Its input is INI text, a section's name, an override and the environment's
 * variables, with a NUL between each and the next. Whatever is accepted must print to text that
 * reads back as the same settings. */
#include "config/config.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES = 16 };

extern char **environ;

static char *next_part(char *part) { return part + strlen(part) + 1; }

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
    settings.seed_is_random = settings.reserved = 0;
    require(memcmp(&settings, &again, sizeof again) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = calloc(size + 4, 1);
    require(input);
    memcpy(input, data, size);

    sbk_settings_source source = sbk_default_settings_source();
    source.text = input;
    char *section = next_part(input);
    source.section = section;
    const char *override = next_part(section);
    source.overrides = &override;
    source.override_count = *override != '\0';

    char *variables[MOST_VARIABLES + 1] = {NULL}, **own_variables = environ;
    char *variable = next_part(next_part(section));
    for (int i = 0; i < MOST_VARIABLES && variable < input + size; i++) {
        variables[i] = variable;
        variable = next_part(variable);
    }

    sbk_settings settings;
    sbk_error error = sbk_default_error();
    environ = variables;
    sbk_status status = sbk_config_read(&source, &settings, &error);
    environ = own_variables;
    if (status == SBK_OK) {
        check_replay(settings);
    } else {
        require(error.message[0] && !strpbrk(error.message, "\n\r\x1B"));
        require(!strstr(error.message, "\xC2\x9B"));
    }
    free(input);
    return 0;
}
