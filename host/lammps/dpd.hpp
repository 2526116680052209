// pair_style dpd/seedbank T cutoff SEED
// pair_coeff I J A gamma [cutoff]
//
// Dissipative particle dynamics, after Groot and Warren (1997). Along the unit vector e between
// two atoms, with w = 1 - r / cutoff and one standard normal z for the pair and the step:
//
//     F = A w - gamma w^2 (e . v) + sqrt(2 gamma kT / dt) w z
#ifndef SEEDBANK_LAMMPS_DPD_HPP
#define SEEDBANK_LAMMPS_DPD_HPP

#include "noise.hpp"

#include <pair.h>

#include <vector>

namespace sbk::lammps {

class Dpd : public LAMMPS_NS::Pair {
  public:
    static constexpr const char *style_name = "dpd/seedbank";

    explicit Dpd(LAMMPS_NS::LAMMPS *lmp);
    ~Dpd() override;

    void settings(int count, char **words) override;
    void coeff(int count, char **words) override;
    void init_style() override;
    double init_one(int i, int j) override;
    void compute(int energy_flags, int virial_flags) override;
    double single(int, int, int type_i, int type_j, double square, double, double weight,
                  double &force_over_r) override;

    void write_restart(FILE *file) override;
    void read_restart(FILE *file) override;
    void write_restart_settings(FILE *file) override;
    void read_restart_settings(FILE *file) override;
    void write_data(FILE *file) override;
    void write_data_all(FILE *file) override;

  private:
    // Restart files hold these bytes.
    struct Coefficients {
        double repulsion, friction, cutoff;
    };

    void allocate();
    Coefficients &between(int type_i, int type_j) { return table_[type_i][type_j]; }
    std::string text_of(int type_i, int type_j);
    int place_in_hybrid();
    const std::vector<int> &within_cutoff(int i);

    Noise noise_;
    double temperature_ = 0, cutoff_ = 0;
    std::vector<std::vector<Coefficients>> table_;
    std::vector<int> near_;
};

} // namespace sbk::lammps

#endif
