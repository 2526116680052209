#include "langevin.hpp"

#include "exact_sum.hpp"
#include "restart.hpp"

#include <atom.h>
#include <comm.h>
#include <domain.h>
#include <error.h>
#include <force.h>
#include <modify.h>
#include <update.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

namespace sbk::lammps {

using namespace LAMMPS_NS;

namespace {

// With or without a suffix, such as /kk.
bool is_one_of(const Fix &fix, std::initializer_list<std::string_view> styles) {
    const std::string_view own = fix.style;
    return std::any_of(styles.begin(), styles.end(), [&](std::string_view style) {
        return own.substr(0, own.find('/', style.size())) == style;
    });
}

// The groups whose atoms follow forces. LAMMPS's own thermostat leaves the others as they are.
int integrated_groups(const Modify &modify) {
    int groups = 0;
    for (int i = 0; i < modify.nfix; i++) {
        const Fix &fix = *modify.fix[i];
        if (fix.time_integrate && !is_one_of(fix, {"move", "nve/noforce"})) groups |= fix.groupbit;
    }
    return groups;
}

bool share_atoms(const LAMMPS &lmp, const Fix &a, const Fix &b) {
    const int both = a.groupbit | b.groupbit, *masks = lmp.atom->mask;
    int here = std::any_of(masks, masks + lmp.atom->nlocal,
                           [=](int mask) { return (mask & both) == both; });
    int anywhere = 0;
    MPI_Allreduce(&here, &anywhere, 1, MPI_INT, MPI_MAX, lmp.world);
    return anywhere;
}

} // namespace

Langevin::Langevin(LAMMPS *lmp, int count, char **words)
    : Fix(lmp, count, words), noise_(lmp, fmt::format("Fix {} {}", id, style_name)) {
    if (count < 7) noise_.refuse("expected Tstart Tstop damp SEED");
    if (utils::strmatch(words[3], "^v_")) {
        noise_.refuse(fmt::format("the variable {} is not supported; give a number", words[3]));
    }
    temperature_ = start_ = utils::numeric(FLERR, words[3], false, lmp);
    stop_ = utils::numeric(FLERR, words[4], false, lmp);
    damp_ = utils::numeric(FLERR, words[5], false, lmp);
    if (start_ < 0 || stop_ < 0) noise_.refuse("Tstart and Tstop must be at least 0");
    if (damp_ <= 0) noise_.refuse("damp must be above 0");

    for (int i = 7; i < count; i += 2) {
        const std::string keyword = words[i];
        if (keyword != "zero" && keyword != "tally") {
            noise_.refuse("the keyword \"" + keyword + "\" is not supported; use zero or tally");
        }
        const std::string_view value = i + 1 < count ? words[i + 1] : "";
        const bool yes = value == "yes";
        if (!yes && value != "no") noise_.refuse("expected yes or no after " + keyword);
        if (keyword == "zero") zero_ = yes;
        if (keyword == "tally") scalar_flag = ecouple_flag = restart_global = yes;
    }
    noise_.read_seed(words[6]);
    nevery = global_freq = extscalar = dynamic_group_allow = 1;
}

int Langevin::setmask() {
    return FixConst::FINAL_INTEGRATE | FixConst::FINAL_INTEGRATE_RESPA | FixConst::END_OF_STEP;
}

void Langevin::post_constructor() { noise_.start(fmt::format("fix {}", id)); }

// Constraints act on forces, so a kick would break them, or they would undo it.
void Langevin::setup(int) {
    bool is_later = false;
    for (int i = 0; i < modify->nfix; i++) {
        Fix &other = *modify->fix[i];
        is_later |= &other == this;
        const bool replaces_forces =
            is_later &&
            is_one_of(other, {"setforce", "aveforce", "lineforce", "planeforce", "freeze"});
        const bool constrains = other.rigid_flag || replaces_forces
                                    ? share_atoms(*lmp, *this, other)
                                    : other.dof_flag && other.dof(igroup) > 0;
        if (constrains) {
            noise_.refuse(fmt::format("fix {} {} constrains atoms of the group, which a kick would "
                                      "not respect; leave them out, or use fix langevin for them",
                                      other.id, other.style));
        }
    }
}

// Calls visit(i, z) for each atom i of the thermostat, with its three normals.
template <class Visit>
void Langevin::for_each_atom(sbk_key key, Visit visit) {
    const int integrated = integrated_groups(*modify), group = groupbit, atoms = atom->nlocal;
    const int *masks = atom->mask;
    const tagint *tags = atom->tag;
    const sbk_distribution standard = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    const bank &cpu = noise_.cpu();
    for (int next = 0; next < atoms;) {
        size_t size = 0;
        for (; next < atoms && size < Batch::capacity; next++) {
            batch_.atoms[size] = next;
            batch_.ids[size] = tags[next];
            size += (masks[next] & group) && (masks[next] & integrated);
        }
        if (size == 0) break;
        const sbk_stream_ids ids = sbk_explicit_ids(size, batch_.ids);
        sbk_error details;
        if (cpu.api()->draw_keyed(cpu.get(), &key, &ids, update->ntimestep, &standard,
                                  batch_.normals, 3, nullptr, &details) != SBK_OK) {
            error->one(FLERR, std::string(details.message));
        }
        const float *z = batch_.normals;
        for (size_t k = 0; k < size; k++) {
            visit(batch_.atoms[k], Vector{z[k], z[size + k], z[2 * size + k]});
        }
    }
}

double Langevin::mass_of(int i) const {
    return atom->rmass ? atom->rmass[i] : atom->mass[atom->type[i]];
}

// The mean of z / sqrt(m), weighted by mass. Taking it from every atom leaves the momentum alone,
// and every other degree of freedom at the right temperature.
Langevin::Vector Langevin::noise_of_centre(sbk_key key) {
    double heaviest_here = 0, heaviest = 0;
    for (int i = 0; i < atom->nlocal; i++) {
        if (atom->mask[i] & groupbit) heaviest_here = std::max(heaviest_here, mass_of(i));
    }
    MPI_Allreduce(&heaviest_here, &heaviest, 1, MPI_DOUBLE, MPI_MAX, world);

    ExactSums<4> sums;
    for_each_atom(key, [&](int i, const Vector &z) {
        const double weight = mass_of(i) / heaviest, root = std::sqrt(weight);
        for (size_t axis = 0; axis < 3; axis++) sums.add(axis, root * z[axis]);
        sums.add(3, weight);
    });
    const auto [x, y, z, weight] = sums.over_ranks(world);
    if (weight == 0) return {};
    const double scale = 1 / (weight * std::sqrt(heaviest));
    return {scale * x, scale * y, scale * z};
}

void Langevin::ramp() {
    const auto done = static_cast<double>(update->ntimestep - update->beginstep);
    const auto whole = static_cast<double>(update->endstep - update->beginstep);
    temperature_ = start_ + (stop_ - start_) * (done / whole);
}

void Langevin::end_of_step() {
    if (!std::exchange(has_moved_, false)) return;
    const sbk_key key = noise_.key();
    ramp();
    const double kept = sbk_exp_f64(-update->dt / damp_);
    const double spread =
        std::sqrt((1 - kept) * (1 + kept) * force->boltz * temperature_ / force->mvv2e);
    const Vector centre = zero_ ? noise_of_centre(key) : Vector{};

    const double *own_mass = atom->rmass;
    if (!own_mass) {
        inverse_root_mass_.resize(atom->ntypes + 1);
        for (int type = 1; type <= atom->ntypes; type++) {
            inverse_root_mass_[type] = 1 / std::sqrt(atom->mass[type]);
        }
    }
    const double *by_type = inverse_root_mass_.data();
    const int *types = atom->type;
    double *const *velocities = atom->v;
    const bool has_z = domain->dimension == 3, tally = ecouple_flag;
    double taken = 0;
    for_each_atom(key, [&](int i, const Vector &z) {
        const double scale = own_mass ? 1 / std::sqrt(own_mass[i]) : by_type[types[i]];
        double *v = velocities[i];
        const Vector old = {v[0], v[1], v[2]};
        const auto kicked = [&](size_t axis) {
            return kept * old[axis] + spread * (scale * z[axis] - centre[axis]);
        };
        v[0] = kicked(0);
        v[1] = kicked(1);
        if (has_z) v[2] = kicked(2);
        if (!tally) return;
        for (size_t axis = 0; axis < 3; axis++) {
            taken += mass_of(i) * (old[axis] - v[axis]) * (old[axis] + v[axis]);
        }
    });
    energy_taken_ += force->mvv2e * taken / 2;
}

double Langevin::compute_scalar() {
    double total = 0;
    MPI_Allreduce(&energy_taken_, &total, 1, MPI_DOUBLE, MPI_SUM, world);
    return total;
}

void Langevin::write_restart(FILE *file) {
    const double total = compute_scalar();
    if (comm->me == 0) write_fix_state(file, total);
}

void Langevin::restart(char *bytes) {
    if (comm->me == 0) read_fix_state(bytes, energy_taken_);
}

int Langevin::modify_param(int, char **words) {
    noise_.refuse(fmt::format("the fix_modify keyword \"{}\" is not supported", words[0]));
}

void *Langevin::extract(const char *name, int &dimensions) {
    dimensions = 0;
    return std::string_view(name) == "t_target" ? &temperature_ : nullptr;
}

void Langevin::reset_target(double temperature) { temperature_ = start_ = stop_ = temperature; }

} // namespace sbk::lammps
