#include "clock.hpp"

#include "restart.hpp"

#include <comm.h>
#include <error.h>
#include <modify.h>
#include <update.h>

namespace sbk::lammps {

using namespace LAMMPS_NS;

namespace {

Clock *find_clock(const Modify &modify) {
    for (int i = 0; i < modify.nfix; i++) {
        if (auto *clock = dynamic_cast<Clock *>(modify.fix[i])) return clock;
    }
    return nullptr;
}

} // namespace

Clock::Clock(LAMMPS *lmp, int count, char **words) : Fix(lmp, count, words) { restart_global = 1; }

Clock &Clock::start(LAMMPS *lmp) {
    if (!find_clock(*lmp->modify)) {
        lmp->modify->add_fix(fmt::format("{0} all {0}", style_name), 0);
    }
    return of(lmp);
}

Clock &Clock::of(LAMMPS *lmp) {
    auto *clock = find_clock(*lmp->modify);
    if (!clock) {
        lmp->error->all(FLERR, "Seedbank's styles need fix {}; do not unfix it", style_name);
    }
    return *clock;
}

uint64_t Clock::tick() {
    // A run's first step is the one that the run before it ended on.
    const bigint from = in_run_ ? update->ntimestep : update->firststep;
    if (from < saved_.last_step) {
        saved_.rewinds++;
        if (comm->me == 0) {
            utils::logmesg(lmp, "Seedbank: the step went back from {} to {}, so the noise is new\n",
                           saved_.last_step, from);
        }
    }
    saved_.last_step = update->ntimestep;
    in_run_ = true;
    return saved_.rewinds;
}

uint64_t Clock::random_seed(uint64_t offer) {
    if (!saved_.has_random_seed) {
        saved_.has_random_seed = 1;
        saved_.random_seed = offer;
    }
    return saved_.random_seed;
}

void Clock::write_restart(FILE *file) {
    if (comm->me == 0) write_fix_state(file, saved_);
}

void Clock::restart(char *bytes) { read_fix_state(bytes, saved_); }

} // namespace sbk::lammps
