/// @file
/// Pools with the interface of Kokkos's own, which also serve `Kokkos::fill_random`. A state
/// belongs to an index, not to whichever thread asks first, so results are the same in every
/// execution space. See docs/kokkos.md.
#ifndef SEEDBANK_KOKKOS_HPP
#define SEEDBANK_KOKKOS_HPP

#include <seedbank.hpp>
#include <seedbank/detail/kokkos_fill.hpp>
#include <seedbank/detail/kokkos_loan.hpp>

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

/// Lends a bank's states to kernels on `Device`. The bank's methods see all that the kernels have
/// drawn, and the kernels see what the methods do. Copies of a pool share its bank, as those of a
/// `Kokkos::View` share memory, and keep it alive.
template <class Device = Kokkos::DefaultExecutionSpace, uint32_t Generator = any_generator>
class kokkos_pool {
    using loan =
        detail::kokkos_loan<typename Device::memory_space, detail::back_end_of<Device>::value>;

  public:
    /// Where its states lie.
    using device_type = Device;

    /// Where its kernels run.
    using execution_space = typename Device::execution_space;

    /// What `get_state` gives.
    using generator_type = kokkos_generator<Device>;

    /// How many states a pool has if it is given no count. Kokkos's own count follows the device.
    static constexpr uint64_t default_states = 65536;

    /// An empty pool, for `init` or `copy_from`.
    kokkos_pool() = default;

    /// Starts `states` streams, as a bank with this seed and the default settings does. The bank is
    /// on the GPU of `space`, if that is a CUDA space, and is ready on return.
    explicit kokkos_pool(uint64_t seed, uint64_t states = default_states) { init(seed, states); }
    kokkos_pool(const execution_space &space, uint64_t seed, uint64_t states = default_states) {
        start(space, seed, states);
    }

    /// Starts this rank's share of the settings' streams, likewise.
    explicit kokkos_pool(const sbk_settings &settings) {
        start(execution_space(), settings, nullptr);
    }

    /// Draws from a bank of yours. One on the CPU serves any space, and one on a GPU serves CUDA's.
    explicit kokkos_pool(sbk::bank &source) { copy_from(source); }
    explicit kokkos_pool(sbk::bank &&source) { copy_from(source); }

    /// Gives this pool and its copies a new bank, as the constructor does.
    void init(uint64_t seed, uint64_t states) { start(execution_space(), seed, states); }

    /// The bank that it draws from, as in `pool.bank().save(path, step)`.
    sbk::bank bank() const { return lent().bank(); }

    /// Makes this pool and its copies draw from `source`. If they do already, it takes what a
    /// function of the C API has done to that bank.
    void copy_from(sbk::bank &source) {
        if (loan_.get() && loan_.get()->is_of(source)) return loan_.get()->follow_bank();
        uint32_t generators =
            Generator == any_generator ? SBK_ALL_RNG_GENERATORS : 1U << Generator % 32;
        std::shared_ptr<loan> next = loan::of(source, generators);
        if (!view_.data()) view_ = decltype(view_)("seedbank");
        Kokkos::deep_copy(view_, next->view());
        loan_.set(std::move(next));
    }

    /// Gives the states to a bank of the same settings. Its own bank's methods need no such call.
    void copy_to(sbk::bank &target) const { lent().copy_to(target); }

    /// In a kernel, the view for sbk_load and the other inline functions.
    KOKKOS_INLINE_FUNCTION sbk_view view() const { return view_(); }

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

    /// How many states it has.
    uint64_t size() const { return lent().view().slots; }

  private:
    void start(const execution_space &space, uint64_t seed, uint64_t states) {
        sbk_settings settings = sbk_default_settings();
        settings.seed = seed;
        if (Generator != any_generator) settings.generator = Generator;
        sbk_stream_ids ids = sbk_strided_ids(states, 0, 1);
        start(space, settings, &ids);
    }

    void start(const execution_space &space, sbk_settings settings, const sbk_stream_ids *ids) {
        sbk_bank_options options = sbk_default_bank_options(loan::devices);
        options.ids = ids;
        if (settings.device_index == SBK_CURRENT_DEVICE)
            settings.device_index = detail::gpu_of(space);
        sbk::bank source(plugin(), settings, options);
        source.init();
        copy_from(source);
    }

    loan &lent() const {
        if (!loan_.get()) throw error(SBK_ERROR_ARGUMENT, "the Kokkos pool is empty; call init");
        return *loan_.get();
    }

