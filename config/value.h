/* One key and its value. Messages say what is wrong, and callers add where. */
#ifndef SEEDBANK_CONFIG_VALUE_H
#define SEEDBANK_CONFIG_VALUE_H

#include "config/keywords.h"

#include <seedbank/status.h>

/* `context`, such as " in [rng]", follows an unknown key's name in the message. */
sbk_status sbk_find_key(const char *word, const char *context, sbk_config_key *key,
                        sbk_error *error);

/* Sets the key's field from its value as written, with quotes and variables. `streams` needs the
 * generator to be set. A rank or rank count of `auto` is left for the caller, who has both. */
sbk_status sbk_assign(sbk_settings *settings, sbk_config_key key, const char *written,
                      sbk_error *error);

bool sbk_is_auto(const char *written);

#endif
