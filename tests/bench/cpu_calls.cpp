/* Single calls in a CPU loop, beside the C++ library. Compiled as most simulators are: -O2, and
 * nothing about the processor. */
#include "tests/bench/bench.h"

#include <seedbank/random.h>

#include <cmath>
#include <random>
#include <vector>

namespace {

constexpr size_t count = 65536;

struct Contenders {
    sbk_view bank{};
    std::mt19937_64 engine{1234}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
    std::vector<double> ours = std::vector<double>(count), peers = ours;
};

double our_normals(void *context) {
    auto &both = *static_cast<Contenders *>(context);
    double start = bench_clock_ms();
    sbk_rng rng = sbk_load(both.bank, SBK_PHILOX, 0);
    sbk_spare_f64 spare = SBK_NO_SPARE;
    for (double &z : both.ours) z = sbk_normal_with_spare_f64(&rng, &spare);
    sbk_store(both.bank, &rng);
    return bench_clock_ms() - start;
}

double peer_normals(void *context) {
    auto &both = *static_cast<Contenders *>(context);
    double start = bench_clock_ms();
    std::normal_distribution<double> normal;
    for (double &z : both.peers) z = normal(both.engine);
    return bench_clock_ms() - start;
}

/* Within six standard errors. */
void check_standard(const char *name, const std::vector<double> &values) {
    double sum = 0, squares = 0;
    for (double z : values) sum += z, squares += z * z;
    bench_check(std::abs(sum) < 6 * std::sqrt(count), name, "the mean");
    bench_check(std::abs(squares - count) < 6 * std::sqrt(2 * count), name, "the variance");
}

} // namespace

void bench_cpu_calls(void) {
    const char *name = "cpu_call_normal_f64";
    if (!bench_wants(name)) return;
    sbk_bank *bank = bench_ready(bench_settings(SBK_DEVICE_CPU, SBK_PHILOX, SBK_MODE_PORTABLE, 0));
    Contenders both;
    bench_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_PHILOX), &both.bank, &bench_error));
    bench_times times = bench_in_turn(our_normals, peer_normals, &both, 101);
    check_standard(name, both.ours);
    check_standard(name, both.peers);
    bench_print(name, times);
    api->destroy(bank);
}
