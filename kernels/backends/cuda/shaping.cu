/* Turns an array of standard normals into multivariate normals or Brownian paths, in place. A block
 * takes a tile of draws at a time. Each value comes from the same operations, in the same order, as
 * in sbk_correlate and sbk_bridge. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/rows.cuh"
#include "kernels/backends/cuda/vectors.cuh"

#include <algorithm>

namespace seedbank {
namespace {

struct Call {
    Draws draws;
    sbk_table_view table;
    uint32_t draws_log2; /* in a tile */
    /* If not NULL, a tile is one draw that is too long for shared memory, and waits here. */
    void *scratch;
    bool makes_normals;
};

/* Where a thread's draw of a tile comes from. */
struct Source {
    uint64_t slot, round;
    bool is_present;
};

__device__ __forceinline__ double widened(float x) { return sbk_widen(x); }
__device__ __forceinline__ double widened(double x) { return x; }
__device__ __forceinline__ void put_rounded(float &to, double x) { to = sbk_narrow_finite(x); }
__device__ __forceinline__ void put_rounded(double &to, double x) { to = x; }

/* Calls `work` for each of the block's tiles, with `rows` set to its draws. */
template <typename Real, typename Work>
__device__ __forceinline__ void for_each_tile(const Call &call, Row<Real> *rows, Work work) {
    const sbk_rounds &r = call.draws.rounds;
    const FillStep step(call.draws.walk, 1, 1, false);
    SBK_NO_UNROLL
    for (uint64_t tile = blockIdx.x; tile << call.draws_log2 < r.draws; tile += gridDim.x) {
        const uint64_t draw =
            (tile << call.draws_log2) + (threadIdx.x & ((1U << call.draws_log2) - 1));
        const uint64_t round = draw / r.slots, lane = draw - round * r.slots,
                       slot = call.draws.walk.slot_of(step.plan, lane);
        const bool is_present = round < call.draws.rounds_from(lane, slot);
        __syncthreads();
        rows[threadIdx.x] = {call.draws.start_of<Real>(lane, round), is_present ? r.values : 0};
        __syncthreads();
        work(Source{slot, round, is_present});
    }
}

/* Where a pivot's entries start: its mean, the place that it swaps with, and its factors. */
__device__ __forceinline__ uint32_t start_of_pivot(uint32_t v) { return v * (v + 5) / 2; }

/* The place in a draw of each pivot's value. */
__device__ __forceinline__ void find_places(sbk_table_view table, uint16_t *places) {
    const uint32_t count = table.first;
    for (uint32_t v = threadIdx.x; v < count; v += block_threads) places[v] = v;
    __syncthreads();
    if (threadIdx.x != 0) return;
#pragma unroll 8
    for (uint32_t v = 0; v < count; v++) {
        const uint32_t other = sbk_whole_entry(table, start_of_pivot(v) + 1), own = places[v];
        places[v] = places[other], places[other] = own;
    }
}

/* A thread sums 4 values of 4 draws, so a block has 2^12 sums at a time: a band of values, for
 * every draw of its tile. */
constexpr uint32_t sums_log2 = 12, least_side = 16, most_side = 256, most_terms = 16;

/* The product of the factor and the normals. A band needs no later normals than its own, so bands
 * go from the last to the first, and each replaces its normals. That leaves a draw in the order of
 * the pivots, unless it is a single band. */
