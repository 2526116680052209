/* Holds the caller's description of a distribution to its row in the catalogue. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_CHECK_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_CHECK_H

#include "plugin/bank.h"

/* Checks the kind, the type and each parameter by itself. A table must be on the bank's device. */
sbk_status sbk_make_request(const sbk_bank *bank, const sbk_distribution *distribution,
                            sbk_request *request, sbk_error *error);

#endif
