/* Sobol on the GPU. A block writes a tile of one dimension, a row of 16-byte stores at a time.
 *
 * A point's sum of direction vectors is linear in its index. Rows are a power of two apart, so the
 * low bits of a thread's indices never change, and the high bits are the same across a row or one
 * more. Each point is then one XOR of two sums that are made once. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/generators/sobol/start.h"
#include "kernels/generators/sobol/transform.h"

namespace seedbank {
namespace {

constexpr uint32_t store_bytes = 16, line_bytes = 128, tile_rows = 8;

#define SBK_TRANSFORM_TYPE(name, coordinate_bits, value_bits, sample)                              \
    struct name##_transform {                                                                      \
        using Coordinate = uint##coordinate_bits##_t;                                              \
        using Value = uint##value_bits##_t;                                                        \
        static __device__ __forceinline__ Value of_sum(const sbk_sampler_parameters &parameters,   \
                                                       const sbk_sobol_scramble &scramble,         \
                                                       Coordinate sum) {                           \
            return sbk_transform_##name(&parameters,                                               \
                                        sbk_sobol_finish_u##coordinate_bits(&scramble, sum));      \
        }                                                                                          \
    };
SBK_TRANSFORMS(SBK_TRANSFORM_TYPE)
#undef SBK_TRANSFORM_TYPE

__global__ void start_dimensions(sbk_view view, sbk_control *control, sbk_init_job job) {
    if (thread_index() == 0) sbk_start_control(control, &job);
    if (thread_index() < sbk_sobol_dimensions(view))
        sbk_sobol_start_dimension(view, &job, static_cast<uint32_t>(thread_index()));
}

template <typename Transform>
__global__ void __launch_bounds__(block_threads)
    write_points(const sbk_sobol_dimension *dimensions, const sbk_control *control,
                 sbk_points_job job, uint32_t tiles) {
    using Coordinate = typename Transform::Coordinate;
    using Value = typename Transform::Value;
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
            packet.value[i] = Transform::of_sum(job.parameters, scramble,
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
                  storage->control, *job);
}

template <typename Transform>
int launch_points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    uint64_t bytes = job->count * sizeof(typename Transform::Value);
    bool is_aligned = (reinterpret_cast<uintptr_t>(job->out) | bytes) % line_bytes == 0;
    uint64_t tiles =
        divide_up(bytes + (is_aligned ? 0 : line_bytes), tile_rows * block_threads * store_bytes);
    return launch(
        write_points<Transform>, tiles * sbk_sobol_dimensions(storage->view) * block_threads, queue,
        static_cast<const sbk_sobol_dimension *>(storage->view.states),
        static_cast<const sbk_control *>(storage->control), *job, static_cast<uint32_t>(tiles));
}

int points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
#define SBK_POINTS_CASE(name, ...)                                                                 \
    case SBK_TRANSFORM_##name:                                                                     \
        return launch_points<name##_transform>(storage, job, queue);
    switch (job->transform) { SBK_TRANSFORMS(SBK_POINTS_CASE) }
#undef SBK_POINTS_CASE
    return cudaErrorNotSupported;
}

} // namespace

const sbk_engine sobol_engine = {init, nullptr, nullptr, nullptr, points};

} // namespace seedbank
