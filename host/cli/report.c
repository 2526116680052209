/* The commands that describe things: info, header, config and inspect. */
#include "commands.h"
#include "settings.h"

#include <inttypes.h>
#include <stdio.h>

static void print_set(const char *key, uint32_t mask, const char *const *names) {
    printf("%s =", key);
    for (; *names; names++, mask >>= 1) {
        if (mask & 1) printf(" %s", *names);
    }
    printf("\n");
}

static void print_generators(const sbk_api *api) {
    printf("generators =");
    sbk_generator_info info = sbk_default_generator_info();
    for (uint32_t number = 0; api->describe_generator(number, &info, NULL) == SBK_OK; number++) {
        printf(" %s", info.name);
    }
    printf("\n");
}

outcome run_info(const sbk_api *api) {
    static const char *const devices[] = {"cpu", "cuda", NULL};
    sbk_error error;
    sbk_plugin_info info = sbk_default_plugin_info();
    TRY(check(api->plugin_info(&info, &error), &error));

    printf("version = %s\n", info.version);
    printf("table = %d.%d\n", api->major, api->minor);
    printf("view_layout = %u\n", info.view_layout);
    printf("numbers_version = %u\n", info.numbers_version);
    printf("checkpoint_format = %u\n", info.checkpoint_format);
    print_generators(api);
    print_set("back_ends", info.devices, devices);
    printf("cpu_path = %s\n", info.cpu_path);
    printf("gpus = %u\n", info.gpu_count);
    printf("gpu = %s\n", info.gpu_status);
    return DONE;
}

static outcome print_settings(const sbk_api *api, const sbk_settings *settings) {
    sbk_error error;
    char text[SBK_SETTINGS_TEXT_BYTES];
    TRY(check(api->print_settings(settings, text, sizeof text, &error), &error));
    fputs(text, stdout);
    return DONE;
}

outcome run_header(const sbk_api *api) {
    sbk_error error;
    const char *text;
    TRY(check(api->header_text(&text, &error), &error));
    fputs(text, stdout);
    return DONE;
}

outcome run_config(const sbk_api *api, const arguments *parsed) {
    plan made;
    TRY(make_plan(api, parsed, &made));
    return print_settings(api, &made.settings);
}

outcome run_inspect(const sbk_api *api, const arguments *parsed) {
    sbk_error error;
    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    sbk_settings settings = sbk_default_settings();
    TRY(check(api->inspect(parsed->checkpoints, 1, &info, &settings, &error), &error));

    printf("[checkpoint]\n");
    printf("format_version = %u\n", info.format_version);
    printf("numbers_version = %u\n", info.numbers_version);
    printf("bytes = %" PRIu64 "\n", info.bytes);
    printf("step = %" PRIu64 "\n", info.step);
    printf("saved_streams = %" PRIu64 "\n", info.streams);
    printf("saved_slots = %" PRIu64 "\n", info.slots);
    printf("ids = %s\n", info.id_kind == SBK_IDS_STRIDED ? "strided" : "explicit");
    if (info.id_kind == SBK_IDS_STRIDED) {
        printf("first_id = %" PRIu64 "\n", info.first_id);
        printf("id_stride = %" PRIu64 "\n", info.id_stride);
    }
    if (info.has_curand_states) printf("states = curand\n");
    printf("\n");
    return print_settings(api, &settings);
}
