// Times our pools beside Kokkos's own in the default execution space, for docs/performance.md.
#include <seedbank_kokkos.hpp>

#include <cstdio>

namespace {

constexpr int particles = 1 << 22;
constexpr int repeats = 11;

// The median, after a run that warms up.
template <class Work>
void print_milliseconds(Work work) {
    std::vector<double> times;
    for (int i = 0; i <= repeats; i++) {
        Kokkos::Timer timer;
        work();
        Kokkos::fence();
        if (i > 0) times.push_back(1e3 * timer.seconds());
    }
    std::sort(times.begin(), times.end());
    std::printf(" %9.3f", times[repeats / 2]);
}

struct by_index {
    template <class Pool>
    KOKKOS_INLINE_FUNCTION static auto state(const Pool &pool, int i) {
        return pool.get_state(uint64_t(i));
    }
};

// Kokkos's habit, which is not reproducible.
struct any_free {
    template <class Pool>
    KOKKOS_INLINE_FUNCTION static auto state(const Pool &pool, int) {
        return pool.get_state();
    }
};

template <class Pick, int Normals, int Uniforms, class Pool>
void kick(const Pool &pool, const Kokkos::View<double *> &v) {
    Kokkos::parallel_for(
        particles, KOKKOS_LAMBDA(int i) {
            auto random = Pick::state(pool, i);
            double sum = 0;
            for (int j = 0; j < Normals; j++) sum += random.normal();
            for (int j = 0; j < Uniforms; j++) sum += random.drand();
            pool.free_state(random);
            v(i) += sum;
        });
}

template <class Pick, class Make>
void print_row(const char *name, Make make) {
    const Kokkos::View<double *> v("v", particles);
    const auto pool = make();
    std::printf("%-26s", name);
    print_milliseconds(make);
    print_milliseconds([&] { kick<Pick, 0, 1>(pool, v); });
    print_milliseconds([&] { kick<Pick, 3, 0>(pool, v); });
    print_milliseconds([&] { kick<Pick, 0, 64>(pool, v); });
    print_milliseconds([&] { Kokkos::fill_random(v, pool, 1.0); });
    std::printf("\n");
}

} // namespace

int main(int argc, char **argv) try {
    using space = Kokkos::DefaultExecutionSpace;
    Kokkos::ScopeGuard kokkos(argc, argv);
    std::printf("milliseconds for %d indices in the space %s\n", particles, space::name());
    std::printf("%-26s %9s %9s %9s %9s %9s\n", "pool", "start", "1 drand", "3 normal", "64 drand",
                "fill");
    print_row<by_index>("keyed", [] { return sbk::kokkos_keyed_pool<>({1}, 0); });
    print_row<by_index>("stored", [] { return sbk::kokkos_pool<>(1, particles); });
    print_row<by_index>("stored, SBK_PHILOX",
                        [] { return sbk::kokkos_pool<space, SBK_PHILOX>(1, particles); });
    print_row<by_index>("stored, SBK_XOSHIRO128",
                        [] { return sbk::kokkos_pool<space, SBK_XOSHIRO128>(1, particles); });
    print_row<any_free>("XorShift64", [] { return Kokkos::Random_XorShift64_Pool<>(1); });
    print_row<any_free>("XorShift1024", [] { return Kokkos::Random_XorShift1024_Pool<>(1); });
#if KOKKOS_VERSION >= 50000
    print_row<by_index>("XorShift64, by index",
                        [] { return Kokkos::Random_XorShift64_Pool<>(1, particles); });
#endif
} catch (const sbk::error &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
