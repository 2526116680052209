/* A generator's bank, from its seeding to its end. */
#ifndef SEEDBANK_CURAND_BANK_H
#define SEEDBANK_CURAND_BANK_H

#include "state.h"

/* How many streams or dimensions it has in that order. */
uint64_t width_for(const generator *g, int order);

/* Seeds the bank, and waits. The generator stays stale until `note_start`. */
sbk_status start_bank(generator *g);
void note_start(generator *g);

void destroy_banks(generator *g);

#endif
