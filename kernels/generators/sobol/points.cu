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

constexpr uint32_t store_bytes = 16, line_bytes = 128, tile_rows = 8;

/* A sampler of one word takes a coordinate of 32 bits, and one of two takes 64. */
template <typename Sampler>
using Coordinate = std::conditional_t<Sampler::words == 1, uint32_t, uint64_t>;

template <typename Sampler>
__device__ __forceinline__ typename Sampler::Value
value_of_sum(const sbk_sampler_parameters &parameters, const sbk_sobol_scramble &scramble,
             Coordinate<Sampler> sum) {
    uint64_t x = Sampler::words == 1 ? sbk_sobol_finish_u32(&scramble, sum)
                                     : sbk_sobol_finish_u64(&scramble, sum);
    const uint32_t words[] = {static_cast<uint32_t>(x), static_cast<uint32_t>(x >> 32)};
    return Sampler::sample(parameters, words).value[0];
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
                 sbk_points_job job, uint32_t tiles) {
    using Coordinate = seedbank::Coordinate<Sampler>;
    using Value = typename Sampler::Value;
    constexpr uint32_t each = store_bytes / sizeof(Value), row_points = each * block_threads;
    struct alignas(store_bytes) Packet {
        Value value[each];
    };
    /* The sums for the lowest five bits of an index, for the next five, and for each row. */
    constexpr uint32_t digit = 32, first_row = 2 * digit;
    __shared__ Coordinate sums[first_row + tile_rows + 1];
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
        sums[t] = static_cast<Coordinate>(sbk_sobol_sum(direction, part) >>
                                          (64 - 8 * sizeof(Coordinate)));
    }
    __syncthreads();

    Coordinate low[each];
    bool carries[each];
    SBK_UNROLL
    for (uint32_t i = 0; i < each; i++) {
        uint32_t bits = static_cast<uint32_t>(index % row_points) + each * t + i;
        carries[i] = bits >= row_points;
        low[i] = sums[bits % digit] ^ sums[digit + bits % row_points / digit];
    }
    uint64_t place = tile_place + each * t;
    SBK_NO_UNROLL
    for (uint32_t row = 0; row < tile_rows && place + early < job.count + early;
         row++, place += row_points) {
        Coordinate high = sums[first_row + row], next_high = sums[first_row + row + 1];
        Packet packet;
        SBK_UNROLL
        for (uint32_t i = 0; i < each; i++) {
            packet.value[i] = value_of_sum<Sampler>(job.sampler.parameters, scramble,
                                                    low[i] ^ (carries[i] ? next_high : high));
        }
        if (place < job.count && place + each <= job.count) {
            *reinterpret_cast<Packet *>(out + place) = packet;
        } else {
            SBK_UNROLL
            for (uint32_t i = 0; i < each; i++) {
                if (place + i < job.count) out[place + i] = packet.value[i];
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
    uint64_t tiles =
        divide_up(bytes + (is_aligned ? 0 : line_bytes), tile_rows * block_threads * store_bytes);
    return launch(
        write_points<Sampler>, tiles * sbk_sobol_dimensions(storage->view) * block_threads, queue,
        static_cast<const sbk_sobol_dimension *>(storage->view.states),
        static_cast<const sbk_control *>(storage->control), *job, static_cast<uint32_t>(tiles));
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
