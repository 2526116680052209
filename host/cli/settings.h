/* The settings and the streams that the arguments and their checkpoints describe. */
#ifndef SEEDBANK_CLI_SETTINGS_H
#define SEEDBANK_CLI_SETTINGS_H

#include "arguments.h"

#include <seedbank/api.h>

typedef struct plan {
    sbk_settings settings;
    bool has_ids; /* if not, the bank holds the settings' share of their streams */
    sbk_stream_ids ids;
    const char *vacant_in;    /* a checkpoint whose vacant slots `ids` leave out, or NULL */
    uint64_t missing_streams; /* how many more the bank has than the checkpoints */
} plan;

outcome make_plan(const sbk_api *api, const arguments *parsed, plan *made);

#endif
