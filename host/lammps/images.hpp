// In a box under two cutoffs wide, two atoms meet through several periodic images, and each such
// meeting needs noise of its own.
#ifndef SEEDBANK_LAMMPS_IMAGES_HPP
#define SEEDBANK_LAMMPS_IMAGES_HPP

#include <domain.h>

#include <cstdint>

namespace sbk::lammps {

class Images {
  public:
    explicit Images(const LAMMPS_NS::Domain &box)
        : xx_(box.xperiodic ? box.h_inv[0] : 0), xy_(box.xperiodic ? box.h_inv[5] : 0),
          xz_(box.xperiodic ? box.h_inv[4] : 0), yy_(box.yperiodic ? box.h_inv[1] : 0),
          yz_(box.yperiodic ? box.h_inv[3] : 0), zz_(box.zperiodic ? box.h_inv[2] : 0) {}

    // A number below 2^24 for the image at this separation. It is 0 within 0.48 box lengths.
    uint32_t number(double x, double y, double z) const {
        return lengths(xx_ * x + xy_ * y + xz_ * z) | lengths(yy_ * y + yz_ * z) << 8 |
               lengths(zz_ * z) << 16;
    }

  private:
    // It rounds a little off the half. Lattices put atoms just there, and two ranks' rounding
    // errors would then part their answers.
    static uint32_t lengths(double fraction) {
        return static_cast<uint32_t>(static_cast<int64_t>(fraction + 256.5137035999)) & 255;
    }

    double xx_, xy_, xz_, yy_, yz_, zz_;
};

} // namespace sbk::lammps

#endif
