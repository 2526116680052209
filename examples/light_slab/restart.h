/* A restart folder, which any number of ranks can resume from. Each rank writes its photons and its
 * bank under the step's number. Only then does rank 0 replace the file `latest`, which names that
 * step, so a job killed at any moment leaves one whole set. */
#ifndef LIGHT_SLAB_RESTART_H
#define LIGHT_SLAB_RESTART_H

#include "layer.h"

/* Ranks add these up as one array of integers. */
typedef struct tally {
    uint64_t photons[IN_FLIGHT + 1]; /* by fate */
    uint64_t flights, moves, hash;
} tally;

/* What every rank knows about the whole job. */
typedef struct job {
    uint64_t first_photon, photons, step;
    tally sums;
    uint64_t saved_step, saved_ranks; /* 0 before the first save */
} job;

/* All ranks call these together. */
void write_restart(const char *folder, job *run, const layer *here);

/* Leaves its arguments alone if nothing has been saved. */
void read_restart(const char *folder, job *run, layer *here);

#endif
