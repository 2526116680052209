/* The plugin's distributions, as --dist writes them. */
#ifndef SEEDBANK_CLI_CATALOGUE_H
#define SEEDBANK_CLI_CATALOGUE_H

#include <seedbank/api.h>

enum { USAGE_BYTES = 200 };

typedef struct form {
    uint32_t kind;
    sbk_distribution_info info; /* which counts no table among the parameters */
    sbk_parameter_info parameters[SBK_MAX_PARAMETERS];
    char usage[USAGE_BYTES]; /* such as "gamma:SHAPE[,SCALE]" */
} form;

/* False past the last kind. */
bool describe_form(const sbk_api *api, uint32_t kind, form *f);

/* Whether the first `given` parameters are enough. */
bool may_end_after(const form *f, uint32_t given);

#endif
