/* Streams that follow particles: photons cross a slab whose layers belong to MPI ranks. */
#include "common/device.h"
#include "common/options.h"
#include "common/results.h"
#include "restart.h"

#include <mpi.h>

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* No photon has the id SBK_VACANT. */
static uint64_t steps = UINT64_MAX, every = 4, traced = SBK_VACANT, replayed = SBK_VACANT;
static const char *checkpoint;

static const example_option options[] = {
    {"steps", "stop at this step, with photons in flight", &steps, 1, UINT64_MAX, NULL},
    {"checkpoint", "a folder to save to, and to resume from", .path = &checkpoint},
    {"every", "steps between checkpoints (4)", &every, 1, UINT64_MAX, NULL},
    {"trace", "print each flight of the photon with this id", &traced, 0, SBK_VACANT - 1, NULL},
    {"replay", "the same, and run no other photon", &replayed, 0, SBK_VACANT - 1, NULL},
    {0}};

static sbk_settings read_settings(int argc, char **argv) {
    sbk_settings settings =
        read_command_line(argc, argv, "Photons in a scattering slab, one a stream.", options);
    require_rng_generator(&settings);
    int rank, ranks;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    settings.rank = (uint32_t)rank;
    settings.ranks = (uint32_t)ranks;
    if (replayed != SBK_VACANT) {
        settings.first_stream = traced = replayed;
        settings.streams = 1;
    }
    if (settings.streams > INT_MAX) fail("MPI counts in int, so streams must be below 2^31");
    return settings;
}

/* Each rank makes the first flight for its share of the streams. */
static job launch(layer *here) {
    here->bank = create_bank(&here->settings, NULL, NATIVE_DEVICES);
    check(api->init(here->bank, NULL, NULL, NULL, &last_error));
    sbk_bank_info share = info_of(here->bank);
    here->count = share.slots;
    here->photons = host_array(here->count, sizeof(photon));
    for (uint64_t i = 0; i < here->count; i++) {
        here->photons[i] = (photon){share.first_id + i, IN_FLIGHT, .depth = 0, .cosine = 1};
    }
    sbk_settings all = settings_of(here->bank);
    return (job){all.first_stream, all.streams, .sums.photons[IN_FLIGHT] = all.streams};
}

static void fly_all(const layer *here) {
    sbk_view bank = view_of(here->bank);
    if (ON_GPU) {
        photon *on_gpu = device_array(here->count, sizeof(photon));
        device_copy(on_gpu, here->photons, here->count * sizeof(photon));
        fly_on_gpu(bank, on_gpu);
        device_copy(here->photons, on_gpu, here->count * sizeof(photon));
        device_free(on_gpu);
    } else {
        for (uint64_t i = 0; i < here->count; i++) fly(bank, here->photons, i);
    }
}

static void print_flight(const photon *p, uint64_t step) {
    static const char *const fates[] = {"reflected", "transmitted", "absorbed", "scattered"};
    printf("flight %" PRIu64 ": depth %.17g, cosine %.17g, %s\n", step, p->depth, p->cosine,
           fates[p->fate]);
    fflush(stdout);
}

/* Tallies are integers, whose sums do not depend on which rank counted what. */
static void advance(job *run, layer *here) {
    tally sums = here->settings.rank == 0 ? run->sums : (tally){{0}, 0, 0, 0};
    sums.photons[IN_FLIGHT] = 0;
    run->step++;

    fly_all(here);
    for (const photon *p = here->photons; p < here->photons + here->count; p++) {
        sums.photons[p->fate]++;
        sums.flights++;
        if (p->fate != IN_FLIGHT) sums.hash += hash_of(p, sizeof *p);
        if (p->id == traced) print_flight(p, run->step);
    }
    sums.moves += exchange(here);
    MPI_Allreduce(&sums, &run->sums, sizeof sums / sizeof(uint64_t), MPI_UINT64_T, MPI_SUM,
                  MPI_COMM_WORLD);
}

static estimate fraction(const job *run, int fate) {
    double n = (double)run->photons, p = (double)run->sums.photons[fate] / n;
    return (estimate){p, sqrt(p * (1 - p) / n)};
}

/* The exact values come from the doubling method. */
static void report(const job *run) {
    const tally *sums = &run->sums;
    if (sums->photons[IN_FLIGHT] == 0 && run->photons > 1) {
        print_estimate("reflectance", fraction(run, REFLECTED), 0.0973946);
        print_estimate("transmittance", fraction(run, TRANSMITTED), 0.6609577);
    }
    printf("tallies: %" PRIu64 " reflected, %" PRIu64 " transmitted, %" PRIu64 " absorbed, %" PRIu64
           " in flight, %" PRIu64 " flights\n",
           sums->photons[REFLECTED], sums->photons[TRANSMITTED], sums->photons[ABSORBED],
           sums->photons[IN_FLIGHT], sums->flights);
    printf("moves between ranks: %" PRIu64 "\n", sums->moves);
    print_hash(sums->hash);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    load_plugin();
    layer here = {.settings = read_settings(argc, argv)};
    bool prints = here.settings.rank == 0;

    job run = launch(&here);
    if (checkpoint) read_restart(checkpoint, &run, &here);
    if (prints && run.step > 0) printf("resumed at step %" PRIu64 "\n", run.step);
    if (prints) print_setup(run.photons, "photons", &here.settings);

    while (run.sums.photons[IN_FLIGHT] > 0 && run.step < steps) {
        advance(&run, &here);
        if (checkpoint && (run.step % every == 0 || run.step == steps)) {
            write_restart(checkpoint, &run, &here);
        }
    }

    if (prints) report(&run);
    free(here.photons);
    api->destroy(here.bank);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
