/* From the caller's description of a distribution to a sampler. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_PREPARE_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_PREPARE_H

#include "plugin/bank.h"

/* Checks the parameters and type, and picks the sampler for the bank's generator and mode. If any
 * parameter has an array, the sampler gives one draw at a time, its parameters are left to each
 * draw, and `*varies` is set. `arguments` is written only then. */
sbk_status sbk_prepare_varying(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_arguments *arguments, bool *varies,
                               sbk_error *error);

/* The same for a call that takes no arrays. */
sbk_status sbk_prepare_sampler(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_error *error);

#endif