template <typename Real>
__global__ void __launch_bounds__(block_threads, 3) correlate(Call call) {
    __shared__ Row<Real> rows[block_threads];
    __shared__ alignas(16) double shared[most_terms * (least_side + most_side + 4)];
    __shared__ uint16_t places[most_side];
    const uint32_t count = call.table.first, draws = 1U << call.draws_log2,
                   band = 1U << (sums_log2 - call.draws_log2),
                   terms = min(most_terms, (count + 3) / 4 * 4);
    const uint32_t normal_pitch = draws + 2, factor_pitch = band + 2, result_pitch = band + 1;
    double *normals = shared, *factors = shared + most_terms * normal_pitch;
    Real *results = reinterpret_cast<Real *>(shared);
    /* A thread's draws are two pairs, half a tile apart, which spreads a warp over the banks. */
    const uint32_t own_draw = 2 * (threadIdx.x & (draws / 4 - 1)),
                   own_value = 4 * (threadIdx.x >> (call.draws_log2 - 2));
    const Rows<Real> input(rows, call.draws.rounds, call.draws_log2, terms),
        output(rows, call.draws.rounds, call.draws_log2, min(band, count));
    if (count <= band) find_places(call.table, places);

    const auto load_terms = [&](uint32_t first, uint32_t end, uint32_t term) {
        input.template read<4>(term, [&](uint32_t draw, uint32_t k, Real z) {
            normals[k * normal_pitch + draw] = widened(z);
        });
        const uint32_t k = threadIdx.x % most_terms;
#pragma unroll 4
        for (uint32_t v = max(first, term) + threadIdx.x / most_terms; v < end;
             v += block_threads / most_terms) {
            factors[k * factor_pitch + v - first] =
                term + k <= v ? sbk_real_entry(call.table, start_of_pivot(v) + 2 + term + k) : 0;
        }
    };
    const auto add_term = [&](uint32_t k, double(&sums)[4][4]) {
        const auto *z = reinterpret_cast<const double2 *>(normals + k * normal_pitch + own_draw);
        const auto *f = reinterpret_cast<const double2 *>(factors + k * factor_pitch + own_value);
        const double2 z0 = z[0], z1 = z[draws / 4], f0 = f[0], f1 = f[1];
        const double normal[] = {z0.x, z0.y, z1.x, z1.y}, factor[] = {f0.x, f0.y, f1.x, f1.y};
        SBK_UNROLL
        for (uint32_t i = 0; i < 16; i++)
            sums[i / 4][i % 4] = sbk_fma_f64(factor[i / 4], normal[i % 4], sums[i / 4][i % 4]);
    };
    const auto put_value = [&](uint32_t v, uint32_t first, const double(&sums)[4]) {
        const double mean = sbk_real_entry(call.table, start_of_pivot(v));
        Real *column = results + (count <= band ? places[v] : v - first);
        SBK_UNROLL
        for (uint32_t i = 0; i < 4; i++) {
            put_rounded(column[(own_draw + i % 2 + i / 2 * (draws / 2)) * result_pitch],
                        sbk_add_f64(sums[i], mean));
        }
    };

    for_each_tile(call, rows, [&](Source) {
        SBK_NO_UNROLL
        for (uint32_t end = count, first; end != 0; end = first) {
            first = (end - 1) & ~(band - 1);
            const uint32_t v = first + own_value, own_terms = v < end ? v + 4 : 0;
            double sums[4][4] = {};
            SBK_NO_UNROLL
            for (uint32_t term = 0; term < end; term += terms) {
                load_terms(first, end, term);
                __syncthreads();
                SBK_NO_UNROLL
                for (uint32_t k = 0; k < terms && term + k < own_terms; k += 4) {
                    SBK_UNROLL
                    for (uint32_t i = 0; i < 4; i++) add_term(k + i, sums);
                }
                __syncthreads();
            }
            SBK_UNROLL
            for (uint32_t i = 0; i < 4; i++) {
                if (v + i < end) put_value(v + i, first, sums[i]);
            }
            __syncthreads();
            output.write(
                first, [&](uint32_t draw, uint32_t i) { return results[draw * result_pitch + i]; });
            __syncthreads();
        }
    });
}

