/* Taking states off the GPU: saves, and gathers to the host. */
#include "tests/bench/gpu.cuh"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>

namespace {

constexpr uint64_t many = 1 << 24;

template <typename Work>
double wall_ms(Work work) {
    double start = bench_clock_ms();
    work();
    return bench_clock_ms() - start;
}

/* Both write to the current folder. The peer's host buffer is made beforehand. */
void time_save(const char *name) {
    if (!bench_wants(name)) return;
    const char *our_path = "seedbank-bench.sbk", *peer_path = "seedbank-bench.raw";
    sbk_bank *bank =
        bench_ready(bench_settings(SBK_DEVICE_CUDA, SBK_XORWOW, SBK_MODE_PORTABLE, many));
    uint64_t bytes = 0;
    bench_ok(api->checkpoint_bytes(bank, &bytes, nullptr, &bench_error));
    DeviceArray<char> on_device(bytes);
    std::vector<char> on_host(bytes);
    sbk_sink sink = sbk_to_file(our_path);
    auto ours = [&] { bench_ok(api->save(bank, 7, &sink, nullptr, &bench_error)); };
    auto peer = [&] {
        cuda_ok(cudaMemcpy(on_host.data(), on_device.data, bytes, cudaMemcpyDeviceToHost));
        int file = open(peer_path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
        bool written = write(file, on_host.data(), bytes) == ssize_t(bytes) && fsync(file) == 0;
        bench_check(written && close(file) == 0, name, "the plain write");
    };
    bench_times times = in_turn([&] { return wall_ms(ours); }, [&] { return wall_ms(peer); }, 3);

    sbk_source source = sbk_from_file(our_path);
    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    bench_ok(api->inspect(&source, 1, &info, nullptr, &bench_error));
    bench_check(info.streams == many && info.step == 7, name, "a whole checkpoint");
    std::remove(our_path), std::remove(peer_path);
    bench_print(name, times);
    api->destroy(bank);
}

std::vector<uint64_t> numbers(bool shuffled) {
    std::vector<uint64_t> list(many);
    std::iota(list.begin(), list.end(), 0);
    if (shuffled) std::shuffle(list.begin(), list.end(), std::mt19937_64(1234));
    return list;
}

sbk_bank *bank_with_ids(uint32_t generator, const std::vector<uint64_t> &list) {
    sbk_settings settings = bench_settings(SBK_DEVICE_CUDA, generator, SBK_MODE_PORTABLE, 0);
    sbk_stream_ids ids = sbk_explicit_ids(list.size(), list.data());
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CUDA);
    options.ids = &ids;
    sbk_bank *bank = nullptr;
    bench_ok(api->create(&settings, &options, &bank, &bench_error));
    bench_ok(api->init(bank, nullptr, nullptr, nullptr, &bench_error));
    return bank;
}

void time_gather(const char *name) {
    if (!bench_wants(name)) return;
    struct Record {
        uint64_t id, position;
    };
    const std::vector<uint64_t> in_order = numbers(false), shuffled = numbers(true);
    sbk_bank *bank = bank_with_ids(SBK_PHILOX, in_order);
    std::vector<Record> ours(many), peers(many);
    auto gather = [&](const std::vector<uint64_t> &slots, std::vector<Record> &records) {
        return wall_ms([&] {
            bench_ok(api->gather(bank, slots.data(), many, records.data(), SBK_MOVE_HOST, nullptr,
                                 &bench_error));
        });
    };
    bench_times times =
        in_turn([&] { return gather(shuffled, ours); }, [&] { return gather(in_order, peers); }, 5);
    for (uint64_t i = 0; i < many; i++)
        bench_check(ours[i].id == shuffled[i] && peers[i].id == i, name, "each slot's own id");
    bench_print(name, times);
    api->destroy(bank);
}

/* To memory, so that the disk does not hide the difference. */
void report_shuffled_save() {
    if (!bench_wants("report_shuffled_save")) return;
    sbk_bank *shuffled = bank_with_ids(SBK_PHILOX, numbers(true));
    sbk_bank *in_order = bank_with_ids(SBK_PHILOX, numbers(false));
    uint64_t bytes = 0;
    bench_ok(api->checkpoint_bytes(shuffled, &bytes, nullptr, &bench_error));
    std::vector<char> memory(bytes);
    sbk_sink sink = sbk_to_memory(memory.data(), bytes);
    auto save = [&](sbk_bank *bank) {
        return wall_ms([&] { bench_ok(api->save(bank, 7, &sink, nullptr, &bench_error)); });
    };
    bench_times times = in_turn([&] { return save(shuffled); }, [&] { return save(in_order); }, 3);
    bench_report(
        "shuffled_save: 2^24 Philox slots take %.0f ms with shuffled ids, %.0f ms in order",
        times.ours_ms, times.peer_ms);
    api->destroy(shuffled), api->destroy(in_order);
}

} // namespace

void bench_gpu_moves(void) {
    time_save("gpu_save_xorwow_16m");
    time_gather("gpu_gather_shuffled_16m");
    report_shuffled_save();
}
