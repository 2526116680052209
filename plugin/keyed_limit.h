/* A keyed rng has SBK_KEYED_WORDS words a step, and the next step's come after them. */
#ifndef SEEDBANK_PLUGIN_KEYED_LIMIT_H
#define SEEDBANK_PLUGIN_KEYED_LIMIT_H

#include "plugin/bank.h"

/* Refuses a draw or fill in which one of `ids` could take more. It goes by the arguments alone, so
 * every device gives the same answer. `philox` is a bank of that generator, in portable mode. */
sbk_status sbk_check_keyed_limit(const sbk_bank *philox, const sbk_distribution *distribution,
                                 uint64_t ids, uint64_t count, bool is_fill, sbk_error *error);

#endif
