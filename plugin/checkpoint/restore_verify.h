/* Reads all that is needed, and checks that it holds each wanted stream exactly once. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_VERIFY_H
#define SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_VERIFY_H

#include "plugin/checkpoint/restoration.h"

sbk_status sbk_verify_streams(sbk_restoration *r, sbk_error *error);

#endif
