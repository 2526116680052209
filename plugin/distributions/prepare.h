/* From the caller's description of a distribution to a sampler. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_PREPARE_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_PREPARE_H

#include "plugin/bank.h"

/* Checks the parameters and type, and picks the sampler for the bank's generator and mode. */
sbk_status sbk_prepare_sampler(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_error *error);

#endif
