// Plain values in LAMMPS's restart files, which only the first rank has open.
#ifndef SEEDBANK_LAMMPS_RESTART_HPP
#define SEEDBANK_LAMMPS_RESTART_HPP

#include <comm.h>

#include <cstdio>
#include <cstring>

namespace sbk::lammps {

template <class Value>
void write_value(FILE *file, const Value &value) {
    std::fwrite(&value, sizeof value, 1, file);
}

// Every rank calls it, and gets the value.
template <class Value>
void read_value(LAMMPS_NS::LAMMPS *lmp, FILE *file, Value &value) {
    if (lmp->comm->me == 0) {
        LAMMPS_NS::utils::sfread(FLERR, &value, sizeof value, 1, file, nullptr, lmp->error);
    }
    MPI_Bcast(&value, sizeof value, MPI_BYTE, 0, lmp->world);
}

// A fix writes a length and then bytes, and LAMMPS hands the bytes back to every rank.
template <class Value>
void write_fix_state(FILE *file, const Value &value) {
    write_value(file, int{sizeof value});
    write_value(file, value);
}

template <class Value>
void read_fix_state(const char *bytes, Value &value) {
    std::memcpy(&value, bytes, sizeof value);
}

} // namespace sbk::lammps

#endif
