/* Works out which stream goes to which slot. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_SLOTS_H
#define SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_SLOTS_H

#include "plugin/checkpoint/restoration.h"

sbk_status sbk_check_wanted(const sbk_restoration *r, sbk_error *error);
sbk_status sbk_assign_slots(sbk_restoration *r, sbk_error *error);

#endif
