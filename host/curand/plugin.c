#include "plugin.h"

#include <pthread.h>
#include <seedbank_loader.h>
#include <stdio.h>
#include <stdlib.h>

const sbk_api *api;
static sbk_error why_no_plugin;

static void open_plugin(void) {
    sbk_plugin plugin;
    if (sbk_plugin_open(NULL, &plugin, &why_no_plugin) == SBK_OK) {
        api = plugin.api;
    } else {
        fprintf(stderr, "seedbank: %s\n", why_no_plugin.message);
    }
}

bool has_plugin(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_plugin);
    return api;
}

bool plugin_has_gpu(void) {
    static _Atomic bool has_seen_one;
    sbk_plugin_info info = sbk_default_plugin_info();
    if (!has_seen_one)
        has_seen_one = api->plugin_info(&info, NULL) == SBK_OK && info.gpu_count != 0;
    return has_seen_one;
}

sbk_status make_scratch(bool is_on_host, uint64_t bytes, void *stream, scratch *made) {
    if (is_on_host) {
        *made = (scratch){.memory = malloc(bytes)};
        return made->memory ? SBK_OK : SBK_ERROR_NO_MEMORY;
    }
    const sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CUDA);
    sbk_settings settings = sbk_default_settings();
    settings.streams = bytes / sizeof(uint64_t);
    sbk_bank *bank = NULL;
    sbk_view view;
    sbk_status result = api->create(&settings, &options, &bank, NULL);
    if (result == SBK_OK) result = api->init(bank, NULL, NULL, stream, NULL);
    if (result == SBK_OK)
        result = api->view(bank, SBK_VIEW_LAYOUT, SBK_RNG_GENERATORS, &view, NULL);
    if (result == SBK_OK) {
        *made = (scratch){bank, view.states};
    } else {
        api->destroy(bank);
    }
    return result;
}

void wait_for_scratch(const scratch *s, void *stream) {
    if (s->owner) api->describe(s->owner, NULL, NULL, stream, NULL);
}

void free_scratch(const scratch *s) {
    if (s->owner) {
        api->destroy(s->owner);
    } else {
        free(s->memory);
    }
}
