/// @file
/// A bank with the interface of Kokkos's random pools. A state belongs to an index, not to
/// whichever thread asks first, so results are the same in every execution space.
#ifndef SEEDBANK_KOKKOS_HPP
#define SEEDBANK_KOKKOS_HPP

#include <Kokkos_Core.hpp>
#include <seedbank.hpp>

namespace sbk {

/// What a pool lends to a thread. Real values lie strictly inside their range, and integers from
/// its start to below its end.
template <class Device>
class kokkos_generator : public rng {
  public:
    /// That of its pool.
    using device_type = Device;

    /// `MAX_URAND`, `MAX_URAND64`, `MAX_RAND` and `MAX_RAND64` are the largest values of the calls
    /// of those names.
    static constexpr uint32_t MAX_URAND = UINT32_MAX;
    static constexpr uint64_t MAX_URAND64 = UINT64_MAX;
    static constexpr int32_t MAX_RAND = INT32_MAX;
    static constexpr int64_t MAX_RAND64 = INT64_MAX;

    /// Goes on from a copy of `state`.
    SBK_MEMBER explicit kokkos_generator(sbk_rng state) : rng(state) {}

    /// Any word, or an integer from `start`, or 0, to below `end`.
    SBK_MEMBER uint32_t urand() { return sbk_bits_u32(get()); }
    SBK_MEMBER uint32_t urand(uint32_t end) { return sbk_below_u32(get(), end); }
    SBK_MEMBER uint32_t urand(uint32_t start, uint32_t end) { return start + urand(end - start); }

    /// As `urand`, in 64 bits.
    SBK_MEMBER uint64_t urand64() { return sbk_bits_u64(get()); }
    SBK_MEMBER uint64_t urand64(uint64_t end) { return sbk_below_u64(get(), end); }
    SBK_MEMBER uint64_t urand64(uint64_t start, uint64_t end) {
        return start + urand64(end - start);
    }

    /// An integer from 0 to `MAX_RAND`, or from `start`, or 0, to below `end`.
    SBK_MEMBER int32_t rand() { return int32_t(urand() >> 1); }
    SBK_MEMBER int32_t rand(int32_t end) { return rand(0, end); }
    SBK_MEMBER int32_t rand(int32_t start, int32_t end) {
        return int32_t(urand(uint32_t(start), uint32_t(end)));
    }

    /// As `rand`, in 64 bits.
    SBK_MEMBER int64_t rand64() { return int64_t(urand64() >> 1); }
    SBK_MEMBER int64_t rand64(int64_t end) { return rand64(0, end); }
    SBK_MEMBER int64_t rand64(int64_t start, int64_t end) {
        return int64_t(urand64(uint64_t(start), uint64_t(end)));
    }

    /// A uniform between `start`, or 0, and `end`, or 1. As in Kokkos, the ends may be equal or
    /// reversed.
    SBK_MEMBER float frand() { return sbk_uniform_f32(get()); }
    SBK_MEMBER float frand(float end) { return frand(0, end); }
    SBK_MEMBER float frand(float start, float end) {
        float value = sbk_between_f32(get(), start < end ? start : end, start < end ? end : start);
        return start == end ? start : value;
    }

    /// As `frand`, in double.
    SBK_MEMBER double drand() { return sbk_uniform_f64(get()); }
    SBK_MEMBER double drand(double end) { return drand(0, end); }
    SBK_MEMBER double drand(double start, double end) {
        double value = sbk_between_f64(get(), start < end ? start : end, start < end ? end : start);
        return start == end ? start : value;
    }

    /// A normal, which is standard if no parameters are given. The pair's spare lasts until
    /// `free_state`.
    SBK_MEMBER double normal() { return sbk_normal_with_spare_f64(get(), &spare_); }
    SBK_MEMBER double normal(double mean, double deviation = 1) {
        return sbk_fma_f64(normal(), deviation, mean);
    }

  private:
    sbk_spare_f64 spare_ = SBK_NO_SPARE;
};

/// As a pool's `Generator`, lets the bank's settings choose. A constant such as SBK_PHILOX compiles
/// to less code.
constexpr uint32_t any_generator = UINT32_MAX;

/// A bank's states in the memory of `Device`. Copies of a pool share them, as those of a
/// `Kokkos::View` do.
template <class Device = Kokkos::DefaultExecutionSpace, uint32_t Generator = any_generator>
class kokkos_pool {
    using host_words = Kokkos::View<uint64_t *, Kokkos::HostSpace, Kokkos::MemoryUnmanaged>;

  public:
    /// Where its states lie.
    using device_type = Device;

    /// What `get_state` gives.
    using generator_type = kokkos_generator<Device>;

    /// An empty pool, or one that has had `init` or `copy_from` with these arguments.
    kokkos_pool() = default;
    kokkos_pool(uint64_t seed, uint64_t states) { init(seed, states); }
    explicit kokkos_pool(bank &source) { copy_from(source); }

    /// Starts `states` streams, as a bank with this seed and the default settings does.
    void init(uint64_t seed, uint64_t states) {
        sbk_settings settings = sbk_default_settings();
        settings.seed = seed;
        if (Generator != any_generator) settings.generator = Generator;
        sbk_stream_ids ids = sbk_strided_ids(states, 0, 1);
        sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
        options.ids = &ids;
        bank source(plugin(), settings, options);
        source.init();
        copy_from(source);
    }

    /// Takes the states of a bank on the CPU. Call this again after any call that changes them.
    void copy_from(bank &source) {
        if (source.info().device != SBK_DEVICE_CPU)
            throw error(SBK_ERROR_UNSUPPORTED, "a Kokkos pool copies a bank that is on the CPU");
        memory_span span = source.memory(Generator == any_generator ? SBK_ALL_RNG_GENERATORS
                                                                    : 1U << Generator % 32);
        host_words words(static_cast<uint64_t *>(span.data), span.bytes / sizeof(uint64_t));
        if (words_.size() != words.size()) words_ = decltype(words_)("seedbank", words.size());
        Kokkos::deep_copy(words_, words);
    }

    /// Waits for the kernels, and brings the bank up to date for any call that reads its states.
    void copy_to(bank &target) const {
        Kokkos::fence();
        auto words = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), words_);
        target.set_memory(words.data(), words.size() * sizeof(uint64_t));
    }

    /// In a kernel, the view for sbk_load and the other inline functions.
    KOKKOS_INLINE_FUNCTION sbk_view view() const { return sbk_view_at(words_.data()); }

    /// In a kernel, loads the state of an index, or aborts if it is past the end. One thread at a
    /// time may hold an index.
    KOKKOS_INLINE_FUNCTION generator_type get_state(uint64_t index) const {
        sbk_view states = view();
        if (index >= states.slots) Kokkos::abort("sbk::kokkos_pool: the index is past its states");
        return generator_type(
            sbk_load(states, Generator == any_generator ? states.generator : Generator, index));
    }

    /// In a kernel, stores a state back at its index.
    KOKKOS_INLINE_FUNCTION void free_state(const generator_type &state) const {
        state.store(view());
    }

    /// Pass an index: which thread gets which state would differ from run to run.
    generator_type get_state() const = delete;

  private:
    Kokkos::View<uint64_t *, Device> words_;
};

} // namespace sbk

#endif
