/* The Ising model on a periodic square lattice, by heat-bath updates of one checkerboard colour at
 * a time. A site's random number depends on (key, site, sweep) alone, so no generator is stored. */
#ifndef ISING_PHYSICS_H
#define ISING_PHYSICS_H

#include <seedbank/random.h>

enum { SIDE = 16, SITES = SIDE * SIDE, BLACK = 0, WHITE = 1 };

typedef struct ising_model {
    sbk_key key;
    uint64_t first_lattice, lattices;
    uint64_t warm_up, sweeps;
    /* That a spin turns up, by the number of its neighbours that are up. */
    double chance[5];
} ising_model;

typedef struct energy_tally {
    int64_t sum, sum_of_squares;
} energy_tally;

/* Updates site n of a colour, and returns the energy of its four bonds. Every bond has one white
 * end, so the white sites' results add up to the lattice's energy. */
SBK_INLINE int update_site(const ising_model *model, uint64_t lattice, uint64_t sweep, bool *up,
                           int colour, int n) {
    int y = n / (SIDE / 2), x = 2 * (n % (SIDE / 2)) + (y + colour) % 2, site = y * SIDE + x;
    int neighbours_up = up[y * SIDE + (x + 1) % SIDE] + up[y * SIDE + (x + SIDE - 1) % SIDE] +
                        up[(site + SIDE) % SITES] + up[(site + SITES - SIDE) % SITES];

    uint64_t id = (model->first_lattice + lattice) * SITES + (uint64_t)site;
    sbk_rng rng = sbk_keyed(model->key, id, sweep);
    up[site] = sbk_bernoulli(&rng, model->chance[neighbours_up]);

    int field = 2 * neighbours_up - 4;
    return up[site] ? -field : field;
}

SBK_INLINE void measure(const ising_model *model, uint64_t sweep, int64_t energy,
                        energy_tally *tally) {
    if (sweep < model->warm_up) return;
    tally->sum += energy;
    tally->sum_of_squares += energy * energy;
}

#ifdef __cplusplus
extern "C" {
#endif
void simulate_on_gpu(const ising_model *model, energy_tally *tallies);
#ifdef __cplusplus
}
#endif

#endif
