/* Reads every header, and compares it with the bank and with the other headers. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_HEADERS_H
#define SEEDBANK_PLUGIN_CHECKPOINT_RESTORE_HEADERS_H

#include "plugin/checkpoint/restoration.h"

sbk_status sbk_compare_headers(sbk_restoration *r, sbk_error *error);

#endif
