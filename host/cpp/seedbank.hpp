/// @file
/// C++11 handles over the plugin's API. Each call has the contract of its function in
/// seedbank/api.h, and throws sbk::error where that would return a status.
#ifndef SEEDBANK_HPP
#define SEEDBANK_HPP

#include <seedbank_engines.hpp>
#include <seedbank_loader.h>

#include <array>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace sbk {

/// A refused call. `what()` says where, what and how to mend it.
class error : public std::runtime_error {
  public:
    /// Copies the message.
    error(sbk_status status, const char *message, int32_t native_code = 0)
        : std::runtime_error(message), status_(status), native_code_(native_code) {}

    /// Why it was refused, such as SBK_ERROR_SETTINGS.
    sbk_status status() const noexcept { return status_; }

    /// The code of CUDA, the system or a callback, or else 0.
    int32_t native_code() const noexcept { return native_code_; }

  private:
    sbk_status status_;
    int32_t native_code_;
};

/// Calls a function of the API with the arguments before its error. It serves those that have no
/// method here.
template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
    sbk_error details;
    sbk_status status = function(arguments..., &details);
    if (status != SBK_OK) throw error(status, details.message, details.native_code);
}

/// The open plugin. Copies share the library, which stays open while any of them, or any bank or
/// table, lives.
class plugin {
  public:
    /// Opens the plugin at `path`, or searches as sbk_plugin_open does.
    explicit plugin(const char *path = nullptr)
        : handle_(new sbk_plugin{}, [](sbk_plugin *opened) {
              sbk_plugin_close(opened);
              delete opened;
          }) {
        call(sbk_plugin_open, path, handle_.get());
    }

    /// This and `operator=` copy where they would move, so that no plugin is ever empty.
    plugin(const plugin &) = default;
    plugin &operator=(const plugin &) = default;

    /// The API, as in `call(plugin->inspect, ...)`.
    const sbk_api *operator->() const noexcept { return handle_->api; }

    /// Reads an INI file and then overrides, each "key=value". `path` and `section` may be empty.
    sbk_settings read_settings(const std::string &path,
                               const std::vector<std::string> &overrides = {},
                               const std::string &section = {}) const {
        std::vector<const char *> list(overrides.size());
        for (size_t i = 0; i < list.size(); i++) list[i] = overrides[i].c_str();
        sbk_settings_source source = sbk_default_settings_source();
        source.path = path.empty() ? nullptr : path.c_str();
        source.section = section.c_str();
        source.overrides = list.data();
        source.override_count = static_cast<uint32_t>(list.size());
        sbk_settings settings = sbk_default_settings();
        call(handle_->api->read_settings, &source, &settings);
        return settings;
    }

    /// INI text that replays the run.
    std::string print_settings(const sbk_settings &settings) const {
        char text[SBK_SETTINGS_TEXT_BYTES];
        call(handle_->api->print_settings, &settings, text, sizeof text);
        return text;
    }

    /// The key for sbk_keyed that these settings give to `purpose`, such as "thermostat".
    sbk_key derive_key(const sbk_settings &settings, const std::string &purpose) const {
        sbk_key key{};
        call(handle_->api->derive_key, &settings, purpose.c_str(), &key);
        return key;
    }

    /// The kernels' headers as one string, which lasts as long as the plugin is open.
    const char *header_text() const {
        const char *text = nullptr;
        call(handle_->api->header_text, &text);
        return text;
    }

  private:
    std::shared_ptr<sbk_plugin> handle_;
};

// A function for each row of seedbank/catalogue/distributions.h, such as gamma(shape, scale = 1).
// These have no result type: draw and fill take that from their array.
// Pasting keeps a simulator's macros, such as kappa, out of the parameters' names.
#define SBK_NEEDED(name, field, range) decltype(sbk_distribution::field) the_##name
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a parameter.
#define SBK_OPTIONAL(name, field, range, value) decltype(sbk_distribution::field) the_##name = value
#define SBK_ASSIGNED(name, field, ...) made.field = the_##name
#define SBK_FUNCTION(constant, number, name, types, values, parameters, summary)                   \
    inline sbk_distribution name(parameters(SBK_NEEDED, SBK_OPTIONAL)) {                           \
        sbk_distribution made = sbk_dist(constant, 0, 0, 0);                                       \
        parameters(SBK_ASSIGNED, SBK_ASSIGNED);                                                    \
        return made;                                                                               \
    }
SBK_PLAIN_DISTRIBUTION_ROWS(SBK_FUNCTION)
#undef SBK_NEEDED
#undef SBK_OPTIONAL
#undef SBK_ASSIGNED
#undef SBK_FUNCTION

namespace detail {

template <class Value>
constexpr uint32_t type_of() {
    static_assert(std::is_arithmetic<Value>::value && (sizeof(Value) == 4 || sizeof(Value) == 8),
                  "arrays hold integers of 32 or 64 bits, floats or doubles");
    return (std::is_floating_point<Value>::value ? SBK_F32
            : std::is_signed<Value>::value       ? SBK_I32
                                                 : SBK_U32) +
           (sizeof(Value) == 8);
}

template <class Value>
sbk_distribution typed(sbk_distribution distribution) {
    distribution.type = type_of<Value>();
    return distribution;
}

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

/// Gives a parameter, counted from 0, a value for each draw, as sbk_parameter_array describes:
/// `each<0>(poisson(0), means)`.
template <size_t Parameter, class Value>
sbk_distribution each(sbk_distribution distribution, const Value *data, int64_t stride = 1,
                      int64_t row_stride = 0) {
    static_assert(Parameter < SBK_MAX_PARAMETERS, "no distribution has so many parameters");
    if (!data) throw error(SBK_ERROR_ARGUMENT, "the array of parameters is null");
    distribution.each[Parameter] = {data, stride, row_stride, detail::type_of<Value>(), 0};
    return distribution;
}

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
