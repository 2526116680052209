// How a bank's states reach the kernels of a Kokkos memory space.
#ifndef SEEDBANK_DETAIL_KOKKOS_LOAN_HPP
#define SEEDBANK_DETAIL_KOKKOS_LOAN_HPP

#include <Kokkos_Core.hpp>
#include <seedbank.hpp>

#include <algorithm>
#include <atomic>

namespace sbk {
namespace detail {

// The back end whose banks lie in a device's memory space, or 0.
template <class Device, class Space = typename Device::memory_space>
struct back_end_of : std::integral_constant<uint32_t, 0> {};

template <class Device>
struct back_end_of<Device, Kokkos::HostSpace> : std::integral_constant<uint32_t, SBK_DEVICE_CPU> {};

template <class Execution>
int32_t gpu_of(const Execution &) {
    return SBK_CURRENT_DEVICE;
}

#ifdef KOKKOS_ENABLE_CUDA
template <class Device>
struct back_end_of<Device, Kokkos::CudaSpace> : std::integral_constant<uint32_t, SBK_DEVICE_CUDA> {
};

inline int32_t gpu_of(const Kokkos::Cuda &space) { return space.cuda_device(); }
#endif

// A bank in the hands of the pools of one memory space. Their kernels work on the bank's own memory
// if it lies in that space, and otherwise on a copy, which each call of the bank brings up to date.
template <class Space, uint32_t BackEnd>
class kokkos_loan final : public borrower {
    template <class In>
    using bytes_in = Kokkos::View<char *, In, Kokkos::MemoryUnmanaged>;

  public:
    static constexpr uint32_t devices = SBK_DEVICE_CPU | BackEnd;

    // A bank has one loan at a time, since two copies would draw the same numbers.
    static std::shared_ptr<kokkos_loan> of(sbk::bank &source, uint32_t generators) {
        sbk_view view = source.view(generators);
        if (auto other = source.shared_->lent_to.lock()) {
            if (auto same = std::dynamic_pointer_cast<kokkos_loan>(other)) return same;
            throw error(SBK_ERROR_UNSUPPORTED,
                        "a Kokkos pool in another memory space draws from this bank; give this one "
                        "a bank of its own, or bank.clone() for the same numbers");
        }
        auto made = std::make_shared<kokkos_loan>(source, view);
        source.shared_->lent_to = made;
        return made;
    }

    kokkos_loan(sbk::bank &source, sbk_view view)
        : bank_(source), memory_(source.memory()), view_(view) {
        const sbk_bank_info info = source.info();
        if ((info.device & devices) == 0)
            throw error(SBK_ERROR_UNSUPPORTED,
                        "the bank is on a GPU, but the Kokkos pool is not in CudaSpace; make the "
                        "bank on the CPU");
        if (info.device == SBK_DEVICE_CUDA &&
            info.device_index != gpu_of(typename Space::execution_space()))
            throw error(
                SBK_ERROR_UNSUPPORTED,
                "the bank is on another GPU than Kokkos; set device = cuda, with no number, "
                "and make the bank after Kokkos::initialize");
        if (info.device == BackEnd) return;
        copy_ = decltype(copy_)("seedbank", memory_.bytes);
        view_.origin = in_copy(view.origin);
        view_.states = in_copy(view.states);
        view_.ids = in_copy(view.ids);
        follow_bank();
    }

    kokkos_loan(const kokkos_loan &) = delete;
    kokkos_loan &operator=(const kokkos_loan &) = delete;

    ~kokkos_loan() override {
        try {
            settle();
        } catch (const error &) {
            // The C API has changed the bank since, and that stands.
        }
    }

    sbk::bank bank() const { return bank_; }
    bool is_of(const sbk::bank &other) const { return other.shared_ == bank_.shared_; }
    const sbk_view &view() const { return view_; }

    void settle() override {
        Kokkos::fence();
        if (!copy_.data()) return;
        std::vector<char> drawn = on_host();
        if (drawn != agreed_) {
            const auto head = static_cast<char *>(view_.states) - copy_.data();
            if (!std::equal(agreed_.begin() + head, agreed_.end(), bank_bytes() + head))
                throw error(SBK_ERROR_MISMATCH,
                            "the C API changed this bank, and a Kokkos pool drew from its old "
                            "states; call pool.copy_from(bank) after such a change");
            call(bank_.api()->set_memory, bank_.shared_->handle.get(), drawn.data(), memory_.bytes,
                 nullptr);
            agreed_ = std::move(drawn);
        }
        if (!std::equal(agreed_.begin(), agreed_.end(), bank_bytes())) follow_bank();
    }

    void follow_bank() {
        Kokkos::fence();
        if (!copy_.data()) return;
        agreed_.assign(bank_bytes(), bank_bytes() + memory_.bytes);
        Kokkos::deep_copy(copy_, bytes_in<Kokkos::HostSpace>(agreed_.data(), memory_.bytes));
    }

    void copy_to(sbk::bank &target) {
        settle();
        if (!is_of(target)) target.set_memory(on_host().data(), memory_.bytes);
    }

  private:
    char *bank_bytes() const { return static_cast<char *>(memory_.data); }

    template <class Part>
    Part *in_copy(Part *part) const {
        if (!part) return nullptr;
        auto offset = static_cast<const char *>(static_cast<const void *>(part)) - bank_bytes();
        return static_cast<Part *>(static_cast<void *>(copy_.data() + offset));
    }

    // The bytes that kernels work on.
    std::vector<char> on_host() const {
        std::vector<char> bytes(memory_.bytes);
        Kokkos::deep_copy(
            bytes_in<Kokkos::HostSpace>(bytes.data(), bytes.size()),
            bytes_in<Space>(copy_.data() ? copy_.data() : bank_bytes(), bytes.size()));
        return bytes;
    }

    sbk::bank bank_;
    memory_span memory_;
    sbk_view view_;
    Kokkos::View<char *, Space> copy_;
    std::vector<char> agreed_; // what the bank and the copy last both held
};

#if defined(KOKKOS_IF_ON_HOST)
#define SBK_KOKKOS_ON_HOST(statement) KOKKOS_IF_ON_HOST((statement;))
#elif defined(KOKKOS_ACTIVE_EXECUTION_MEMORY_SPACE_HOST)
#define SBK_KOKKOS_ON_HOST(statement) statement
#else
#define SBK_KOKKOS_ON_HOST(statement)
#endif

// A place for a shared pointer, which all copies share, and which a GPU's kernel may capture.
template <class Object>
class host_owner {
  public:
    host_owner() = default;
    KOKKOS_FUNCTION host_owner(const host_owner &other) : place_(other.place_) {
        SBK_KOKKOS_ON_HOST(if (place_) place_->owners++);
    }

    KOKKOS_FUNCTION host_owner &operator=(host_owner other) {
        place *old = place_;
        place_ = other.place_, other.place_ = old;
        return *this;
    }

    KOKKOS_FUNCTION ~host_owner() {
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDelete): it cannot follow the count.
        SBK_KOKKOS_ON_HOST(if (place_ && --place_->owners == 0) delete place_);
    }

    Object *get() const { return place_ ? place_->object.get() : nullptr; }

    void set(std::shared_ptr<Object> object) {
        if (!place_) place_ = new place;
        place_->object = std::move(object);
    }

  private:
    struct place {
        std::atomic<long> owners{1};
        std::shared_ptr<Object> object;
    };

    place *place_ = nullptr;
};

#undef SBK_KOKKOS_ON_HOST

} // namespace detail
} // namespace sbk

#endif
