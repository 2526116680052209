/* Fill and draw beside cuRAND's host API. */
#include "tests/bench/gpu.cuh"
#include "tests/support/curand_peer.h"

#include <cstring>

namespace {

constexpr uint64_t gibibyte = 1 << 30;
constexpr double poisson_mean = 10;

void curand_ok(curandStatus_t status) {
    bench_check(status == CURAND_STATUS_SUCCESS, "cuRAND", "a call");
}

struct Peer {
    curandGenerator_t generator;
    bool exists;
    Peer(uint32_t kind, curandOrdering_t order) {
        curand_ok(curandCreateGenerator(&generator, curand_type_of(kind)));
        exists = curandSetGeneratorOrdering(generator, order) == CURAND_STATUS_SUCCESS;
        if (kind != SBK_SOBOL32) curand_ok(curandSetPseudoRandomGeneratorSeed(generator, 1234));
    }
    Peer(const Peer &) = delete;
    ~Peer() { curandDestroyGenerator(generator); }

    void fill(sbk_distribution distribution, void *out, uint64_t count) const {
        if (distribution.kind == SBK_DIST_TABLE)
            return curand_ok(curandGeneratePoisson(generator, static_cast<uint32_t *>(out), count,
                                                   poisson_mean));
        curand_ok(curand_fill(generator, distribution, out, count));
    }
};

/* Of Philox. A fill of `first_values` comes before those that are timed. */
curandOrdering_t fastest_order(sbk_distribution distribution, void *out, uint64_t count,
                               uint64_t first_values = 0) {
    curandOrdering_t fastest = CURAND_ORDERING_PSEUDO_DEFAULT;
    double least_ms = INFINITY;
    for (curandOrdering_t order : {CURAND_ORDERING_PSEUDO_DEFAULT, CURAND_ORDERING_PSEUDO_BEST,
                                   CURAND_ORDERING_PSEUDO_LEGACY, CURAND_ORDERING_PSEUDO_DYNAMIC}) {
        Peer peer(SBK_PHILOX, order);
        if (peer.exists && first_values) peer.fill(distribution, out, first_values);
        double ms =
            peer.exists ? gpu_median_ms([&] { peer.fill(distribution, out, count); }) : INFINITY;
        if (ms < least_ms) least_ms = ms, fastest = order;
    }
    return fastest;
}

__global__ void count_differences(const uint32_t *a, const uint32_t *b, uint32_t *differences) {
    if (a[thread_index()] != b[thread_index()]) atomicAdd(differences, 1);
}

__global__ void store_only(uint4 *out, uint32_t salt) {
    for (uint32_t row = 0; row < 4; row++) {
        uint32_t i = (blockIdx.x * 4 + row) * block_threads + threadIdx.x, word = i * salt;
        out[i] = {word, word * salt, word ^ salt, ~word * salt};
    }
}

uint64_t values_in(uint64_t bytes, sbk_distribution distribution) {
    return bytes / (distribution.type == SBK_F64 ? 8 : 4);
}

sbk_bank *gpu_bank(uint32_t generator, uint32_t mode, uint64_t streams = 0) {
    sbk_settings settings = bench_settings(SBK_DEVICE_CUDA, generator, mode, streams);
    if (generator == SBK_SOBOL32) settings.seed = 0;
    return bench_ready(settings);
}

void fill(sbk_bank *bank, const sbk_distribution &distribution, void *out, uint64_t count) {
    bench_ok(api->fill(bank, &distribution, out, count, nullptr, &bench_error));
}

struct Arrays {
    DeviceArray<uint32_t> ours{gibibyte / 4}, peers{gibibyte / 4};

