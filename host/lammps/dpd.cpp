#include "dpd.hpp"

#include "images.hpp"
#include "restart.hpp"

#include <atom.h>
#include <comm.h>
#include <force.h>
#include <memory.h>
#include <neigh_list.h>
#include <update.h>

#include <algorithm>
#include <cmath>

namespace sbk::lammps {

using namespace LAMMPS_NS;

namespace {

constexpr int minimizing = 2; // a value of Update::whichflag

// The same from either end. The separation (x, y, z) points from j to i.
double normal_of_pair(sbk_key key, bigint step, const Images &images, tagint i, tagint j, double x,
                      double y, double z) {
    // An atom's forces on its own images cancel.
    if (i == j) return 0;
    sbk_rng rng = sbk_keyed_pair(key, i, j, step);
    const double sign = i < j ? 1 : -1;
    if (const uint64_t image = images.number(sign * x, sign * y, sign * z)) {
        sbk_skip(&rng, 4 * image);
    }
    return sbk_normal_f32(&rng);
}

} // namespace

Dpd::Dpd(LAMMPS *lmp) : Pair(lmp), noise_(lmp, fmt::format("Pair style {}", style_name)) {
    writedata = 1;
}

Dpd::~Dpd() {
    if (!allocated) return;
    memory->destroy(setflag);
    memory->destroy(cutsq);
}

void Dpd::allocate() {
    const int size = atom->ntypes + 1;
    table_.assign(size, std::vector<Coefficients>(size));
    memory->create(cutsq, size, size, "dpd/seedbank:cutsq");
    memory->create(setflag, size, size, "dpd/seedbank:setflag");
    for (int i = 0; i < size; i++) std::fill_n(setflag[i], size, 0);
    allocated = 1;
}

void Dpd::settings(int count, char **words) {
    if (count < 3) noise_.refuse("expected T cutoff SEED");
    if (count > 3) noise_.refuse(fmt::format("the keyword \"{}\" is not supported", words[3]));
    const double temperature = utils::numeric(FLERR, words[0], false, lmp);
    const double cutoff = utils::numeric(FLERR, words[1], false, lmp);
    if (temperature < 0) noise_.refuse("T must be at least 0");
    if (cutoff <= 0) noise_.refuse("the cutoff must be above 0");
    noise_.read_seed(words[2]);
    temperature_ = temperature;
    cutoff_ = cutoff;

    // As in every pair style, a new global cutoff replaces those of the pairs.
    for (auto &row : table_) {
        for (Coefficients &pair : row) pair.cutoff = cutoff;
    }
}

void Dpd::coeff(int count, char **words) {
    if (count != 4 && count != 5) noise_.refuse("expected pair_coeff I J A gamma [cutoff]");
    int first_i = 0, last_i = 0, first_j = 0, last_j = 0;
    utils::bounds(FLERR, words[0], 1, atom->ntypes, first_i, last_i, error);
    utils::bounds(FLERR, words[1], 1, atom->ntypes, first_j, last_j, error);
    const Coefficients given = {utils::numeric(FLERR, words[2], false, lmp),
                                utils::numeric(FLERR, words[3], false, lmp),
                                count == 5 ? utils::numeric(FLERR, words[4], false, lmp) : cutoff_};
    if (given.friction < 0 || given.cutoff < 0) {
        noise_.refuse("gamma and the cutoff must be at least 0");
    }
    if (first_i > last_j) noise_.refuse("pair_coeff I J needs I <= J");

    if (!allocated) allocate();
    for (int i = first_i; i <= last_i; i++) {
        for (int j = std::max(i, first_j); j <= last_j; j++) {
            between(i, j) = given;
            setflag[i][j] = 1;
        }
    }
}

// From 1. A hybrid may lay this style over itself, with one seed.
int Dpd::place_in_hybrid() {
    for (int place = 1;; place++) {
        const Pair *found = force->pair_match(style_name, 1, place);
        if (!found || found == this) return place;
    }
}

void Dpd::init_style() {
    if (!comm->ghost_velocity) {
        noise_.refuse("ghost atoms need velocities; add \"comm_modify vel yes\"");
    }
    noise_.start(fmt::format("pair {}", place_in_hybrid()));
    Pair::init_style();
}

double Dpd::init_one(int i, int j) {
    if (!setflag[i][j]) {
        noise_.refuse(fmt::format("coefficients do not mix; add a pair_coeff for {} {}", i, j));
    }
    between(j, i) = between(i, j);
    return between(i, j).cutoff;
}

// The entries of atom i's neighbour list that it feels. Sifting them first, with no branch, lets
// the processor work on several pairs' normals at once.
const std::vector<int> &Dpd::within_cutoff(int i) {
    double *const *x = atom->x;
    const double *limits = cutsq[atom->type[i]];
    near_.assign(list->firstneigh[i], list->firstneigh[i] + list->numneigh[i]);
    size_t kept = 0;
    for (const int entry : near_) {
        const int j = entry & NEIGHMASK;
        const double dx = x[i][0] - x[j][0], dy = x[i][1] - x[j][1], dz = x[i][2] - x[j][2];
        near_[kept] = entry;
        kept += dx * dx + dy * dy + dz * dz < limits[atom->type[j]];
    }
    near_.resize(kept);
    return near_;
}

void Dpd::compute(int energy_flags, int virial_flags) {
    ev_init(energy_flags, virial_flags);

    // A minimizer needs forces that are the gradient of the energy.
    const bool is_thermal = update->whichflag != minimizing;
    const sbk_key key = is_thermal ? noise_.key() : sbk_key{};
    const bigint step = update->ntimestep;
    // Inner steps of r-RESPA share their outer step's normal, so this dt is right for them too.
    const double variance = 2 * force->boltz * temperature_ / update->dt;
    const Images images(*domain);

    double *const *x = atom->x, *const *v = atom->v, *const *f = atom->f;
    const int *types = atom->type;
    const tagint *tags = atom->tag;
    const int owned = atom->nlocal, newton = force->newton_pair;
    for (int row = 0; row < list->inum; row++) {
        const int i = list->ilist[row];
        for (const int entry : within_cutoff(i)) {
            const int j = entry & NEIGHMASK;
            const double dx = x[i][0] - x[j][0], dy = x[i][1] - x[j][1], dz = x[i][2] - x[j][2];
            const Coefficients &pair = between(types[i], types[j]);
            const double weight = force->special_lj[sbmask(entry)];
            const double r = std::sqrt(dx * dx + dy * dy + dz * dz), w = 1 - r / pair.cutoff;
            const double over_r = r > 0 ? 1 / r : 0;
            double push = weight * pair.repulsion;
            if (is_thermal) {
                const double friction = weight * pair.friction;
                const double parting =
                    over_r * (dx * (v[i][0] - v[j][0]) + dy * (v[i][1] - v[j][1]) +
                              dz * (v[i][2] - v[j][2]));
                const double z = normal_of_pair(key, step, images, tags[i], tags[j], dx, dy, dz);
                push += std::sqrt(variance * friction) * z - friction * w * parting;
            }
            const double force_over_r = push * w * over_r;

            f[i][0] += force_over_r * dx;
            f[i][1] += force_over_r * dy;
            f[i][2] += force_over_r * dz;
            if (newton || j < owned) {
                f[j][0] -= force_over_r * dx;
                f[j][1] -= force_over_r * dy;
                f[j][2] -= force_over_r * dz;
            }
            if (evflag) {
                const double energy = weight * pair.repulsion * pair.cutoff * w * w / 2;
                ev_tally(i, j, owned, newton, energy, 0, force_over_r, dx, dy, dz);
            }
        }
    }
    if (vflag_fdotr) virial_fdotr_compute();
}

// The conservative part alone.
double Dpd::single(int, int, int type_i, int type_j, double square, double, double weight,
                   double &force_over_r) {
    const Coefficients &pair = between(type_i, type_j);
    const double r = std::sqrt(square), w = 1 - r / pair.cutoff;
    force_over_r = r > 0 ? weight * pair.repulsion * w / r : 0;
    return weight * pair.repulsion * pair.cutoff * w * w / 2;
}

void Dpd::write_restart_settings(FILE *file) {
    write_value(file, temperature_);
    write_value(file, cutoff_);
    noise_.write_restart(file);
}

void Dpd::read_restart_settings(FILE *file) {
    read_value(lmp, file, temperature_);
    read_value(lmp, file, cutoff_);
    noise_.read_restart(file);
}

void Dpd::write_restart(FILE *file) {
    write_restart_settings(file);
    for (int i = 1; i <= atom->ntypes; i++) {
        for (int j = i; j <= atom->ntypes; j++) {
            write_value(file, setflag[i][j]);
            write_value(file, between(i, j));
        }
    }
}

void Dpd::read_restart(FILE *file) {
    read_restart_settings(file);
    allocate();
    for (int i = 1; i <= atom->ntypes; i++) {
        for (int j = i; j <= atom->ntypes; j++) {
            read_value(lmp, file, setflag[i][j]);
            read_value(lmp, file, between(i, j));
        }
    }
}

std::string Dpd::text_of(int type_i, int type_j) {
    const Coefficients &pair = between(type_i, type_j);
    return fmt::format("{} {} {}", pair.repulsion, pair.friction, pair.cutoff);
}

void Dpd::write_data(FILE *file) {
    for (int i = 1; i <= atom->ntypes; i++) std::fprintf(file, "%d %s\n", i, text_of(i, i).c_str());
}

void Dpd::write_data_all(FILE *file) {
    for (int i = 1; i <= atom->ntypes; i++) {
        for (int j = i; j <= atom->ntypes; j++) {
            std::fprintf(file, "%d %d %s\n", i, j, text_of(i, j).c_str());
        }
    }
}

} // namespace sbk::lammps
