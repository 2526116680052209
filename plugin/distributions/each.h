/* The checks of parameter arrays. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_EACH_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_EACH_H

#include "plugin/bank.h"

/* Sorts the distribution's arrays by field, with their ranges. */
sbk_status sbk_take_arrays(const sbk_distribution *distribution, const sbk_request *request,
                           sbk_arguments *arguments, sbk_error *error);

/* Checks that the job's draws can read `arguments`, and gives a fill's arrays their row strides. On
 * the CPU it checks every element too. */
sbk_status sbk_check_arrays(const sbk_bank *bank, const sbk_array_job *job,
                            sbk_arguments *arguments, bool is_fill, void *queue, sbk_error *error);

#endif
