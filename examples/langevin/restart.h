/* The particles and the bank go into one file, replaced in one rename. With two files, a job killed
 * between the two would resume with the particles of one step and the noise of another. */
#ifndef LANGEVIN_RESTART_H
#define LANGEVIN_RESTART_H

#include "common/example.h"
#include "physics.h"

/* `particles` are on the host. */
void write_restart(const char *path, particle *particles, uint64_t count, sbk_bank *bank,
                   uint64_t step);

/* Returns the file's particles, for free(), and gives their count. Restores `bank` and `step`. */
particle *read_restart(const char *path, uint64_t *count, sbk_bank *bank, uint64_t *step);

#endif