    /* Both make the same number of calls, so their last arrays must be equal. */
    void time_same_bits(const char *name, uint32_t generator, sbk_distribution distribution,
                        curandOrdering_t order = CURAND_ORDERING_PSEUDO_DEFAULT) {
        if (!bench_wants(name)) return;
        const bool is_sobol = generator == SBK_SOBOL32;
        uint64_t count = values_in(gibibyte, distribution), first_point = 0;
        const bool is_default = order == CURAND_ORDERING_PSEUDO_DEFAULT;
        sbk_bank *bank = gpu_bank(generator, SBK_MODE_CURAND,
                                  is_default ? sbk_curand_default_streams(generator) : 0);
        Peer peer(generator, order);
        auto our_fill = [&] {
            if (!is_sobol) return fill(bank, distribution, ours.data, count);
            bench_ok(api->points(bank, &distribution, ours.data, first_point, count, nullptr,
                                 &bench_error));
            first_point += count;
        };
        bench_times times = gpu_in_turn(
            our_fill, [&] { peer.fill(distribution, peers.data, count); }, 13);
        DeviceArray<uint32_t> differences(1);
        count_differences<<<blocks_for(gibibyte / 4), block_threads>>>(ours.data, peers.data,
                                                                       differences.data);
        bench_check(to_host(differences.data, 1)[0] == 0, name, "the same bits as cuRAND");
        bench_print(name, times);
        api->destroy(bank);
    }

    /* `draws` is 0 for a fill, and otherwise the values from each slot. */
    template <typename T>
    void time_philox(const char *name, sbk_distribution distribution, uint64_t count, double mean,
                     double variance, uint64_t draws = 0, uint64_t first_values = 0) {
        if (!bench_wants(name)) return;
        sbk_bank *bank = gpu_bank(SBK_PHILOX, SBK_MODE_PORTABLE, draws ? count / draws : 0);
        sbk_table *table = nullptr;
        if (distribution.kind == SBK_DIST_TABLE)
            bench_ok(api->create_poisson_table(bank, poisson_mean, &table, &bench_error));
        distribution.table = table;
        Peer peer(SBK_PHILOX, fastest_order(distribution, peers.data, count, first_values));
        if (first_values) {
            fill(bank, distribution, ours.data, first_values);
            peer.fill(distribution, peers.data, first_values);
        }
        auto our_call = [&] {
            bench_ok((draws ? api->draw : api->fill)(bank, &distribution, ours.data,
                                                     draws ? draws : count, nullptr, &bench_error));
        };
        cuda_ok(cudaMemset(ours.data, 0xFF, count * sizeof(T)));
        bench_times times = gpu_in_turn(
            our_call, [&] { peer.fill(distribution, peers.data, count); },
            count < 1 << 20 ? 501 : 21);
        check_moments(name, reinterpret_cast<T *>(ours.data), count, mean, variance);
        check_moments(name, reinterpret_cast<T *>(peers.data), count, mean, variance);
        bench_print(name, times);
        if (table) api->destroy_table(table);
        api->destroy(bank);
    }

    template <typename Ours, typename Theirs>
    void time_normals(const char *name, uint64_t count, Ours our_call, Theirs peer_call) {
        cuda_ok(cudaMemset(ours.data, 0xFF, count * sizeof(float)));
        bench_times times = gpu_in_turn(our_call, peer_call, count <= 1 << 20 ? 501 : 21);
        check_moments(name, reinterpret_cast<float *>(ours.data), count, 0, 1);
        check_moments(name, reinterpret_cast<float *>(peers.data), count, 0, 1);
        bench_print(name, times);
    }

    void time_middle_size(const char *name, uint32_t generator, sbk_distribution normal) {
        if (!bench_wants(name)) return;
        const uint64_t count = 1 << 20;
        sbk_bank *bank = gpu_bank(generator, SBK_MODE_PORTABLE);
        Peer peer(generator, CURAND_ORDERING_PSEUDO_DEFAULT);
        time_normals(
            name, count, [&] { fill(bank, normal, ours.data, count); },
            [&] { peer.fill(normal, peers.data, count); });
        api->destroy(bank);
    }

