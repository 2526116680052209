// A Kokkos lambda, on a copy of the bank's memory in the default execution space.
#include "stepper.h"

#include <Kokkos_Core.hpp>

template <class T>
using host_array_of = Kokkos::View<T *, Kokkos::HostSpace, Kokkos::MemoryUnmanaged>;

const uint32_t bank_devices = SBK_DEVICE_CPU;

// NOLINTBEGIN(cert-err58-cpp): an empty view allocates nothing
static Kokkos::View<char *> memory;
static Kokkos::View<particle *> particles;
// NOLINTEND(cert-err58-cpp)

void open_stepper(const simulation *run) {
    Kokkos::initialize();
    static const std::string name =
        std::string("Kokkos space ") + Kokkos::DefaultExecutionSpace::name();
    device_name = name.c_str();
    uint64_t bytes = 0;
    char *bank = static_cast<char *>(memory_of(run->bank, &bytes));
    memory = Kokkos::View<char *>("bank", bytes);
    particles = Kokkos::View<particle *>("particles", run->count);
    Kokkos::deep_copy(memory, host_array_of<char>(bank, bytes));
    Kokkos::deep_copy(particles, host_array_of<particle>(run->particles, run->count));
}

void advance(const simulation *run, bath heat, float dt) {
    char *bank = memory.data();
    particle *all = particles.data();
    Kokkos::parallel_for(
        "step", run->count,
        KOKKOS_LAMBDA(uint64_t i) { step_particle(sbk_view_at(bank), all, i, heat, dt); });
}

void fetch(const simulation *run) {
    Kokkos::deep_copy(host_array_of<particle>(run->particles, run->count), particles);
    auto copy = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), memory);
    check(api->set_memory(run->bank, copy.data(), copy.size(), nullptr, &last_error));
}

void close_stepper() {
    memory = {}, particles = {};
    Kokkos::finalize();
}
