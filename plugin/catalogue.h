/* The catalogue of distributions and the families' samplers, as data. */
#ifndef SEEDBANK_PLUGIN_CATALOGUE_H
#define SEEDBANK_PLUGIN_CATALOGUE_H

#include "kernels/distributions/sampler.h"

#include <seedbank/catalogue.h>

#define SBK_MAX_PARAMETERS 6

typedef struct sbk_distribution_row {
    const char *name, *summary;
    uint32_t types, values;
    sbk_status (*prepare)(const sbk_request *request, sbk_sampler_parameters *parameters,
                          sbk_error *error);
    /* From index 1, up to one with no name. */
    sbk_parameter_info parameters[SBK_MAX_PARAMETERS + 2];
} sbk_distribution_row;

/* NULL if there is no such distribution. */
const sbk_distribution_row *sbk_find_distribution(uint32_t kind);

/* Sets all but the parameters, if the distribution has a sampler of that type for that use. */
bool sbk_find_sampler(uint32_t kind, uint32_t type, uint32_t use, sbk_sampler *sampler);

#endif
