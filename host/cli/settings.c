#include "settings.h"

static sbk_status read_over(const sbk_api *api, const arguments *parsed, const sbk_settings *base,
                            sbk_settings *settings, sbk_error *error) {
    sbk_settings_source source = sbk_default_settings_source();
    source.base = base;
    source.path = parsed->config;
    source.section = parsed->section;
    source.overrides = parsed->overrides;
    source.override_count = parsed->override_count;
    *settings = sbk_default_settings();
    return api->read_settings(&source, settings, error);
}

/* Where and how a job ran is never inherited. */
static sbk_settings inheritable(sbk_settings saved) {
    sbk_settings defaults = sbk_default_settings();
    saved.seed_is_random = defaults.seed_is_random;
    saved.rank = defaults.rank;
    saved.ranks = defaults.ranks;
    saved.device = defaults.device;
    saved.device_index = defaults.device_index;
    saved.threads = defaults.threads;
    return saved;
}

static uint64_t streams_before(const sbk_settings *settings, uint32_t rank) {
    return (uint64_t)(__extension__(unsigned __int128) settings->streams * rank / settings->ranks);
}

static uint64_t share_of(const sbk_settings *settings) {
    return streams_before(settings, settings->rank + 1) - streams_before(settings, settings->rank);
}

/* False if the simulator that saved it chose its own ids. */
static bool holds_its_share(const sbk_checkpoint_info *info, const sbk_settings *saved) {
    uint64_t begin = streams_before(saved, saved->rank);
    if (info->id_kind != SBK_IDS_STRIDED || info->streams != share_of(saved)) return false;
    return info->streams == 0 || (info->first_id == saved->first_stream + begin &&
                                  (info->streams == 1 || info->id_stride == 1));
}

/* Whether the arguments set streams, first_stream or ranks, as seen over a base with none. */
static bool chooses_streams(const sbk_api *api, const arguments *parsed, sbk_settings base) {
    sbk_settings given;
    base.streams = base.first_stream = 0;
    return read_over(api, parsed, &base, &given, NULL) != SBK_OK || given.streams != 0 ||
           given.first_stream != 0 || given.ranks != 1;
}

outcome make_plan(const sbk_api *api, const arguments *parsed, plan *made) {
    sbk_error error;
    made->has_ids = false;
    made->vacant_in = NULL;
    made->missing_streams = 0;
    if (parsed->checkpoint_count == 0) {
        return check(read_over(api, parsed, NULL, &made->settings, &error), &error);
    }

    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    sbk_settings base = sbk_default_settings();
    bool has_own_ids = false;
    const char *vacant_in = NULL;
    uint64_t streams = 0;
    for (uint32_t i = 0; i < parsed->checkpoint_count; i++) {
        sbk_settings saved = sbk_default_settings();
        TRY(check(api->inspect(&parsed->checkpoints[i], 0, &info, &saved, &error), &error));
        if (info.has_curand_states) {
            return FAIL("%s: holds an array of cuRAND's structs, which only a program with such an "
                        "array can go on from",
                        parsed->checkpoints[i].path);
        }
        has_own_ids = has_own_ids || !holds_its_share(&info, &saved);
        if (info.slots != info.streams) vacant_in = parsed->checkpoints[i].path;
        streams += info.streams;
        if (i == 0) base = inheritable(saved);
    }
    TRY(check(read_over(api, parsed, &base, &made->settings, &error), &error));
    if (made->settings.seed_is_random) {
        made->settings.seed = base.seed;
        made->settings.seed_is_random = 0;
    }

    made->has_ids = has_own_ids && !chooses_streams(api, parsed, base);
    uint64_t wanted = made->has_ids ? streams : share_of(&made->settings);
    if (wanted > streams) made->missing_streams = wanted - streams;
    if (made->has_ids) made->vacant_in = vacant_in;
    made->ids = parsed->checkpoint_count == 1 && info.id_kind == SBK_IDS_STRIDED
                    ? sbk_strided_ids(streams, info.first_id, info.id_stride)
                    : sbk_explicit_ids(streams, NULL);
    return DONE;
}
