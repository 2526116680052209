/* Sobol on the GPU. A block writes a tile of one dimension, a row of 16-byte stores at a time.
 *
 * A point's sum of direction vectors is linear in its index. Rows are a power of two apart, so the
 * low bits of a thread's indices never change, and the high bits are the same across a row or one
 * more. Each point is then one XOR of two sums that are made once. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/cuda/samplers.cuh"
#include "kernels/generators/sobol/start.h"

namespace seedbank {
namespace {

constexpr uint32_t store_bytes = 16, line_bytes = 128;

/* Long tiles spread a block's set-up, but short ones share a small call among more blocks. */
constexpr uint32_t short_tile_rows = 8, long_tile_rows = 32;

/* A sampler of one word takes a coordinate of 32 bits, and one of two takes 64. */
template <typename Sampler>
using Coordinate = std::conditional_t<Sampler::words == 1, uint32_t, uint64_t>;

/* For sums that have the constant in them already. */
template <typename Sampler, uint32_t count>
__device__ __forceinline__ void finish(sbk_sobol_scramble scramble, bool is_owen,
                                       Coordinate<Sampler> (&sums)[count]) {
    scramble.is_owen = is_owen, scramble.shift = 0;
    SBK_UNROLL
    for (auto &sum : sums) {
        sum = Sampler::words == 1 ? sbk_sobol_finish_u32(&scramble, sum)
                                  : sbk_sobol_finish_u64(&scramble, sum);
    }
}

__global__ void start_dimensions(sbk_view view, sbk_control *control, sbk_init_job job,
                                 uint32_t bits) {
    if (thread_index() == 0) sbk_start_control(control, &job);
    if (thread_index() < sbk_sobol_dimensions(view))
        sbk_sobol_start_dimension(view, &job, bits, static_cast<uint32_t>(thread_index()));
}

template <typename Sampler>
__global__ void __launch_bounds__(block_threads)
    write_points(const sbk_sobol_dimension *dimensions, const sbk_control *control,
                 sbk_points_job job, uint32_t tiles, uint32_t tile_rows) {
    using Coordinate = seedbank::Coordinate<Sampler>;
    using Value = typename Sampler::Value;
    constexpr uint32_t each = store_bytes / sizeof(Value), row_points = each * block_threads;
    /* The sums for the lowest five bits of an index, for the next five, and for each row. */
    constexpr uint32_t digit = 32, first_row = 2 * digit, unused_bits = 64 - 8 * sizeof(Coordinate);
    __shared__ Coordinate sums[first_row + long_tile_rows + 1];
    __shared__ uint64_t direction[64];

    const uint32_t d = blockIdx.x / tiles, tile = blockIdx.x % tiles;
    Value *out = static_cast<Value *>(job.out) + d * job.count;
    /* Tiles begin on a cache line. A place before the array has wrapped round. */
    const uint32_t early = reinterpret_cast<uintptr_t>(out) % line_bytes / sizeof(Value);
    const uint64_t tile_place = uint64_t{tile} * tile_rows * row_points - early;
    const uint64_t index = sbk_sobol_first_point(control, &job) + tile_place;
    const sbk_sobol_scramble scramble = dimensions[d].scramble;

    const uint32_t t = threadIdx.x;
    if (t < 64) direction[t] = dimensions[d].direction[t];
    __syncthreads();
    if (t <= first_row + tile_rows) {
        uint64_t part = t < digit       ? t
                        : t < first_row ? (t - digit) * digit
                                        : (index / row_points + (t - first_row)) * row_points;
        sums[t] = static_cast<Coordinate>(sbk_sobol_sum(direction, part) >> unused_bits);
    }
    __syncthreads();

    Coordinate low[each];
    const Coordinate *high[each];
    SBK_UNROLL
    for (uint32_t i = 0; i < each; i++) {
        uint32_t bits = static_cast<uint32_t>(index % row_points) + each * t + i;
        high[i] = sums + first_row + (bits >= row_points);
        low[i] = sums[bits % digit] ^ sums[digit + bits % row_points / digit] ^
                 static_cast<Coordinate>(scramble.shift >> unused_bits);
    }
    /* The array lies from `begin` to `end`, counted from this thread's packet. */
    const int64_t place = tile_place + each * t;
    int32_t begin = min(max(-place, int64_t{0}), int64_t{each});
    int32_t end = min(static_cast<int64_t>(job.count) - place, int64_t{tile_rows * row_points});
    out += place;
    SBK_NO_UNROLL
    for (uint32_t row = 0; end > 0; row++, begin = 0, end -= row_points, out += row_points) {
        Coordinate x[each];
        SBK_UNROLL
        for (uint32_t i = 0; i < each; i++) x[i] = low[i] ^ high[i][row];
        /* One branch for the packet, not one for each point. */
        scramble.is_owen ? finish<Sampler>(scramble, true, x) : finish<Sampler>(scramble, false, x);
        Value values[each];
        SBK_UNROLL
        for (uint32_t i = 0; i < each; i++) {
            const uint32_t words[] = {static_cast<uint32_t>(x[i]),
                                      static_cast<uint32_t>(uint64_t{x[i]} >> 32)};
            values[i] = Sampler::sample(job.sampler.parameters, words).value[0];
        }
        if (begin == 0 && end >= int32_t{each}) {
            uint4 whole;
            memcpy(&whole, values, sizeof whole);
            __stwb(reinterpret_cast<uint4 *>(out), whole);
        } else {
            SBK_UNROLL
            for (int32_t i = 0; i < int32_t{each}; i++) {
                if (i >= begin && i < end) out[i] = values[i];
            }
        }
    }
}

int init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    return launch(start_dimensions, sbk_sobol_dimensions(storage->view), queue, storage->view,
                  storage->control, *job, storage->generator->point_bits);
}

template <typename Sampler>
int launch_points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    uint64_t bytes = job->count * sizeof(typename Sampler::Value);
    bool is_aligned = (reinterpret_cast<uintptr_t>(job->out) | bytes) % line_bytes == 0;
    bool is_long = bytes >= 1 << 20 && bytes * sbk_sobol_dimensions(storage->view) >= 1 << 28;
    uint32_t tile_rows = is_long ? long_tile_rows : short_tile_rows;
    uint64_t tiles =
        divide_up(bytes + (is_aligned ? 0 : line_bytes), tile_rows * block_threads * store_bytes);
    return launch(write_points<Sampler>,
                  tiles * sbk_sobol_dimensions(storage->view) * block_threads, queue,
                  static_cast<const sbk_sobol_dimension *>(storage->view.states),
                  static_cast<const sbk_control *>(storage->control), *job,
                  static_cast<uint32_t>(tiles), tile_rows);
}

int points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    return with_sampler<SBK_FOR_ANY_POINTS>(job->sampler.id, [&](auto sampler) {
        return launch_points<decltype(sampler)>(storage, job, queue);
    });
}

} // namespace

const sbk_engine sobol32_engine = {init, nullptr, nullptr, nullptr, points};
const sbk_engine sobol64_engine = {init, nullptr, nullptr, nullptr, points};

} // namespace seedbank
