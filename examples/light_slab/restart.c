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

/* Keeps the saved photons that lie in this rank's layer. */
static void read_photons(const char *folder, const job *run, layer *here) {
    photon *mine = host_array(run->sums.photons[IN_FLIGHT], sizeof(photon));
    uint64_t count = 0, unread = run->sums.photons[IN_FLIGHT];
    for (uint64_t rank = 0; rank < run->saved_ranks; rank++) {
        file_part part;
        read_parts(rank_file(folder, run, rank, "photons").text, &part, 1);
        const photon *saved = part.data;
        for (uint64_t i = 0; i < part.bytes / sizeof(photon); i++, unread--) {
            if (unread == 0) fail("%s: holds the files of different jobs", folder);
            if (owner_of(here, &saved[i]) == here->settings.rank) mine[count++] = saved[i];
        }
        free(part.data);
    }
    if (unread != 0) fail("%s: holds the files of different jobs", folder);
    refill(here, mine, count);
}

/* Asks for those photons' streams by id, whichever rank saved them. */
static void read_streams(const char *folder, const job *run, layer *here) {
    file_name *names = host_array(run->saved_ranks, sizeof(file_name));
    sbk_source *sources = host_array(run->saved_ranks, sizeof(sbk_source));
    for (uint64_t rank = 0; rank < run->saved_ranks; rank++) {
        names[rank] = rank_file(folder, run, rank, "sbk");
        sources[rank] = sbk_from_file(names[rank].text);
    }
    uint64_t *ids = host_array(here->count, sizeof(uint64_t));
    for (uint64_t i = 0; i < here->count; i++) ids[i] = here->photons[i].id;

    sbk_restore_options options = sbk_restore_from(sources, run->saved_ranks);
    options.wanted = SBK_RESTORE_LISTED_IDS;
    options.ids = ids;
    options.id_count = here->count;
    check(api->restore(here->bank, &options, NULL, NULL, &last_error));
    here->settings = settings_of(here->bank);
    free(ids);
    free(sources);
    free(names);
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
    read_photons(folder, run, here);
    read_streams(folder, run, here);
}