    void time_points(const char *name, sbk_distribution normal) {
        if (!bench_wants(name)) return;
        sbk_settings settings = bench_settings(SBK_DEVICE_CUDA, SBK_SOBOL32, SBK_MODE_PORTABLE, 0);
        settings.dimensions = 64, settings.seed = 0;
        sbk_bank *bank = bench_ready(settings);
        Peer peer(SBK_SOBOL32, CURAND_ORDERING_QUASI_DEFAULT);
        curand_ok(curandSetQuasiRandomGeneratorDimensions(peer.generator, settings.dimensions));
        const uint64_t count = gibibyte / 4, points = count / settings.dimensions;
        uint64_t calls = 0;
        auto our_call = [&] {
            bench_ok(api->points(bank, &normal, ours.data, points * calls++, points, nullptr,
                                 &bench_error));
        };
        time_normals(name, count, our_call, [&] { peer.fill(normal, peers.data, count); });
        api->destroy(bank);
    }

    void time_draw_beside_fill(const char *name, uint32_t generator, sbk_distribution normal) {
        if (!bench_wants(name)) return;
        sbk_bank *bank = gpu_bank(generator, SBK_MODE_PORTABLE);
        sbk_bank_info info = sbk_default_bank_info();
        bench_ok(api->describe(bank, &info, nullptr, nullptr, &bench_error));
        const uint64_t count = gibibyte / 4;
        auto our_call = [&] {
            bench_ok(
                api->draw(bank, &normal, ours.data, count / info.slots, nullptr, &bench_error));
        };
        time_normals(name, count, our_call, [&] { fill(bank, normal, peers.data, count); });
        api->destroy(bank);
    }

    void report_ceiling() {
        if (!bench_wants("report_ceiling")) return;
        uint4 *out = reinterpret_cast<uint4 *>(ours.data);
        double ms = gpu_median_ms(
            [&] { store_only<<<blocks_for(gibibyte / 64), block_threads>>>(out, 0x9E3779B9); });
        bench_report("ceiling: a store-only kernel writes 1 GiB in %.4f ms, %.0f GB/s", ms,
                     gibibyte / ms / 1e6);
    }

    void report_shapes(uint32_t generator, const char *label, sbk_distribution distribution) {
        if (!bench_wants("report_shapes")) return;
        uint64_t count = values_in(gibibyte, distribution);
        for (uint64_t slots : {1, 3, 16, 1000, 4096, 65536, 1 << 20, 1 << 24}) {
            sbk_bank *bank = gpu_bank(generator, SBK_MODE_PORTABLE, slots);
            double fill_ms = gpu_median_ms([&] { fill(bank, distribution, ours.data, count); }, 3);
            double draw_ms = gpu_median_ms(
                [&] {
                    bench_ok(api->draw(bank, &distribution, ours.data, count / slots, nullptr,
                                       &bench_error));
                },
                3);
            bench_report("shapes %s, %8llu slots: fill %4.0f GB/s, draw %4.0f GB/s", label,
                         (unsigned long long)slots, gibibyte / fill_ms / 1e6,
                         gibibyte / draw_ms / 1e6);
            api->destroy(bank);
        }
    }
};

void report_sizes(uint32_t generator, const char *label, sbk_distribution distribution) {
    if (!bench_wants("report_sizes")) return;
    DeviceArray<float> out(1 << 30);
    sbk_bank *bank = gpu_bank(generator, SBK_MODE_PORTABLE);
    for (int power = 10; power <= 30; power += 2) {
        uint64_t count = uint64_t{1} << power;
        Peer peer(generator, generator == SBK_PHILOX ? fastest_order(distribution, out.data, count)
                                                     : CURAND_ORDERING_PSEUDO_DEFAULT);
        bench_times times =
            gpu_in_turn([&] { fill(bank, distribution, out.data, count); },
                        [&] { peer.fill(distribution, out.data, count); }, power < 24 ? 51 : 5);
        bench_report("sizes %s, 2^%d values: %.4f ms, cuRAND %.4f ms, ratio %.2f", label, power,
                     times.ours_ms, times.peer_ms, times.peer_ms / times.ours_ms);
    }
    api->destroy(bank);
}

} // namespace

