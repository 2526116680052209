/* The plugin as it behaves on a GPU that it was not built for, but on every device. */
#include <dlfcn.h>
#include <seedbank/api.h>

static sbk_status create(const sbk_settings *settings, const sbk_bank_options *options,
                         sbk_bank **bank, sbk_error *error) {
    (void)settings, (void)options, (void)bank, (void)error;
    return SBK_ERROR_NO_DEVICE;
}

__attribute__((visibility("default"))) const sbk_api *seedbank_get_api(uint32_t major) {
    static sbk_api api;
    void *real = dlopen(PLUGIN_PATH, RTLD_NOW);
    api = *(__extension__(sbk_get_api_fn) dlsym(real, SBK_GET_API_SYMBOL))(major);
    api.create = create;
    return &api;
}
