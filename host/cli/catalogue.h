/* The plugin's distributions, as --dist writes them. */
#ifndef SEEDBANK_CLI_CATALOGUE_H
#define SEEDBANK_CLI_CATALOGUE_H

#include <seedbank/api.h>

enum { MAX_PARAMETERS = SBK_FIELD_TABLE + 1, USAGE_BYTES = 200 };

typedef struct form {
    uint32_t kind;
    sbk_distribution_info info;
    sbk_parameter_info parameters[MAX_PARAMETERS];
    bool needs_table;        /* so its text is not its parameters */
    char usage[USAGE_BYTES]; /* such as "gamma:SHAPE[,SCALE]" */
} form;

/* False past the last kind. */
bool describe_form(const sbk_api *api, uint32_t kind, form *f);

/* Whether the first `given` parameters are enough. */
bool may_end_after(const form *f, uint32_t given);

#endif
