/* The catalogue of distributions and their samplers, as data. */
#ifndef SEEDBANK_PLUGIN_CATALOGUE_H
#define SEEDBANK_PLUGIN_CATALOGUE_H

#include "kernels/distributions/sampler.h"

#include <seedbank/catalogue.h>

typedef struct sbk_distribution_row {
    const char *name, *summary;
    uint32_t types, values;
    /* From index 1, up to one with no name. */
    sbk_parameter_info parameters[SBK_MAX_PARAMETERS + 2];
} sbk_distribution_row;

/* NULL if there is no such distribution. */
const sbk_distribution_row *sbk_find_distribution(uint32_t kind);

/* The names of the lists that each kind's table is made from, or NULL. */
extern const char *const sbk_table_lists[SBK_DISTRIBUTION_COUNT][2];

/* Sets all but the parameters, if the distribution has a sampler of that type for that use. */
bool sbk_find_sampler(uint32_t kind, uint32_t type, uint32_t use, sbk_sampler *sampler);

#endif
