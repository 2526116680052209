// What LAMMPS's `plugin load` calls.
#include "clock.hpp"
#include "dpd.hpp"
#include "langevin.hpp"

#include <error.h>
#include <library.h>

#include <dlfcn.h>

namespace {

using namespace LAMMPS_NS;
using namespace sbk::lammps;

// lammpsplugin_t, as LAMMPS's guide to writing plugins gives it. No package installs its header.
struct Registration {
    const char *version, *style, *name, *info, *author;
    void *creator, *handle;
};

template <class Style>
Fix *make_fix(LAMMPS *lmp, int count, char **words) {
    return new Style(lmp, count, words);
}

Pair *make_dpd(LAMMPS *lmp) { return new Dpd(lmp); }

// These mismatches would get past the dynamic linker, and then corrupt memory.
void check_build(LAMMPS *lmp) {
#ifndef OPEN_MPI
    if (dlsym(RTLD_DEFAULT, "ompi_mpi_comm_world")) {
        lmp->error->all(FLERR,
                        "This LAMMPS uses Open MPI, but seedbankplugin.so was built for "
                        "another MPI; build it anew with -DMPI_CXX_COMPILER=Open MPI's mpicxx");
    }
#endif
    if (lammps_extract_setting(lmp, "tagint") != sizeof(tagint)) {
        lmp->error->all(FLERR, "This LAMMPS has atom IDs of another size than seedbankplugin.so; "
                               "give both or neither the compiler flag -DLAMMPS_BIGBIG");
    }
}

} // namespace

extern "C" void lammpsplugin_init(void *instance, void *handle, void *register_function) {
    auto *lmp = static_cast<LAMMPS *>(instance);
    check_build(lmp);
    const auto add = [&](const char *style, const char *name, const char *info, auto *creator) {
        Registration entry = {
            lmp->version, style, name, info, "Seedbank", reinterpret_cast<void *>(creator), handle};
        reinterpret_cast<void (*)(Registration *, void *)>(register_function)(&entry, lmp);
    };
    add("fix", Langevin::style_name, "Langevin thermostat with reproducible noise",
        make_fix<Langevin>);
    add("pair", Dpd::style_name, "Dissipative particle dynamics with reproducible noise", make_dpd);
    add("fix", Clock::style_name, "Internal to Seedbank's styles", make_fix<Clock>);
}
