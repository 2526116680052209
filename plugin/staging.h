/* Moves records between a bank and host memory, through a device buffer of bounded size. */
#ifndef SEEDBANK_PLUGIN_STAGING_H
#define SEEDBANK_PLUGIN_STAGING_H

#include "plugin/bank.h"

typedef struct sbk_staging {
    const sbk_bank *bank;
    void *queue;
    uint64_t capacity; /* records at a time */
    uint64_t *buffer;  /* the slot list and then the records; NULL on the CPU */
} sbk_staging;

/* `most_records` only keeps the buffer small: a job may be of any length. */
sbk_status sbk_staging_open(sbk_staging *staging, const sbk_bank *bank, uint64_t most_records,
                            void *queue, sbk_error *error);
void sbk_staging_close(sbk_staging *staging);

/* The job's slot list and records are in host memory. These block. */
sbk_status sbk_staging_gather(const sbk_staging *staging, const sbk_move_job *job,
                              sbk_error *error);
sbk_status sbk_staging_scatter(const sbk_staging *staging, const sbk_move_job *job,
                               sbk_error *error);

#endif