/* From Philox. Each of a draw's threads calls put(draw, k, normal) for a run of its normals. */
template <typename Real, typename Put>
__device__ __forceinline__ void make_normals(const Call &call, Source source, Put put) {
    constexpr uint32_t words = sizeof(Real) / sizeof(uint32_t), block_normals = 4 / words;
    const uint32_t count = call.table.first, draw = threadIdx.x & ((1U << call.draws_log2) - 1);
    const uint32_t run = 4 * divide_up(uint64_t{count} << call.draws_log2, 4 * block_threads),
                   first = (threadIdx.x >> call.draws_log2) * run, end = min(first + run, count);
    if (!source.is_present || first >= end) return;
    sbk_rng rng = call.draws.walk.load(SBK_PHILOX, source.slot);
    sbk_philox_skip(&rng.state.philox, (source.round * (count + count % 2) + first) * words);
    SBK_NO_UNROLL
    for (uint32_t k = first; k < end; k += block_normals) {
        Real z[block_normals];
        const auto take = [&](auto made) { memcpy(z, &made, sizeof z); };
        if constexpr (words == 1) {
            take(sbk_normal4_f32(&rng));
        } else {
            take(sbk_normal2_f64(&rng));
        }
        SBK_UNROLL
        for (uint32_t i = 0; i < block_normals; i++) {
            if (k + i < end) put(draw, k + i, z[i]);
        }
    }
}

/* Each normal lies at the time that it settles. Steps go breadth first through a balanced tree, so
 * those from 2^k to below 2^(k+1) need only earlier ones. */
template <typename Real>
__device__ __forceinline__ void take_steps(const Call &call, Real *tile, uint32_t pitch) {
    const uint32_t count = call.table.first, log2 = call.draws_log2;
    Real *path = tile + (threadIdx.x & ((1U << log2) - 1));
    SBK_NO_UNROLL
    for (uint32_t begin = 0, end = 1; begin < count; begin = end, end = min(2 * end, count)) {
#pragma unroll 2
        for (uint32_t k = begin + (threadIdx.x >> log2); k < end; k += block_threads >> log2) {
            sbk_table_view step = call.table;
            step.entries += k * SBK_BRIDGE_ENTRIES;
            const auto at = [&](uint32_t entry) -> Real & {
                return path[static_cast<uint32_t>(sbk_whole_entry(step, entry)) * pitch];
            };
            /* With no weight, the earlier time may be one that another thread is settling. */
            const double weight = sbk_real_entry(step, SBK_BRIDGE_EARLIER_WEIGHT);
            Real &own = at(SBK_BRIDGE_TO);
            double value = sbk_fma_f64(widened(own), sbk_real_entry(step, SBK_BRIDGE_DEVIATION), 0);
            value = sbk_fma_f64(widened(weight == 0 ? own : at(SBK_BRIDGE_EARLIER)), weight, value);
            put_rounded(own, sbk_fma_f64(widened(at(SBK_BRIDGE_LATER)),
                                         sbk_real_entry(step, SBK_BRIDGE_LATER_WEIGHT), value));
        }
        __syncthreads();
    }
}

/* An odd distance between a tile's values spreads them over the banks. */
__host__ __device__ constexpr uint32_t pitch_of(uint32_t draws_log2) {
    return 1U << draws_log2 | 1;
}

/* Moves each value of a draw to its place, and then makes a path of them if that is wanted. */
template <typename Real, bool is_bridge>
__global__ void __launch_bounds__(block_threads, 5) arrange(Call call) {
    __shared__ Row<Real> rows[block_threads];
    extern __shared__ double memory[];
    const uint32_t count = call.table.first, pitch = pitch_of(call.draws_log2);
    const Rows<Real> draws(rows, call.draws.rounds, call.draws_log2, count);
    auto *places = reinterpret_cast<uint16_t *>(memory);
    const auto time_of = [&](uint32_t k) -> uint32_t {
        return sbk_whole_entry(call.table, k * SBK_BRIDGE_ENTRIES + SBK_BRIDGE_TO);
    };
    const auto work_in = [&](Real *tile, bool has_places) {
        for_each_tile(call, rows, [&](Source source) {
            const auto put = [&](uint32_t draw, uint32_t k, Real value) {
                tile[(has_places ? places[k] : time_of(k)) * pitch + draw] = value;
            };
            if (is_bridge && call.makes_normals) {
                make_normals<Real>(call, source, put);
            } else {
                draws.template read<8>(0, put);
            }
            __syncthreads();
            if (is_bridge) take_steps(call, tile, pitch);
            draws.write(0, [&](uint32_t draw, uint32_t v) { return tile[v * pitch + draw]; });
        });
    };
    if (!is_bridge) find_places(call.table, places);
    if (call.scratch)
        return work_in(static_cast<Real *>(call.scratch) + uint64_t{blockIdx.x} * count,
                       !is_bridge);
    for (uint32_t k = threadIdx.x; is_bridge && k < count; k += block_threads)
        places[k] = time_of(k);
    work_in(reinterpret_cast<Real *>(memory + divide_up(count, 4)), true);
}

