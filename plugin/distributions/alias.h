/* Builds the entries that sbk_discrete reads. */
#ifndef SEEDBANK_PLUGIN_ALIAS_H
#define SEEDBANK_PLUGIN_ALIAS_H

#include <seedbank/base.h>

/* The table has 2^bits entries, at least two and at least `count`. The weights are finite and not
 * negative, and `greatest` is the greatest, above 0. Returns memory to free, or NULL without any.
 */
uint64_t *sbk_build_alias_table(const double *weights, uint64_t count, double greatest,
                                uint32_t bits);

#endif
