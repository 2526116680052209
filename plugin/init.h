/* Which streams a bank holds, and where they start. */
#ifndef SEEDBANK_PLUGIN_INIT_H
#define SEEDBANK_PLUGIN_INIT_H

#include "plugin/bank.h"

/* Checks the caller's ids, or with NULL takes the settings' share. */
sbk_status sbk_take_ids(sbk_stream_ids *ours, const sbk_stream_ids *ids,
                        const sbk_settings *settings, sbk_error *error);

/* Refuses a list in host memory that holds an id twice, which would give two slots one stream. */
sbk_status sbk_check_host_ids(const sbk_stream_ids *ids, sbk_error *error);

/* Refuses a seed or an offset that the generator cannot use. */
sbk_status sbk_find_origin(const sbk_settings *settings, const sbk_stream_ids *ids,
                           sbk_origin *origin, sbk_error *error);

sbk_status sbk_check_slots(uint64_t slots, sbk_error *error);

sbk_status sbk_check_fill_offset(const sbk_bank *bank, const sbk_settings *settings,
                                 sbk_error *error);

#endif