    // Both are shared, so that copies follow copy_from.
    Kokkos::View<sbk_view, Device> view_;
    detail::host_owner<loan> loan_;
};

/// A pool for one step, with no state to store, move or save. It is three numbers, so make a new
/// one for each step.
template <class Device = Kokkos::DefaultExecutionSpace>
class kokkos_keyed_pool {
  public:
    /// Where its kernels run.
    using device_type = Device;

    /// What `get_state` gives.
    using generator_type = kokkos_generator<Device>;

    /// Index i stands for the id `first_id + i`. A step from SBK_KEYED_STEPS on is refused.
    kokkos_keyed_pool(sbk_key key, uint64_t step, uint64_t first_id = 0)
        : key_(key), step_(step), first_id_(first_id) {
        if (step >= SBK_KEYED_STEPS)
            throw error(SBK_ERROR_ARGUMENT, "the step of a keyed Kokkos pool must be below 2^40");
    }

    /// The start of an index's numbers in this step, as sbk_keyed gives it. Any number of threads
    /// may ask for it, and all get the same.
    KOKKOS_INLINE_FUNCTION generator_type get_state(uint64_t index) const {
        return generator_type(sbk_keyed(key_, first_id_ + index, step_));
    }

    /// Does nothing, so that one kernel serves any pool.
    KOKKOS_INLINE_FUNCTION void free_state(const generator_type &) const {}

    /// Pass an index: which thread gets which state would differ from run to run.
    generator_type get_state() const = delete;

  private:
    sbk_key key_;
    uint64_t step_, first_id_;
};

namespace detail {

template <class Space, class View, class Device, uint32_t Generator, class Value>
void fill_random(const Space &space, const View &view, const kokkos_pool<Device, Generator> &pool,
                 Value start, Value end) {
    if (pool.size() == 0 && view.size() != 0)
        throw error(SBK_ERROR_ARGUMENT, "fill_random needs a pool with at least one state");
    fill_rows(space, view, pool, pool.size(), start, end);
}

template <class Space, class View, class Device, class Value>
void fill_random(const Space &space, const View &view, const kokkos_keyed_pool<Device> &pool,
                 Value start, Value end) {
    // A value takes four words at most, on average.
    if (view.size() > view.extent(0) * (SBK_KEYED_WORDS / 8))
        throw error(SBK_ERROR_ARGUMENT, "a keyed pool fills rows of at most 2^23 values; give the "
                                        "view more rows, or one dimension");
    fill_rows(space, view, pool, view.extent(0), start, end);
}

} // namespace detail
} // namespace sbk

// Kokkos's own forms of fill_random take whichever state is free, so these take their place for our
// pools. As there, those with no execution space wait.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a template's parameters.
#define SBK_KOKKOS_FILLS(Pool, ...)                                                                \
    template <class Space, class View, __VA_ARGS__>                                                \
    void fill_random(const Space &space, View view, Pool pool,                                     \
                     typename View::const_value_type start, typename View::const_value_type end) { \
        sbk::detail::fill_random(space, view, pool, start, end);                                   \
    }                                                                                              \
    template <class Space, class View, __VA_ARGS__>                                                \
    void fill_random(const Space &space, View view, Pool pool,                                     \
                     typename View::const_value_type end) {                                        \
        sbk::detail::fill_random(space, view, pool, typename View::non_const_value_type(0), end);  \
    }                                                                                              \
    template <class View, __VA_ARGS__>                                                             \
    void fill_random(View view, Pool pool, typename View::const_value_type start,                  \
                     typename View::const_value_type end) {                                        \
        Kokkos::fence();                                                                           \
        sbk::detail::fill_random(typename View::execution_space(), view, pool, start, end);        \
        Kokkos::fence();                                                                           \
    }                                                                                              \
    template <class View, __VA_ARGS__>                                                             \
    void fill_random(View view, Pool pool, typename View::const_value_type end) {                  \
        Kokkos::fill_random(view, pool, typename View::non_const_value_type(0), end);              \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define SBK_KOKKOS_POOL sbk::kokkos_pool<Device, Generator>

// NOLINTBEGIN(performance-unnecessary-value-param): they take what Kokkos's own take.
namespace Kokkos {
SBK_KOKKOS_FILLS(SBK_KOKKOS_POOL, class Device, uint32_t Generator)
SBK_KOKKOS_FILLS(sbk::kokkos_keyed_pool<Device>, class Device)
} // namespace Kokkos
// NOLINTEND(performance-unnecessary-value-param)

#undef SBK_KOKKOS_POOL
#undef SBK_KOKKOS_FILLS

#endif
