#include "layer.h"

#include "common/device.h"

#include <mpi.h>

#include <stdlib.h>

/* Where each rank's elements lie in a buffer. */
typedef struct route {
    int *counts, *starts;
    uint64_t total;
} route;

uint32_t owner_of(const layer *here, const photon *p) {
    return (uint32_t)(p->depth / THICKNESS * here->settings.ranks);
}

void refill(layer *here, photon *photons, uint64_t count) {
    free(here->photons);
    api->destroy(here->bank);
    sbk_stream_ids vacant = sbk_explicit_ids(count, NULL);
    here->bank = create_bank(&here->settings, &vacant, NATIVE_DEVICES);
    check(api->init(here->bank, NULL, NULL, NULL, &last_error));
    here->photons = photons;
    here->count = count;
}

static route route_for(int *counts, uint32_t ranks) {
    route r = {counts, host_array(ranks, sizeof(int)), 0};
    for (uint32_t rank = 0; rank < ranks; rank++) {
        r.starts[rank] = (int)r.total;
        r.total += (uint64_t)counts[rank];
    }
    return r;
}

/* Frees what it sends, and returns what it receives. */
static void *trade(void *sent, route out, route in, size_t element_bytes) {
    void *received = host_array(in.total, element_bytes);
    MPI_Datatype element;
    MPI_Type_contiguous((int)element_bytes, MPI_BYTE, &element);
    MPI_Type_commit(&element);
    MPI_Alltoallv(sent, out.counts, out.starts, element, received, in.counts, in.starts, element,
                  MPI_COMM_WORLD);
    MPI_Type_free(&element);
    free(sent);
    return received;
}

uint64_t exchange(layer *here) {
    uint32_t ranks = here->settings.ranks;
    int *sending = host_array(ranks, sizeof(int)), *receiving = host_array(ranks, sizeof(int));
    for (const photon *p = here->photons; p < here->photons + here->count; p++) {
        if (p->fate == IN_FLIGHT) sending[owner_of(here, p)]++;
    }
    MPI_Alltoall(sending, 1, MPI_INT, receiving, 1, MPI_INT, MPI_COMM_WORLD);
    route out = route_for(sending, ranks), in = route_for(receiving, ranks);

    /* The photons in flight and their slots, sorted by owner. */
    photon *photons = host_array(out.total, sizeof(photon));
    uint64_t *slots = host_array(out.total, sizeof(uint64_t));
    int *placed = host_array(ranks, sizeof(int));
    for (uint64_t slot = 0; slot < here->count; slot++) {
        if (here->photons[slot].fate != IN_FLIGHT) continue;
        uint32_t owner = owner_of(here, &here->photons[slot]);
        int place = out.starts[owner] + placed[owner]++;
        photons[place] = here->photons[slot];
        slots[place] = slot;
    }

    size_t record_bytes = info_of(here->bank).record_bytes;
    void *records = host_array(out.total, record_bytes);
    check(api->gather(here->bank, slots, out.total, records, SBK_MOVE_HOST, NULL, &last_error));
    records = trade(records, out, in, record_bytes);
    refill(here, trade(photons, out, in, sizeof(photon)), in.total);
    check(api->scatter(here->bank, NULL, in.total, records, SBK_MOVE_HOST, NULL, &last_error));

    uint64_t departed = out.total - (uint64_t)sending[here->settings.rank];
    void *buffers[] = {sending, receiving, out.starts, in.starts, slots, placed, records};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) free(buffers[i]);
    return departed;
}
