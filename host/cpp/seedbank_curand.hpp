/// @file
/// Starts, saves and restores a program's own array of cuRAND's states on the current GPU. Its
/// kernels go on drawing with NVIDIA's header.
#ifndef SEEDBANK_CURAND_HPP
#define SEEDBANK_CURAND_HPP

#include <seedbank.hpp>

struct curandStateXORWOW;
struct curandStateMRG32k3a;
struct curandStatePhilox4_32_10;

namespace sbk {
namespace detail {

constexpr uint32_t generator_of(const curandStateXORWOW *) { return SBK_XORWOW; }
constexpr uint32_t generator_of(const curandStateMRG32k3a *) { return SBK_MRG32K3A; }
constexpr uint32_t generator_of(const curandStatePhilox4_32_10 *) { return SBK_PHILOX; }

inline const plugin &default_plugin() {
    static const plugin opened;
    return opened;
}

template <class State>
sbk_settings settings_of(const State *states, uint64_t seed, uint64_t offset) {
    constexpr uint32_t generator = generator_of(static_cast<const State *>(nullptr));
    static_assert(sizeof *states == (generator == SBK_PHILOX ? 64 : 48),
                  "this cuRAND lays out its states in another way than cuRAND 10");
    sbk_settings settings = sbk_default_settings();
    settings.generator = generator, settings.mode = SBK_MODE_CURAND;
    settings.seed = seed, settings.offset = offset;
    return settings;
}

inline sbk_bank_options options_of(void *states, const sbk_stream_ids &ids) {
    if (!states && ids.slots != 0) throw error(SBK_ERROR_ARGUMENT, "the array of states is null");
    // A rank with no streams may have no array, and a null one would ask for an ordinary bank.
    static double no_states;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CUDA);
    options.ids = &ids, options.curand_states = states ? states : &no_states;
    return options;
}

} // namespace detail

/// Enqueues what a kernel of `curand_init(seed, first + i, offset, &states[i])` does for each i
/// below `count`. The states are `curandState`, `curandStateMRG32k3a_t` or
/// `curandStatePhilox4_32_10_t`.
template <class State>
void init_curand_states(State *states, uint64_t count, uint64_t seed, uint64_t first = 0,
                        uint64_t offset = 0, void *queue = nullptr) {
    const sbk_settings settings = detail::settings_of(states, seed, offset);
    const sbk_stream_ids ids = sbk_strided_ids(count, first, 1);
    const sbk_bank_options options = detail::options_of(states, ids);
    call(detail::default_plugin()->init_curand_states, &settings, &options, queue);
}

/// A bank that stands for such an array as it is now, to save or restore it. The other arguments
/// are those that it was, or would be, started with.
template <class State>
bank curand_states_bank(State *states, uint64_t count, uint64_t seed, uint64_t first,
                        uint64_t offset = 0) {
    const sbk_stream_ids ids = sbk_strided_ids(count, first, 1);
    return bank(detail::default_plugin(), detail::settings_of(states, seed, offset),
                detail::options_of(states, ids));
}

/// The same for an array that holds all the job's states, from subsequence 0 on. It refuses to
/// restore a part of what was saved, which would give every rank the first one's states.
template <class State>
bank curand_states_bank(State *states, uint64_t count, uint64_t seed) {
    const sbk_stream_ids ids = sbk_strided_ids(count, 0, 1);
    sbk_settings settings = detail::settings_of(states, seed, 0);
    sbk_bank_options options = detail::options_of(states, ids);
    if (count != 0) settings.streams = count, options.ids = nullptr;
    return bank(detail::default_plugin(), settings, options);
}

} // namespace sbk

#endif
