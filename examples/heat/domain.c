#include "domain.h"

#include "common/example.h"

#include <string.h>

subdomain split_cube(uint64_t side) {
    subdomain here = {.box.dimensions = 3};
    int ranks, parts[3] = {0, 0, 0}, place[3];
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Dims_create(ranks, 3, parts);
    if ((uint64_t)parts[0] > side) fail("%d ranks need a --side of %d or more", ranks, parts[0]);
    MPI_Cart_create(MPI_COMM_WORLD, 3, parts, (int[]){1, 1, 1}, 0, &here.ranks);
    MPI_Comm_rank(here.ranks, &here.rank);
    MPI_Cart_coords(here.ranks, here.rank, 3, place);
    for (int d = 0; d < 3; d++) {
        const int64_t first = (int64_t)side * place[d] / parts[d];
        const int64_t end = (int64_t)side * (place[d] + 1) / parts[d];
        here.box.shape[d] = side;
        here.box.start[d] = first - 1;
        here.box.size[d] = (uint64_t)(end - first + 2);
    }
    return here;
}

void exchange_halos(const subdomain *here, float *u) {
    const uint64_t *size = here->box.size;
    for (int d = 0, planes = 1, stride = (int)sbk_tile_sites(&here->box); d < 3; d++) {
        const int length = (int)size[d];
        stride /= length;
        MPI_Datatype face;
        MPI_Type_vector(planes, stride, length * stride, MPI_FLOAT, &face);
        MPI_Type_commit(&face);
        int below, above;
        MPI_Cart_shift(here->ranks, d, 1, &below, &above);
        float *const top = u + (size[d] - 1) * (uint64_t)stride;
        MPI_Sendrecv(top - stride, 1, face, above, 0, u, 1, face, below, 0, here->ranks,
                     MPI_STATUS_IGNORE);
        MPI_Sendrecv(u + stride, 1, face, below, 0, top, 1, face, above, 0, here->ranks,
                     MPI_STATUS_IGNORE);
        MPI_Type_free(&face);
        planes *= length;
    }
}

void gather_cube(const subdomain *here, const float *u, float *cube) {
    const uint64_t *size = here->box.size, side = here->box.shape[0], sites = side * side * side;
    memset(cube, 0, sites * sizeof *cube);
    for (uint64_t z = 1; z + 1 < size[0]; z++) {
        for (uint64_t y = 1; y + 1 < size[1]; y++) {
            const uint64_t row = (z * size[1] + y) * size[2] + 1;
            memcpy(cube + sbk_tile_id(&here->box, row), u + row, (size[2] - 2) * sizeof *u);
        }
    }
    /* An OR with the other ranks' zeros keeps every bit. */
    MPI_Reduce(here->rank == 0 ? MPI_IN_PLACE : cube, cube, (int)sites, MPI_UINT32_T, MPI_BOR, 0,
               here->ranks);
}
