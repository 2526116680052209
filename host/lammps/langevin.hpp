// fix ID group langevin/seedbank Tstart Tstop damp SEED [zero yes|no] [tally yes|no]
//
// At the end of each step, a velocity takes the exact step of an Ornstein-Uhlenbeck process:
//
//     v = c v + sqrt((1 - c^2) kT / m) z,  c = exp(-dt / damp),  z a standard normal
//
// A random force, as in fix langevin, would carry over into the next step, and a restart file holds
// no forces.
#ifndef SEEDBANK_LAMMPS_LANGEVIN_HPP
#define SEEDBANK_LAMMPS_LANGEVIN_HPP

#include "noise.hpp"

#include <fix.h>

#include <array>
#include <vector>

namespace sbk::lammps {

class Langevin : public LAMMPS_NS::Fix {
  public:
    static constexpr const char *style_name = "langevin/seedbank";

    Langevin(LAMMPS_NS::LAMMPS *lmp, int count, char **words);

    int setmask() override;
    void post_constructor() override;
    void setup(int) override;
    void final_integrate() override { has_moved_ = true; }
    void final_integrate_respa(int, int) override { has_moved_ = true; }
    void end_of_step() override;
    double compute_scalar() override;
    void write_restart(FILE *file) override;
    void restart(char *bytes) override;
    int modify_param(int count, char **words) override;

    // The temper command reads and swaps temperatures through these two.
    void *extract(const char *name, int &dimensions) override;
    void reset_target(double temperature) override;

  private:
    using Vector = std::array<double, 3>;

    // Atoms whose normals are drawn in one call, and stay in the first-level cache.
    struct Batch {
        static constexpr size_t capacity = 512;
        int atoms[capacity];
        uint64_t ids[capacity];
        float normals[3 * capacity];
    };

    template <class Visit>
    void for_each_atom(sbk_key key, Visit visit);
    double mass_of(int i) const;
    Vector noise_of_centre(sbk_key key);
    void ramp();

    Noise noise_;
    double start_ = 0, stop_ = 0, temperature_ = 0, damp_ = 0;
    bool zero_ = false;
    bool has_moved_ = false;  // the rerun command ends steps that it never took
    double energy_taken_ = 0; // from this rank's atoms
    Batch batch_{};
    std::vector<double> inverse_root_mass_; // by type
};

} // namespace sbk::lammps

#endif