uint32_t bench_gpu_first_word(sbk_bank *bank) {
    DeviceArray<uint32_t> word(1);
    fill(bank, sbk_dist_bits(SBK_U32), word.data, 1);
    return to_host(word.data, 1)[0];
}

void bench_gpu_arrays(void) {
    const sbk_distribution uniform = sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 0, 1);
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    const sbk_distribution normal_f64 = sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1);
    const sbk_distribution lognormal = sbk_dist(SBK_DIST_LOGNORMAL, SBK_F32, 0, 0.125);
    const double growth = std::exp(lognormal.b * lognormal.b);
    const curandOrdering_t legacy = CURAND_ORDERING_PSEUDO_LEGACY;
    Arrays arrays;
    arrays.report_ceiling();
    arrays.time_same_bits("gpu_fill_xorwow_uniform_f32", SBK_XORWOW, uniform, legacy);
    arrays.time_same_bits("gpu_fill_xorwow_normal_f32", SBK_XORWOW, normal, legacy);
    arrays.time_same_bits("gpu_fill_xorwow_normal_f64", SBK_XORWOW, normal_f64, legacy);
    arrays.time_same_bits("gpu_fill_mrg32k3a_normal_f32", SBK_MRG32K3A, normal, legacy);
    arrays.time_same_bits("gpu_fill_mtgp32_uniform_f32", SBK_MTGP32, uniform, legacy);
    arrays.time_same_bits("gpu_fill_sobol32_uniform_f32", SBK_SOBOL32, uniform,
                          CURAND_ORDERING_QUASI_DEFAULT);
    arrays.time_same_bits("gpu_fill_xorwow_normal_f32_default_order", SBK_XORWOW, normal);
    arrays.time_same_bits("gpu_fill_mrg32k3a_normal_f32_default_order", SBK_MRG32K3A, normal);
    arrays.time_same_bits("gpu_fill_mtgp32_uniform_f32_default_order", SBK_MTGP32, uniform);
    arrays.time_middle_size("gpu_fill_mrg32k3a_normal_f32_1m", SBK_MRG32K3A, normal);
    arrays.time_points("gpu_fill_sobol32_normal_f32", normal);
    arrays.time_draw_beside_fill("gpu_draw_mtgp32_normal_f32", SBK_MTGP32, normal);
    arrays.time_philox<float>("gpu_fill_philox_uniform_f32", uniform, gibibyte / 4, 0.5, 1 / 12.0);
    arrays.time_philox<float>("gpu_fill_philox_normal_f32", normal, gibibyte / 4, 0, 1);
    arrays.time_philox<double>("gpu_fill_philox_normal_f64", normal_f64, gibibyte / 8, 0, 1);
    arrays.time_philox<float>("gpu_fill_philox_lognormal_f32", lognormal, gibibyte / 4,
                              std::sqrt(growth), (growth - 1) * growth);
    arrays.time_philox<float>("gpu_fill_philox_uniform_f32_after_odd", uniform, gibibyte / 4, 0.5,
                              1 / 12.0, 0, 1);
    arrays.time_philox<uint32_t>("gpu_fill_philox_poisson_table", sbk_dist_table(SBK_U32, nullptr),
                                 gibibyte / 4, poisson_mean, poisson_mean);
    arrays.time_philox<float>("gpu_fill_philox_4096_values", uniform, 4096, 0.5, 1 / 12.0);
    arrays.time_philox<float>("gpu_draw_philox_normal_f32", normal, 4 << 24, 0, 1, 4);
    report_sizes(SBK_PHILOX, "philox normal f32", normal);
    report_sizes(SBK_XORWOW, "xorwow normal f32", normal);
    report_sizes(SBK_MRG32K3A, "mrg32k3a normal f32", normal);
    arrays.report_shapes(SBK_PHILOX, "philox normal f32", normal);
    arrays.report_shapes(SBK_XORWOW, "xorwow normal f32", normal);
    arrays.report_shapes(SBK_MRG32K3A, "mrg32k3a normal f32", normal);
    arrays.report_shapes(SBK_XOSHIRO128, "xoshiro128 normal f32", normal);
}
