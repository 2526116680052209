// A sum that depends neither on the order of its terms nor on the ranks that hold them.
#ifndef SEEDBANK_LAMMPS_EXACT_SUM_HPP
#define SEEDBANK_LAMMPS_EXACT_SUM_HPP

#include <mpi.h>

#include <array>
#include <cstdint>

namespace sbk::lammps {

// Each of `Count` sums takes 2^35 terms of magnitude below 8, and keeps them to 2^-53.
template <size_t Count>
class ExactSums {
  public:
    void add(size_t sum, double term) {
        const double scaled = term * coarse;
        const auto whole = static_cast<int64_t>(scaled);
        parts_[2 * sum] += whole;
        parts_[2 * sum + 1] += static_cast<int64_t>((scaled - static_cast<double>(whole)) * fine);
    }

    std::array<double, Count> over_ranks(MPI_Comm world) const {
        std::array<int64_t, 2 * Count> parts{};
        MPI_Allreduce(parts_.data(), parts.data(), 2 * Count, MPI_INT64_T, MPI_SUM, world);
        std::array<double, Count> sums{};
        for (size_t sum = 0; sum < Count; sum++) {
            const auto whole = static_cast<double>(parts[2 * sum]);
            sums[sum] = (whole + static_cast<double>(parts[2 * sum + 1]) / fine) / coarse;
        }
        return sums;
    }

  private:
    static constexpr double coarse = 0x1p25, fine = 0x1p28;
    std::array<int64_t, 2 * Count> parts_{};
};

} // namespace sbk::lammps

#endif
