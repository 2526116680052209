#include "restart.h"

#include "common/device.h"
#include "common/files.h"

#include <mpi.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static file_name rank_file(const char *folder, const job *run, uint64_t rank, const char *kind) {
    return name_file("%s/step-%" PRIu64 ".rank%" PRIu64 ".%s", folder, run->saved_step, rank, kind);
}

void write_restart(const char *folder, job *run, const layer *here) {
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) fail("%s: %s", folder, strerror(errno));
    job old = *run;
    run->saved_step = run->step;
    run->saved_ranks = here->settings.ranks;

    file_part photons = {here->photons, here->count * sizeof(photon)};
    write_parts(rank_file(folder, run, here->settings.rank, "photons").text, &photons, 1);
    file_name streams = rank_file(folder, run, here->settings.rank, "sbk");
    sbk_sink sink = sbk_to_file(streams.text);
    check(api->save(here->bank, run->step, &sink, NULL, &last_error));

    MPI_Barrier(MPI_COMM_WORLD);
    if (here->settings.rank != 0) return;
    write_parts(name_file("%s/latest", folder).text, &(file_part){run, sizeof *run}, 1);
    for (uint64_t rank = 0; rank < old.saved_ranks; rank++) {
        unlink(rank_file(folder, &old, rank, "photons").text);
        unlink(rank_file(folder, &old, rank, "sbk").text);
    }
}

/* The photons that the saved ranks from `first` up to `end` had. */
static void read_photons(const char *folder, const job *run, uint64_t first, uint64_t end,
                         layer *here) {
    file_part *parts = host_array(end - first, sizeof(file_part));
    uint64_t bytes = 0;
    for (uint64_t i = 0; i < end - first; i++) {
        read_parts(rank_file(folder, run, first + i, "photons").text, &parts[i], 1);
        bytes += parts[i].bytes;
    }
    photon *photons = host_array(bytes, 1);
    for (uint64_t i = 0, done = 0; i < end - first; done += parts[i++].bytes) {
        memcpy((char *)photons + done, parts[i].data, parts[i].bytes);
        free(parts[i].data);
    }
    free(parts);
    refill(here, photons, bytes / sizeof(photon));
}

/* Their streams, which the same ranks saved. */
static void read_streams(const char *folder, const job *run, uint64_t first, uint64_t end,
                         layer *here) {
    file_name *names = host_array(end - first, sizeof(file_name));
    sbk_source *sources = host_array(end - first, sizeof(sbk_source));
    for (uint64_t i = 0; i < end - first; i++) {
        names[i] = rank_file(folder, run, first + i, "sbk");
        sources[i] = sbk_from_file(names[i].text);
    }
    uint64_t step, *ids = host_array(here->count, sizeof(uint64_t));
    for (uint64_t i = 0; i < here->count; i++) ids[i] = here->photons[i].id;

    sbk_restore_options options = sbk_restore_from(sources, end - first);
    options.wanted = SBK_RESTORE_LISTED_IDS;
    options.ids = ids;
    options.id_count = here->count;
    check(api->restore(here->bank, &options, &step, NULL, &last_error));
    if (step != run->saved_step) fail("%s: holds step %" PRIu64, names[0].text, step);
    here->settings = settings_of(here->bank);
    free(ids);
    free(sources);
    free(names);
}

/* Each file is read by one rank, and the photons then go to their owners as after any step. If
 * every rank looked for its own in all the files, the reading would grow with the square of the
 * ranks. */
static void read_share(const char *folder, const job *run, layer *here) {
    uint64_t rank = here->settings.rank, ranks = here->settings.ranks;
    uint64_t first = run->saved_ranks * rank / ranks, end = run->saved_ranks * (rank + 1) / ranks;
    read_photons(folder, run, first, end, here);
    if (first < end) read_streams(folder, run, first, end, here);

    uint64_t photons;
    MPI_Allreduce(&here->count, &photons, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
    if (photons != run->sums.photons[IN_FLIGHT])
        fail("%s: holds the files of different jobs", folder);
    exchange(here);
}

void read_restart(const char *folder, job *run, layer *here) {
    file_name latest = name_file("%s/latest", folder);
    if (access(latest.text, F_OK) != 0) return;
    file_part part;
    read_parts(latest.text, &part, 1);
    const job *saved = part.data;
    if (part.bytes != sizeof(job)) fail("%s: not this program's restart file", latest.text);
    if (saved->photons != run->photons || saved->first_photon != run->first_photon) {
        fail("%s: was saved with streams = %" PRIu64 " and first_stream = %" PRIu64 "; set those",
             folder, saved->photons, saved->first_photon);
    }
    *run = *saved;
    free(part.data);
    read_share(folder, run, here);
}
