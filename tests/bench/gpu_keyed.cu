/* A small keyed draw beside a fill of as many values. */
#include "tests/bench/gpu.cuh"

#include <seedbank/keyed.h>

namespace {

/* By the host's clock, so that a call that waits or borrows memory pays for it. */
template <typename Work>
double finished_ms(Work work) {
    const double start = bench_clock_ms();
    work();
    cuda_ok(cudaDeviceSynchronize());
    return bench_clock_ms() - start;
}

} // namespace

void bench_gpu_keyed(void) {
    const char *name = "keyed_gpu_4096_values";
    if (!bench_wants(name)) return;
    constexpr uint64_t count = 4096;
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    const sbk_stream_ids ids = sbk_strided_ids(count, 0, 1);
    const sbk_key key = {1234};
    sbk_bank *bank = bench_ready(bench_settings(SBK_DEVICE_CUDA, SBK_PHILOX, SBK_MODE_PORTABLE, 0));
    DeviceArray<float> ours(count), peers(count);
    uint64_t step = 0;
    auto draw_keyed = [&] {
        bench_ok(api->draw_keyed(bank, &key, &ids, step++, &normal, ours.data, 1, nullptr,
                                 &bench_error));
    };
    auto fill = [&] {
        bench_ok(api->fill(bank, &normal, peers.data, count, nullptr, &bench_error));
    };
    bench_times times =
        in_turn([&] { return finished_ms(draw_keyed); }, [&] { return finished_ms(fill); }, 501);
    check_moments(name, ours.data, count, 0, 1);
    check_moments(name, peers.data, count, 0, 1);
    bench_print(name, times);
    api->destroy(bank);
}
