/* The argument of --dist. */
#ifndef SEEDBANK_CLI_DISTRIBUTION_H
#define SEEDBANK_CLI_DISTRIBUTION_H

#include "arguments.h"
#include "list.h"

#include <seedbank/api.h>

/* The one form that is not in the plugin's catalogue. */
#define POISSON_TABLE_USAGE "poisson-table:MEAN"

typedef struct request {
    sbk_distribution distribution;
    sbk_distribution_info info; /* its `values` is never 0 */
    /* A table is made from these, or from none and a Poisson mean in `distribution.a`. */
    list lists[2];
    list each[SBK_MAX_PARAMETERS];
    uint64_t each_count; /* the length of all of those that are given */
} request;

/* Checks the form alone: the plugin knows the ranges. `wanted` must start as zeros, and be
 * released. */
outcome parse_distribution(const sbk_api *api, const arguments *parsed, request *wanted);
void release_request(request *wanted);

/* Prepares the table, if the request is for one. The caller destroys it. */
outcome prepare_table(const sbk_api *api, const sbk_bank *bank, request *wanted, sbk_table **table);

#endif
