/* This process's place in a parallel job, from the environment that its launcher gave it. */
#ifndef SEEDBANK_CONFIG_LAUNCHER_H
#define SEEDBANK_CONFIG_LAUNCHER_H

#include <seedbank/settings.h>
#include <seedbank/status.h>

/* Sets `rank` and `ranks` from one launcher, or to 0 and 1 if there is none. */
sbk_status sbk_take_launchers_rank(sbk_settings *settings, sbk_error *error);

#endif
