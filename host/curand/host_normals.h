/* Box-Muller as cuRAND's host generator does it, with the C library's functions. The plugin's own
 * are faster, but round differently. */
#ifndef SEEDBANK_CURAND_HOST_NORMALS_H
#define SEEDBANK_CURAND_HOST_NORMALS_H

#include "state.h"

/* Writes what the bank's fill would from `place` on, and moves the same streams. */
void write_host_normals(const generator *g, sbk_view view, const request *r);

#endif
