/* The table and the plugin's one exported symbol. */
#include "plugin/bank.h"
#include "plugin/functions.h"

#include <stdio.h>

sbk_status sbk_api_plugin_info(sbk_plugin_info *info, sbk_error *error) {
    SBK_TRY(SBK_CHECK_RESULT(info, error));
    sbk_plugin_info ours = sbk_default_plugin_info();
    ours.view_layout = SBK_VIEW_LAYOUT;
    ours.numbers_version = SBK_NUMBERS_VERSION;
    ours.checkpoint_format = SBK_CHECKPOINT_FORMAT;
    ours.generators = SBK_ONLY(SBK_GENERATOR_COUNT) - 1;
    ours.devices = SBK_DEVICE_CPU | (SEEDBANK_HAS_CUDA ? SBK_DEVICE_CUDA : 0);
    ours.gpu_count = sbk_count_gpus();
    snprintf(ours.version, sizeof ours.version, "%s", SEEDBANK_VERSION);
    snprintf(ours.cpu_path, sizeof ours.cpu_path, "%s", sbk_cpu_path_name());
    const sbk_backend *backend;
    sbk_device first_gpu;
    sbk_open_gpu(0, &backend, &first_gpu, ours.gpu_status, sizeof ours.gpu_status);
    SBK_GIVE(info, &ours);
    return SBK_OK;
}

#define SBK_LIST_FUNCTION(name) .name = sbk_api_##name,
static const sbk_api api = {.size = sizeof api,
                            .major = SBK_API_MAJOR,
                            .minor = SBK_API_MINOR,
                            SBK_API_FUNCTIONS(SBK_LIST_FUNCTION)};

__attribute__((visibility("default"))) const sbk_api *seedbank_get_api(uint32_t major) {
    return major == SBK_API_MAJOR || major == 0 ? &api : NULL;
}
