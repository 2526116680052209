/// @file
/// Banks, and tables on their devices.
#ifndef SEEDBANK_BANK_HPP
#define SEEDBANK_BANK_HPP

#include <seedbank/distribution.hpp>

#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace sbk {

namespace detail {

class destroyer {
  public:
    explicit destroyer(const plugin &api) : api_(api) {}
    const plugin &api() const noexcept { return api_; }
    void operator()(sbk_bank *bank) const noexcept { api_->destroy(bank); }
    void operator()(sbk_table *table) const noexcept { api_->destroy_table(table); }

  private:
    plugin api_;
};

// What draws from a bank between its calls, as a Kokkos pool does.
class borrower {
  public:
    virtual ~borrower() = default;

    // Waits for its work, and brings it and the bank up to date with each other.
    virtual void settle() = 0;
};

struct shared_bank {
    std::unique_ptr<sbk_bank, destroyer> handle;
    std::weak_ptr<borrower> lent_to;
};

template <class Space, uint32_t BackEnd>
class kokkos_loan;

} // namespace detail

/// All of a bank's memory.
struct memory_span {
    void *data;     ///< Its start, on the bank's device.
    uint64_t bytes; ///< Its length.
};

/// Owns a bank. It moves, and is copied only by `clone`. On a GPU, `queue` is a `cudaStream_t` and
/// arrays are in memory that the GPU can reach.
class bank {
  public:
    /// Creates the bank, which needs `init` or `restore` before use.
    bank(const plugin &api, const sbk_settings &settings,
         const sbk_bank_options &options = sbk_default_bank_options(SBK_DEVICE_CPU))
        : bank(api) {
        sbk_bank *created = nullptr;
        call(api->create, &settings, &options, &created);
        shared_->handle.reset(created);
    }

    /// This and `operator=` leave the other bank empty.
    bank(bank &&) = default;
    bank &operator=(bank &&) = default;

    /// The handle for the API's functions, which this still owns. Like every method, it first waits
    /// for what a Kokkos pool has drawn from the bank.
    sbk_bank *get() const {
        if (!shared_) return nullptr;
        if (auto borrower = shared_->lent_to.lock()) borrower->settle();
        return shared_->handle.get();
    }

    /// The plugin that made it.
    const plugin &api() const noexcept { return api_; }

    /// Puts every slot at the start of its stream, with new settings or ids if they are given.
    /// With no queue it is done on return, so a kernel on any stream may follow.
    void init(const sbk_settings *settings = nullptr, const sbk_stream_ids *ids = nullptr,
              void *queue = nullptr) {
        change(api()->init, settings, ids, queue);
        if (!queue) call(api()->describe, get(), nullptr, nullptr, queue);
    }

    /// A bank on the same device that goes on as this one does.
    bank clone(void *queue = nullptr) {
        bank copy(api());
        sbk_bank *cloned = nullptr;
        call(api()->clone, get(), &cloned, queue);
        copy.shared_->handle.reset(cloned);
        return copy;
    }

    /// The bank's shape.
    sbk_bank_info info(void *queue = nullptr) {
        sbk_bank_info described = sbk_default_bank_info();
        call(api()->describe, get(), &described, nullptr, queue);
        return described;
    }

    /// The settings that its last init or restore left.
    sbk_settings settings(void *queue = nullptr) {
        sbk_settings described = sbk_default_settings();
        call(api()->describe, get(), nullptr, &described, queue);
        return described;
    }

    /// The view for kernels that were compiled for the generators in this mask.
    sbk_view view(uint32_t generators = SBK_ALL_RNG_GENERATORS) {
        sbk_view result{};
        result.size = sizeof result;
        call(api()->view, get(), uint32_t{SBK_VIEW_LAYOUT}, generators, &result);
        return result;
    }

    /// All its memory, for kernels that make their view with sbk_view_at, from this or from a copy.
    memory_span memory(uint32_t generators = SBK_ALL_RNG_GENERATORS) {
        memory_span span{};
        call(api()->get_memory, get(), uint32_t{SBK_VIEW_LAYOUT}, generators, &span.data,
             &span.bytes);
        return span;
    }

    /// Takes the states and ids back from such a copy.
    void set_memory(const void *copy, uint64_t bytes, void *queue = nullptr) {
        change(api()->set_memory, copy, bytes, queue);
    }

    /// Writes `count` values from every slot: value j of slot i goes to `out[j * slots + i]`.
    template <class Value>
    void draw(const sbk_distribution &distribution, Value *out, uint64_t count,
              void *queue = nullptr) {
        sbk_distribution typed = detail::typed<Value>(distribution);
        change(api()->draw, &typed, out, count, queue);
    }

    /// Writes `count` values as one flat array.
    template <class Value>
    void fill(const sbk_distribution &distribution, Value *out, uint64_t count,
              void *queue = nullptr) {
        sbk_distribution typed = detail::typed<Value>(distribution);
        change(api()->fill, &typed, out, count, queue);
    }

    /// Fills a vector, an array or a span.
    template <class Container>
    void fill(const sbk_distribution &distribution, Container &&out) {
        fill(distribution, out.data(), out.size());
    }

    template <class Value, size_t Count>
    void fill(const sbk_distribution &distribution, Value (&out)[Count]) {
        fill(distribution, out, Count);
    }

