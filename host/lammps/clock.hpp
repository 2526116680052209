// What Seedbank's styles remember of a whole simulation. It is a fix that they add themselves, so
// that it outlives `unfix` and `pair_style`, goes into restart files, and ends with `clear`.
#ifndef SEEDBANK_LAMMPS_CLOCK_HPP
#define SEEDBANK_LAMMPS_CLOCK_HPP

#include <fix.h>

#include <cstdint>

namespace sbk::lammps {

class Clock : public LAMMPS_NS::Fix {
  public:
    static constexpr const char *style_name = "SEEDBANK_CLOCK";

    Clock(LAMMPS_NS::LAMMPS *lmp, int count, char **words);

    // Adds the simulation's clock if it has none. LAMMPS must not be walking its list of fixes.
    static Clock &start(LAMMPS_NS::LAMMPS *lmp);
    static Clock &of(LAMMPS_NS::LAMMPS *lmp);

    // Notes that noise is drawn for the present step. Gives how often the step number has gone
    // back over steps that had theirs.
    uint64_t tick();

    // The first seed that was offered.
    uint64_t random_seed(uint64_t offer);

    int setmask() override { return LAMMPS_NS::FixConst::POST_RUN; }
    void post_run() override { in_run_ = false; }
    void write_restart(FILE *file) override;
    void restart(char *bytes) override;

  private:
    // Restart files hold these bytes.
    struct {
        int64_t last_step;
        uint64_t rewinds, has_random_seed, random_seed;
    } saved_{};
    bool in_run_ = false;
};

} // namespace sbk::lammps

#endif
