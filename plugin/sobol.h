/* What the making of a bank needs from Sobol. */
#ifndef SEEDBANK_PLUGIN_SOBOL_H
#define SEEDBANK_PLUGIN_SOBOL_H

#include "plugin/bank.h"

/* Refuses offsets that lie past the last point. */
sbk_status sbk_check_point_offsets(const sbk_settings *settings, sbk_error *error);

#endif
