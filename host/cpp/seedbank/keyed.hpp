/// @file
/// Keyed draws.
#ifndef SEEDBANK_KEYED_HPP
#define SEEDBANK_KEYED_HPP

#include <seedbank/bank.hpp>
#include <seedbank_engines.hpp>

#include <array>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <vector>

namespace sbk {

namespace detail {

// An integer of any type, so that braces may mix ints and sizes.
class whole {
  public:
    template <class Integer,
              class = typename std::enable_if<std::is_integral<Integer>::value>::type>
    whole(Integer value) // NOLINT(google-explicit-constructor)
        : bits_(static_cast<uint64_t>(value)),
          is_negative_(std::is_signed<Integer>::value && bits_ >> 63 != 0) {}
    uint64_t bits() const noexcept { return bits_; }
    bool is_negative() const noexcept { return is_negative_; }

  private:
    uint64_t bits_;
    bool is_negative_;
};

// Braces, or any container of integers.
struct wholes : std::vector<whole> {
    wholes(std::initializer_list<whole> list) : std::vector<whole>(list) {}
    template <class Container>
    wholes(const Container &list) // NOLINT(google-explicit-constructor)
        : std::vector<whole>(std::begin(list), std::end(list)) {}
};

inline uint64_t keyed_step(whole step) {
    if (step.bits() < SBK_KEYED_STEPS) return step.bits();
    throw error(SBK_ERROR_ARGUMENT, "a keyed rng's step must be from 0 to below 2^40");
}

} // namespace detail

/// The box of `size` sites from `start`, within a grid of this `shape`. Each is a list of integers
/// with one for each dimension, and the last runs fastest. Sites outside the grid wrap round.
inline sbk_tile tile(const detail::wholes &shape, const detail::wholes &start,
                     const detail::wholes &size) {
    const size_t dimensions = shape.size();
    if (dimensions < 1 || dimensions > SBK_MAX_TILE_DIMENSIONS || start.size() != dimensions ||
        size.size() != dimensions)
        throw error(SBK_ERROR_ARGUMENT,
                    "a tile needs a shape, a start and a size of one length, from 1 to 6");
    sbk_tile made{};
    made.dimensions = static_cast<uint32_t>(dimensions);
    for (size_t d = 0; d < dimensions; d++) {
        if (shape[d].is_negative() || size[d].is_negative())
            throw error(SBK_ERROR_ARGUMENT, "a tile's shape and size may not be negative");
        made.shape[d] = shape[d].bits(), made.size[d] = size[d].bits();
        made.start[d] = static_cast<int64_t>(start[d].bits());
    }
    return made;
}

/// The keyed rngs of one purpose, as arrays or one at a time. They have no state, so any thread may
/// draw, and there is nothing to save. On a GPU, `queue` is a `cudaStream_t`, and arrays and lists
/// of ids are in memory that the GPU can reach.
class keyed_rngs {
  public:
    /// Takes the key that these settings give to `purpose`, such as "thermostat", and their device
    /// and threads. `devices` are the back ends whose memory the caller can use.
    keyed_rngs(const plugin &api, const sbk_settings &settings, const std::string &purpose,
               uint32_t devices = SBK_DEVICE_CPU)
        : key_(api.derive_key(settings, purpose)),
          bank_(api, device_of(settings), sbk_default_bank_options(devices)),
          device_(bank_.info().device) {}

    /// The key, for sbk_keyed and sbk_keyed_pair in a kernel.
    sbk_key key() const noexcept { return key_; }

    /// Where the arrays lie: SBK_DEVICE_CPU or SBK_DEVICE_CUDA.
    uint32_t device() const noexcept { return device_; }

    /// The rng of an id at a step from 0 to below 2^40, on the host.
    sbk::rng rng(uint64_t id, detail::whole step) const {
        return sbk::rng(sbk_keyed(key_, id, detail::keyed_step(step)));
    }

    /// The same for two ids, in either order.
    sbk::rng pair(uint64_t i, uint64_t j, detail::whole step) const {
        return sbk::rng(sbk_keyed_pair(key_, i, j, detail::keyed_step(step)));
    }

    /// Writes `count` values for every id: value j of id i goes to `out[j * ids + i]`. Given a
    /// vector, an array or a span, it writes as many for each id as that holds.
    ///
    /// `ids` is a tile, a vector of `uint64_t`, a vector of pairs as `std::array<uint64_t, 2>`, or
    /// any sbk_stream_ids. `step` is an integer from 0 to below 2^38, or points to a `uint64_t` on
    /// the device that is read when the work runs.
    template <class Ids, class Step, class Value>
    void draw(const sbk_distribution &distribution, const Ids &ids, Step step, Value *out,
              uint64_t count, void *queue = nullptr) const {
        write(detail::typed<Value>(distribution), ids_of(ids), step, out, count, queue);
    }

    template <class Ids, class Step, class Container>
    void draw(const sbk_distribution &distribution, const Ids &ids, Step step,
              Container &&out) const {
        draw(distribution, ids, step, out.data(), count_for(ids_of(ids).slots, out.size()));
    }

    template <class Ids, class Step, class Value, size_t Count>
    void draw(const sbk_distribution &distribution, const Ids &ids, Step step,
              Value (&out)[Count]) const {
        draw(distribution, ids, step, out, count_for(ids_of(ids).slots, Count));
    }

    /// How many draws a GPU has marked, for a bad parameter or a bad step on the device.
    uint64_t bad_draws(void *queue = nullptr) { return bank_.bad_draws(queue); }

  private:
    static sbk_settings device_of(const sbk_settings &settings) {
        sbk_settings least = sbk_default_settings();
        least.streams = 1, least.threads = settings.threads;
        least.device = settings.device, least.device_index = settings.device_index;
        return least;
    }

    static sbk_stream_ids ids_of(const sbk_stream_ids &ids) { return ids; }
    static sbk_stream_ids ids_of(const sbk_tile &box) { return sbk_tile_ids(&box); }

    template <class List>
    static sbk_stream_ids ids_of(const List &list) {
        return ids_of(list.data(), list.size());
    }

    static sbk_stream_ids ids_of(const uint64_t *list, uint64_t count) {
        return sbk_explicit_ids(count, list);
    }

    static sbk_stream_ids ids_of(const std::array<uint64_t, 2> *list, uint64_t count) {
        return sbk_pair_ids(count, reinterpret_cast<const uint64_t *>(list));
    }

    static uint64_t count_for(uint64_t ids, uint64_t values) {
        if (values == 0 ? ids == 0 : ids != 0 && values % ids == 0) return ids ? values / ids : 0;
        const std::string message = "the array holds " + std::to_string(values) +
                                    " values, but needs one or more for each of " +
                                    std::to_string(ids) + " ids, and as many for each";
        throw error(SBK_ERROR_ARGUMENT, message.c_str());
    }

    void write(const sbk_distribution &typed, const sbk_stream_ids &ids, detail::whole step,
               void *out, uint64_t count, void *queue) const {
        call(bank_.api()->draw_keyed, bank_.get(), &key_, &ids, step.bits(), &typed, out, count,
             queue);
    }

    void write(const sbk_distribution &typed, const sbk_stream_ids &ids, const uint64_t *step,
               void *out, uint64_t count, void *queue) const {
        call(bank_.api()->draw_keyed_indirect, bank_.get(), &key_, &ids, step, &typed, out, count,
             queue);
    }

    sbk_key key_;
    bank bank_; // gives only the device and the threads
    uint32_t device_;
};

} // namespace sbk

#endif
