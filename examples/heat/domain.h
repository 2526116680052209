/* One rank's part of a periodic cube. All arrays here are in host memory. */
#ifndef HEAT_DOMAIN_H
#define HEAT_DOMAIN_H

#include <seedbank/tile.h>

#include <mpi.h>

typedef struct subdomain {
    MPI_Comm ranks;
    int rank;
    sbk_tile box; /* the rank's own sites, and a halo of one all round */
} subdomain;

subdomain split_cube(uint64_t side);

void exchange_halos(const subdomain *here, float *u);

/* Gives rank 0 the whole cube, from every rank's own sites. */
void gather_cube(const subdomain *here, const float *u, float *cube);

#endif
