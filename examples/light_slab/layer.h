/* Each rank owns one layer of the slab. A photon that flies into another layer goes to that rank,
 * and its stream goes with it. */
#ifndef LIGHT_SLAB_LAYER_H
#define LIGHT_SLAB_LAYER_H

#include "common/example.h"
#include "physics.h"

typedef struct layer {
    sbk_settings settings; /* with this process's rank and ranks */
    sbk_bank *bank;        /* slot i holds the stream of photons[i] */
    photon *photons;       /* on the host */
    uint64_t count;
} layer;

uint32_t owner_of(const layer *here, const photon *p);

/* Gives a layer `count` photons, which it then owns, and a new bank with a vacant slot for each. */
void refill(layer *here, photon *photons, uint64_t count);

/* All ranks call this together. It drops the photons that have ended, hands the rest to their
 * owners, and returns how many left this rank. */
uint64_t exchange(layer *here);

#endif
