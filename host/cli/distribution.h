/* The argument of --dist. */
#ifndef SEEDBANK_CLI_DISTRIBUTION_H
#define SEEDBANK_CLI_DISTRIBUTION_H

#include "arguments.h"

#include <seedbank/api.h>

enum { MAX_WEIGHTS = 4096 };

/* Two forms prepare a table. The others come from the plugin's catalogue. */
#define WEIGHTS_USAGE "table:W0,W1,..."
#define POISSON_TABLE_USAGE "poisson-table:MEAN"

typedef struct request {
    sbk_distribution distribution;
    sbk_distribution_info info;
    /* A table has either these weights, or none and a Poisson mean in `distribution.a`. */
    uint32_t weight_count;
    double weights[MAX_WEIGHTS];
} request;

/* Checks the form alone: the plugin knows the ranges. */
outcome parse_distribution(const sbk_api *api, const arguments *parsed, request *wanted);

/* Prepares the table, if the request is for one. The caller destroys it. */
outcome prepare_table(const sbk_api *api, const sbk_bank *bank, request *wanted, sbk_table **table);

#endif
