/* Refuses matched streams that would override a custom parameter set. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_CUSTOM_SETS_H
#define SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_CUSTOM_SETS_H

#include "plugin/checkpoint/restoration.h"

sbk_status sbk_check_custom_sets(sbk_restoration *r, const sbk_matcher *matcher, sbk_error *error);

#endif
