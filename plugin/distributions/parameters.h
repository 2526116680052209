/* Checks a distribution's parameters and prepares them as the inline calls do. */
#ifndef SEEDBANK_PLUGIN_PARAMETERS_H
#define SEEDBANK_PLUGIN_PARAMETERS_H

#include "plugin/bank.h"

/* The distribution's type suits its kind. A type is too narrow if any words at all could give a
 * value that it cannot hold. */
typedef sbk_status sbk_prepare_fn(const sbk_bank *bank, const sbk_distribution *distribution,
                                  sbk_sampler_parameters *parameters, sbk_error *error);

sbk_prepare_fn sbk_below_parameters, sbk_uniform_parameters, sbk_normal_parameters,
    sbk_lognormal_parameters, sbk_exponential_parameters, sbk_gamma_parameters,
    sbk_poisson_parameters, sbk_binomial_parameters, sbk_table_parameters;

sbk_status sbk_check_poisson_mean(double mean, sbk_error *error);

/* Refuses SBK_U32 if `greatest` does not fit it. */
sbk_status sbk_check_integer_fits(const char *name, uint32_t type, uint64_t greatest,
                                  sbk_error *error);

#endif
