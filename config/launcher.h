/* This process's place in a parallel job, from the environment that its launcher gave it. */
#ifndef SEEDBANK_CONFIG_LAUNCHER_H
#define SEEDBANK_CONFIG_LAUNCHER_H

#include <seedbank/settings.h>
#include <seedbank/status.h>

/* Sets `rank` and `ranks` from one launcher, or to 0 and 1 if there is none. */
sbk_status sbk_take_launchers_rank(sbk_settings *settings, sbk_error *error);

/* False only if the environment shows a process that is alone. */
bool sbk_may_have_other_ranks(void);

/* The variable which shows that this process is not the first of its job, or NULL. It answers also
 * where the rank is in doubt. */
const char *sbk_sign_of_later_rank(void);

#endif
