/* What draw and fill share with their keyed forms. */
#ifndef SEEDBANK_PLUGIN_ARRAYS_H
#define SEEDBANK_PLUGIN_ARRAYS_H

#include "plugin/bank.h"

typedef struct sbk_array_call {
    const sbk_distribution *distribution;
    void *out;
    uint64_t count;
    bool is_fill;
    void *queue;
} sbk_array_call;

/* Checks a call on the bank's slots. The job's count is 0 if there is nothing to write, and it may
 * point to `arguments`. */
sbk_status sbk_make_array_job(const sbk_bank *bank, const sbk_array_call *call, sbk_array_job *job,
                              sbk_arguments *arguments, sbk_error *error);

#endif
