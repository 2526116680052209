// From a style's SEED argument to the key of each step. Every rank makes each call, and they all
// get the same result or the same error.
#ifndef SEEDBANK_LAMMPS_NOISE_HPP
#define SEEDBANK_LAMMPS_NOISE_HPP

#include <seedbank.hpp>

#include <pointers.h>

#include <optional>
#include <string>

namespace sbk::lammps {

class Noise : protected LAMMPS_NS::Pointers {
  public:
    // Messages begin with `style`.
    Noise(LAMMPS_NS::LAMMPS *lmp, std::string style);

    // Takes a number, "random" or the path of an INI file.
    void read_seed(const char *word);

    // Joins the simulation's clock. Another purpose gives independent noise.
    void start(std::string purpose);

    // The key of the present step, whose number is then fit for keyed draws.
    sbk_key key();

    // A bank with which to call draw_keyed.
    const bank &cpu() const { return *cpu_; }

    void write_restart(FILE *file) const;
    void read_restart(FILE *file);

    [[noreturn]] void refuse(const std::string &reason) const;

  private:
    template <class Action>
    void fail_together(Action action) const;
    void adopt(const char *printed_settings);

    std::string style_, purpose_;
    std::optional<plugin> plugin_;
    std::optional<bank> cpu_;
    sbk_settings settings_ = sbk_default_settings();
    std::optional<uint64_t> rewinds_of_key_;
    sbk_key key_{};
};

} // namespace sbk::lammps

#endif
