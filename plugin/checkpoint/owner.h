/* Keeps the ranks of one job from saving over each other. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_OWNER_H
#define SEEDBANK_PLUGIN_CHECKPOINT_OWNER_H

#include "plugin/checkpoint/header.h"
#include "plugin/checkpoint/replace.h"

/* A bank whose streams the program chose has no use for the settings' rank, and may have none. Its
 * checkpoint then names the launcher's. */
void sbk_name_owner(sbk_settings *saved, const sbk_bank *bank);

/* Refuses a target that another rank of the job has saved, or is saving. Call it between the finish
 * and the commit: of two saves that overlap, at least one then sees the other. */
sbk_status sbk_check_owner(const sbk_replacement *r, const sbk_header *ours, sbk_error *error);

#endif