/* Blocks stay for many tiles, as each first finds the places. */
uint64_t blocks_for(const Call &call, uint64_t most) {
    return std::min(divide_up(call.draws.rounds.draws, uint64_t{1} << call.draws_log2), most);
}

template <typename Real, bool is_bridge>
int start_arranging(Call call, uint64_t processors, void *queue) {
    constexpr uint64_t most_scratch_bytes = 256 << 20;
    const uint64_t count = call.table.first, draw_bytes = count * sizeof(Real),
                   place_bytes = divide_up(count, 4) * sizeof(double);
    const auto shared_bytes = [&] { return place_bytes + pitch_of(call.draws_log2) * draw_bytes; };
    call.draws_log2 = __builtin_ctz(block_threads);
    while (call.draws_log2 != 0 &&
           (shared_bytes() > most_tile_bytes || blocks_for(call, processors) < processors))
        call.draws_log2--;
    if (shared_bytes() <= most_tile_bytes) {
        const Shape shape(blocks_for(call, 20 * processors) * block_threads, shared_bytes());
        return launch(arrange<Real, is_bridge>, shape, queue, call);
    }
    const uint64_t blocks =
        blocks_for(call, std::min(4 * processors, divide_up(most_scratch_bytes, draw_bytes)));
    int code = borrow(blocks * draw_bytes, &call.scratch, queue);
    if (code != 0) return code;
    code = launch(arrange<Real, is_bridge>,
                  Shape(blocks * block_threads, is_bridge ? 0 : place_bytes), queue, call);
    const int given_back = give_back_later(call.scratch, queue);
    return code != 0 ? code : given_back;
}

template <typename Real>
int start(const Draws &draws, const sbk_shaping &shaping, void *queue) {
    const uint64_t processors = draws.walk.device.processors;
    Call call = {draws, shaping.table, 0, nullptr, makes_own_normals(draws, shaping)};
    if (shaping.is_bridge) return start_arranging<Real, true>(call, processors, queue);

    /* One band saves a pass over the array, square tiles load the least, and wide bands share a few
     * draws among the most blocks. */
    constexpr uint32_t square_side = 1U << sums_log2 / 2;
    const uint32_t count = shaping.table.first;
    const uint32_t band = count <= 2 * square_side ? std::max(count, least_side)
                          : draws.rounds.draws >= square_side * processors ? square_side
                                                                           : most_side;
    call.draws_log2 = sums_log2 - sbk_bits_for(band);
    const int code =
        launch(correlate<Real>, blocks_for(call, 12 * processors) * block_threads, queue, call);
    return code != 0 || count <= band ? code
                                      : start_arranging<Real, false>(call, processors, queue);
}

} // namespace

int shape_normals(const Draws &draws, const sbk_shaping &shaping, void *queue) {
    return (draws.rounds.value_bytes == sizeof(float) ? start<float>
                                                      : start<double>)(draws, shaping, queue);
}

/* Points lie as one draw from each of as many slots would. */
int shape_points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    sbk_storage points = {};
    points.view.generator = storage->view.generator, points.view.slots = job->count,
    points.device = storage->device;
    sbk_array_job one_each = {job->sampler, job->out, job->sampler.values, nullptr};
    return shape_normals(Draws(points, one_each, false),
                         job->sampler.parameters.multivariate_normal, queue);
}

} // namespace seedbank