    /// Writes `count` Sobol points: dimension d of point `first_index + i` goes to
    /// `out[d * count + i]`.
    template <class Value>
    void points(const sbk_distribution &distribution, Value *out, uint64_t first_index,
                uint64_t count, void *queue = nullptr) {
        sbk_distribution typed = detail::typed<Value>(distribution);
        call(api()->points, get(), &typed, out, first_index, count, queue);
    }

    /// Reorders trivially copyable items in place.
    template <class Item>
    void shuffle(Item *items, uint64_t count, void *queue = nullptr) {
        static_assert(std::is_trivially_copyable<Item>::value, "items are moved as bytes");
        change(api()->shuffle, items, count, uint64_t{sizeof(Item)}, queue);
    }

    /// How many draws a GPU has marked for a bad element in an array of parameters.
    uint64_t bad_draws(void *queue = nullptr) {
        uint64_t count = 0;
        call(api()->count_bad_draws, get(), &count, queue);
        return count;
    }

    /// Advances every slot by `words`.
    void skip(uint64_t words, void *queue = nullptr) { change(api()->skip, words, queue); }

    /// Writes a checkpoint file with the caller's step number, whole or not at all.
    void save(const std::string &path, uint64_t step, void *queue = nullptr) {
        sbk_sink sink = sbk_to_file(path.c_str());
        call(api()->save, get(), step, &sink, queue);
    }

    /// The bytes that `save` would write.
    std::vector<unsigned char> checkpoint(uint64_t step, void *queue = nullptr) {
        uint64_t bytes = 0;
        call(api()->checkpoint_bytes, get(), &bytes, queue);
        std::vector<unsigned char> memory(bytes);
        sbk_sink sink = sbk_to_memory(memory.data(), bytes);
        call(api()->save, get(), step, &sink, queue);
        return memory;
    }

    /// Takes the streams from checkpoints, and returns their step.
    uint64_t restore(const sbk_restore_options &options, void *queue = nullptr) {
        uint64_t step = 0;
        change(api()->restore, &options, &step, queue);
        return step;
    }

    uint64_t restore(const sbk_source &source, void *queue = nullptr) {
        return restore(sbk_restore_from(&source, 1), queue);
    }

    uint64_t restore(const std::string &path, void *queue = nullptr) {
        return restore(sbk_from_file(path.c_str()), queue);
    }

  private:
    /// @cond
    template <class Space, uint32_t BackEnd>
    friend class detail::kokkos_loan;
    /// @endcond

    explicit bank(const plugin &api)
        : api_(api), shared_(new detail::shared_bank{{nullptr, detail::destroyer(api)}, {}}) {}

    // Another name for the same bank.
    bank(const bank &) = default;

    // A call that moves the states, which a borrower then has to see.
    template <class Function, class... Arguments>
    void change(Function function, Arguments... arguments) {
        call(function, get(), arguments...);
        get();
    }

    plugin api_;
    std::shared_ptr<detail::shared_bank> shared_;
};

/// Owns a prepared distribution on the device of a bank.
class table {
  public:
    /// The distribution that gives i with a chance in proportion to `weights[i]`.
    table(const bank &on, const std::vector<double> &weights)
        : table(on, SBK_DIST_TABLE, weights) {}

    /// Of any kind that is made from lists, such as SBK_DIST_DIRICHLET.
    table(const bank &on, uint32_t kind, const std::vector<double> &first,
          const std::vector<double> &second = {})
        : table(on.api(), kind) {
        sbk_table *created = nullptr;
        call(on.api()->prepare_table, on.get(), kind, first.data(), first.size(), second.data(),
             second.size(), &created);
        handle_.reset(created);
    }

    /// A Poisson distribution, prepared so that it never rejects.
    static table poisson(const bank &on, double mean) {
        table result(on.api(), SBK_DIST_TABLE);
        sbk_table *created = nullptr;
        call(on.api()->create_poisson_table, on.get(), mean, &created);
        result.handle_.reset(created);
        return result;
    }

    /// A categorical distribution, from floats or doubles on the device of the bank.
    template <class Weight>
    static table categorical(bank &on, const Weight *weights, uint64_t count,
                             void *queue = nullptr) {
        table result(on.api(), SBK_DIST_CATEGORICAL);
        result.update(on, weights, count, queue);
        return result;
    }

    /// Gives a categorical table as many new weights. On a GPU it only enqueues.
    template <class Weight>
    void update(bank &on, const Weight *weights, uint64_t count, void *queue = nullptr) {
        sbk_table *own = handle_.get();
        call(on.api()->update_table, on.get(), &own, weights, detail::type_of<Weight>(), count,
             queue);
        if (!handle_) handle_.reset(own);
    }

    /// What `draw` and `fill` take, while this table lives. `n` is a multinomial's trials, or an
    /// urn's sample.
    sbk_distribution distribution(uint64_t n = 0) const {
        sbk_distribution made = sbk_dist_table(0, handle_.get());
        made.kind = kind_, made.n = n;
        return made;
    }

    /// The view for kernels.
    sbk_table_view view() const {
        sbk_table_view result{};
        result.size = sizeof result;
        call(handle_.get_deleter().api()->table_view, handle_.get(), uint32_t{SBK_VIEW_LAYOUT},
             &result);
        return result;
    }

  private:
    table(const plugin &api, uint32_t kind)
        : handle_(nullptr, detail::destroyer(api)), kind_(kind) {}

    std::unique_ptr<sbk_table, detail::destroyer> handle_;
    uint32_t kind_;
};

} // namespace sbk

#endif
