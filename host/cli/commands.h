#ifndef SEEDBANK_CLI_COMMANDS_H
#define SEEDBANK_CLI_COMMANDS_H

#include "arguments.h"

#include <seedbank/api.h>

/* `api` is NULL without a plugin, and `error` then says why. */
void print_help(const sbk_api *api, const sbk_error *error);

outcome run_info(const sbk_api *api);
outcome run_header(const sbk_api *api);
outcome run_config(const sbk_api *api, const arguments *parsed);
outcome run_inspect(const sbk_api *api, const arguments *parsed);

/* Becomes the program, unless that fails. */
outcome run_as_curand(const arguments *parsed);

/* fill and draw. */
outcome run_generate(const sbk_api *api, const arguments *parsed);

#endif
