// Fills a Kokkos view so that each value follows from its indices, whatever the layout.
#ifndef SEEDBANK_DETAIL_KOKKOS_FILL_HPP
#define SEEDBANK_DETAIL_KOKKOS_FILL_HPP

#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
#include <seedbank_engines.hpp>

namespace sbk {
namespace detail {

// A row is all the values with one first index, and is drawn in row-major order.
template <class Value>
class view_rows {
  public:
    template <class View>
    explicit view_rows(const View &view) : data_(view.data()), rank_(int(rank(view))) {
        view.stride(stride_);
        for (int d = 0; d < rank_; d++) extent_[d] = view.extent(d);
        for (int d = 1; d < rank_; d++) length_ *= extent_[d];
    }

    KOKKOS_INLINE_FUNCTION uint64_t count() const { return extent_[0]; }
    KOKKOS_INLINE_FUNCTION uint64_t length() const { return length_; }

    KOKKOS_INLINE_FUNCTION Value &at(uint64_t row, uint64_t place) const {
        uint64_t offset = row * stride_[0];
        for (int d = rank_ - 1; d > 1; place /= extent_[d--])
            offset += place % extent_[d] * stride_[d];
        return data_[offset + place * stride_[1]];
    }

  private:
    Value *data_;
    int rank_;
    uint64_t length_ = 1, extent_[8] = {1}, stride_[9] = {}; // Kokkos adds the span
};

// Row i is drawn from state i. If there are more rows, each state takes a run of them.
template <class Space, class View, class Pool, class Value>
void fill_rows(const Space &space, const View &view, const Pool &pool, uint64_t states, Value start,
               Value end) {
    using distribution = Kokkos::rand<typename Pool::generator_type, Value>;
    using policy = Kokkos::RangePolicy<Space, Kokkos::IndexType<uint64_t>>;
    static_assert(Kokkos::SpaceAccessibility<Space, typename View::memory_space>::accessible,
                  "fill_random's execution space must reach the view");
    if (view.size() == 0) return;
    const view_rows<Value> rows(view);
    const uint64_t run = (rows.count() - 1) / states + 1;
    Kokkos::parallel_for(
        "sbk::fill_random", policy(space, 0, (rows.count() - 1) / run + 1),
        KOKKOS_LAMBDA(uint64_t i) {
            auto state = pool.get_state(i);
            for (uint64_t row = i * run; row < (i + 1) * run && row < rows.count(); row++) {
                for (uint64_t place = 0; place < rows.length(); place++)
                    rows.at(row, place) = distribution::draw(state, start, end);
            }
            pool.free_state(state);
        });
}

} // namespace detail
} // namespace sbk

#endif
